"""Playing a match's pairs on several cores. The result does not depend on how many."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from texas42.lab.arena import outside
from texas42.lab.arena.checkpoint import checkpoint
from texas42.lab.arena.entries import Entry
from texas42.lab.arena.matches import Match, Pair, play_pair
from texas42.lab.arena.saving import save_records
from texas42.lab.players import Player
from texas42.lab.versions import Version
from texas42.rules import Texas42Error

TIMEOUT = 60.0
_QUEUED_PER_JOB = 8


class _Task(NamedTuple):
    match: Match
    timeout: float
    with_versions: bool


def run(
    match: Match,
    pairs: int,
    *,
    jobs: int = 1,
    timeout: float = TIMEOUT,
    save_to: Path | None = None,
    records_to: Path | None = None,
    on_pair: Callable[[Pair], None] = lambda pair: None,
) -> list[Pair]:
    """Play pairs 0 to `pairs` - 1, less any that the checkpoint `save_to` already holds.

    Every pair, old or new, is also written to the folder `records_to`.
    """

    def finish(pair: Pair) -> None:
        done[pair.number] = pair
        if records_to:
            save_records(records_to, pair)
        on_pair(pair)

    done: dict[int, Pair] = {}
    if records_to:
        records_to.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        saved, save = stack.enter_context(checkpoint(save_to, match)) if save_to else ([], None)
        for pair in saved:
            if pair.number in range(pairs) and pair.number not in done:
                finish(pair)
        numbers = [number for number in range(pairs) if number not in done]
        task, jobs = _Task(match, timeout, bool(save)), min(jobs, len(numbers))
        playing = _spread(task, numbers, jobs) if jobs > 1 else _here(task, numbers)
        for pair in stack.enter_context(closing(playing)):
            if save:
                save(pair)
            finish(pair)
    return [done[number] for number in range(pairs)]


class _Seats(ExitStack):
    """One process's players, started when they are first needed."""

    def __init__(self) -> None:
        super().__init__()
        self._players: dict[Entry, Player] = {}
        self._versions: dict[str, Version] = {}

    def play(self, task: _Task, number: int) -> Pair:
        match, timeout, with_versions = task
        if not self._players:
            self._players = {e: e.start(self, timeout, match.calibration) for e in match.entries}
            self.enter_context(threadpool_limits(1))
            if with_versions:
                self._versions = {str(e): e.version(each) for e, each in self._players.items()}
        pair = play_pair(match, self._players, number)
        pair.versions = self._versions
        return pair


def _here(task: _Task, numbers: Sequence[int]) -> Generator[Pair, None, None]:
    with _Seats() as seats:
        for number in numbers:
            yield seats.play(task, number)


def _spread(task: _Task, numbers: Sequence[int], jobs: int) -> Generator[Pair, None, None]:
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _join, (lifeline,))
    queued: deque[Future[Pair]] = deque()
    with lifeline, pool, our_end:
        try:
            for number in numbers:
                queued.append(pool.submit(_play, task, number))
                if len(queued) >= _QUEUED_PER_JOB * jobs:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        except BrokenProcessPool:
            raise Texas42Error(
                "worker-lost", "One of the arena's processes was ended, perhaps for want of memory."
            ) from None


_worker_seats = _Seats()


def _play(task: _Task, number: int) -> Pair:
    return _worker_seats.play(task, number)


def _join(lifeline: Connection) -> None:
    """A worker leaves, with its outside players, once the arena lets go, however that happens."""

    def leave_with_the_arena() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        leave()

    def leave() -> None:
        outside.starting.acquire()  # For good: none may start that would not be ended.
        _worker_seats.close()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: threading.Thread(target=leave).start())
    threading.Thread(target=leave_with_the_arena).start()
