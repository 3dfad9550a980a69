"""A pad as a file of saved games has it, and how two copies of one pad stand to each other."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from texas42.pad import storing
from texas42.pad.changes import MAX_ENTRIES
from texas42.pad.entries import (
    Correct,
    Damaged,
    Discard,
    Hand,
    Later,
    Mend,
    Rename,
    Start,
    StoredLater,
    Undo,
)
from texas42.pad.names import seat_names
from texas42.pad.pad import Pad
from texas42.rules import IllegalError
from texas42.shapes import LAST_TIME

_MOST_ADDINGS = 100


class SavedPad(Struct, forbid_unknown_fields=True):
    start: Start
    log: Annotated[list[StoredLater], Meta(max_length=4 * MAX_ENTRIES)]

    def beyond(self, other: SavedPad) -> list[StoredLater]:
        """The entries that the other lacks."""
        there = {(entry.id, type(entry)) for entry in other.log}
        return [entry for entry in self.log if (entry.id, type(entry)) not in there]

    def scores_beyond(self, other: SavedPad) -> bool:
        """Whether the other lacks more than the mending of names, and throwing the pad away."""
        beside = {entry.id for entry in self.log if isinstance(entry, Rename | Discard)}
        return any(
            (entry.target if isinstance(entry, Undo) else entry.id) not in beside
            for entry in self.beyond(other)
        )


def saved(pad: Pad) -> SavedPad:
    """With no pad's id in it, nor a tournament's."""
    log = [replace(it, origin="saved") if isinstance(it, Rename) else it for it in pad.log]
    return SavedPad(replace(pad.start, match=None), cast(list[StoredLater], log))


def checked(start: Start, log: Sequence[Later]) -> Pad:
    """The pad, if the names will do and every hand scores as it says."""
    if sum(map(_adds_up_again, log)) > _MOST_ADDINGS:
        raise IllegalError("too-broken", "It has far more gaps and rejoinings than a pad can have.")
    if start.match:
        raise IllegalError("for-a-match", "It is tied to a match, which no saved pad is.")
    rules = start.house_rules()
    for entry in (start, *log):
        if entry.at > LAST_TIME:
            raise IllegalError("wrong-time", "An entry is dated centuries from now.")
        if isinstance(entry, Start | Rename):
            seat_names(entry.names)
        if isinstance(entry, Hand | Correct) and not storing.scores_as_it_says(entry.hand, rules):
            raise IllegalError("wrong-result", "A hand does not score as it says.")
    return Pad("", start, log)


def _adds_up_again(entry: Later) -> bool:
    """Each of these has its whole game added up again, whenever the pad is read."""
    return isinstance(entry, Damaged) or (isinstance(entry, Mend) and entry.rejoins is not None)
