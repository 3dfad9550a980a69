"""How much an option gives away, and whether that is a real loss or only noise."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from texas42.bots import Assessment, Option, deferred
from texas42.bots.stakes import game_chance
from texas42.rules import Action, Bidding, Domino, Playing, View
from texas42.rules.dominoes import ALL_POINTS

STANDARD_ERRORS = 3.0
"""The best of several noisy options looks better than it is, so the usual two are not enough."""

TOO_SMALL = 0.03
"""Less than this is within what the search can know about how the others play."""

NEGLIGIBLE, CLOSE, COSTLY = 0.015, 0.05, 0.10

MOST_LAYOUTS = 35_000
"""Enough for every layout of the last four tricks."""

_LEAST = 0.0001
"""The smallest cost that is told. A play that is proved outdone cannot cost nothing."""

_OF_THE_GAME = 0.005
"""Where a game is all but decided, a large share of one hand is still nothing much."""


@dataclass(frozen=True, slots=True)
class Loss:
    """What an option gives away against the best."""

    option: Option
    cost: float
    game_cost: float
    size: float
    """The loss as a share of one hand. In bids and points games it is judged by the game."""
    beyond_noise: bool
    wild: bool = False
    """A bid far outside the conventions, which comes out behind as well."""

    @property
    def action(self) -> Action:
        return self.option.action

    @property
    def is_proved(self) -> bool:
        """A play that is outdone needs no test against noise, but must still matter."""
        return self.beyond_noise or (self.option.dominated and self.size >= TOO_SMALL)

    @property
    def is_mistake(self) -> bool:
        return self.is_proved or self.size >= CLOSE or self.wild

    @property
    def is_negligible(self) -> bool:
        return self.size < NEGLIGIBLE and not self.option.dominated

    @property
    def is_costly(self) -> bool:
        return self.is_proved and self.size >= COSTLY


def loss_of(view: View, found: Assessment, action: Action) -> Loss:
    best, option = found.option(found.best), found.option(action)
    cost = max(0.0, best.chance - option.chance)
    game_cost = max(0.0, best.game_chance - option.game_chance)
    if option.dominated:
        cost = max(cost, _LEAST)
    size, error = cost, option.error
    if isinstance(view.phase, Bidding) or view.rules.plays_for_points:
        swing = max(_swing(view), _OF_THE_GAME / TOO_SMALL)
        size, error = game_cost / swing, option.game_error / swing
    wild = isinstance(view.phase, Bidding) and size > 0 and option.hurdle - best.hurdle >= COSTLY
    beyond_noise = size >= max(TOO_SMALL, STANDARD_ERRORS * error)
    return Loss(option, cost, game_cost, size, beyond_noise, wild)


def with_proof(view: View, found: Assessment, action: Action) -> Assessment:
    """The same, having looked hard at whether an action that was taken is outdone."""
    if action == found.best or not outdone_in(view, action):
        return found
    options = (replace(o, dominated=True) if o.action == action else o for o in found.options)
    return replace(found, options=tuple(options))


def outdone_in(
    view: View, action: Action, most: int = MOST_LAYOUTS, *, hurried: bool = False
) -> float:
    """The share of layouts in which the play loses to one that it never beats, all hands open.

    It is 0 where there are more than `most` layouts, since only all of them make a proof.
    In a hurry, plays that tie in 3,500 layouts are taken to be equal.
    """
    phase = view.phase
    if not isinstance(phase, Playing) or phase.result or not isinstance(action, Domino):
        return 0.0
    layouts, share = deferred.sampling.Layouts(view), None
    if layouts.count > most:
        return 0.0
    for size in (350, 3_500, most):
        share = _shortfalls(view, size).get(action)
        tied = hurried and size > 350 and not share
        if share is None or tied or size >= layouts.count:
            break
    return share or 0.0


@lru_cache(maxsize=12)
def _shortfalls(view: View, size: int) -> dict[Domino, float]:
    assert isinstance(view.phase, Playing)
    layouts = deferred.sampling.Layouts(view).at_most(size, seed=0)
    return deferred.solver.shortfalls(view.phase, layouts)


def losses(view: View, found: Assessment) -> list[Loss]:
    """Every option but the best, the nearest to it first."""
    others = (option.action for option in found.options if option.action != found.best)
    return sorted((loss_of(view, found, action) for action in others), key=lambda loss: loss.size)


def _swing(view: View) -> float:
    """How much more likely the game is after winning one mark than after losing it."""
    rules, side = view.rules, view.seat.side
    mark = ALL_POINTS if rules.plays_for_points else 1
    won, lost = (game_chance(rules, view.score.plus(s, mark), side, s) for s in (side, side.other))
    return won - lost
