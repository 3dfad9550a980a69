"""Late in a hand, the plays that no layout can excuse."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from texas42.engine import solver
from texas42.engine.sampling import Layouts
from texas42.engine.tables import Ints
from texas42.rules import Action, Playing, View

_MOST_LAYOUTS = {2: 10_000, 3: 10_000, 4: 6_000, 5: 600}
"""By dominoes in hand, how many layouts there is time to solve."""
_GLANCE = 100
_MANY = 0.1


class Outdone(NamedTuple):
    """With all hands open, plays that some other play matches everywhere and beats somewhere."""

    plays: frozenset[Action] = frozenset()
    proved: bool = False
    """Every layout was solved. Otherwise a large draw was, and the plays lost in many of it."""


def outdone(view: View, layouts: Layouts, suspects: list[Action]) -> Outdone:
    """Layouts are not weighted here, so no misreading of the table can excuse a blunder.

    The full work is done only if a first glance finds something against one of the suspects.
    """
    phase, most = view.phase, _MOST_LAYOUTS.get(len(view.hand), 0)
    if not isinstance(phase, Playing) or len(view.legal) < 2 or phase.result:
        return Outdone()
    proved = layouts.count <= most
    if not proved and len(view.hand) != 4:
        return Outdone()
    share = 0.0 if proved else _MANY
    if layouts.count > 4 * _GLANCE:
        legal, better, worse = _compare(phase, layouts.draw(_GLANCE, 0))
        open_to_doubt = (better == 0) & (worse >= share / 2) & ~np.eye(len(legal), dtype=bool)
        if not any(open_to_doubt[legal.index(play)].any() for play in suspects):
            return Outdone()
    legal, better, worse = _compare(phase, layouts.at_most(most if proved else most // 4, 1))
    beaten = ((better == 0) & (worse > share)).any(axis=1)
    return Outdone(frozenset(play for play, its in zip(legal, beaten, strict=True) if its), proved)


def _compare(
    phase: Playing, layouts: Ints
) -> tuple[list[Action], NDArray[np.float64], NDArray[np.float64]]:
    """`[play, other]`: the shares of layouts in which the play does better, and does worse."""
    legal, wins = solver.wins(phase, layouts)
    better = (wins[:, :, None] > wins[:, None, :]).mean(axis=0)
    return list(legal), better, better.T
