"""How a player is getting on: the chance lost in each hand, and the commonest mistake."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from texas42.coach.reviews import review
from texas42.coach.themes import Theme, theme_json
from texas42.rules import Round, Score, Seat

Mistakes = list[tuple[str | None, float]]
"""One hand's mistakes, as they are stored: the theme of each, and the chance it lost."""

LATELY = 20
_LESSON_FROM = 50
"""The lesson is picked from so many of the latest hands, since old faults get mended."""


def mistakes_in(played: Round, score: Score, seat: Seat) -> Mistakes:
    decisions = (decision for _, decision in review(played, score, [seat]))
    return [(d.hint.theme, round(d.loss.cost, 4)) for d in decisions if d.is_mistake]


def lost(mistakes: Mistakes) -> float:
    return round(sum(cost for _, cost in mistakes), 4)


def summary(hands: Sequence[Mistakes]) -> dict[str, Any]:
    """Of the hands reviewed, oldest first."""
    times: Counter[Theme] = Counter()
    cost: dict[Theme, float] = {}
    for name, chance in (mistake for hand in hands[-_LESSON_FROM:] for mistake in hand):
        if name is not None:
            times[theme := Theme(name)] += 1
            cost[theme] = cost.get(theme, 0.0) + chance
    commonest = sorted(times, key=lambda theme: (-times[theme], -cost[theme]))
    return {
        "lost": {"lately": _mean(hands[-LATELY:]), "before": _mean(hands[-2 * LATELY : -LATELY])},
        "mistakes": [
            {"id": t.value, "title": t.spoken, "times": times[t], "lost": round(cost[t], 4)}
            for t in commonest
        ],
        "lesson": theme_json(commonest[0] if commonest else None),
    }


def _mean(hands: Sequence[Mistakes]) -> float | None:
    return round(fmean(map(lost, hands)), 4) if hands else None
