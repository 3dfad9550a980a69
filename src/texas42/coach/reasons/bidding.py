"""Reasons for a bid and for trumps: the trumps, the offs, and the count at risk."""

from __future__ import annotations

from texas42.bots.beginner.bidding import appraise
from texas42.coach.reasons import bid_facts as fact
from texas42.coach.reasons.reason import Fact, Reason, because
from texas42.coach.themes import Theme
from texas42.rules import (
    PASS,
    SEATS,
    Bid,
    Bidding,
    BySuit,
    Declaration,
    Domino,
    Hand,
    Seat,
    Suit,
    View,
)
from texas42.rules.dominoes import ALL_POINTS, count_in
from texas42.rules.rankings import SUITS

_ENOUGH_TRUMPS = 3


def describe(view: View, named: Declaration, theme: Theme) -> Reason:
    """The hand as a bidder counts it."""
    ranking, hand = named.ranking, view.hand
    if not isinstance(ranking, BySuit):
        return because(Theme.SEVENS, "{}.", fact.NearSeven(_near_seven(hand), _farthest(hand)))
    if named.terms.loses_every_trick:
        return because(Theme.NELLO, "{}.", fact.Exposed(named, _exposed(hand, ranking)))
    seen = appraise(hand, ranking)
    strength = (
        fact.Trumps(named, seen.trumps)
        if ranking.trump
        else fact.TopsOfSuits(named, tuple(d for d in hand if d not in seen.offs))
    )
    offs, risk = fact.Offs(named, seen.offs), fact.AtRisk(named, seen.count_at_risk)
    if not seen.offs and not seen.count_at_risk:
        return because(theme, "{}, and {}.", strength, offs)
    return because(theme, "{}. {}, and {}.", strength, offs, risk)


def for_passing(view: View, phase: Bidding, plan: Declaration, instead: Bid) -> Reason | None:
    """Why not make this bid, with `plan` the best that the hand could name."""
    bidder, standing = phase.auction.high_bidder, phase.auction.standing
    if bidder is view.seat.partner:
        wording = "{}, and going over it would only make your side's job harder. Pass, and help."
        return because(Theme.HELPING_PARTNER, wording, fact.Standing(bidder, standing))
    if _is_good_for(view.hand, plan, instead):
        return None
    if plan.terms.needs_plain_marks:
        return _judged("That is too risky for a mark bid, so pass.")
    seen = appraise(view.hand, _by_suit(plan))
    if plan.ranking.trump and len(seen.trumps) < _ENOUGH_TRUMPS:
        if sum(domino.is_double for domino in view.hand) >= 3:
            return _judged("That is too few trumps. Pass, and use your doubles to help or to set.")
        return _judged("That is too few trumps to bid on, so pass.")
    if instead.in_marks:
        return _judged("{}, so pass.", _spare(instead))
    return _judged("{}, and you could lose more than that, so pass.", _spare(instead))


def for_bidding(
    view: View, phase: Bidding, plan: Declaration, bid: Bid, uphill: bool = False
) -> Reason | None:
    """Why bid at all. It is `uphill` if the hand will probably be lost, bid or pass."""
    bidder, standing = phase.auction.high_bidder, phase.auction.standing
    if phase.stuck:
        return _judged("{}.", fact.Stuck())
    if _is_good_for(view.hand, plan, bid):
        if bid.in_marks:
            return _judged("That is a hand for a mark bid.")
        return _judged("{}, so the hand is worth a bid.", _spare(bid))
    if bidder and bidder.side is not view.seat.side and _wins_game(view, bidder, standing):
        return _judged("{}, so take the risk.", fact.MadeLosesTheGame(bidder, standing))
    if not _has_prospects(view.hand, plan, bid):
        return None
    if uphill and bidder and bidder.side is not view.seat.side:
        wording = "{}. Going over is a stretch, but setting that bid looks no easier."
        return _judged(wording, fact.Standing(bidder, standing))
    if bid.in_marks:
        return _judged("A mark bid is a risk, but one worth taking.")
    if _four_with_the_double(view.hand, plan):
        return _judged("Four or more trumps with the double is a good hand, so bid.")
    if appraise(view.hand, _by_suit(plan)).could_lose <= ALL_POINTS - bid.points:
        return _judged("Your trumps are few, but so are your offs, so it is worth a bid.")
    if uphill:
        wording = (
            "{}. Counting tricks, more is at risk. It is a gamble, but passing looks no better."
        )
        return _judged(wording, _spare(bid))
    wording = "{}. Counting tricks, more is at risk, but your partner will often save some, so bid."
    return _judged(wording, _spare(bid))


def for_the_height(
    view: View, phase: Bidding, plan: Declaration | None, bid: Bid, other: Bid
) -> Reason | None:
    """Why this bid, and not a higher or a lower one."""
    if other.height == bid.height:
        return None
    if plan and plan.terms.needs_plain_marks and not other.in_marks:
        return because(Theme.JUDGING_A_HAND, "To name {}, you must bid marks.", plan)
    least = next(offer for offer in phase.legal(view.hand) if offer != PASS)
    if other.height > bid.height:
        if other.marks > bid.marks and _wins_game(view, view.seat, bid):
            return _judged("{}, so there is no reason to risk more.", fact.WinsTheGame(bid))
        if other.points == bid.points:
            return _judged("More marks would cost more if you were set.")
        if bid == least:
            return _judged("Bid just {1}: more would only be harder to make.", fact.Least(bid), bid)
        return _judged("Go no higher: {}.", _spare(other))
    if bid.marks > other.marks:
        return _judged("Bid {}, which wins more than {} would.", bid, other)
    later = (view.seat.after(n) for n in range(1, len(SEATS) - len(phase.auction.bids)))
    if opponents := tuple(seat for seat in later if seat.side is not view.seat.side):
        wording = "{}, and {} is harder to take away from you than {}."
        return _judged(wording, fact.StillToBid(opponents), bid, other)
    return None


def for_naming(view: View, named: Declaration, other: Declaration) -> Reason | None:
    """What is wrong with naming the other."""
    hand, theirs = view.hand, other.ranking
    if other.terms.needs_plain_marks:
        if _is_good_for(hand, other, PASS):
            return None
        return _naming("By contrast, {}.", *describe(view, other, _NAMING).facts)
    assert isinstance(theirs, BySuit)
    worse = appraise(hand, theirs)
    if named.terms.needs_plain_marks:
        if not worse.offs:
            return None
        wording = "In {} you would need every trick, and {}."
        return _naming(wording, other, fact.Offs(other, worse.offs))
    better = appraise(hand, _by_suit(named))
    enough = len(better.trumps) if named.ranking.trump else _ENOUGH_TRUMPS
    lacks_top = _has_top(hand, named) and not _has_top(hand, other)
    if theirs.trump and (len(worse.trumps) < enough or lacks_top):
        return _naming("By contrast, {}.", fact.Trumps(other, worse.trumps))
    if theirs.trump and len(worse.missing_trumps) > len(better.missing_trumps):
        return _naming(
            "By contrast, {}, and more of the high ones are against you.",
            fact.Trumps(other, worse.trumps),
        )
    if count_in(worse.count_at_risk) > count_in(better.count_at_risk):
        return _naming("In {} it is worse: {}.", other, fact.AtRisk(other, worse.count_at_risk))
    if len(worse.offs) > len(better.offs):
        return _naming("In {} it is worse: {}.", other, fact.Offs(other, worse.offs))
    if not theirs.trump and better.trumps:
        return _naming("In {} you would have no trump to win the lead back with.", other)
    if count_in(better.trumps) > count_in(worse.trumps):
        safe = next(domino for domino in better.trumps if domino.points)
        return _naming("It makes a trump of your {}, which is count.", safe)
    return None


_NAMING = Theme.NAMING_TRUMPS


def _naming(wording: str, *parts: Fact | Declaration | Domino) -> Reason:
    return because(_NAMING, wording, *parts)


def _judged(wording: str, *parts: Fact | Bid) -> Reason:
    return because(Theme.JUDGING_A_HAND, wording, *parts)


def _spare(bid: Bid) -> fact.Spare:
    return fact.Spare(bid, ALL_POINTS - bid.points)


def _by_suit(named: Declaration) -> BySuit:
    assert isinstance(named.ranking, BySuit)
    return named.ranking


def _is_good_for(hand: Hand, named: Declaration, bid: Bid) -> bool:
    """By the rule of thumb alone, with no help from partner."""
    ranking = named.ranking
    if not isinstance(ranking, BySuit):
        return _near_seven(hand) >= 5 and _farthest(hand) <= 2
    if named.terms.loses_every_trick:
        return len(_exposed(hand, ranking)) <= 1
    seen = appraise(hand, ranking)
    long_enough = not ranking.trump or len(seen.trumps) >= _ENOUGH_TRUMPS
    return long_enough and seen.could_lose <= ALL_POINTS - bid.points


def _has_prospects(hand: Hand, named: Declaration, bid: Bid) -> bool:
    """Short of a sure thing, but a hand that a good player would think of bidding."""
    ranking = named.ranking
    if not isinstance(ranking, BySuit):
        return _near_seven(hand) >= 3 and _farthest(hand) <= 3
    if named.terms.loses_every_trick:
        return len(_exposed(hand, ranking)) <= 3
    seen = appraise(hand, ranking)
    if bid.in_marks:
        return len(seen.offs) + len(seen.missing_trumps) <= 2
    if not ranking.trump:
        return len(seen.offs) <= 4
    if len(seen.trumps) == _ENOUGH_TRUMPS:
        return _has_top(hand, named) or len(seen.offs) <= 3
    return len(seen.trumps) > _ENOUGH_TRUMPS or len(seen.offs) <= 2


def _has_top(hand: Hand, named: Declaration) -> bool:
    ranking = _by_suit(named)
    return ranking.trump is not None and ranking.members(ranking.trump)[0] in hand


def _four_with_the_double(hand: Hand, named: Declaration) -> bool:
    trumps = sum(map(named.ranking.is_trump, hand))
    return named is not Declaration.DOUBLES and trumps > _ENOUGH_TRUMPS and _has_top(hand, named)


def _wins_game(view: View, bidder: Seat, bid: Bid) -> bool:
    worth = bid.height if view.rules.plays_for_points else bid.marks
    return view.score.of(bidder.side) + worth >= view.rules.goal


def _near_seven(hand: Hand) -> int:
    return sum(abs(domino.pips - 7) <= 1 for domino in hand)


def _farthest(hand: Hand) -> int:
    return max(abs(domino.pips - 7) for domino in hand)


def _exposed(hand: Hand, ranking: BySuit) -> Hand:
    def caught_in(suit: Suit) -> Hand:
        members = ranking.members(suit)
        lowest = tuple(domino for domino in members if domino in hand)[-1:]
        under = members[members.index(lowest[0]) + 1 :] if lowest else ()
        return lowest if any(ranking.suit_led_by(lead) is suit for lead in under) else ()

    caught = {domino for suit in SUITS for domino in caught_in(suit)}
    return tuple(domino for domino in hand if domino in caught)
