"""Whether unseen dominoes can lie in a way that fits what the play has shown."""

from __future__ import annotations

from collections.abc import Iterable, Set
from itertools import combinations

from texas42.rules.dominoes import Domino
from texas42.rules.phases import Playing
from texas42.rules.seats import Seat

Room = tuple[int, frozenset[Domino]]
"""How many dominoes a seat holds, and those it cannot hold."""


def rooms_of(phase: Playing, seats: Iterable[Seat]) -> list[Room]:
    return [(phase.holding(seat), phase.cannot_hold(seat)) for seat in seats]


def can_lie(unseen: Set[Domino], rooms: list[Room]) -> bool:
    """True if every group of seats has enough dominoes open to it (Hall's marriage theorem)."""
    for size in range(1, len(rooms) + 1):
        for group in combinations(rooms, size):
            barred = frozenset.intersection(*(cannot_hold for _, cannot_hold in group))
            if len(unseen - barred) < sum(holding for holding, _ in group):
                return False
    return True
