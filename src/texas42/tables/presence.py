"""Who is at one table just now. None of it is stored."""

from __future__ import annotations

from collections import Counter

from texas42.rules import SEATS
from texas42.tables.state import Table
from texas42.tables.views import Company

AFTER_HANGING_UP = 3.0
"""Seconds for which a closed socket still counts, so that a reload is not an absence."""
AFTER_A_REQUEST = 15.0
"""Seconds for which one request counts, so that a program that polls is not away."""

_ALL_HERE = Company()


class Presence:
    def __init__(self, now: float) -> None:
        self.sockets: Counter[str] = Counter()
        self._loaded = now
        self._here_until: dict[str, float] = {}
        self._elsewhere_until: dict[str, float] = {}
        self._watching_until: dict[str, float] = {}

    def seen(self, player: str, now: float) -> None:
        self._here_until[player] = now + AFTER_A_REQUEST

    def connected(self, player: str) -> None:
        self.sockets[player] += 1

    def hung_up(self, player: str, now: float) -> None:
        self.sockets -= Counter([player])
        self._here_until[player] = now + AFTER_HANGING_UP

    def here(self, table: Table, now: float) -> list[str]:
        """Those whom this process knows to be present, to tell the other processes."""
        lately = (p for p, until in self._here_until.items() if until > now and table.seat_of(p))
        return list({*self.sockets, *lately})

    def heard_of(self, players: list[str], table: Table, now: float) -> None:
        """Another process has these people."""
        self._watching_until = {p: t for p, t in self._watching_until.items() if t > now}
        for player in players:
            book = self._elsewhere_until if table.seat_of(player) else self._watching_until
            book[player] = now + AFTER_A_REQUEST

    def company(self, table: Table, now: float) -> Company:
        seated = {chair.person.id for chair in table.chairs if chair.person}
        if self.sockets.keys() == seated and not self._watching_until:
            return _ALL_HERE
        away, long_gone = set(), set()
        for seat, chair in zip(SEATS, table.chairs, strict=True):
            if chair.person is None or (player := chair.person.id) in self.sockets:
                continue
            gone_for = now - self._present_until(player)
            if gone_for > 0 or chair.covered:
                away.add(seat)
            if gone_for > table.settings.grace:
                long_gone.add(seat)
        watching = {*self.sockets, *(p for p, t in self._watching_until.items() if t > now)}
        return Company(frozenset(away), frozenset(long_gone), len(watching - seated))

    def _present_until(self, player: str) -> float:
        """After a restart, everyone has a while to come back."""
        here, elsewhere = self._here_until.get(player), self._elsewhere_until.get(player, 0.0)
        return max(self._loaded + AFTER_A_REQUEST if here is None else here, elsewhere)
