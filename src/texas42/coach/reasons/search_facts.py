"""What the search found, for when no rule of thumb explains a choice."""

from __future__ import annotations

from dataclasses import dataclass

from texas42.bots import Option
from texas42.coach.reasons.reason import Fact
from texas42.coach.words import listed, named, percent
from texas42.rules import Action, Domino, View

_PLAYED_OUT = "played out many times"


@dataclass(frozen=True)
class Searched(Fact):
    best: Option
    other: Option

    def say(self, view: View) -> str:
        best, other = self.best, self.other
        what, chances = "hand", (best.chance, other.chance)
        if best.chance - other.chance < 0.01 and not isinstance(best.action, Domino):
            what, chances = "game", (best.game_chance, other.game_chance)
        better, worse = map(percent, chances)
        first, second = named(best.action), named(other.action)
        if better == worse:
            return f"{_PLAYED_OUT}, {first} and {second} each win the {what} {better} of the time"
        return (
            f"{_PLAYED_OUT}, {first} wins the {what} {better} of the time, "
            f"against {worse} for {second}"
        )


@dataclass(frozen=True)
class AsGood(Fact):
    """The search puts these within a hair of the best."""

    actions: tuple[Action, ...]

    def say(self, view: View) -> str:
        if len(self.actions) > 2:
            return "the other choices would do about as well"
        return f"{listed(map(named, self.actions), 'or')} would do about as well"


@dataclass(frozen=True)
class Hopes(Fact):
    """Every option has this chance, all or nothing, to the nearest hundredth."""

    wins: bool

    def say(self, view: View) -> str:
        return f"the hand looks {'won' if self.wins else 'lost'} whichever you play"


@dataclass(frozen=True)
class NeverBetter(Fact):
    action: Action

    def say(self, view: View) -> str:
        return f"however the rest lie, {named(self.action)} gains nothing, and it can lose the hand"
