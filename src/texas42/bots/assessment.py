"""What the champion makes of a decision, as plain data."""

from __future__ import annotations

from dataclasses import dataclass

from texas42.bots.conventions import Convention
from texas42.rules import Action


@dataclass(frozen=True, slots=True)
class Option:
    """One legal action, judged on what the seat to act could know."""

    action: Action
    chance: float
    """The chance, 0 to 1, that the mover's side wins the hand."""
    game_chance: float
    """The chance that it wins the game."""
    error: float = 0.0
    """The standard error of the difference between this `chance` and the best option's."""
    game_error: float = 0.0
    """The same for `game_chance`."""
    dominated: bool = False
    """With all hands open, another play does as well in every layout and better in some."""
    makes: float | None = None
    """For a bid, the chance of making it if it wins the auction."""
    departs: tuple[Convention, ...] = ()
    """The conventions that it goes against."""
    hurdle: float = 0.0
    """How much `chance` it must gain, for surprising a partner, before the champion takes it."""


@dataclass(frozen=True, slots=True)
class Assessment:
    best: Action
    options: tuple[Option, ...]
    """Every legal action: the best first, then by falling chance of winning the game.

    Each figure is that action's own estimate. The best is the champion's choice, so another may
    stand a little above it, by noise or by less than its `hurdle`.
    """
    layouts: int
    """How many ways the unseen dominoes could lie were tried."""
    exact: bool
    """Those were all the ways there are, so nothing was left to sampling."""

    def option(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)
