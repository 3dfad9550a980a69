"""A player's pads in the store. A change is checked, committed, and only then answered."""

from __future__ import annotations

import time
from collections.abc import Mapping
from typing import Any

from texas42.rules import Rules, Seat
from texas42.store import Entry, Outcome, Store, TableRow
from texas42.tables.errors import BusyError, NotFoundError
from texas42.tables.pads import changes
from texas42.tables.pads.pad import Json, Pad
from texas42.tables.pads.pages import summary

KIND = "pad"
MAX_PADS_A_DAY = 100
_PAGE = 200


class Pads:
    """One player's pads. Nobody else's can be reached through it."""

    def __init__(self, store: Store, player_id: str) -> None:
        self._store, self._player = store, player_id

    async def start(self, names: Mapping[str, str], rules: Rules, shaker: Seat | None) -> Pad:
        now = time.time()
        log = [changes.start(names, rules, shaker, now)]
        if await self._store.count_tables(self._player, KIND, since=now - 86400) >= MAX_PADS_A_DAY:
            raise BusyError(
                "too-many-pads", "That is a great many pads for one day. Go on with one of them."
            )
        row = await self._store.create_table(
            KIND, self._player, summary=summary(Pad("", log)), entries=[Entry(log[0])]
        )
        return Pad(row.id, log)

    async def open(self, id: str) -> Pad:
        return Pad(id, (await self._load(id))[1])

    async def change(self, id: str, change: Mapping[str, Any]) -> Pad:
        """Make a change once, however often it is sent and from however many devices."""
        while True:
            row, log = await self._load(id)
            added = changes.entries_for(Pad(id, log), change, time.time())
            pad = Pad(id, [*log, *added])
            if not added:
                return pad
            outcome = await self._store.commit(
                id, version=row.version, entries=[Entry(e) for e in added], summary=summary(pad)
            )
            if outcome is Outcome.DONE:
                return pad

    async def listed(self) -> list[Json]:
        """Each pad's summary, the last one written on first."""
        return [row.summary | {"id": row.id, "updated": row.updated} for row in await self._rows()]

    async def every(self) -> list[Pad]:
        return [await self.open(row.id) for row in await self._rows()]

    async def _rows(self) -> list[TableRow]:
        rows: list[TableRow] = []
        while page := await self._store.tables_of(
            self._player, KIND, limit=_PAGE, offset=len(rows)
        ):
            rows += page
        return [row for row in rows if not row.summary["discarded"]]

    async def _load(self, id: str) -> tuple[TableRow, list[Json]]:
        found = await self._store.load(id)
        if found is None or found[0].kind != KIND or found[0].owner != self._player:
            raise NotFoundError(
                "no-such-pad", "There is no such score pad here. A pad opens only for its keeper."
            )
        row, entries = found
        # The store may add an entry of its own, with no `type`, when a backup is restored.
        return row, [entry.body for entry in entries if "type" in entry.body]
