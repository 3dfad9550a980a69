"""The set renumbered for one declaration, so that a higher bit is a stronger domino in any suit.

Then the side whose playable dominoes make the larger mask is the side that can take the trick.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from texas42.engine import tables
from texas42.rules import DOMINOES, Declaration

Struct = Any
"""One row of a structured array. Compiled code reads its fields as attributes."""

Structs = NDArray[Any]

SITS_OUT = len(DOMINOES)
"""What the partner "plays" in Nel-O: a domino of no suit, so that every trick has four turns."""

_NUMBERS = range(len(DOMINOES))


def struct(*fields: str) -> np.dtype[Any]:
    return np.dtype([(field, np.int64) for field in fields])


FACTS = struct(
    "bit",  # Of the domino with this `Domino.number`. The other fields go by the new numbers.
    "points",
    "follows",  # The suit it calls for when led.
    "beats",  # In Sevens, the dominoes nearer seven.
    "called_by",  # The leads that call for its lower end.
    "twins",  # Higher dominoes that lead the same suit and count the same.
)


@dataclass(frozen=True, slots=True)
class Ranked:
    places: tuple[int, ...]
    """The new number of each `Domino.number`."""
    facts: Structs
    trumps: int
    count: int
    tens: int


@cache
def ranked(declaration: Declaration) -> Ranked:
    named = tables.declaration_number(declaration)
    order = _weakest_first(named)
    places = tuple(order.index(number) for number in _NUMBERS)

    def moved(mask: int) -> int:
        return sum(1 << places[n] for n in _NUMBERS if mask >> n & 1)

    facts = np.zeros(SITS_OUT + 1, dtype=FACTS)
    facts["bit"][:SITS_OUT] = [1 << place for place in places]
    points = tables.COUNT[order] * (not tables.IS_NELLO[named])
    follows = [moved(int(tables.FOLLOWS[named, number])) for number in order]
    for place, number in enumerate(order):
        same_suit = [n for n in _NUMBERS if follows[n] and follows[n] == follows[place]]
        fact = facts[place]
        fact["points"], fact["follows"] = points[place], follows[place]
        fact["beats"] = moved(int(tables.BEATS[named, number, number]))
        fact["called_by"] = sum(
            1 << n for n in _NUMBERS if follows[n] >> place & 1 and n not in same_suit
        )
        fact["twins"] = sum(1 << n for n in same_suit if n > place and points[n] == points[place])
    count, tens = (sum(1 << n for n in _NUMBERS if points[n] >= least) for least in (5, 10))
    return Ranked(places, facts, moved(int(tables.TRUMPS[named])), count, tens)


def _weakest_first(named: int) -> list[int]:
    """An order in which, whatever is led, no domino beats a later one that could win."""
    strength = tables.STRENGTH[named]
    stronger = (strength[:, :, None] > strength[:, None, :]) & (strength[:, None, :] > 0)
    beaten = {n: np.flatnonzero(stronger[:, n].any(axis=0)).tolist() for n in _NUMBERS}
    return list(TopologicalSorter(beaten).static_order())
