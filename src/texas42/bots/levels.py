"""Choosing by level, and what happens when a level is not ready or goes wrong."""

from __future__ import annotations

import logging
from threading import Event

from texas42.bots import beginner
from texas42.bots.assessment import Assessment
from texas42.rules import DOMINOES, Action, Deal, IllegalError, MalformedError, Round, Seat, View
from texas42.rules.errors import quoted
from texas42.rules.phases import acting

LEVELS: tuple[str, ...] = ("beginner", "club", "champion")
"""Weakest first."""

_log = logging.getLogger("texas42.bots")
_warm = Event()


def choose(
    view: View, level: str, *, seed: int = 0, effort: float = 1.0, wait: bool = True
) -> Action:
    """One of `view.legal`. The same view, seed and effort always give the same action.

    `effort` scales the champion's work. With `wait=False` nothing is compiled: until `warm_up`
    has finished, the club player stands in for the champion. A level that fails is logged, and
    the next simpler one answers.
    """
    if level not in LEVELS:
        raise MalformedError(
            "no-such-level",
            f"There is no level called {quoted(level)}. Choose {', '.join(LEVELS)}.",
        )
    legal = _legal(view)
    if len(legal) == 1:
        return legal[0]
    for simpler in LEVELS[LEVELS.index(level) : 0 : -1]:
        try:
            return _learned(view, simpler, seed, effort, compiled=wait or is_warm())
        except Exception:
            _log.exception("The %s bot failed, so a simpler one is choosing for it.", simpler)
    return beginner.choose(view)


def assess(view: View, effort: float = 1.0) -> Assessment:
    """What the champion makes of every legal action. The same view always gives the same answer."""
    from texas42.bots import champion

    _legal(view)
    return champion.assess(view, effort)


def warm_up() -> None:
    """Compile, or load from disk, everything that the levels need. Call it from a thread."""
    from texas42.engine import solver

    assess(Round.shaken(Seat.N, Deal.drawn_from(DOMINOES)).view(), effort=0)
    solver.warm_up()
    _warm.set()


def is_warm() -> bool:
    return _warm.is_set()


def _legal(view: View) -> tuple[Action, ...]:
    turn = acting(view.phase).turn
    if turn is not view.seat:
        raise IllegalError("not-your-turn", f"It is {turn.full_name}'s turn.")
    return view.legal


def _learned(view: View, level: str, seed: int, effort: float, *, compiled: bool) -> Action:
    from texas42.bots import champion, club

    if level == "champion" and compiled:
        return champion.choose(view, seed, effort)
    return club.choose(view, compiled=compiled)
