"""Bids, and which of them top which."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from texas42.rules.dominoes import ALL_POINTS, Hand
from texas42.rules.errors import IllegalError, MalformedError
from texas42.rules.options import Rules

LOWEST_BID = 30


class BidKind(StrEnum):
    PASS = "pass"
    POINTS = "points"
    MARKS = "marks"
    SPLASH = "splash"
    PLUNGE = "plunge"


_DOUBLES_NEEDED = {BidKind.SPLASH: 3, BidKind.PLUNGE: 4}


@dataclass(frozen=True, slots=True)
class Bid:
    """A pass, so many points, or so many marks."""

    kind: BidKind
    amount: int = 0

    def __post_init__(self) -> None:
        if self.kind is BidKind.POINTS and not LOWEST_BID <= self.amount < ALL_POINTS:
            raise MalformedError(
                "no-such-bid",
                f"There is no bid of {self.amount}. Bids run from 30 to 41, and then in marks.",
            )
        if self.in_marks and self.amount < 1:
            raise MalformedError("no-such-bid", "A mark bid is for one mark or more.")

    @property
    def in_marks(self) -> bool:
        return self.kind not in (BidKind.PASS, BidKind.POINTS)

    @property
    def marks(self) -> int:
        """What the hand is worth: one mark, or the marks bid."""
        return self.amount if self.in_marks else 1

    @property
    def points(self) -> int:
        """The points it promises: all 42 for a mark bid."""
        return ALL_POINTS if self.in_marks else self.amount

    @property
    def height(self) -> int:
        """The bid as one number, to compare by: 30 to 41, then 42, 84, 126."""
        return self.points * self.marks

    @property
    def doubles_needed(self) -> int:
        """Plunge and Splash are bid on doubles; no other bid asks anything of the hand."""
        return _DOUBLES_NEEDED.get(self.kind, 0)

    @property
    def spoken(self) -> str:
        """As it is said at the table: "31", "two marks", "Plunge for four marks"."""
        if not self.in_marks:
            return str(self)
        numbers = ("one", "two", "three", "four", "five", "six", "seven")
        number = numbers[self.amount - 1] if self.amount <= len(numbers) else self.amount
        marks = f"{number} mark{'s' * (self.amount > 1)}"
        return f"{self.kind.title()} for {marks}" if self.doubles_needed else marks

    def __str__(self) -> str:
        if self.kind is BidKind.PASS:
            return "pass"
        if self.kind is BidKind.POINTS:
            return str(self.amount)
        return f"{self.kind}:{self.amount}m" if self.doubles_needed else f"{self.amount}m"

    def __repr__(self) -> str:
        return f"<Bid {self}>"


PASS = Bid(BidKind.PASS)


@lru_cache(maxsize=1024)
def bids_over(standing: Bid, rules: Rules) -> tuple[Bid, ...]:
    """Every bid that tops the standing one, which is `PASS` until somebody bids."""
    marks = standing.amount if standing.in_marks else 0
    bids = [Bid(BidKind.POINTS, n) for n in range(LOWEST_BID, ALL_POINTS) if n > standing.height]
    bids += [Bid(BidKind.MARKS, n) for n in range(marks + 1, max(2, marks + 1) + 1)]
    for kind in _DOUBLES_NEEDED:
        if (price := rules.options[kind]) != "no":
            bids.append(Bid(kind, max(int(price), marks + 1)))
    return tuple(bids)


@lru_cache(maxsize=64)
def winning_bids(rules: Rules) -> tuple[Bid, ...]:
    """Every bid that can win an auction of four turns, lowest first."""
    bids = {PASS}
    for _turn in range(4):
        bids |= {bid for standing in bids for bid in bids_over(standing, rules)}
    return tuple(sorted(bids - {PASS}, key=lambda bid: (bid.height, bid.doubles_needed)))


def has_doubles_for(bid: Bid, hand: Hand) -> bool:
    return not bid.doubles_needed or sum(d.is_double for d in hand) >= bid.doubles_needed


def check_doubles(bid: Bid, hand: Hand) -> None:
    if not has_doubles_for(bid, hand):
        raise IllegalError(
            "too-few-doubles",
            f"A {bid.kind.title()} takes at least {bid.doubles_needed} doubles, "
            f"and this hand has {sum(d.is_double for d in hand)}.",
        )


def check_played_here(bid: Bid, rules: Rules) -> None:
    if bid.doubles_needed and rules.options[bid.kind] == "no":
        raise IllegalError("not-played-here", f"This table does not play {bid.kind.title()}.")


def check_tops(bid: Bid, standing: Bid, rules: Rules) -> None:
    """Refuse a bid that is too low, or that jumps too far."""
    check_played_here(bid, rules)
    allowed = bids_over(standing, rules)
    if bid in allowed:
        return
    if bid.height <= standing.height:
        raise IllegalError(
            "bid-too-low",
            f"The bid stands at {standing.spoken}, so a bid of {bid.spoken} is too low. "
            f"Bid at least {allowed[0].spoken}, or pass.",
        )
    highest = [other for other in allowed if other.kind is bid.kind][-1]
    if bid.doubles_needed:
        raise IllegalError(
            "wrong-price", f"The bid open now is {highest.spoken}, not {bid.spoken}."
        )
    raise IllegalError(
        "bid-too-high",
        f"Past two marks, bids go up one mark at a time. The most now is {highest.spoken}.",
    )
