"""The four seats, the two sides, and a number kept for each side."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return (Seat.N, Seat.S) if self is Side.NS else (Seat.E, Seat.W)


class Seat(StrEnum):
    """Play passes to the left: N, E, S, W. Partners sit across."""

    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @property
    def number(self) -> int:
        """0 for North to 3 for West."""
        return _NUMBERS[self]

    def after(self, turns: int) -> Seat:
        """The seat so many places to the left."""
        return SEATS[(_NUMBERS[self] + turns) % 4]

    @property
    def left(self) -> Seat:
        return self.after(1)

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def side(self) -> Side:
        return Side.EW if _NUMBERS[self] % 2 else Side.NS

    @property
    def full_name(self) -> str:
        return ("North", "East", "South", "West")[_NUMBERS[self]]


SEATS = tuple(Seat)
_NUMBERS = {seat: number for number, seat in enumerate(SEATS)}


class Score(NamedTuple):
    """Marks or points, by side."""

    NS: int = 0
    EW: int = 0

    def of(self, side: Side) -> int:
        return self.NS if side is Side.NS else self.EW

    def plus(self, side: Side, amount: int) -> Score:
        if side is Side.NS:
            return Score(self.NS + amount, self.EW)
        return Score(self.NS, self.EW + amount)
