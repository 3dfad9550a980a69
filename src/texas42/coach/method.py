"""The one way of bidding that is taught: count the hand, and bid no more than the count allows.

The numbers are fitted to the bots by `benchmarks/bidding_fit.py`.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from texas42.rules import (
    PASS,
    Action,
    Bid,
    Bidding,
    BidKind,
    BySuit,
    Declaration,
    Declaring,
    Domino,
    Hand,
    View,
)
from texas42.rules.declarations import refusal
from texas42.rules.dominoes import ALL_POINTS

STEPS = (
    "Four trumps with the double is always worth a bid.",
    "Count 2 for each trump, 2 more for the double trump, and 1 more for the next highest.",
    "Add 1 for each other double. An off adds nothing.",
    "Add 1 if you bid third or last. Take off 4 if your partner holds the bid.",
    "With 9 you can bid 30. With 10, 31. With 11, up to 35. With 13, 36. With 15, up to a mark.",
    "Bid only enough to take the bid, though you may open 31. Name the suit that counts most.",
    "Bid two marks only with no offs, and four trumps with the top two.",
)
"""The method in plain sentences."""

TRUMP, TOP_TRUMP, NEXT_TRUMP, SIDE_DOUBLE = 2, 2, 1, 1
LATE_SEAT, OVER_PARTNER = 1, -4
LADDER = ((9, 30), (10, 31), (11, 35), (13, 36), (15, ALL_POINTS))
"""A total, and the most points that it can bid."""

_THIRTY, _THIRTY_ONE = Bid(BidKind.POINTS, 30), Bid(BidKind.POINTS, 31)
_TWO_MARKS = Bid(BidKind.MARKS, 2)


@dataclass(frozen=True, slots=True)
class Count:
    """A hand as a bidder counts it, for one choice of trumps."""

    named: Declaration
    trumps: Hand
    """From the top down."""
    has_top: bool
    has_next: bool
    doubles: Hand
    """The dominoes outside trumps that top their suits."""
    offs: Hand

    @property
    def total(self) -> int:
        if not self.named.ranking.trump:
            return TRUMP * len(self.doubles)
        height = TOP_TRUMP * self.has_top + NEXT_TRUMP * self.has_next
        return TRUMP * len(self.trumps) + height + SIDE_DOUBLE * len(self.doubles)

    @property
    def is_solid(self) -> bool:
        """It should take every trick."""
        return not self.offs and len(self.trumps) >= 4 and self.has_top and self.has_next


def count(hand: Hand, named: Declaration) -> Count:
    """Not for Nel-O or Sevens."""
    ranking = named.ranking
    assert isinstance(ranking, BySuit)
    suit = ranking.members(ranking.trump) if ranking.trump else ()
    trumps = tuple(domino for domino in suit if domino in hand)
    rest = [domino for domino in hand if domino not in trumps]

    def tops(domino: Domino) -> bool:
        return ranking.members(ranking.suit_led_by(domino))[0] == domino

    return Count(
        named,
        trumps,
        has_top=any(domino in hand for domino in suit[:1]),
        has_next=any(domino in hand for domino in suit[1:2]),
        doubles=tuple(filter(tops, rest)),
        offs=tuple(domino for domino in rest if not tops(domino)),
    )


def counts(hand: Hand, allowed: Iterable[Declaration]) -> list[Count]:
    """The best first. Of two that count the same, the one with more trumps."""
    plain = (count(hand, named) for named in allowed if not named.terms.needs_plain_marks)
    return sorted(plain, key=lambda seen: (-seen.total, -len(seen.trumps)))


def most_for(total: int) -> int:
    """The most points that a total can bid; 0 for a pass."""
    return max((points for needed, points in LADDER if total >= needed), default=0)


def reckoned(view: View) -> tuple[Count, int]:
    """While bidding: the best trumps, and their total with the seat and the partner allowed for."""
    assert isinstance(view.phase, Bidding)
    allowed = (named for named in Declaration if not refusal(named, _THIRTY, view.rules, False))
    best, auction = counts(view.hand, allowed)[0], view.phase.auction
    over_partner = auction.high_bidder is view.seat.partner
    return best, best.total + LATE_SEAT * (len(auction.bids) > 1) + OVER_PARTNER * over_partner


def taught(view: View) -> tuple[Action, ...]:
    """The bids or trumps that the method allows here, its first choice first. None in the play."""
    phase = view.phase
    if not view.legal:
        return ()
    if isinstance(phase, Declaring):
        ranked = counts(view.hand, phase.legal(view.hand))
        return tuple(seen.named for seen in ranked if seen.total == ranked[0].total)
    if not isinstance(phase, Bidding):
        return ()
    best, total = reckoned(view)
    most, auction = most_for(total), phase.auction
    least = next(bid for bid in phase.legal(view.hand) if bid != PASS)
    if best.is_solid and _TWO_MARKS in view.legal:
        return (_TWO_MARKS,)
    if least == _THIRTY and most > least.points and len(auction.bids) < 3:
        return _THIRTY_ONE, _THIRTY
    return (least,) if phase.stuck or least.height <= most else (PASS,)
