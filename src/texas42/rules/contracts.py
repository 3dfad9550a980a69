"""Tricks, the contract they are played under, and when it is made or set."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from texas42.rules.bids import Bid
from texas42.rules.declarations import Declaration
from texas42.rules.dominoes import ALL_POINTS, HAND_SIZE, Domino, count_in
from texas42.rules.rankings import Ranking
from texas42.rules.seats import SEATS, Score, Seat, Side


class Play(NamedTuple):
    seat: Seat
    domino: Domino


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick."""

    plays: tuple[Play, ...]
    winner: Seat

    @property
    def dominoes(self) -> tuple[Domino, ...]:
        return tuple(play.domino for play in self.plays)

    @property
    def points(self) -> int:
        """One for the trick, and its count."""
        return 1 + count_in(self.dominoes)


def winning_play(plays: Sequence[Play], ranking: Ranking) -> Play:
    """The strongest domino so far; the earliest, on a tie."""
    lead = plays[0].domino
    return max(plays, key=lambda play: ranking.strength(play.domino, lead))


@dataclass(frozen=True, slots=True)
class Contract:
    bidder: Seat
    bid: Bid
    declaration: Declaration

    @property
    def side(self) -> Side:
        return self.bidder.side

    @property
    def ranking(self) -> Ranking:
        return self.declaration.ranking

    @property
    def sitting_out(self) -> Seat | None:
        return self.bidder.partner if self.declaration.terms.partner_sits_out else None

    @property
    def players(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat is not self.sitting_out)

    def next_after(self, seat: Seat) -> Seat:
        return seat.left.left if seat.left is self.sitting_out else seat.left

    def points_to_win(self, side: Side) -> int | None:
        """The points that make the bid, or set it. None where points do not decide the hand."""
        if self.declaration.terms.loses_every_trick:
            return None
        return self.bid.points if side is self.side else ALL_POINTS + 1 - self.bid.points

    def made(self, points: Score, tricks_played: int) -> bool | None:
        """True once the bid is made, False once it is set, None until then."""
        if self.declaration.terms.loses_every_trick:
            if points.of(self.side):
                return False
            return True if tricks_played == HAND_SIZE else None
        for side in Side:
            if points.of(side) >= (self.points_to_win(side) or 0):
                return side is self.side
        return None

    def __str__(self) -> str:
        return f"{self.bidder} {self.bid} {self.declaration}"
