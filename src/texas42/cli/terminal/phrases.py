"""Small turns of phrase that the replay and the game share."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby


def listed(words: Iterable[object], last: str = "and") -> str:
    *first, final = [str(word) for word in words] or ["none"]
    return f"{', '.join(first)} {last} {final}" if first else final


def choices(actions: Iterable[object]) -> str:
    """Actions to choose among, with a run of point bids shortened: "pass, 32 to 41 or one mark"."""
    words: list[str] = []
    for are_points, group in groupby(map(str, actions), str.isdigit):
        run = list(group)
        words += [f"{run[0]} to {run[-1]}"] if are_points and len(run) > 2 else run
    return listed(words, "or")
