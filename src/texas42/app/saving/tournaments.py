"""Merging a file's tournaments with a player's own: first deciding, and only then writing."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from texas42.app.parts import Call
from texas42.app.saving import file, merging
from texas42.app.saving.belongings import HeldTournament
from texas42.app.saving.merging import Ids, Merged
from texas42.app.store import Entry
from texas42.stored import Json
from texas42.tournament import saved, storing
from texas42.tournament.saved import SavedTournament
from texas42.tournament.state import Tournament


@dataclass(slots=True)
class _Way:
    tournament: SavedTournament
    size: int
    held: HeldTournament | None = None

    @property
    def discarded(self) -> bool:
        return bool(self.held and self.held.discarded)


class Tournaments:
    def __init__(self, call: Call, held: Iterable[HeldTournament]) -> None:
        self.merged, self._call = Merged(), call
        self._ways: dict[Hashable, list[_Way]] = {}
        for it in held:
            way = _Way(it.tournament, len(it.line), it)
            self._ways.setdefault(it.tournament.start.origin, []).append(way)

    @property
    def sizes(self) -> list[int]:
        return [way.size for ways in self._ways.values() for way in ways]

    def consider(self, theirs: SavedTournament) -> None:
        ways, merged = self._ways.setdefault(theirs.start.origin, []), self.merged
        if as_far := [way for way in ways if theirs.begins(way.tournament)]:
            thrown_away = all(way.discarded for way in as_far)
            merged.removed += thrown_away
            merged.already += not thrown_away
            return
        merging.check_ways(len(ways))
        saved.checked(theirs)
        kept, size = [way for way in ways if not way.discarded], len(file.line(theirs))
        if behind := next((way for way in kept if way.tournament.begins(theirs)), None):
            behind.tournament, behind.size = theirs, size
            merged.further += 1
        else:
            merged.both += bool(kept)
            merged.added += not kept
            ways.append(_Way(theirs, size))

    async def write(self, ids: Ids) -> None:
        for way in (way for ways in self._ways.values() for way in ways):
            it, held = way.tournament, way.held
            if not (held and it is held.tournament):
                entries, listed = await self._call.work(_stored, it)
                times = it.start.at, max(entry.at for entry in (it.start, *it.log))
                there = (held.row, 1 + len(held.tournament.log)) if held else None
                log = merging.Log(storing.KIND, it.start.origin, entries, listed, times)
                await merging.write_log(self._call, ids, log, there)


def _stored(it: SavedTournament) -> tuple[list[Entry], Json]:
    entries = [Entry(storing.written(entry)) for entry in (it.start, *it.log)]
    return entries, storing.written(storing.summary(Tournament(it.start, it.log)))
