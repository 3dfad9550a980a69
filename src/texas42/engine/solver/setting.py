"""A position of the rules library, as the arrays that compiled code works on."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from texas42.engine.solver.frames import FRAME, TERMS, TURNS
from texas42.engine.solver.ranked import Structs, ranked
from texas42.engine.tables import IS_SEVENS, Ints, declaration_number
from texas42.rules import SEATS, Playing
from texas42.rules.dominoes import ALL_POINTS, HAND_SIZE


class Setting(NamedTuple):
    terms: Structs
    facts: Structs
    frames: Structs
    """A frame for each turn of the hand. That of `turn` is filled in."""
    turn: int
    holding: Ints
    """How many dominoes each seat has to play."""

    @classmethod
    def of(cls, phase: Playing) -> Setting:
        contract = phase.contract
        ranks, nello = ranked(contract.declaration), contract.declaration.terms.loses_every_trick
        total = HAND_SIZE if nello else ALL_POINTS
        sevens = IS_SEVENS[declaration_number(contract.declaration)]
        terms = np.array([(ranks.trumps, ranks.count, ranks.tens, total, nello, sevens, 0)], TERMS)
        leader = phase.trick[0].seat if phase.trick else phase.turn
        turn = 4 * len(phase.tricks) + (phase.turn.number - leader.number) % 4
        holding = [phase.holding(seat) * (seat is not contract.sitting_out) for seat in SEATS]
        return cls(terms, ranks.facts, _frames(phase, turn), turn, np.array(holding, np.int64))


def _frames(phase: Playing, turn: int) -> Structs:
    places, side = ranked(phase.contract.declaration).places, phase.turn.side
    frames = np.zeros(TURNS + 1, dtype=FRAME)
    frame = frames[turn]
    frame["seat"] = phase.turn.number
    frame["ours"], frame["theirs"] = phase.points.of(side), phase.points.of(side.other)
    if phase.contract.declaration.terms.loses_every_trick:
        taken = sum(trick.winner.side is side for trick in phase.tricks)
        frame["ours"], frame["theirs"] = len(phase.tricks) - taken, taken
    if winning := phase.winning:
        frame["table"] = sum(1 << places[play.domino.number] for play in phase.trick)
        frame["lead"] = places[phase.trick[0].domino.number]
        frame["best"], frame["winner"] = 1 << places[winning.domino.number], winning.seat.number
    return frames
