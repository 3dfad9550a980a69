"""The computer players. Each is handed a `View` and nothing else.

`beginner` plays by rules of thumb, `club` is a self-taught network, and `champion` checks that
network by search. Importing this package loads neither NumPy nor Numba.
"""

from __future__ import annotations

from texas42.bots.assessment import Assessment, Option
from texas42.bots.conventions import Convention
from texas42.bots.levels import (
    LEVELS,
    Choice,
    assess,
    choose,
    choose_strictly,
    decide,
    is_warm,
    ready_for,
    warm_up,
)

__all__ = [
    "LEVELS",
    "Assessment",
    "Choice",
    "Convention",
    "Option",
    "assess",
    "choose",
    "choose_strictly",
    "decide",
    "is_warm",
    "ready_for",
    "warm_up",
]
