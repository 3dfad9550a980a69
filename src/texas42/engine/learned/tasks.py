"""What the bots ask of the networks, behind one compiled entry point.

Each entry point would compile all of the networks' code over again, so the three tasks share one.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from texas42.engine.compiling import kernel, step
from texas42.engine.learned.conventions import charge_plays
from texas42.engine.learned.network import MIND, shipped
from texas42.engine.learned.policy import favourite, rate
from texas42.engine.learned.state import (
    BID_MARKS,
    BIDDING,
    HOUSE,
    NAMING,
    OVER,
    PLAYING,
    STATE,
    act,
)
from texas42.engine.machine import Record, how_many, lowest, records
from texas42.engine.tables import ALL

RATE, WEIGH, PLAY_OUT = range(3)

BID, BIDDER, MADE, POINTS, TRICK = FINDINGS = range(5)
"""What a playout finds. `POINTS` are the bidders'. `TRICK` is the points in the trick being
played, to the mover's side: less than nothing if the others take it."""

# How warm a careful and a casual player's choice is, and the chance of any action at all.
_PLAYS = (1.0, 3.0, 0.03)
_DECLARATIONS = (0.02, 0.07, 0.004)
_BIDS = (0.012, 0.04, 0.002)
_ANY_PASS = 0.04
_CAREFUL = 0.6


@step
def _replay(house: Record, states: Any, actions: Any) -> None:
    """Fill in the state after each action, from the one before."""
    for n in range(len(actions)):
        states[n + 1] = states[n]
        act(states[n + 1], house, actions[n])


@step
def _share(mind: Record, rated: int, action: int, warmth: float) -> float:
    top, total = mind.values[favourite(mind, rated)], 0.0
    while rated:
        total += math.exp((mind.values[lowest(rated)] - top) / warmth)
        rated &= rated - 1
    return math.exp((mind.values[action] - top) / warmth) / total


@step
def _likelihood(mind: Record, nets: Any, house: Record, state: Record, action: int) -> float:
    """The chance that somebody sensible does this. Never nothing: people do odd things."""
    rated = rate(mind, nets, house, state)
    stage = state.stage
    careful, casual, floor = (
        _PLAYS if stage == PLAYING else _DECLARATIONS if stage == NAMING else _BIDS
    )
    if stage == BIDDING:
        floor = floor / BID_MARKS[action] ** 2 if action else _ANY_PASS
    if not rated >> action & 1:
        return floor
    if how_many(rated) == 1:
        return 1.0
    likely = _CAREFUL * _share(mind, rated, action, careful)
    return floor + (1 - floor) * (likely + (1 - _CAREFUL) * _share(mind, rated, action, casual))


@step
def _weigh(
    mind: Record, nets: Any, house: Record, states: Any, actions: Any, hands: Any, out: Any
) -> None:
    """For each hand that one seat may have drawn, the chance of its actions in these states."""
    for row in range(len(hands)):
        out[row, 0, 0] = 1.0
        for n in range(len(actions)):
            state = states[n]
            gone = state.played[0] | state.played[1] | state.played[2] | state.played[3]
            for seat in range(4):
                state.hands[seat] = 0
            state.hands[state.turn] = hands[row, 0] & ~gone
            state.hands[state.turn ^ 2] = ALL & ~gone & ~hands[row, 0]
            out[row, 0, 0] *= _likelihood(mind, nets, house, state, actions[n])


@step
def _play_outs(
    mind: Record, nets: Any, house: Record, states: Any, actions: Any, layouts: Any, out: Any
) -> None:
    """Take each action in each layout, and let the networks finish the hand."""
    start, state = states[0], states[1]
    ours = start.turn & 1
    for row in range(len(layouts)):
        for seat in range(4):
            start.hands[seat] = layouts[row, seat]
        for n in range(len(actions)):
            states[1] = start
            act(state, house, actions[n])
            found = out[row, n]
            while state.stage != OVER and state.tricks == start.tricks:
                act(state, house, favourite(mind, rate(mind, nets, house, state)))
            found[TRICK] = state.points[ours] - start.points[ours]
            found[TRICK] -= state.points[1 - ours] - start.points[1 - ours]
            while state.stage != OVER:
                act(state, house, favourite(mind, rate(mind, nets, house, state)))
            found[BID], found[BIDDER], found[MADE] = state.bid, state.bidder & 3, state.made
            found[POINTS] = state.points[state.bidder & 1]


def perform(
    task: int, minds: Any, nets: Any, houses: Any, states: Any, actions: Any, hands: Any, out: Any
) -> int:
    """`RATE` replays the actions and then rates the mover's, returning the mask of those rated."""
    mind, house = minds[0], houses[0]
    if task == WEIGH:
        _weigh(mind, nets, house, states, actions, hands, out)
    elif task == PLAY_OUT:
        _play_outs(mind, nets, house, states, actions, hands, out)
    else:
        _replay(house, states, actions)
        state = states[len(actions)]
        rated = rate(mind, nets, house, state)
        if state.stage == PLAYING:
            charge_plays(mind, state, rated)
        return rated
    return 0


perform_compiled = kernel(perform)


def warm_up() -> None:
    """Compile the networks' code now, by giving it nothing to weigh."""
    minds, houses, states = records(MIND), records(HOUSE), records(STATE)
    actions, hands, out = np.zeros(0, np.int64), np.zeros((0, 1), np.int64), np.zeros((0, 1, 1))
    perform_compiled(WEIGH, minds, shipped(), houses, states, actions, hands, out)
