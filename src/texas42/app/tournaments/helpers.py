"""What becomes of a helper's place when the player is merged into another, or deleted."""

from __future__ import annotations

from contextlib import suppress

from msgspec.structs import replace

from texas42.app.store import Entry, Outcome, SharedStore
from texas42.tournament import storing

_EVERY = 10_000


async def pass_on(store: SharedStore, former: str, heir: str | None) -> None:
    for listed in await store.tables_of(former, storing.KIND, limit=_EVERY):
        with suppress(storing.TooDamagedError):
            while listed.owner != former and await _tried(store, listed.id, former, heir):
                pass


async def _tried(store: SharedStore, id: str, former: str, heir: str | None) -> bool:
    """Whether another change got in first."""
    if not (found := await store.load(id)):
        return False
    row, stored = found
    access = storing.read([entry.body for entry in stored], row.summary).access
    if former not in access.helpers:
        return False
    helpers = {*access.helpers, heir or former} - {former, row.owner}
    entry = Entry(storing.written(replace(access, helpers=tuple(sorted(helpers)))))
    return await store.commit(id, version=row.version, entries=[entry]) is not Outcome.DONE
