"""The device's thinker. Searches go to a second worker, so that the first can answer every tap."""

from __future__ import annotations

import asyncio
import heapq
import pickle
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from itertools import count
from typing import Any, TypeVar

from texas42 import bots
from texas42.app.hosts import Lane
from texas42.bots import Choice
from texas42.refusals import BusyError
from texas42.rules import View

T = TypeVar("T")

_URGENCY = {"move": 0, "analysis": 1, "review": 2}


class ThinkerStoppedError(BusyError):
    def __init__(self) -> None:
        super().__init__("no-thinker", "The coach has stopped. Reload the page to start it again.")


def think(job: bytes) -> bytes:
    """What the second worker does with a job."""
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((None, error))


def thought(done: bytes) -> Any:
    """What a job came to, from `think`'s answer. Its error, if it had one, is raised."""
    result, error = pickle.loads(done)
    if error:
        raise error
    return result


class Thinker:
    """`send` has `think` done elsewhere. It is given one job at a time, the most urgent first."""

    def __init__(self, send: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._send = send
        self._queue: list[tuple[int, int, asyncio.Event]] = []
        self._arrivals = count()
        self._busy = False

    def warm_up(self) -> None:
        """The second worker readies itself as soon as the page opens."""

    async def choose(self, view: View, level: str) -> Choice:
        if len(view.legal) == 1 or level not in bots.LEVELS[1:]:
            return bots.decide(view, level if level in bots.LEVELS else bots.LEVELS[0])
        try:
            return await self._elsewhere("move", partial(bots.decide, view, level))
        except ThinkerStoppedError:
            return bots.decide(view, bots.LEVELS[0])

    async def run(self, lane: Lane, player_id: str, work: Callable[[], T]) -> T:
        if lane != "plain":
            return await self._elsewhere(lane, work)
        await asyncio.sleep(0)
        return work()

    async def _elsewhere(self, kind: str, work: Callable[[], T]) -> T:
        async with self._turn(_URGENCY[kind]):
            result: T = thought(await self._send(pickle.dumps(work)))
        return result

    @asynccontextmanager
    async def _turn(self, urgency: int) -> AsyncIterator[None]:
        place = (urgency, next(self._arrivals), asyncio.Event())
        heapq.heappush(self._queue, place)
        self._call_next()
        try:
            await place[2].wait()
            yield
        finally:
            if place[2].is_set():
                self._busy = False
            else:
                self._queue.remove(place)
                heapq.heapify(self._queue)
            self._call_next()

    def _call_next(self) -> None:
        if self._queue and not self._busy:
            self._busy = True
            heapq.heappop(self._queue)[2].set()
