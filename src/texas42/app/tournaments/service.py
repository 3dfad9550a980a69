"""Tournaments in the store. A change is checked, committed, and only then answered."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from texas42.app.parts import Call
from texas42.app.store import Entry, Outcome, TableRow
from texas42.refusals import NotFoundError
from texas42.stored import Json
from texas42.tournament import changes, storing
from texas42.tournament.commands import NewTournament
from texas42.tournament.entries import Later
from texas42.tournament.pages import Pages
from texas42.tournament.state import Tournament
from texas42.tournament.storing import KIND, TournamentSummary

_EVERY = 10_000

Change = Callable[[Tournament, float], Sequence[Later]]
"""Given the tournament and the time, what to add to its log."""


class Opened(NamedTuple):
    pages: Pages
    owner: str

    def run_by(self, player_id: str) -> bool:
        return player_id in (self.owner, *self.pages.t.access.helpers)


class Tournaments:
    def __init__(self, call: Call) -> None:
        self._store, self._held, self._call = call.app.store, call.app.tournaments, call

    async def start(self, asked: NewTournament) -> Pages:
        app = self._call.app
        seed = app.dealer.chance.getrandbits(48) if asked.seed is None else asked.seed
        t = await self._call.work(changes.start, asked, seed, app.clock())
        entries = [Entry(storing.written(entry)) for entry in (t.start, *t.log)]
        listed = storing.written(storing.summary(t))
        row = await self._store.create_table(
            KIND, self._call.player_id, summary=listed, entries=entries
        )
        return Pages(t, row.id, row.version)

    async def open(self, id: str) -> Opened:
        """For anybody. While nothing has changed, this reads one row and works nothing out."""
        pages = self._held.peek(id)
        row, stored = await self._load(id, pages)
        copy = self._held.copy(id)
        if not pages or pages.version != row.version:
            async with copy.reading:
                if copy.pages and copy.pages is not pages and copy.pages.version >= row.version:
                    return Opened(copy.pages, row.owner)
                bodies = [entry.body for entry in stored]
                t = await self._call.work(storing.read_on, pages.t, bodies) if pages else None
                if t is None:
                    row, stored = await self._load(id, None) if pages else (row, stored)
                    t = await self._call.work(storing.read, [it.body for it in stored], row.summary)
                pages = copy.pages = Pages(t, id, row.version)
        return Opened(pages, row.owner)

    async def shown(self, id: str) -> Pages:
        """For anybody, unless it has been thrown away."""
        pages = (await self.open(id)).pages
        if pages.t.discarded:
            raise _not_here()
        return pages

    async def directed(self, id: str) -> Opened:
        """For its director and his helpers."""
        found = await self.open(id)
        if not found.run_by(self._call.player_id):
            raise _not_here()
        return found

    async def change(self, id: str, change: Change, join: Sequence[str] = ()) -> Pages:
        """Whoever calls this has seen to it that the caller may."""
        await self.open(id)
        async with (copy := self._held.copy(id)).writing:
            while True:
                pages = (await self.open(id)).pages
                made = await self._call.work(_changed, pages.t, change, self._call.app.clock())
                if made is None:
                    return pages
                after, entries, listed = made
                async with copy.reading:
                    outcome = await self._store.commit(
                        id, version=pages.version, entries=entries, summary=listed, join=join
                    )
                    if outcome is Outcome.DONE:
                        copy.pages = pages.then(after, pages.version + len(entries))
                        return copy.pages

    async def listed(self) -> list[tuple[TableRow, TournamentSummary]]:
        """The caller's, and those that he helps with, the last one changed first."""
        listed = []
        for row in await self._store.tables_of(self._call.player_id, KIND, limit=_EVERY):
            about = storing.read_summary(row.summary)
            try:
                about = about or storing.summary((await self.open(row.id)).pages.t)
            except storing.TooDamagedError:
                continue
            if not about.discarded:
                listed.append((row, about))
        return listed

    async def _load(self, id: str, beyond: Pages | None) -> tuple[TableRow, list[Entry]]:
        found = await self._store.load(id, beyond.version if beyond else 0)
        if found is None or found[0].kind != KIND:
            self._held.forget(id)
            raise _not_here()
        return found


def _changed(
    t: Tournament, change: Change, now: float
) -> tuple[Tournament, list[Entry], Json] | None:
    if not (added := change(t, now)):
        return None
    after = t.after(added)
    return (
        after,
        [Entry(storing.written(it)) for it in added],
        storing.written(storing.summary(after)),
    )


def _not_here() -> NotFoundError:
    return NotFoundError("no-such-tournament", "There is no such club night or tournament here.")
