"""Rules of thumb for the lead."""

from __future__ import annotations

from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.following import safety
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Fact, Reason, Rule, because
from texas42.coach.themes import Theme
from texas42.rules import Declaring, Domino, Seat
from texas42.rules.dominoes import count_in


def _draws(at: Position, lead: Domino) -> suit.Draws:
    count = tuple(domino for domino in at.unseen_in(at.suit(lead)) if domino.points)
    return suit.Draws(lead, at.suit(lead), count)


def _outranked(at: Position, lead: Domino) -> suit.Outranked:
    return suit.Outranked(lead, at.suit(lead), at.above(lead))


def _is_off(at: Position, domino: Domino) -> bool:
    return not at.is_trump(domino) and not at.is_walker(domino)


def _at_stake(at: Position, lead: Domino) -> int:
    return at.worth(lead) + count_in(at.count_drawn(lead))


def _may_trump_it(at: Position, lead: Domino, seats: list[Seat]) -> list[Seat]:
    """Those known to be out of the suit, who may hold a trump."""
    void = [] if at.is_trump(lead) else at.void_in(at.suit(lead), seats)
    return [seat for seat in void if at.may_trump(seat)]


def _named_trumps(at: Position) -> Seat:
    return Declaring(at.phase.rules, at.phase.auction, at.contract.bidder, at.contract.bid).turn


def clinch(at: Position, best: Domino, other: Domino) -> Reason | None:
    def clinches(lead: Domino) -> bool:
        return 0 < at.needs <= 1 + lead.points and at.is_sure(lead)

    if not clinches(best) or clinches(other):
        return None
    facts = safety(at, at.mine(best)), trick.Clinches(best, at.needs)
    return because(Theme.SETTING if at.is_setter else Theme.COUNTING, "{}, so lead it. {}.", *facts)


def pull_trumps(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_trump(best) or not at.opponents_may_hold_trumps() or not at.is_sure(best):
        return None
    if at.is_trump(other) and at.is_sure(other):
        return None
    out = suit.StillOut(at.suit(best), len(at.trumps_out))
    top = suit.Highest(best, at.suit(best)) if at.is_walker(best) else safety(at, at.mine(best))
    wording = "{}, and {}. Lead it to pull the other side's trumps before they can use them."
    if caught := [domino for domino in at.count_drawn(best) if domino in at.below(best)]:
        wording += " It may catch the {} too."
    return because(Theme.PULLING_TRUMPS, wording, top, out, *caught[:1], _draws(at, best))


def drive_out_trumps(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_trump(best) or at.is_sure(best) or at.is_trump(other) or at.is_setter:
        return None
    if (namer := _named_trumps(at)) is at.partner and at.above(best):
        if not at.threats(best, namer):
            return None
        wording = "{}, and may hold the high ones. Lead the {} to hand the lead back."
        may_win = trick.MayBeat(namer, at.mine(best))
        return because(Theme.HELPING_PARTNER, wording, suit.NamedTrumps(namer), best, may_win)
    if len(at.trumps_held) < 2:
        return None
    trumps = at.suit(best)
    return because(
        Theme.PULLING_TRUMPS,
        "{}, and {}. Even if the {} loses, it draws trumps and makes the rest of your hand safer.",
        *(
            suit.Holding(trumps, len(at.trumps_held)),
            suit.StillOut(trumps, len(at.trumps_out)),
            best,
        ),
    )


def stop_leading_trumps(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_trump(best) or not at.is_trump(other) or at.opponents_may_hold_trumps():
        return None
    wording = "{}, so there are none to pull. Keep your {} in reserve.|Lead the {}."
    if at.trumps_out:
        wording = "{}, so your {} would only pull your partner's.|Lead the {}."
    out = suit.StillOut(at.suit(other), len(at.trumps_out))
    return because(Theme.PULLING_TRUMPS, wording, suit.NoTrumpsAgainst(), other, best, out)


def cash_a_winner(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_sure(best) or at.is_sure(other):
        return None
    if at.is_trump(best):
        wording = "{}. Lead it before the {}: the others may throw away the wrong thing."
        return because(Theme.COUNTING, wording, safety(at, at.mine(best)), other)
    if not at.is_walker(best):
        wording = "From what has been played, {}. Take the sure trick."
        return because(Theme.COUNTING, wording, safety(at, at.mine(best)))
    top = suit.Highest(best, at.suit(best))
    if at.ranking.trump and not at.opponents_may_hold_trumps():
        wording = "{}, and {}. Take the sure trick."
        return because(Theme.WALKERS, wording, suit.NoTrumpsAgainst(), top)
    return because(Theme.WALKERS, "{}. Take the sure trick.", top, safety(at, at.mine(best)))


def avoid_a_void(at: Position, best: Domino, other: Domino) -> Reason | None:
    trumpers = _may_trump_it(at, other, at.opponents)
    if not trumpers or _may_trump_it(at, best, at.opponents):
        return None
    return because(
        Theme.COUNTING,
        "{}, and might trump your {}.|Lead the {} instead.",
        *(suit.Void(trumpers[0], at.suit(other)), other, best, suit.MayHoldTrump(trumpers[0])),
    )


def let_partner_trump(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not _may_trump_it(at, best, [at.partner]) or _may_trump_it(at, other, [at.partner]):
        return None
    if at.is_walker(best):
        return None
    return because(
        Theme.HELPING_PARTNER,
        "{}, and may be able to trump if you lead the {}.",
        *(suit.Void(at.partner, at.suit(best)), best, suit.MayHoldTrump(at.partner)),
    )


def lead_the_top(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_trump(best) or not at.is_walker(best) or at.is_walker(other):
        return None
    top = suit.Highest(best, at.suit(best))
    wording = "{}, so only a trump can beat it."
    if drawn := at.count_drawn(best):
        wording += " It may draw the {}, too."
        return because(Theme.WALKERS, wording, top, max(drawn, key=at.worth), _draws(at, best))
    wording += " That makes it a better lead than the {}."
    return because(Theme.WALKERS, wording, top, other, _outranked(at, other))


def leave_trumps_alone(at: Position, best: Domino, other: Domino) -> Reason | None:
    namer = _named_trumps(at)
    if at.is_trump(best) or not at.is_trump(other) or namer is at.seat or not at.may_trump(namer):
        return None
    facts = suit.NamedTrumps(namer), best, suit.MayHoldTrump(namer)
    if at.is_setter:
        wording = "{}, so leading them would do the bidder's work.|Lead the {}."
        return because(Theme.SETTING, wording, *facts)
    wording = "{}, so don't make your side spend two trumps on one trick.|Lead the {}."
    return because(Theme.HELPING_PARTNER, wording, *facts)


def keep_a_way_back(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_trump(best) or not at.is_trump(other):
        return None
    held = suit.Holding(at.suit(other), len(at.trumps_held))
    if at.is_walker(best):
        wording = "{}. Lead it, and keep a trump to win the lead back."
        return because(Theme.WALKERS, wording, suit.Highest(best, at.suit(best)), held)
    wording = "Get the {} out of the way now, while {} to win the lead back."
    if at.any_trick_sets or best.points or _draws(at, best).count:
        return because(Theme.PLAYING_OFFS, wording, best, held)
    return because(
        Theme.PLAYING_OFFS, wording + " It can draw no count.", best, held, _draws(at, best)
    )


def win_the_count(at: Position, best: Domino, other: Domino) -> Reason | None:
    """Between two winners, the one that brings in more."""
    if not at.is_walker(best) or _at_stake(at, best) <= _at_stake(at, other):
        return None
    top = suit.Highest(best, at.suit(best))
    if at.worth(best):
        wording = "{}, and it is count. Bring it home while you have the lead."
        return because(Theme.WALKERS, wording, top, trick.Worth(best, best.points))
    drawn = max(at.count_drawn(best), key=at.worth)
    return because(Theme.WALKERS, "{}, and may draw the {}.", top, drawn, _draws(at, best))


def keep_count_back(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) >= at.worth(other) or at.is_sure(other):
        return None
    risk: Fact = trick.Beatable(at.mine(other), at.dangers(other))
    if not at.is_walker(other):
        risk = _outranked(at, other)
    return because(
        Theme.SAVING_COUNT,
        "Don't risk {} yet: {}.|Lead the {}.",
        *(trick.Worth(other, other.points), risk, best),
    )


def fish_for_count(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_setter or at.is_trump(best) or not at.count_drawn(best):
        return None
    if count_in(at.count_drawn(best)) <= count_in(at.count_drawn(other)):
        return None
    return because(
        Theme.SETTING, "{}, so go after count: {}.", trick.Needs(at.needs), _draws(at, best)
    )


def risk_least(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_sure(other) or count_in(at.count_drawn(best)) >= count_in(at.count_drawn(other)):
        return None
    theme = Theme.SAVING_COUNT if at.is_setter else Theme.PLAYING_OFFS
    wording = "The {} is the safer lead. {}, but {}."
    if at.count_drawn(best):
        wording = "The {} risks less count. {}, but {}."
    return because(theme, wording, best, _draws(at, other), _draws(at, best))


def force_the_bidder(at: Position, best: Domino, other: Domino) -> Reason | None:
    bidder = [at.contract.bidder]
    if not at.is_setter or not _may_trump_it(at, best, bidder) or _may_trump_it(at, other, bidder):
        return None
    return because(
        Theme.SETTING,
        "{}, and can win your {} only by spending a trump.",
        *(suit.Void(bidder[0], at.suit(best)), best, suit.MayHoldTrump(bidder[0])),
    )


def less_likely_trumped(at: Position, best: Domino, other: Domino) -> Reason | None:
    out, fewer = (len(at.unseen_in(at.suit(lead))) for lead in (best, other))
    if not at.is_walker(best) or at.is_trump(best) or at.is_sure(other) or out <= fewer:
        return None
    if not at.is_walker(other) or at.is_trump(other):
        return None
    return because(
        Theme.COUNTING,
        "{}, and {}, so it is less likely to be trumped than the {}.",
        suit.Highest(best, at.suit(best)),
        *(suit.StillOut(at.suit(best), out), other, suit.StillOut(at.suit(other), fewer)),
    )


def double_before_its_off(at: Position, best: Domino, other: Domino) -> Reason | None:
    def offs_behind(lead: Domino) -> list[Domino]:
        return [d for d in at.hand if _is_off(at, d) and at.suit(d) is at.suit(lead)]

    if not at.is_walker(best) or not offs_behind(best) or offs_behind(other):
        return None
    off = offs_behind(best)[0]
    return because(
        Theme.PLAYING_OFFS,
        "{}. Lead it first, to clear the way for your {}.",
        *(suit.Highest(best, at.suit(best)), off, suit.Belongs(off, at.suit(best))),
    )


def hardest_to_beat(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not 0 < len(at.above(best)) < len(at.above(other)):
        return None
    theme = Theme.PULLING_TRUMPS if at.is_trump(best) else Theme.PLAYING_OFFS
    wording = "The {} is harder to beat than the {}: fewer dominoes rank above it."
    return because(theme, wording, best, other, _outranked(at, best), _outranked(at, other))


def lose_the_loser_first(at: Position, best: Domino, other: Domino) -> Reason | None:
    if len(at.above(best)) <= len(at.above(other)) or at.any_trick_sets:
        return None
    kept: Fact = suit.Highest(other, at.suit(other))
    if not at.is_walker(other):
        kept = suit.Stops(other, at.stops(other))
        if len(at.stops(other)) <= len(at.stops(best)):
            return None
    return because(
        Theme.PULLING_TRUMPS if at.is_trump(best) else Theme.PLAYING_OFFS,
        "Lead the {} first, and keep the {} to win the lead back: {}.",
        *(best, other, kept),
    )


RULES: tuple[Rule[Position, Domino], ...] = (
    clinch,
    pull_trumps,
    stop_leading_trumps,
    cash_a_winner,
    avoid_a_void,
    let_partner_trump,
    lead_the_top,
    drive_out_trumps,
    leave_trumps_alone,
    keep_a_way_back,
    win_the_count,
    keep_count_back,
    fish_for_count,
    risk_least,
    force_the_bidder,
    less_likely_trumped,
    double_before_its_off,
    hardest_to_beat,
    lose_the_loser_first,
)
