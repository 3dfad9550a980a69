"""A tournament as a file of saved games has it: with no key, and nobody's id."""

from __future__ import annotations

from typing import Annotated, cast

from msgspec import Meta, Struct

from texas42.rules import IllegalError
from texas42.tournament.changes import MAX_ENTRIES
from texas42.tournament.entries import Access, SavedLater, Start
from texas42.tournament.pages import Pages
from texas42.tournament.state import Tournament


class SavedTournament(Struct, forbid_unknown_fields=True):
    start: Start
    log: Annotated[list[SavedLater], Meta(max_length=2 * MAX_ENTRIES)]

    def begins(self, other: SavedTournament) -> bool:
        """Whether the other has all of this. Each draw rests on all before it, so order counts."""
        return other.log[: len(self.log)] == self.log


def saved(t: Tournament) -> SavedTournament:
    log = [entry for entry in t.log if not isinstance(entry, Access)]
    return SavedTournament(t.start, cast(list[SavedLater], log))


def checked(it: SavedTournament) -> Tournament:
    """The tournament, if all of it can be shown."""
    try:
        t = Tournament(it.start, it.log)
        Pages(t).director(0)
    except (LookupError, ValueError) as fault:
        raise IllegalError("wrong-draw", "Its matches do not fit its draw.") from fault
    return t
