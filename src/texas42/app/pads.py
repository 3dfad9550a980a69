"""A player's pads in the store. A change is checked, committed, and only then answered.

A pad is added up by the thinker, and one pad at a time, so that nobody else waits for it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import asdict, replace

from texas42.app.parts import Call
from texas42.app.store import Entry, Outcome, TableRow
from texas42.pad import Pad, changes, storing, summary
from texas42.pad.commands import MendNames, PadChange, UndoChange
from texas42.pad.entries import ForMatch
from texas42.pad.pages import ListedPad
from texas42.pad.storing import KIND
from texas42.refusals import BusyError, NotFoundError
from texas42.rules import SEATS, IllegalError, Rules, Seat
from texas42.stored import Json

T = TypeVar("T")

MAX_PADS_A_DAY = 100
_PAGE = 200


class Pads:
    """The caller's pads. Nobody else's can be reached through it, unless it is `shown`."""

    def __init__(self, call: Call, shown: str | None = None) -> None:
        self._shown = shown
        self._store, self._clock, self._dealer = call.app.store, call.app.clock, call.app.dealer
        self._player, self._work = call.player_id, call.work

    async def start(
        self,
        names: Mapping[Seat, str],
        rules: Rules,
        shaker: Seat | None,
        match: ForMatch | None = None,
    ) -> Pad:
        """With no shaker named, the first is drawn by lot."""
        now = self._clock()
        start = changes.start(names, rules, shaker or self._dealer.chance.choice(SEATS), now)
        start, rows = replace(start, match=match), [] if match else await self._rows()
        if (
            sum(row.created >= now - 86400 and not row.summary.get("match") for row in rows)
            >= MAX_PADS_A_DAY
        ):
            raise BusyError(
                "too-many-pads", "That is a great many pads for one day. Go on with one of them."
            )
        listed, first = storing.written(summary(Pad("", start))), Entry(storing.written(start))
        row = await self._store.create_table(KIND, self._player, summary=listed, entries=[first])
        return Pad(row.id, start)

    async def read(self, id: str, made_into: Callable[[Pad], T]) -> T:
        row, entries = await self._load(id)
        return await self._work(lambda: made_into(storing.read(row, entries)))

    async def read_all(self, made_into: Callable[[Pad], T]) -> list[T]:
        """Those not thrown away, the last one written on first."""

        def if_kept(pad: Pad) -> list[T]:
            return [] if pad.discarded else [made_into(pad)]

        return [each for row in await self._rows() for each in await self.read(row.id, if_kept)]

    async def is_at(self, id: str, version: int) -> bool:
        """While it is, this reads none of the log."""
        row, _since = await self._load(id, version)
        return row.version == version

    async def change(self, id: str, change: PadChange) -> Pad:
        """Make a change once, however often it is sent and from however many devices."""
        pad = await self._open(id)
        # The other pads go first, so that sending it again finishes what was cut short.
        for other, its_change in (await self._elsewhere(pad, change)).items():
            with suppress(IllegalError):  # It is full.
                await self._commit(await self._open(other), its_change, id)
        return await self._commit(pad, change, id)

    async def listed(self) -> list[ListedPad]:
        """Those not thrown away, the last one written on first."""
        listed = []
        for row in await self._rows():
            about = storing.read_summary(row) or await self.read(row.id, summary)
            if not about.discarded:
                listed.append(ListedPad(**asdict(about), id=row.id, updated=row.updated))
        return listed

    async def _open(self, id: str) -> Pad:
        return await self.read(id, lambda pad: pad)

    async def _commit(self, pad: Pad, change: PadChange, origin: str) -> Pad:
        while made := await self._work(_changed, pad, change, self._clock(), origin):
            after, entries, listed = made
            outcome = await self._store.commit(
                pad.id, version=pad.version, entries=entries, summary=listed
            )
            if outcome is Outcome.DONE:
                return after
            pad = await self._open(pad.id)
        return pad

    async def _elsewhere(self, pad: Pad, change: PadChange) -> dict[str, PadChange]:
        """What a change does to other pads, oldest first: a name is mended, or unmended, on all."""
        if isinstance(change, MendNames) and changes.entries_for(pad, change, self._clock()):
            others = {p.id: p.names for p in reversed(await self.listed()) if p.id != pad.id}
            return changes.respellings(pad, change, others)
        if isinstance(change, UndoChange) and change.id not in pad.seen:
            target = change.target
            if origin := pad.mended_on(target):
                found = await self.read_all(lambda other: (other.id, other.mended_on(target)))
                return {id: change for id, on in reversed(found) if on == origin and id != pad.id}
        return {}

    async def _rows(self) -> list[TableRow]:
        rows: list[TableRow] = []
        while page := await self._store.tables_of(
            self._player, KIND, limit=_PAGE, offset=len(rows)
        ):
            rows += page
        return [row for row in rows if row.owner == self._player]

    async def _load(self, id: str, after: int = 0) -> tuple[TableRow, list[Entry]]:
        found = await self._store.load(id, after)
        if not (
            found
            and found[0].kind == KIND
            and (found[0].owner == self._player or id == self._shown)
        ):
            raise NotFoundError(
                "no-such-pad", "There is no such score pad here. A pad opens only for its keeper."
            )
        return found


def _changed(
    pad: Pad, change: PadChange, now: float, origin: str
) -> tuple[Pad, list[Entry], Json] | None:
    """The pad after a change, with the entries and summary to store. None if it adds nothing."""
    added = changes.entries_for(pad, change, now, origin)
    if not added:
        return None
    after = pad.after(added)
    return after, [Entry(storing.written(each)) for each in added], storing.written(summary(after))
