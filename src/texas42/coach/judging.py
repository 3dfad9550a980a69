"""How much an option gives away, and whether that is a real loss or only noise."""

from __future__ import annotations

from dataclasses import dataclass

from texas42.bots import Assessment, Option
from texas42.bots.stakes import game_chance
from texas42.rules import Action, Bidding, View
from texas42.rules.dominoes import ALL_POINTS

STANDARD_ERRORS = 3.0
"""The best of several noisy options looks better than it is, so the usual two are not enough."""

TOO_SMALL = 0.03
"""Less than this is within what the search can know about how the others play."""

COSTLY = 0.10


@dataclass(frozen=True, slots=True)
class Loss:
    """What an option gives away against the best."""

    option: Option
    cost: float
    game_cost: float
    size: float
    """The loss as a share of one hand. In bids and points games it is judged by the game."""
    beyond_noise: bool

    @property
    def action(self) -> Action:
        return self.option.action

    @property
    def is_mistake(self) -> bool:
        return self.beyond_noise or self.option.dominated

    @property
    def is_costly(self) -> bool:
        return self.beyond_noise and self.size >= COSTLY


def loss_of(view: View, found: Assessment, action: Action) -> Loss:
    best, option = found.option(found.best), found.option(action)
    cost = max(0.0, best.chance - option.chance)
    game_cost = max(0.0, best.game_chance - option.game_chance)
    size, error = cost, option.error
    if isinstance(view.phase, Bidding) or view.rules.plays_for_points:
        swing = _swing(view)
        if swing > 1e-6:
            size, error = game_cost / swing, option.game_error / swing
    return Loss(option, cost, game_cost, size, size >= max(TOO_SMALL, STANDARD_ERRORS * error))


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
