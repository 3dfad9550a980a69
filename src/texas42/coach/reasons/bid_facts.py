"""Facts about a hand before trumps are named, and about the auction."""

from __future__ import annotations

from dataclasses import dataclass

from texas42.coach.reasons.reason import Fact
from texas42.coach.words import counted, listed, points, who
from texas42.rules import DOMINOES, Bid, BySuit, Declaration, Hand, Seat, Suit, View
from texas42.rules.dominoes import count_in

_COUNT = tuple(domino for domino in DOMINOES if domino.points)


@dataclass(frozen=True)
class Trumps(Fact):
    """The trumps that the hand would hold, from the top down."""

    named: Declaration
    trumps: Hand

    def say(self, view: View) -> str:
        ranking = self.named.ranking
        assert isinstance(ranking, BySuit)
        assert ranking.trump is not None
        top = ranking.members(ranking.trump)[0]
        name = f"the {top}" if ranking.trump is Suit.DOUBLES else "the double"
        holding = f"in {self.named.spoken} you have {counted(len(self.trumps), 'trump')}"
        if not self.trumps:
            return holding
        return f"{holding}, with {name}" if top in self.trumps else f"{holding}, without {name}"


@dataclass(frozen=True)
class TopsOfSuits(Fact):
    """With no trumps, the dominoes that are highest in the suits they lead."""

    named: Declaration
    tops: Hand

    def say(self, view: View) -> str:
        if not self.tops:
            return f"in {self.named.spoken} you have nothing at the top of a suit"
        top = "tops its suit" if len(self.tops) == 1 else "top their suits"
        return f"in {self.named.spoken} your {listed(self.tops)} {top}"


@dataclass(frozen=True)
class Offs(Fact):
    named: Declaration
    offs: Hand

    def say(self, view: View) -> str:
        if not self.offs:
            return "you have no offs"
        are = "only off is" if len(self.offs) == 1 else "offs are"
        return f"your {are} the {listed(self.offs)}"


@dataclass(frozen=True)
class AtRisk(Fact):
    """The count that could fall on an off, or on a missing top trump."""

    named: Declaration
    count: Hand

    def say(self, view: View) -> str:
        if not self.count:
            return "no count is at risk"
        if len(self.count) == len(_COUNT):
            return f"all the count is at risk ({points(count_in(self.count))})"
        return f"the count at risk is the {listed(self.count)} ({points(count_in(self.count))})"


@dataclass(frozen=True)
class Exposed(Fact):
    """In Nel-O, each is the hand's lowest in a suit in which a lower domino could be led."""

    named: Declaration
    exposed: Hand

    def say(self, view: View) -> str:
        if not self.exposed:
            return f"in {self.named.spoken} you can get under any lead"
        only = "only " * (len(self.exposed) < 3)
        return f"in {self.named.spoken} a low lead could catch {only}your {listed(self.exposed)}"


@dataclass(frozen=True)
class NearSeven(Fact):
    number: int
    farthest: int

    def say(self, view: View) -> str:
        many = counted(self.number, "domino", "dominoes")
        return (
            f"in Sevens you have {many} within a pip of seven, "
            f"and your worst is {counted(self.farthest, 'pip')} away"
        )


@dataclass(frozen=True)
class HoldsDoubles(Fact):
    number: int

    def say(self, view: View) -> str:
        return f"you hold {counted(self.number, 'double')}"


@dataclass(frozen=True)
class Spare(Fact):
    bid: Bid
    points: int

    def say(self, view: View) -> str:
        if not self.points:
            return f"at {self.bid.spoken} you need every trick"
        return f"at {self.bid.spoken} you can afford to lose {points(self.points)}"


@dataclass(frozen=True)
class Standing(Fact):
    seat: Seat
    bid: Bid

    def say(self, view: View) -> str:
        return f"{who(view, self.seat)} has bid {self.bid.spoken}"


@dataclass(frozen=True)
class Least(Fact):
    bid: Bid

    def say(self, view: View) -> str:
        return f"{self.bid.spoken} is the least you can bid"


@dataclass(frozen=True)
class Stuck(Fact):
    def say(self, view: View) -> str:
        return "the others have passed, so you are stuck with the bid"


@dataclass(frozen=True)
class StillToBid(Fact):
    """The opponents who have yet to speak."""

    seats: tuple[Seat, ...]

    def say(self, view: View) -> str:
        have = "has" if len(self.seats) == 1 else "have"
        return f"{listed(seat.full_name for seat in self.seats)} {have} still to bid"


@dataclass(frozen=True)
class WinsTheGame(Fact):
    bid: Bid

    def say(self, view: View) -> str:
        return f"making {self.bid.spoken} wins the game"


@dataclass(frozen=True)
class MadeLosesTheGame(Fact):
    """If the standing bid is made, the other side has the game."""

    seat: Seat
    bid: Bid

    def say(self, view: View) -> str:
        return f"if {who(view, self.seat)} makes {self.bid.spoken}, the game is lost"
