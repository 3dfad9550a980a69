"""The usual way to play a trick game by machine: guess the unseen hands, and solve each guess."""

from __future__ import annotations

import numpy as np

from texas42.engine import solver
from texas42.engine.sampling import Layouts
from texas42.lab.baselines import bidding
from texas42.lab.players import Choice
from texas42.rules import DOMINOES, Bidding, Deal, Declaring, Playing, Round, View

LAYOUTS = 50
PLAYOUTS = 200


def choose(view: View, seed: int = 0, effort: float = 1.0) -> Choice:
    luck, phase = np.random.default_rng(seed), view.phase
    if isinstance(phase, Playing):
        return _play(view, phase, luck, max(1, round(LAYOUTS * effort)))
    prospects = bidding.Prospects(view, luck, max(1, round(PLAYOUTS * effort)))
    if isinstance(phase, Bidding):
        return Choice(bidding.bid(view, phase, prospects))
    assert isinstance(phase, Declaring)
    return prospects.best_declaration(phase)


def warm_up() -> None:
    solver.warm_up()
    choose(Round.shaken("N", Deal.drawn_from(DOMINOES)).view())


def _play(view: View, phase: Playing, luck: np.random.Generator, draws: int) -> Choice:
    """The play that wins the hand in the most layouts; among equals, one drawn by lot."""
    layouts = Layouts(view).at_most(draws, luck)
    legal, wins = solver.wins(phase, layouts)
    chances = merit = wins.mean(axis=0)
    if phase.contract.made(phase.points, len(phase.tricks)) is not None:
        # A points game goes on after the hand is decided, and then only the points matter.
        bidding_side = view.seat.side is phase.contract.side
        merit = solver.points(phase, layouts)[1].mean(axis=0) * (1 if bidding_side else -1)
    best = luck.choice(np.flatnonzero(merit == merit.max()))
    return Choice(legal[best], float(chances[best]))
