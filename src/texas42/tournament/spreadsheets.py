"""A tournament's standings and matches, and a season's ladder, as CSV."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import astuple

from texas42.sheets import MARK, Row, as_csv
from texas42.tournament.ladder import Ladder, LadderRow
from texas42.tournament.pages import Pages

_STANDINGS = (
    *("place", "name", "pool or division", "won", "lost", "drawn", "byes"),
    *("marks for", "marks against", "note"),
)
_MATCHES = (
    *("round", "table", "part", "first side", "second side", "first side scored"),
    *("second side scored", "winner", "result"),
)


def standings_csv(pages: Pages) -> bytes:
    group = {it.name: it.division for it in pages.board(0).entrants}
    rows = (
        (
            it.place,
            it.name,
            group[it.name],
            it.won,
            it.lost,
            it.drawn,
            it.byes,
            it.marks_for,
            it.marks_against,
            it.note,
        )
        for it in pages.standings
    )
    return _sheet(_STANDINGS, rows)


def matches_csv(pages: Pages) -> bytes:
    """A score is never a cell by itself, since a spreadsheet takes 7-4 for a date."""
    rows: list[Row] = []
    for it in pages.matches:
        sides = [" and ".join(side) for side in it.sides]
        winner = "" if it.winner is None else sides[it.winner]
        result = (*it.marks, winner, it.says) if it.marks else ()
        rows.append((it.round, it.table or "", it.title, *sides, *result))
    return _sheet(_MATCHES, rows)


def ladder_csv(ladder: Ladder) -> bytes:
    columns = [name.replace("_", " ") for name in LadderRow.__struct_fields__]
    return _sheet(columns, map(astuple, ladder.rows))


def _sheet(columns: Row, rows: Iterable[Row]) -> bytes:
    return MARK + as_csv([columns, *rows], columns)
