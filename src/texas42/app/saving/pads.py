"""Merging a file's score pads with a player's own: first deciding, and only then writing."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from texas42.app.parts import Call
from texas42.app.saving import file, merging
from texas42.app.saving.belongings import HeldPad
from texas42.app.saving.merging import Ids, Merged
from texas42.app.store import Entry
from texas42.pad import Pad, saved, storing, summary
from texas42.pad.saved import SavedPad
from texas42.stored import Json


@dataclass(slots=True)
class _Copy:
    """One way that a pad has gone, as it will be when the file has been opened."""

    pad: SavedPad
    size: int
    discarded: bool = False
    held: HeldPad | None = None
    """As it is in the store now."""


class Pads:
    def __init__(self, call: Call, held: Iterable[HeldPad]) -> None:
        self.merged = Merged()
        self._call = call
        self._ways: dict[Hashable, list[_Copy]] = {}
        for each in held:
            copy = _Copy(each.pad, len(each.line), each.discarded, each)
            self._ways.setdefault(each.pad.start.origin, []).append(copy)

    @property
    def sizes(self) -> list[int]:
        return [copy.size for ways in self._ways.values() for copy in ways]

    def consider(self, pad: SavedPad) -> None:
        """Decide what becomes of one of the file's pads, or refuse it. Nothing is written."""
        ways, merged = self._ways.setdefault(pad.start.origin, []), self.merged
        has_the_scores = [it for it in ways if not pad.scores_beyond(it.pad)]
        kept = [it for it in has_the_scores if not it.discarded]
        if any(not pad.beyond(it.pad) for it in kept):
            merged.already += 1
            return
        if has_the_scores and not kept:
            merged.removed += 1
            return
        merging.check_ways(len(ways))
        saved.checked(pad.start, pad.log)
        behind = (it for it in ways if not (it.discarded or it.pad.scores_beyond(pad)))
        if copy := next(iter(kept), None) or next(behind, None):
            copy.pad = SavedPad(copy.pad.start, [*copy.pad.log, *pad.beyond(copy.pad)])
            copy.size = len(file.line(copy.pad))
            summary(saved.checked(copy.pad.start, copy.pad.log))
            merged.further += 1
        else:
            beside = any(not it.discarded for it in ways)
            merged.both += beside
            merged.added += not beside
            ways.append(_Copy(pad, len(file.line(pad))))

    async def write(self, ids: Ids) -> None:
        for copy in (copy for ways in self._ways.values() for copy in ways):
            pad, held = copy.pad, copy.held
            if held and pad is held.pad:
                continue
            entries, listed = await self._call.work(_stored, pad)
            times = pad.start.at, max(entry.at for entry in (pad.start, *pad.log))
            log = merging.Log(storing.KIND, pad.start.origin, entries, listed, times)
            there = (held.row, 1 + len(held.pad.log)) if held else None
            await merging.write_log(self._call, ids, log, there)


def _stored(pad: SavedPad) -> tuple[list[Entry], Json]:
    entries = [Entry(storing.written(entry)) for entry in (pad.start, *pad.log)]
    return entries, storing.written(summary(Pad("", pad.start, pad.log)))
