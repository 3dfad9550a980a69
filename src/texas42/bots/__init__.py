"""The computer players. Each is handed a `View` and nothing else."""

from __future__ import annotations

from texas42.bots.assessment import Assessment, Option
from texas42.rules import Action, MalformedError, View

__all__ = ["LEVELS", "Assessment", "Option", "choose", "is_warm", "warm_up"]

LEVELS: tuple[str, ...] = ("beginner",)


def choose(view: View, level: str, *, seed: int = 0, effort: float = 1.0, wait: bool = True) -> Action:
    from texas42.bots import beginner

    if level not in LEVELS:
        raise MalformedError("no-such-level", f"The levels are {', '.join(LEVELS)}.")
    return beginner.choose(view)


def warm_up() -> None:
    """Compile and load everything that the levels need."""


def is_warm() -> bool:
    return True
