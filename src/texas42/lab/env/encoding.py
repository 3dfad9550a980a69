"""Actions as numbers, and a seat's view as a vector. Both are the same under all house rules."""

from __future__ import annotations

import math
from itertools import product

import numpy as np
from numpy.typing import NDArray

from texas42.rules import (
    DOMINOES,
    OPTIONS,
    PASS,
    SEATS,
    Action,
    Declaration,
    Finished,
    Playing,
    Rules,
    Seat,
    View,
    winning_bids,
)
from texas42.rules.dominoes import ALL_POINTS, HAND_SIZE

_PRICES = product(OPTIONS["plunge"], OPTIONS["splash"])
_EVERY_BID = {bid for p, s in _PRICES for bid in winning_bids(Rules(plunge=p, splash=s))}
_BIDS = (PASS, *sorted(_EVERY_BID, key=lambda bid: (bid.doubles_needed, bid.height)))
_DECLARATIONS = tuple(Declaration)

ACTIONS: tuple[Action, ...] = (*DOMINOES, *_DECLARATIONS, *_BIDS)
"""What each action number means. A domino's is its `number`."""

FIELDS = {
    "hand": (len(DOMINOES),),
    "shaker": (len(SEATS),),
    "turn": (len(SEATS),),
    "bids": (len(SEATS), len(_BIDS)),
    "declaration": (len(_DECLARATIONS),),
    "leaders": (HAND_SIZE, len(SEATS)),
    "plays": (HAND_SIZE, len(SEATS), len(DOMINOES)),
    "cannot_hold": (len(SEATS), len(DOMINOES)),
    "points": (2,),
    "score": (2,),
}
"""The parts of an observation, in order, with their shapes. Seats count from the viewer."""

SIZE = sum(map(math.prod, FIELDS.values()))

_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}


def action_mask(view: View) -> NDArray[np.int8]:
    mask = np.zeros(len(ACTIONS), dtype=np.int8)
    mask[[_NUMBERS[action] for action in view.legal]] = 1
    return mask


def encode(view: View) -> NDArray[np.float32]:
    """All that the seat knows of the hand, and the score, in numbers from 0 to 1."""
    parts = {name: np.zeros(shape, dtype=np.float32) for name, shape in FIELDS.items()}
    phase, sides = view.phase, (view.seat.side, view.seat.side.other)

    def place(seat: Seat) -> int:
        return (seat.number - view.seat.number) % len(SEATS)

    parts["hand"][[domino.number for domino in view.hand]] = 1
    parts["score"][:] = [min(1, view.score.of(side) / view.rules.goal) for side in sides]
    for name, seat in ("shaker", phase.auction.shaker), ("turn", view.turn):
        if seat:
            parts[name][place(seat)] = 1
    for seat, bid in phase.auction.turns:
        parts["bids"][place(seat), _BIDS.index(bid)] = 1
    if isinstance(phase, Playing | Finished):
        parts["declaration"][_DECLARATIONS.index(phase.contract.declaration)] = 1
        parts["points"][:] = [phase.points.of(side) / ALL_POINTS for side in sides]
        for number, play in enumerate(phase.plays):
            trick, turn = divmod(number, len(phase.contract.players))
            parts["leaders"][trick, place(play.seat)] = turn == 0
            parts["plays"][trick, place(play.seat), play.domino.number] = 1
    if isinstance(phase, Playing):
        for seat in SEATS:
            parts["cannot_hold"][place(seat), [d.number for d in phase.cannot_hold(seat)]] = 1
    return np.concatenate([part.ravel() for part in parts.values()])
