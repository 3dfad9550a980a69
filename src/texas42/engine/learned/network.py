"""The four small networks, which share one shape, and the scratch space they think in.

A network scores one option at a time. Its input is a list of facts, each of which picks one
row of the first table, so the first layer is a short sum and not a matrix product. The facts
about the position are summed once and shared by all of its options. Fetching rows takes most of
the time, so they hold short integers. The later layers come in stacks, one for each kind of
decision, which adds to what is known and costs no time.
"""

from __future__ import annotations

from functools import cache
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from texas42.engine.compiling import inlined, step
from texas42.engine.learned.state import ACTIONS, MOST_MARKS
from texas42.engine.machine import Record, add_rows, layer, records
from texas42.engine.tables import DECLARATIONS

ROWS, WIDE, STACKS, NARROW, OUTPUTS = 7168, 128, 16, 32, 16
MOST_FACTS = 80
PLAY_NET, NELLO_NET, NAMING_NET, BID_NET = range(4)
NET_NAMES = ("play", "nello", "naming", "bid")
WEIGHTS = Path(__file__).with_name("weights.npz")

NET = np.dtype(
    [
        ("first", "i2", (ROWS, WIDE)),
        ("first_bias", "i2", WIDE),
        ("second", "f4", (STACKS, WIDE, NARROW)),
        ("second_bias", "f4", (STACKS, NARROW)),
        ("last", "f4", (STACKS, NARROW, OUTPUTS)),
        ("last_bias", "f4", (STACKS, OUTPUTS)),
    ]
)

MIND = np.dtype(
    [
        ("position", "i2", WIDE),
        ("wide", "i2", WIDE),
        ("narrow", "f4", NARROW),
        ("out", "f4", OUTPUTS),
        ("facts", "i2", MOST_FACTS),
        ("values", "f4", ACTIONS),  # of each action just rated
        ("makes", "f4", ACTIONS),  # for bids: the chance of making one that stands
        ("departure", "f4", ACTIONS),  # what each costs for departing from the conventions
        ("broken", "i8", ACTIONS),  # and a bit for each that it departs from
        ("prospects", "f4", (4, len(DECLARATIONS), OUTPUTS)),  # log-odds of making, by seat
        ("appraised", "i8", 4),  # the hand that each seat's prospects are for
        ("thought_of", "i8", 4),  # the declarations among them that have been worked out
        ("worth", "f4", (2, 2, MOST_MARKS + 1)),  # by side, lost or won, and marks
        ("noted", "i8"),
        ("stack", "i8"),
        ("work", "i8"),  # how many options have been scored
    ]
)

Fact = tuple[int, int, int, int, int, int]
"""A kind of fact: its first row, and how many values each of up to five parts can take."""


class Facts:
    """Hands out the rows of one network's first table."""

    def __init__(self) -> None:
        self.rows = 0

    def __call__(self, *sizes: int) -> Fact:
        a, b, c, d, e = (*sizes, 1, 1, 1, 1)[:5]
        first = self.rows
        self.rows += prod(sizes)
        assert self.rows <= ROWS
        return first, a, b, c, d, e


@inlined
def note(mind: Record, fact: Fact, a: int, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> None:
    """Add a fact to the list. A part that is too large counts as the largest there is room for."""
    row = min(a, fact[1] - 1)
    row = row * fact[2] + min(b, fact[2] - 1)
    row = row * fact[3] + min(c, fact[3] - 1)
    row = row * fact[4] + min(d, fact[4] - 1)
    row = row * fact[5] + min(e, fact[5] - 1)
    mind.facts[mind.noted] = fact[0] + row
    mind.noted += 1


@inlined
def flag(bits: int) -> int:
    return 1 if bits else 0


@step
def take_in_position(mind: Record, net: Record) -> None:
    """Sum the facts noted so far, and clear the list."""
    add_rows(mind.position, net.first_bias, net.first, mind.facts, mind.noted)
    mind.noted = 0


@step
def score_option(mind: Record, net: Record) -> None:
    """Fill `mind.out` from the position and the facts noted since, and clear the list."""
    add_rows(mind.wide, mind.position, net.first, mind.facts, mind.noted)
    layer(mind.narrow, net.second_bias[mind.stack], net.second[mind.stack], mind.wide)
    layer(mind.out, net.last_bias[mind.stack], net.last[mind.stack], mind.narrow)
    mind.noted = 0
    mind.work += 1


def save(nets: Any, path: Path) -> None:
    arrays = {name: nets[name] for name in NET.names or ()}
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


def load(path: Path) -> Any:
    nets = records(NET, len(NET_NAMES))
    with np.load(path) as arrays:
        for name in NET.names or ():
            nets[name] = arrays[name]
    return nets


@cache
def shipped() -> Any:
    return load(WEIGHTS)
