"""Late positions in which some play is plainly wrong, found afresh from a seed.

A play is a blunder if, over every layout that fits the play so far, each solved with all hands
open, another play wins the hand wherever it does, and in at least 30% of the layouts besides.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from texas42.bots import beginner
from texas42.engine import solver
from texas42.engine.sampling import Layouts
from texas42.lab.deals import forced_thirty
from texas42.rules import Hand, Playing, Round, View

__all__ = ["Trap", "blunders_in", "traps"]

_PERCENT_BESIDES = 30
_MOST_LAYOUTS = 2000
_ODD_PLAYS = 0.25


class Trap(NamedTuple):
    """A position, the mover's view of it, and the blunders open there."""

    round: Round
    view: View
    blunders: Hand


def blunders_in(view: View) -> Hand:
    """The blunders open to the seat to play. Every layout is solved, so keep to late positions."""
    assert isinstance(view.phase, Playing)
    legal, wins = solver.wins(view.phase, Layouts(view).all())
    return tuple(
        domino
        for domino, its in zip(legal, wins.T, strict=True)
        if any(
            (other >= its).all() and 100 * (other > its).sum() >= _PERCENT_BESIDES * len(its)
            for other in wins.T
        )
    )


def traps(seed: int) -> Iterator[Trap]:
    """Positions without end, at most one from each deal. Take some with `itertools.islice`.

    The deals are forced to 30 and played by `beginner`, with one play in four made at random.
    """
    for number in count():
        luck = Random(f"blunders {seed} {number}")
        late = _late_choices(luck)
        luck.shuffle(late)
        for played in late:
            if blunders := blunders_in(view := played.view()):
                yield Trap(played, view, blunders)
                break


def _late_choices(luck: Random) -> list[Round]:
    played, late = forced_thirty(luck), []
    while not played.settled:
        view = played.view()
        if len(view.legal) > 1 and len(view.hand) <= 4 and Layouts(view).count <= _MOST_LAYOUTS:
            late.append(played)
        odd = luck.random() < _ODD_PLAYS
        played = played.act(luck.choice(view.legal) if odd else beginner.choose(view))
    return late
