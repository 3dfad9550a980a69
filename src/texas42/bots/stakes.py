"""What a hand is worth: the chance of winning the game from any score."""

from __future__ import annotations

import math
from functools import lru_cache

from texas42.rules import Rules, Score, Side
from texas42.rules.dominoes import ALL_POINTS
from texas42.rules.scoring import game_winner

_NO_SWING = 1e-6
"""A game so lopsided that one hand cannot move it is played for the score alone."""

_LONG_RACE = 60
_TWO_MARKS = 0.04
"""The share of hands that are played for two marks."""

_POINTS_A_HAND, _POINTS_SWING = 25.0, 38.0
"""In a points game: what a side scores in an average hand, and the spread of the difference."""


def game_chance(rules: Rules, score: Score, side: Side, won_hand: Side | None = None) -> float:
    """Between evenly matched sides."""
    if winner := game_winner(rules, score, won_hand):
        return float(winner is side)
    ours, theirs = rules.goal - score.of(side), rules.goal - score.of(side.other)
    if rules.plays_for_points:
        hands = (ours + theirs) / 2 / _POINTS_A_HAND + 0.5
        return _normal((theirs - ours) / (_POINTS_SWING * math.sqrt(hands)))
    if ours + theirs > _LONG_RACE:
        return _normal((theirs - ours) / math.sqrt((ours + theirs) * (1 + 2 * _TWO_MARKS)))
    return _race(ours, theirs)


class Stakes:
    """One hand's outcomes for one side, on a scale where one mark lost is 0 and one won is 1."""

    def __init__(self, rules: Rules, score: Score, side: Side) -> None:
        self._rules, self._score, self._side = rules, score, side
        self._mark = ALL_POINTS if rules.plays_for_points else 1
        self._floor = self._after(Score().plus(side.other, self._mark), side.other)
        self._swing = self._after(Score().plus(side, self._mark), side) - self._floor

    def worth(self, gain: Score, winner: Side | None) -> float:
        """What it is worth to add this to the score."""
        if self._swing < _NO_SWING:
            return (1 + (gain.of(self._side) - gain.of(self._side.other)) / self._mark) / 2
        return (self._after(gain, winner) - self._floor) / self._swing

    def worth_of_marks(self, winner: Side, marks: int) -> float:
        return self.worth(Score().plus(winner, marks * self._mark), winner)

    def game_chance(self, worth: float) -> float:
        return min(1.0, max(0.0, self._floor + self._swing * worth))

    def game_error(self, error: float) -> float:
        return self._swing * error

    def _after(self, gain: Score, winner: Side | None) -> float:
        score = Score(self._score.NS + gain.NS, self._score.EW + gain.EW)
        return game_chance(self._rules, score, self._side, winner)


@lru_cache(maxsize=4096)
def _race(ours: int, theirs: int) -> float:
    """The chance that we take the marks we need before they take theirs."""
    if ours <= 0 or theirs <= 0:
        return float(ours <= 0)
    one = _race(ours - 1, theirs) + _race(ours, theirs - 1)
    two = _race(ours - 2, theirs) + _race(ours, theirs - 2)
    return ((1 - _TWO_MARKS) * one + _TWO_MARKS * two) / 2


def _normal(deviations: float) -> float:
    return (1 + math.erf(deviations / math.sqrt(2))) / 2
