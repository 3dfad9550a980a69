"""The training run: seeded, resumable, and checked against its own past as it goes."""

from __future__ import annotations

import csv
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from time import process_time
from typing import Any
from zipfile import BadZipFile

import numpy as np
from threadpoolctl import threadpool_limits

from texas42.bots.minds import mind_for
from texas42.engine.learned import network
from texas42.engine.learned.network import NAMING_NET, NET, NET_NAMES
from texas42.engine.learned.state import BIDDING, BIDS, NAMING, PLAYING, STATE, house_of
from texas42.engine.machine import records
from texas42.lab.training.learner import (
    LEARNER,
    adam,
    for_learning,
    for_play,
    gradient,
    share,
    untrained,
)
from texas42.lab.training.selfplay import DEAL, EXAMPLE, mirrored, self_play
from texas42.rules import HALL, MalformedError, Rules, Score, parse_action

HANDS_A_ROUND = 4096
_HOUSES = {
    "hall": 0.60,
    "tournament": 0.08,
    "family": 0.18,
    "family doubles-choice=yes plunge=3 splash=2 plunge-lead=bidder": 0.07,
    "family all-pass=reshake plunge=2 splash=no sevens=no": 0.03,
    "hall nello=stuck": 0.04,
}
_EVERYTHING = 3
"""The house above that allows every declaration."""
_SCORES = [Score(ours, theirs) for ours in range(7) for theirs in range(7)]
_CONTRACTS = {"30": 9, "31": 3, "1m": 9, "splash:2m": 1, "plunge:3m": 1, "35": 2, "36": 2}
_CONTRACTS = {str(points): 1 for points in range(30, 42)} | _CONTRACTS
_STEPS, _PASSES = 4, 2
_PEAK_RATE = 1e-3
_CHECK_DEALS = 20_000
_UNREADABLE = (ValueError, KeyError, EOFError, BadZipFile)


@dataclass(frozen=True, slots=True)
class Check:
    """How the networks stand against those of the check before, in points of hands won."""

    hands: int
    cpu_seconds: int
    forced_gain: float
    forced_interval: float
    auction_gain: float
    auction_interval: float


class Training:
    """Everything that a run needs to go on from where it stopped is kept in one folder."""

    def __init__(self, folder: Path, seed: int, hands: int, start: Path | None = None) -> None:
        self.folder, self.seed = folder, seed
        self.rounds = math.ceil(hands / HANDS_A_ROUND)
        self.learned = _trained(start) if start else untrained(np.random.default_rng(seed))
        self.moments = np.zeros((2, len(NET_NAMES), LEARNER.itemsize // 4), np.float32)
        self.done, self.seconds = 0, 0.0
        if (folder / "checkpoint.npz").exists():
            self._resume(folder / "checkpoint.npz")
        self.nets = records(NET, len(NET_NAMES))
        for_play(self.learned, self.nets)
        self._houses = np.concatenate([house_of(Rules.parse(text)) for text in _HOUSES])
        self._minds = np.concatenate([mind_for(HALL, score) for score in _SCORES])
        self._states, self._slopes = records(STATE, 2), records(LEARNER)
        self._examples = records(EXAMPLE, 32 * HANDS_A_ROUND)

    @property
    def hands(self) -> int:
        return self.done * HANDS_A_ROUND

    def run(self, check_every: int = 300) -> Iterator[Check | None]:
        """Train to the end, yielding after each round; a `Check` when one was made and saved."""
        before = self.nets.copy()
        with threadpool_limits(1):
            while self.done < self.rounds:
                started = process_time()
                self._round()
                self.done += 1
                self.seconds += process_time() - started
                if self.done % check_every and self.done < self.rounds:
                    yield None
                    continue
                check, before = self._check(before), self.nets.copy()
                self._save(check)
                yield check

    def _resume(self, path: Path) -> None:
        try:
            with np.load(path) as saved:
                self.learned.view(np.float32)[:] = saved["nets"]
                self.moments[:] = saved["moments"]
                self.done, self.seconds = int(saved["done"]), float(saved["seconds"])
                seed = int(saved["seed"])
        except _UNREADABLE:
            message = f"{path} is not a checkpoint of these networks. Train in another folder."
            raise MalformedError("bad-checkpoint", message) from None
        if seed != self.seed:
            message = f"{path} is from a run with seed {seed}. Give that seed, or another folder."
            raise MalformedError("bad-checkpoint", message)

    def _round(self) -> None:
        rng = np.random.default_rng([self.seed, self.done])
        deals, seed = _deals(rng), int(rng.integers(2**31))
        kept = self_play(
            self._minds, self.nets, self._houses, self._states, deals, seed, self._examples
        )
        progress = self.done / self.rounds
        rate = _PEAK_RATE * min(1, (self.done + 1) / 30) * (1.01 - progress)
        warmth = 0.02 + 0.03 * (1 - progress) ** 2
        for which in range(len(NET_NAMES)):
            examples = self._examples[:kept][self._examples["net"][:kept] == which]
            weights = self.learned[which : which + 1].view(np.float32)
            mean, square = self.moments[:, which]
            for batch in _batches(examples, which):
                gradient(self.learned, which, batch, warmth, self._slopes)
                share(self._slopes)
                adam(weights, self._slopes.view(np.float32), mean, square, rate)
        for_play(self.learned, self.nets)

    def _check(self, before: Any) -> Check:
        figures: list[float] = []
        wins = np.zeros(min(_CHECK_DEALS, self.hands // 2))
        for bid in (1, 0):
            minds = np.concatenate([mind_for(HALL, Score())] * 2)
            mirrored(minds, self.nets, before, house_of(HALL), self._states, bid, wins)
            figures += [100 * wins.mean(), 196 * wins.std() / math.sqrt(len(wins))]
        return Check(self.hands, round(self.seconds), *(round(float(f), 2) for f in figures))

    def _save(self, check: Check) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / "partial.npz"
        network.save(self.nets, partial)
        partial.replace(self.folder / "weights.npz")
        progress: dict[str, Any] = {"seed": self.seed, "done": self.done, "seconds": self.seconds}
        np.savez(partial, nets=self.learned.view(np.float32), moments=self.moments, **progress)
        partial.replace(self.folder / "checkpoint.npz")
        with (self.folder / "curve.csv").open("a", newline="") as file:
            names = Check.__slots__
            rows = [[getattr(check, name) for name in names]]
            csv.writer(file, lineterminator="\n").writerows(rows if file.tell() else [names, *rows])


def _trained(path: Path) -> Any:
    try:
        return for_learning(network.load(path))
    except _UNREADABLE:
        message = f"{path} does not hold weights for these networks."
        raise MalformedError("bad-weights", message) from None


def _deals(rng: np.random.Generator) -> Any:
    """A round's mix of house rules, scores, auctions and contracts handed out without one."""
    size = 3 * HANDS_A_ROUND // 2
    deals = records(DEAL, size)
    played = np.arange(size) < HANDS_A_ROUND
    auction = played & (rng.random(size) < 0.75)
    shares = np.array(list(_CONTRACTS.values())) / sum(_CONTRACTS.values())
    bids = rng.choice([BIDS.index(parse_action(name)) for name in _CONTRACTS], size, p=shares)
    houses = rng.choice(len(_HOUSES), size, p=list(_HOUSES.values()))
    special = ~auction & ((bids > 13) | (rng.random(size) < np.where(bids == 13, 0.7, 0.15)))
    deals["house"] = np.where(special, _EVERYTHING, houses)
    deals["worth"] = rng.integers(len(_SCORES), size=size)
    deals["bid"] = np.where(auction, 0, bids)
    deals["draws"] = np.where(bids > 13, 1, rng.integers(1, 2 + bids // 2 + (bids > 1)))
    studies = np.where(auction & (rng.random(size) < 0.2), BIDDING, PLAYING)
    deals["study"] = np.where(played, studies, NAMING)
    return deals


def _batches(examples: Any, which: int) -> Iterator[Any]:
    """The examples in a few parts, never splitting the options of one decision."""
    starts = np.flatnonzero(examples["first"]) if which < NAMING_NET else np.arange(len(examples))
    if len(starts):
        parts = np.array_split(starts, min(_STEPS, 1 + len(starts) // 500))
        yield from np.split(examples, [part[0] for part in parts[1:]]) * _PASSES
