"""What the search found, for when no rule of thumb explains a choice."""

from __future__ import annotations

from dataclasses import dataclass

from texas42.bots import Option
from texas42.coach.reasons.reason import Fact
from texas42.coach.words import listed, named, percent
from texas42.rules import Action, View


@dataclass(frozen=True)
class Searched(Fact):
    best: Option
    other: Option

    def say(self, view: View) -> str:
        best, other = self.best, self.other
        what, chances = "hand", (best.chance, other.chance)
        if best.chance - other.chance < 0.01:
            what, chances = "game", (best.game_chance, other.game_chance)
        better, worse = map(percent, chances)
        if better == worse:
            return f"the search finds {named(best.action)} a shade ahead of {named(other.action)}"
        return (
            f"in the search, {named(best.action)} wins the {what} {better} of the time, "
            f"and {named(other.action)} {worse}"
        )


@dataclass(frozen=True)
class AsGood(Fact):
    """The search cannot tell these from the best."""

    actions: tuple[Action, ...]

    def say(self, view: View) -> str:
        if len(self.actions) > 2 and len(self.actions) == len(view.legal) - 1:
            return "the search finds little to choose between your options"
        if len(self.actions) > 3:
            return "several others would do about as well"
        return f"{listed(map(named, self.actions), 'or')} would do about as well"


@dataclass(frozen=True)
class Hopes(Fact):
    """Every option has this chance, which is all or nothing."""

    wins: bool

    def say(self, view: View) -> str:
        does = "lose" if self.wins else "win"
        return f"the search finds no way to {does} this hand, whichever you play"


@dataclass(frozen=True)
class NeverBetter(Fact):
    action: Action

    def say(self, view: View) -> str:
        return (
            f"however the unseen dominoes lie, {named(self.action)} can't gain "
            "on the right play, and sometimes it loses the hand"
        )
