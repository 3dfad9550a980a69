"""Gradient steps for one network, from a batch of self-play examples."""

from __future__ import annotations

from typing import Any

import numpy as np

from texas42.engine.compiling import kernel
from texas42.engine.learned.network import (
    NAMING_NET,
    NARROW,
    NET,
    NET_NAMES,
    OUTPUTS,
    WIDE,
)
from texas42.engine.machine import Floats, records
from texas42.engine.native.kernels import cached

_PARTS = NET.names or ()
LEARNER = np.dtype([(name, "f4", NET[name].shape) for name in _PARTS])
"""A network as it is learned: all in floats."""

_UNIT = 128
"""What 1 is in the integers of a first layer."""
_SCALES = {"first": _UNIT, "first_bias": _UNIT, "second": 1 / _UNIT}
_DECAY = 0.02
_SHARED = 0.2


def untrained(rng: np.random.Generator) -> Any:
    """The first table starts at zero, so a fact that never comes up counts for nothing."""
    nets = records(LEARNER, len(NET_NAMES))
    nets["first_bias"] = rng.normal(0.05, 0.1, nets["first_bias"].shape)
    nets["second"] = rng.normal(0, (2 / WIDE) ** 0.5, (len(nets), 1, WIDE, NARROW))
    nets["last"] = rng.normal(0, (1 / NARROW) ** 0.5, (len(nets), 1, NARROW, OUTPUTS))
    return nets


def for_play(learned: Any, nets: Any) -> None:
    """Fill in `nets`, which play, from what has been learned."""
    for name in _PARTS:
        scaled = learned[name] * _SCALES.get(name, 1)
        nets[name] = np.rint(scaled) if NET[name].base == np.int16 else scaled


def for_learning(nets: Any) -> Any:
    learned = records(LEARNER, len(nets))
    for name in _PARTS:
        learned[name] = nets[name] / _SCALES.get(name, 1)
    return learned


def gradient(nets: Any, which: int, examples: Any, warmth: float, slopes: Any) -> float:
    """Add the slope of the loss to `slopes[0]`, and return the loss."""
    net, slope = ({name: its[name] for name in _PARTS} for its in (nets[which], slopes[0]))
    wide = np.tile(net["first_bias"], (len(examples), 1))
    _gather(net["first"], examples, wide)
    wide = np.maximum(wide, 0)
    stacks = {n: np.flatnonzero(examples["stack"] == n) for n in np.unique(examples["stack"])}
    narrow, out = (np.empty((len(wide), width), np.float32) for width in (NARROW, OUTPUTS))
    for n, its in stacks.items():
        narrow[its] = np.maximum(wide[its] @ net["second"][n] + net["second_bias"][n], 0)
        out[its] = narrow[its] @ net["last"][n] + net["last_bias"][n]
    if which < NAMING_NET:
        loss, d_out = _choice_loss(out, examples, warmth)
    else:
        loss, d_out = _forecast_loss(out, examples["outcome"])
    d_wide = np.empty_like(wide)
    for n, its in stacks.items():
        d_narrow = (d_out[its] @ net["last"][n].T) * (narrow[its] > 0)
        d_wide[its] = d_narrow @ net["second"][n].T
        slope["last"][n] += narrow[its].T @ d_out[its]
        slope["last_bias"][n] += d_out[its].sum(axis=0)
        slope["second"][n] += wide[its].T @ d_narrow
        slope["second_bias"][n] += d_narrow.sum(axis=0)
    d_wide *= wide > 0
    slope["first_bias"] += d_wide.sum(axis=0)
    _spread(slope["first"], examples, d_wide)
    return loss


def share(slopes: Any) -> None:
    """The stacks start alike and each learns a little from all, so that rare ones keep up."""
    for name in ("second", "second_bias", "last", "last_bias"):
        slopes[name] += _SHARED * slopes[name].sum(axis=1, keepdims=True)


def _choice_loss(out: Floats, examples: Any, warmth: float) -> tuple[float, Floats]:
    """The chance of choosing a losing option, less a reward for keeping an open mind."""
    starts = np.flatnonzero(examples["first"])
    decision = np.cumsum(examples["first"]) - 1
    logits = out[:, 0] - np.maximum.reduceat(out[:, 0], starts)[decision]
    logs = logits - np.log(np.add.reduceat(np.exp(logits), starts))[decision]
    odds, cost = np.exp(logs), 1 - examples["outcome"][:, 0] + warmth * logs
    expected = np.add.reduceat(odds * cost, starts)
    d_out = np.zeros((len(out), OUTPUTS), np.float32)
    d_out[:, 0] = odds * (cost - expected[decision]) / len(starts)
    return float(expected.mean()), d_out


def _forecast_loss(out: Floats, outcome: Floats) -> tuple[float, Floats]:
    """Cross-entropy, over the outputs that each example speaks of."""
    known = outcome >= 0
    logits, truth = np.clip(out[known], -30, 30), outcome[known]
    d_out = np.zeros_like(out)
    d_out[known] = (1 / (1 + np.exp(-logits)) - truth) / len(truth)
    return float((np.logaddexp(0, logits) - truth * logits).mean()), d_out


@kernel
def _gather(table: Floats, examples: Any, sums: Floats) -> None:
    for n in range(len(examples)):
        total = sums[n]
        for place in range(examples[n].noted):
            row = table[examples[n].facts[place]]
            for column in range(len(row)):
                total[column] += row[column]


@kernel
def _spread(table: Floats, examples: Any, slopes: Floats) -> None:
    for n in range(len(examples)):
        slope = slopes[n]
        for place in range(examples[n].noted):
            row = table[examples[n].facts[place]]
            for column in range(len(row)):
                row[column] += slope[column]


@cached(fastmath=True, error_model="numpy")
def adam(weights: Floats, slopes: Floats, mean: Floats, square: Floats, rate: float) -> None:
    """One step of Adam with weight decay, which also clears the slopes."""
    f = np.float32
    pace, keep = f(rate), f(1 - rate * _DECAY)
    for n in range(len(weights)):
        slope = slopes[n]
        drift = f(0.9) * mean[n] + f(0.1) * slope
        mean[n] = drift if abs(drift) > f(1e-20) else f(0)  # denormal numbers are very slow
        square[n] = f(0.998) * square[n] + f(0.002) * slope * slope + f(1e-24)
        weights[n] = keep * weights[n] - pace * mean[n] / (np.sqrt(square[n]) + f(1e-5))
        slopes[n] = 0
