"""An independent referee for the coach's facts. It knows the rules, and looks at layouts.

Where a view has few enough layouts it looks at all of them. Otherwise it draws some, which can
refute "can't" but not "could".
"""

import re
from functools import cached_property
from itertools import permutations

from texas42.coach.reasons import Fact
from texas42.engine.sampling import Layouts
from texas42.rules import (
    DOMINOES,
    PASS,
    SEATS,
    Bid,
    Bidding,
    Declaration,
    Declaring,
    Domino,
    Play,
    Playing,
    Side,
    parse_action,
    playable,
    winning_play,
)


def mask(dominoes):
    return sum(1 << domino.number for domino in dominoes)


def is_count(domino):
    return sum(domino) in (5, 10)


class Referee:
    def __init__(self, view, found=None):
        self.view, self.phase, self.found = view, view.phase, found
        self.me, self.hand, self.unseen = view.seat, view.hand, view.unseen
        self.checked = {}
        if isinstance(view.phase, Playing):
            self.contract = view.phase.contract
            self.ranking = self.contract.ranking
            done = {play.seat for play in view.phase.trick} | {view.seat}
            self.later = [seat for seat in self.contract.players if seat not in done]
            self.against = [seat for seat in self.later if seat.side is not view.seat.side]

    def check(self, reason):
        """Every fact is true, and the advice around them names nothing of its own."""
        text = reason.say(self.view)
        assert not re.search(r"\d|North|East|South|West", re.sub(r"{\d}", "", reason.wording)), text
        assert re.fullmatch(r"[A-Z0-9][^{}]*\.", text), text
        for part in reason.parts:
            if isinstance(part, Fact):
                assert self.holds(part), f"{part} is false, in: {text}\n{self.view}"
            elif isinstance(part, Domino):
                drawn = (getattr(fact, "count", ()) for fact in reason.facts)
                assert part in self.hand or any(isinstance(d, tuple) and part in d for d in drawn)
            elif isinstance(part, Bid):
                assert part in self.view.legal, text

    def holds(self, fact):
        if fact not in self.checked:
            self.checked[fact] = getattr(self, type(fact).__name__.lower())(**vars(fact))
        return self.checked[fact]

    @cached_property
    def layouts(self):
        layouts = Layouts(self.view)
        self.all_seen = layouts.count <= 35_000
        return layouts.all() if self.all_seen else layouts.draw(1000, 1)

    def could_hold(self, seat, dominoes):
        return (self.layouts[:, seat.number] & mask(dominoes) != 0).any()

    def beaters(self, play, seats):
        """The dominoes with which these seats, in some layout, may legally beat a play."""
        lead = self.phase.lead or play.domino
        followers = [d for d in DOMINOES if self.ranking.suit_led_by(lead) in self.suits(d)]
        found = set()
        for seat in seats:
            held = self.layouts[:, seat.number]
            for domino in self.unseen:
                if self.ranking.strength(domino, lead) > self.ranking.strength(play.domino, lead):
                    legal = (domino in followers) | (held & mask(followers) == 0)
                    if (legal & (held & mask([domino]) != 0)).any():
                        found.add(domino)
        return found

    def suits(self, domino):
        return self.ranking.suits_of(domino)

    def out(self, suit):
        return [domino for domino in self.unseen if suit in self.suits(domino)]

    def mine(self, suit):
        return [domino for domino in self.hand if suit in self.suits(domino)]

    def over(self, domino, suit):
        assert domino in self.hand
        members = self.ranking.members(suit)
        return set(members[: members.index(domino)]) & set(self.unseen)

    def tops(self, play):
        """It is winning the trick, or would be once this seat played it."""
        plays = self.phase.trick
        if play.seat is self.me:
            assert play.domino in self.view.legal
            plays = (*plays, play)
        return winning_play(plays, self.ranking) == play

    def outplays(self, domino, play):
        assert domino in self.view.legal
        assert play in self.phase.trick or (play.seat is self.me and play.domino in self.hand)
        lead = self.phase.lead
        return self.ranking.strength(domino, lead) > self.ranking.strength(play.domino, lead)

    def still_needs(self, side):
        bid = self.contract.bid.points
        return (bid if side is self.contract.side else 43 - bid) - self.phase.points.of(side)

    def on_table(self):
        return sum(sum(domino) for _, domino in self.phase.trick if is_count(domino))

    # The trick.

    def winning(self, play):
        return play.seat is not self.me and self.tops(play)

    def unbeatable(self, play):
        return self.tops(play) and not self.beaters(play, self.later)

    def safefromopponents(self, play):
        return self.tops(play) and not self.beaters(play, self.against)

    def beatable(self, play, by):
        found = self.beaters(play, self.against)
        return by and self.tops(play) and (found == set(by) if self.all_seen else found <= set(by))

    def onlytrumpsbeat(self, play):
        return self.tops(play) and all(map(self.ranking.is_trump, self.beaters(play, self.later)))

    def cannotbeat(self, play):
        return not any(self.outplays(domino, play) for domino in self.view.legal)

    def beats(self, domino, play):
        return self.outplays(domino, play)

    def staysunder(self, domino, play):
        return not self.outplays(domino, play)

    def maybeat(self, seat, play):
        return seat in self.later and (self.beaters(play, [seat]) or not self.all_seen)

    def toplay(self, seat):
        return seat in self.later

    def worth(self, domino, count):
        return domino in self.hand and is_count(domino) and count == sum(domino)

    def countontrick(self, count):
        return count == self.on_table()

    def clinches(self, domino, needs):
        return self.needs(needs) and 1 + self.on_table() + sum(domino) * is_count(domino) >= needs

    def needs(self, needs):
        return needs == self.still_needs(self.me.side) > 0

    def anytricksets(self):
        return self.still_needs(self.contract.side.other) == 1

    def decided(self, made):
        return self.contract.made(self.phase.points, len(self.phase.tricks)) is made

    def equallynearseven(self, dominoes, distance):
        return dominoes == self.view.legal and {abs(sum(d) - 7) for d in dominoes} == {distance}

    # The suits.

    def highest(self, domino, suit):
        return not self.over(domino, suit)

    def outranked(self, domino, suit, by):
        return by and self.over(domino, suit) == set(by)

    def outranks(self, domino, suit, under):
        return set(self.out(suit)) - self.over(domino, suit) == set(under)

    def lower(self, domino, than, suit):
        members = self.ranking.members(suit)
        return members.index(domino) > members.index(than)

    def stillout(self, suit, number):
        return len(self.out(suit)) == number

    def holding(self, suit, number):
        return len(self.mine(suit)) == number

    def belongs(self, domino, suit):
        return domino in self.mine(suit)

    def void(self, seat, suit):
        return not self.could_hold(seat, self.out(suit))

    def mayholdtrump(self, seat):
        return self.could_hold(seat, self.out(self.ranking.trump))

    def notrumpsagainst(self):
        return not any(map(self.mayholdtrump, self.me.side.other.seats))

    def namedtrumps(self, seat):
        bidder, bid = self.contract.bidder, self.contract.bid
        return Declaring(self.phase.rules, self.phase.auction, bidder, bid).turn is seat

    def lastof(self, domino, suit):
        return self.mine(suit) == [domino]

    def draws(self, domino, suit, count):
        out = set(filter(is_count, self.out(suit)))
        return self.ranking.suit_led_by(domino) is suit and out == set(count)

    def guards(self, guard, kept, suit):
        return set(self.mine(suit)) == {guard, kept}

    def stops(self, domino, leads):
        def stopped(lead):
            plays = Play(self.me.left, lead), Play(self.me, domino)
            follows = self.ranking.suit_led_by(lead) in self.suits(domino)
            return follows and winning_play(plays, self.ranking).domino == domino

        return set(filter(stopped, self.unseen)) == set(leads)

    def equal(self, dominoes):
        def manner(domino):
            in_play = (*self.unseen, *(p.domino for p in self.phase.trick if self.winning(p)))
            strength = self.ranking.strength
            return [
                (strength(domino, lead) > strength(other, lead), self.suits(domino))
                for lead in in_play
                for other in in_play
            ]

        return manner(dominoes[0]) == manner(dominoes[1])

    def laydown(self, first):
        """Some order wins against each hand tried, played to keep its best chance to the end."""

        def can_beat(hand, leads):
            strength = self.ranking.strength
            return bool(leads) and any(
                strength(domino, leads[0]) > strength(leads[0], leads[0])
                or can_beat(tuple(d for d in hand if d != domino), leads[1:])
                for domino in playable(hand, leads[0], self.ranking)
            )

        some = self.layouts[:: len(self.layouts) // 5 + 1]
        others = [row[seat.number] for row in some for seat in self.later]
        hands = [tuple(d for d in DOMINOES if held >> d.number & 1) for held in others]
        rest = [domino for domino in self.hand if domino != first]
        return any(
            not any(can_beat(hand, (first, *order)) for hand in hands)
            for order in permutations(rest)
        )

    # Before trumps are named.

    def held_trumps(self, named):
        return {domino for domino in self.hand if named.ranking.is_trump(domino)}

    def ranked_trumps(self, named):
        trumps = filter(named.ranking.is_trump, DOMINOES)
        return sorted(trumps, key=lambda domino: -named.ranking.strength(domino, domino))

    def parts(self, named):
        """The hand sorted as the bidding method sorts it."""
        ranking, trumps = named.ranking, self.ranked_trumps(named)
        plain = [domino for domino in DOMINOES if domino not in trumps]
        best = {
            lead: max(plain, key=lambda domino: ranking.strength(domino, lead))
            for lead in self.hand
            if lead in plain
        }
        offs = {lead for lead in best if best[lead] != lead}
        return {
            "trumps": self.held_trumps(named),
            "top": {*trumps[:1]} & {*self.hand},
            "second": {*trumps[1:2]} & {*self.hand},
            "doubles": set(best) - offs,
            "offs": offs,
            "behind": {off for off in offs if best[off] in self.hand},
        }

    def worth_of(self, named, part):
        in_trumps = {"trumps": 3, "top": 3, "second": 2, "doubles": 1, "behind": 1}
        each = in_trumps if named.ranking.trump else {"doubles": 3, "behind": 2}
        return each.get(part, 0) * len(self.parts(named)[part])

    def total(self, named):
        seat = 0
        if isinstance(self.phase, Bidding):
            partners = self.phase.auction.high_bidder is self.me.partner
            seat = -5 if partners else len(self.phase.auction.bids) in (2, 3)
        return seat + sum(self.worth_of(named, part) for part in self.parts(named))

    def trumps(self, named, number, top, second):
        parts = self.parts(named)
        return (number, top, second) == tuple(len(parts[p]) for p in ("trumps", "top", "second"))

    def length(self, named, number):
        return number == len(self.held_trumps(named))

    def lacks(self, named, trump, highest):
        return trump in self.unseen and trump == self.ranked_trumps(named)[0 if highest else 1]

    def topthree(self, named):
        return {*self.ranked_trumps(named)[:3]} <= {*self.hand}

    def sidedoubles(self, named, number):
        return number == len(self.parts(named)["doubles"])

    def offs(self, named, number):
        return number == len(self.parts(named)["offs"])

    def behind(self, named, number):
        return number == len(self.parts(named)["behind"])

    def countintrumps(self, named, count):
        return count and set(count) == set(filter(is_count, self.held_trumps(named)))

    def countinoffs(self, named, count):
        return count and set(count) == set(filter(is_count, self.parts(named)["offs"]))

    def trumpcountout(self, named, count):
        out = {d for d in self.unseen if is_count(d) and named.ranking.is_trump(d)}
        return count and set(count) == out

    def adds(self, named, part, dominoes, worth):
        return set(dominoes) == self.parts(named)[part] and worth == self.worth_of(named, part)

    def fortheseat(self, worth):
        named = Declaration.SIXES
        return worth == self.total(named) - sum(self.worth_of(named, p) for p in self.parts(named))

    def strength(self, named, total):
        return total == self.total(named)

    def goodfor(self, most):
        won = Declaring(self.view.rules, self.phase.auction, self.me, parse_action("30"))
        total = max(map(self.total, won.legal(self.hand)))
        return most == ([0] * 15 + [31, 35, 36, 36, 36, 42])[min(max(total, 0), 20)]

    def makes(self, option):
        return option in self.found.options and option.makes is not None

    def exposed(self, named, exposed):
        ranking, caught = named.ranking, set()
        for lead in self.unseen:
            lowest = min(
                playable(self.hand, lead, ranking), key=lambda d: ranking.strength(d, lead)
            )
            if ranking.strength(lowest, lead) > ranking.strength(lead, lead):
                caught.add(lowest)
        return caught == set(exposed)

    def nearseven(self, number, farthest):
        totals = [sum(domino) for domino in self.hand]
        near = sum(total in (6, 7, 8) for total in totals)
        return (number, farthest) == (near, max(max(totals) - 7, 7 - min(totals)))

    def holdsdoubles(self, number):
        return number == sum(high == low for high, low in self.hand)

    def standing(self, seat, bid):
        return [turn for turn in self.phase.auction.turns if turn[1] != PASS][-1] == (seat, bid)

    def stuck(self):
        return PASS not in self.view.legal

    def wouldbestuck(self, seat):
        after = self.view.after(PASS).phase
        return after.turn is seat and after.stuck

    def partnerhasspoken(self, bid):
        auction = self.phase.auction
        return (self.me.partner, bid) in auction.turns and auction.high_bidder.side != self.me.side

    def roomforaten(self, bid):
        return 42 - bid.points >= 11

    def stake(self, bid):
        return bid in self.view.legal and bid.in_marks

    def stilltobid(self, seats):
        spoken = {seat for seat, _ in self.phase.auction.turns}
        return set(seats) == {s for s in SEATS if s not in spoken and s.side is not self.me.side}

    def winsthegame(self, bid, side: Side | None = None):
        rules = self.view.rules
        gain = bid.height if rules.plays_for_points else bid.marks
        return self.view.score.of(side or self.me.side) + gain >= rules.goal

    def anysetlosesthegame(self):
        return self.view.score.of(self.me.side.other) + 1 >= self.view.rules.goal

    # The search.

    def searched(self, best, other):
        return best == self.found.option(self.found.best) and other in self.found.options

    def asgood(self, actions):
        return self.found.best not in actions and not any(
            self.found.option(action).dominated for action in actions
        )

    def hopes(self, wins):
        return all(abs(option.chance - wins) <= 0.005 for option in self.found.options)

    def neverbetter(self, action):
        return self.found.option(action).dominated
