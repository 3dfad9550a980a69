"""The tournaments that this process has lately read. The store is asked each time what is new."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field

from texas42.tournament.pages import Pages

_MOST = 100


@dataclass(slots=True)
class Copy:
    pages: Pages | None = None
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    """So that of all who ask at once, one adds the log up."""
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    """So that tables which report at once take turns, and do not each try again and again."""


class Held:
    def __init__(self) -> None:
        self._copies: dict[str, Copy] = {}

    def peek(self, id: str) -> Pages | None:
        return self._copies[id].pages if id in self._copies else None

    def copy(self, id: str) -> Copy:
        """Those asked for least lately are let go."""
        self._copies[id] = self._copies.pop(id) if id in self._copies else Copy()
        if len(self._copies) > _MOST:
            del self._copies[next(iter(self._copies))]
        return self._copies[id]

    def forget(self, id: str) -> None:
        self._copies.pop(id, None)
