"""What the merging of games and of pads have in common: its count, and ids for new tables."""

from __future__ import annotations

import hmac
import secrets
from collections.abc import Hashable
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from texas42.app.parts import Call
from texas42.app.store import Entry, Outcome, TableRow
from texas42.refusals import ConflictError
from texas42.rules import MalformedError
from texas42.stored import Json

MOST_WAYS = 50
_DOCUMENT = "saved-games"


class Merged(Struct):
    """What became of a file's games, its pads or its tournaments."""

    added: int = 0
    further: int = 0
    """They were here, and the file had more of them."""
    both: int = 0
    """They had gone another way here, and both ways are kept."""
    already: int = 0
    removed: int = 0
    """The player has removed them, here or there, and they are not listed."""


class Ids:
    """Unguessable, but the same for two openings at once, so that only one makes each table."""

    def __init__(self, call: Call, taken: set[str]) -> None:
        self._store, self._player, self._taken = call.app.store, call.player_id, taken
        self._secret = b""

    async def new(self, origin: Hashable) -> str:
        if not self._secret:
            made = {"secret": secrets.token_hex(16)}
            kept = await self._store.update_document(
                self._player, _DOCUMENT, lambda old: made | old
            )
            self._secret = f"{kept['secret']}/{self._player}".encode()
        texts = (f"{origin}/{n}".encode() for n in count())
        ids = (hmac.new(self._secret, text, "sha256").hexdigest()[:24] for text in texts)
        id = next(id for id in ids if id not in self._taken)
        self._taken.add(id)
        return id


class Log(NamedTuple):
    """The whole of a pad or a tournament, as it is stored."""

    kind: str
    origin: Hashable
    entries: list[Entry]
    summary: Json
    times: tuple[float, float]


async def write_log(call: Call, ids: Ids, log: Log, there: tuple[TableRow, int] | None) -> None:
    """As a new table, or onto one that is `there` with so many of its entries."""
    store = call.app.store
    if there:
        row, added = there[0], log.entries[there[1] :]
        done = await store.commit(row.id, version=row.version, entries=added, summary=log.summary)
    else:
        id, size = await ids.new(log.origin), len(log.entries)
        row = TableRow(id, log.kind, call.player_id, size, log.summary, False, *log.times)
        done = await store.put_table(row, log.entries)
    check_done(done)


def check_ways(ways: int) -> None:
    if ways >= MOST_WAYS:
        raise MalformedError("too-many-ways", f"It has already gone {ways} different ways.")


def changed_meanwhile() -> ConflictError:
    return ConflictError(
        "changed-meanwhile",
        "Your games changed while the file was being opened. Open it again to get the rest.",
    )


def check_done(outcome: Outcome) -> None:
    if outcome is not Outcome.DONE:
        raise changed_meanwhile()
