"""The few operations that need the processor's own instructions to be quick.

These plain ones are what runs uncompiled. A kernel gets those of `native.instructions`.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Shorts = NDArray[np.int16]
Record = Any
"""One element of a structured NumPy array, whose fields are read as attributes."""


def records(dtype: np.dtype[Any], size: int = 1) -> Any:
    """Zeroed records that start on a cache line."""
    raw = np.zeros(size * dtype.itemsize + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + size * dtype.itemsize].view(np.dtype((np.record, dtype)))


def how_many(mask: int) -> int:
    return int(mask).bit_count()


def lowest(mask: int) -> int:
    """The number of the lowest bit that is set."""
    return int(mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    """The number of the highest bit that is set."""
    return int(mask).bit_length() - 1


def add_rows(out: Shorts, start: Shorts, table: Shorts, rows: Shorts, n: int) -> None:
    out[:] = start + table[rows[:n]].sum(axis=0)


def layer(out: Floats, start: Floats, table: Floats, inputs: Floats | Shorts) -> None:
    """One layer of a network. Negative inputs count as zero."""
    out[:] = start + np.maximum(inputs, 0) @ table
