"""Playouts, added up: how each action compares with another over the layouts that both met."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from texas42.bots.minds import Mind, Reals
from texas42.bots.stakes import Stakes
from texas42.engine.learned.state import BIDS
from texas42.engine.learned.tasks import BID, BIDDER, MADE, POINTS, TRICK
from texas42.engine.tables import Ints
from texas42.rules import PASS, Action, Score, Side
from texas42.rules.dominoes import ALL_POINTS
from texas42.rules.scoring import hand_score

WORTH, CHANCE, TRICK_POINTS, TRICK_TAKEN, STOOD, STOOD_AND_MADE = range(6)
"""What is kept of each playout. `WORTH` is on the scale of `Stakes`. `STOOD`: it won the bid."""

_OUTCOMES = (len(BIDS), 2, 2, ALL_POINTS + 1)


class Gap(NamedTuple):
    """How much better one action did than another."""

    mean: float
    error: float
    differ: float
    """The share of layouts in which they came out differently."""


class Tally:
    def __init__(self, mind: Mind) -> None:
        self._mind, view = mind, mind.view
        self.stakes = Stakes(view.rules, view.score, view.seat.side)
        self.exact = False
        self._weights: Reals = np.zeros(0)
        self._results: dict[Action, Reals] = {}
        self._judged: dict[int, tuple[float, float]] = {}

    @property
    def layouts(self) -> int:
        return len(self._weights)

    @property
    def size(self) -> float:
        """How many equally weighted layouts these are as good as."""
        return float(self._weights.sum() ** 2 / (self._weights @ self._weights))

    def add(self, actions: Sequence[Action], layouts: Ints, weights: Reals) -> None:
        """Play out more layouts. An action that has once been left out must stay out."""
        found = self._mind.play_out(actions, layouts)
        points = found[..., POINTS] * self._mind.view.rules.plays_for_points
        bid, bidder, made = found[..., BID], found[..., BIDDER], found[..., MADE] == 1
        parts = bid, bidder & 1, made, points
        outcomes, which = np.unique(np.ravel_multi_index(parts, _OUTCOMES), return_inverse=True)
        judged = np.array([self._judge(outcome) for outcome in outcomes.tolist()])
        trick, stood = found[..., TRICK], (bid > 0) & (bidder == self._mind.view.seat.number)
        scored = judged.take(which.reshape(found.shape[:2]), axis=0)
        more = [part[..., None] for part in (trick, trick > 0, stood, stood & made)]
        results = np.concatenate([scored, *more], axis=2)
        self._weights = np.concatenate([self._weights, weights])
        for action, its in zip(actions, results.transpose(1, 0, 2), strict=True):
            self._results[action] = np.concatenate([self._results.get(action, its[:0]), its])

    def mean(self, action: Action, what: int) -> float:
        results = self._results[action][:, what]
        weights = self._weights[: len(results)]
        return float(results @ weights / weights.sum())

    def gap(self, action: Action, other: Action, what: int = WORTH) -> Gap:
        shared = min(len(self._results[action]), len(self._results[other]))
        gaps = self._results[action][:shared, what] - self._results[other][:shared, what]
        shares = self._weights[:shared] / self._weights[:shared].sum()
        mean, differ = float(gaps @ shares), float(shares[gaps != 0].sum())
        if self.exact or action == other:
            return Gap(mean, 0.0, differ)
        # One more layout, in which they differ, so that a short run of ties is not taken as proof.
        squares = shares * shares
        return Gap(mean, math.sqrt((gaps - mean) ** 2 @ squares + squares.sum() ** 2), differ)

    def _judge(self, outcome: int) -> tuple[float, float]:
        """An outcome's worth, and whether our side won the hand: a half if all four passed."""
        if outcome not in self._judged:
            view = self._mind.view
            number, side, made, taken = map(int, np.unravel_index(outcome, _OUTCOMES))
            bid, bidders = BIDS[number], tuple(Side)[side]
            winner = bidders if made else bidders.other
            if bid == PASS:
                self._judged[outcome] = self.stakes.worth(Score(), None), 0.5
            else:
                points = Score().plus(bidders, taken).plus(bidders.other, ALL_POINTS - taken)
                gain = hand_score(view.rules, bidders, bid, bool(made), points)
                self._judged[outcome] = self.stakes.worth(gain, winner), winner is view.seat.side
        return self._judged[outcome]
