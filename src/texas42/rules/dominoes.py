"""The double-six set, and what its dominoes are worth."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from texas42.rules.errors import MalformedError

HAND_SIZE = 7
ALL_POINTS = 42


class _Ends(NamedTuple):
    high: int
    low: int


class Domino(_Ends):
    """One of the 28. Either end may be given first: `Domino(4, 6)` is the 6-4."""

    __slots__ = ()

    def __new__(cls, one: int, other: int) -> Domino:
        if one not in range(7) or other not in range(7):
            raise MalformedError(
                "no-such-domino", f"There is no {one}-{other} in a double-six set."
            )
        return super().__new__(cls, max(one, other), min(one, other))

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Domino({self.high}, {self.low})"

    @property
    def number(self) -> int:
        """Its place in `DOMINOES`: 0 for the 0-0 to 27 for the 6-6."""
        return self.high * (self.high + 1) // 2 + self.low

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def points(self) -> int:
        """Dominoes whose pips total five or ten are count, and are worth that total."""
        return self.pips if self.pips in (5, 10) else 0


DOMINOES = tuple(Domino(high, low) for high in range(7) for low in range(high + 1))

Hand = tuple[Domino, ...]
"""The dominoes one player holds, highest first."""


def as_hand(dominoes: Iterable[Domino]) -> Hand:
    return tuple(sorted(dominoes, reverse=True))


def count_in(dominoes: Iterable[Domino]) -> int:
    return sum(domino.points for domino in dominoes)
