"""Facts about the trick on the table, and about what each side needs."""

from __future__ import annotations

from dataclasses import dataclass

from texas42.coach.reasons.reason import Fact
from texas42.coach.words import counted, listed, points, who, whose
from texas42.rules import Domino, Hand, Play, Playing, Seat, View


@dataclass(frozen=True)
class Winning(Fact):
    play: Play

    def say(self, view: View) -> str:
        return f"{whose(view, self.play)} is winning"


@dataclass(frozen=True)
class Unbeatable(Fact):
    """It tops the trick, and none of the other seats still to play can beat it."""

    play: Play

    def say(self, view: View) -> str:
        return f"{whose(view, self.play)} can't be beaten{' now' * (self.play.seat != view.seat)}"


@dataclass(frozen=True)
class SafeFromOpponents(Fact):
    """It tops the trick, and only partner could beat it."""

    play: Play

    def say(self, view: View) -> str:
        return f"neither opponent can beat {whose(view, self.play)}"


@dataclass(frozen=True)
class Beatable(Fact):
    """These are all that the opponents still to play could beat it with."""

    play: Play
    by: Hand

    def say(self, view: View) -> str:
        assert isinstance(view.phase, Playing)
        is_trump = view.phase.contract.ranking.is_trump
        if all(map(is_trump, self.by)) and not is_trump(self.play.domino):
            return f"{whose(view, self.play)} could still be trumped"
        if len(self.by) > 2:
            return f"{whose(view, self.play)} could still be beaten"
        return f"{whose(view, self.play)} could lose to the {listed(self.by, 'or')}"


@dataclass(frozen=True)
class OnlyTrumpsBeat(Fact):
    play: Play

    def say(self, view: View) -> str:
        return f"{whose(view, self.play)} can lose only to a trump"


@dataclass(frozen=True)
class CannotBeat(Fact):
    """Nothing that this seat may play beats it."""

    play: Play

    def say(self, view: View) -> str:
        return f"you can't beat {whose(view, self.play)}"


@dataclass(frozen=True)
class Beats(Fact):
    domino: Domino
    play: Play

    def say(self, view: View) -> str:
        return f"your {self.domino} beats {whose(view, self.play)}"


@dataclass(frozen=True)
class StaysUnder(Fact):
    domino: Domino
    play: Play

    def say(self, view: View) -> str:
        return f"your {self.domino} loses to {whose(view, self.play)}"


@dataclass(frozen=True)
class MayBeat(Fact):
    """The seat has still to play, and could beat it."""

    seat: Seat
    play: Play

    def say(self, view: View) -> str:
        return f"{who(view, self.seat)} may still beat {whose(view, self.play)}"


@dataclass(frozen=True)
class ToPlay(Fact):
    seat: Seat

    def say(self, view: View) -> str:
        return f"{who(view, self.seat)} has still to play"


@dataclass(frozen=True)
class Worth(Fact):
    """A count domino in the hand. It is said as a name, and not as a clause."""

    domino: Domino
    count: int

    def say(self, view: View) -> str:
        return f"your {self.domino}"


@dataclass(frozen=True)
class CountOnTrick(Fact):
    count: int

    def say(self, view: View) -> str:
        if not self.count:
            return "there is no count on this trick yet"
        return f"there are {points(self.count)} of count on it"


@dataclass(frozen=True)
class Clinches(Fact):
    """With this domino on it, the trick is worth all the points that the side still needs."""

    domino: Domino
    needs: int

    def say(self, view: View) -> str:
        return f"that {'makes' if _is_bidding(view) else 'sets'} the bid"


@dataclass(frozen=True)
class Needs(Fact):
    needs: int

    def say(self, view: View) -> str:
        return f"your side needs {self.needs} more point{'s' * (self.needs > 1)} to {_aim(view)}"


@dataclass(frozen=True)
class AnyTrickSets(Fact):
    def say(self, view: View) -> str:
        return "you need every trick" if _is_bidding(view) else "one trick sets the bid"


@dataclass(frozen=True)
class Decided(Fact):
    made: bool

    def say(self, view: View) -> str:
        return f"the bid is already {'made' if self.made else 'set'}"


@dataclass(frozen=True)
class EquallyNearSeven(Fact):
    dominoes: Hand
    distance: int

    def say(self, view: View) -> str:
        each = "both" if len(self.dominoes) == 2 else "all"
        near = f"are {each} {counted(self.distance, 'pip')} from seven"
        return f"your {listed(self.dominoes)} {near if self.distance else f'{each} total seven'}"


def _is_bidding(view: View) -> bool:
    assert isinstance(view.phase, Playing)
    return view.phase.contract.side is view.seat.side


def _aim(view: View) -> str:
    return "make the bid" if _is_bidding(view) else "set the bid"
