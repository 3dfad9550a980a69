"""One table in memory, kept in step with its log. A change is committed before anyone sees it."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence

from texas42.rules import IllegalError, Texas42Error
from texas42.store import Entry, Outcome, Store, StoreError
from texas42.tables import moves, views
from texas42.tables.errors import BusyError, NotFoundError
from texas42.tables.log import Draft, replayed
from texas42.tables.presence import Presence
from texas42.tables.state import Table

KIND = "game"
"""What the store calls these tables."""

_TRIES = 20
_NOT_IN_THE_SUMMARY = frozenset({"move", "ready", "chat", "hint", "ask", "allow", "refuse"})


class LiveTable:
    def __init__(
        self,
        table_id: str,
        store: Store,
        clock: Callable[[], float],
        on_commit: Callable[[LiveTable], None],
    ) -> None:
        self.table = Table(table_id)
        self.logged = 0
        """How far the log has been read."""
        self.presence = Presence(clock())
        self.loaded_at = self.used_at = clock()
        self.listeners: set[asyncio.Event] = set()
        self.in_doubt = False
        """A commit failed in such a way that it may yet have been saved."""
        self._store = store
        self._clock = clock
        self._on_commit = on_commit
        self._lock = asyncio.Lock()
        self._commands: set[tuple[str | None, str]] = set()
        self._company = views.Company()
        self._views: views.Views | None = None
        self._stale = True

    def view(self, player: str, answers: str | int | None = None) -> bytes:
        """The view for one person, as JSON."""
        if self._stale or self._views is None:
            self._company = self.presence.company(self.table, self._clock())
            self._views = views.Views(self.table, self._company, self._views)
            self._stale = False
        # A mover is answered, and then sent the view as well.
        return self._views.of(player, answers, keep=player in self.presence.sockets)

    def look_around(self) -> views.Company:
        """Tell the listeners if somebody has come or gone."""
        company = self.presence.company(self.table, self._clock())
        if company != self._company:
            self._company = company
            self._announce()
        return company

    async def catch_up(self) -> None:
        """Take in whatever other processes have added to the log."""
        async with self._lock:
            await self._read_log()

    async def change(
        self, decide: Callable[[Draft], object], command: tuple[str, str] | None = None
    ) -> None:
        """Commit the entries that `decide` drafts. A (player, id) `command` is done only once."""
        async with self._lock:
            for _ in range(_TRIES):
                if command in self._commands:
                    await self._read_log()
                    return
                try:
                    draft = self._drafted(decide)
                except Texas42Error:
                    if await self._read_log():
                        continue
                    raise
                if draft.entries and await self._commit(draft, command):
                    return
                if not await self._read_log() and not draft.entries:
                    return
        raise BusyError("table-busy", "A lot is happening at this table. Try again in a moment.")

    def _drafted(self, decide: Callable[[Draft], object]) -> Draft:
        if self.table.read_only:
            raise IllegalError(
                "read-only", "This game no longer fits the rules, so it can only be looked at."
            )
        draft = Draft(self.table, self._clock())
        decide(draft)
        if draft.entries:
            moves.settle(draft)
        return draft

    async def _commit(self, draft: Draft, command: tuple[str, str] | None) -> bool:
        first, *rest = draft.entries
        entries = [Entry(first, *(command or ())), *map(Entry, rest)]
        listed = any(entry["type"] not in _NOT_IN_THE_SUMMARY for entry in draft.entries)
        try:
            outcome = await self._store.commit(
                draft.table.id,
                version=self.logged,
                entries=entries,
                summary=views.summary(draft.table) if listed else None,
                bot_turn=draft.table.bot_to_move is not None,
                join=[entry["person"][0] for entry in draft.entries if "person" in entry],
            )
        except (StoreError, asyncio.CancelledError):
            self.in_doubt = True
            raise
        if outcome is not Outcome.DONE:
            return False
        self._adopt(draft.table, entries, self.logged + len(entries))
        self._on_commit(self)
        return True

    async def _read_log(self) -> bool:
        """Whether there was anything new."""
        table, after = self.table, self.logged
        logged, entries = await self._load(after)
        self.in_doubt = False
        if logged == after:
            return False
        if after and logged != after + len(entries):  # A backup has been restored.
            logged, entries = await self._load(0)
            table = Table(table.id)
            self._commands.clear()
        self._adopt(replayed(table, (entry.body for entry in entries)), entries, logged)
        return True

    async def _load(self, after: int) -> tuple[int, list[Entry]]:
        found = await self._store.load(self.table.id, after)
        if found is None or found[0].kind != KIND:
            raise NotFoundError("no-such-table", "There is no table here. Check the link.")
        return found[0].version, found[1]

    def _adopt(self, table: Table, entries: Sequence[Entry], logged: int) -> None:
        self.table, self.logged = table, logged
        self._commands.update((e.player, e.command) for e in entries if e.command is not None)
        # Asking for a hint is one's own affair.
        if any(entry.body.get("type") != "hint" for entry in entries):
            self._announce()

    def _announce(self) -> None:
        self._stale = True
        for listener in self.listeners:
            listener.set()
