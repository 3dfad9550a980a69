"""95% intervals in which a pair is one observation, since its two halves share their deals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    margin: float


def mean_over_pairs(values: Sequence[float], unit: float) -> Estimate:
    """The spread counts one more pair at `unit` and one at minus `unit`.

    Without them, a short match in which every pair came out alike would claim to be certain.
    """
    spread = variance([*map(float, values), unit, -unit])
    return Estimate(fmean(values), _Z * math.sqrt(spread / len(values)))


def share_over_pairs(tallies: Sequence[tuple[int, int]]) -> Estimate:
    """The share that came true, from each pair's count of cases and of those that came true.

    The spread counts one more pair with a case that did, and one with a case that did not.
    """
    cases = sum(seen for seen, _ in tallies)
    share = sum(true for _, true in tallies) / cases
    misses = [true - share * seen for seen, true in (*tallies, (1, 1), (1, 0))]
    return Estimate(share, min(1, _Z * math.hypot(*misses) / cases))
