"""Entrants from a pasted list or a spreadsheet. The answer says how it was read."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from texas42 import names
from texas42.rules import MalformedError
from texas42.rules.errors import quoted
from texas42.tournament.commands import NewEntrant
from texas42.tournament.settings import LONGEST_NAME, MOST_ENTRANTS
from texas42.tournament.views import HallLookAlike

Use = Literal["name", "team", "first", "last", "division", "table", "skip"]

_HEADINGS: dict[Use, str] = {
    "division": r"division|div|pool|flight",
    "table": r"(keeps|fixed|stays at) table",
    "team": r"teams?( names?)?|names? of team",
    "first": r"((player|partner) ?\w? )?(first|given) ?(name)?( \d)?",
    "last": r"((player|partner) ?\w? )?(last|family|sur) ?(name)?( \d)?",
    "name": r"(full |your )?names?( \d)?|(player|partner|entrant|member|captain|teammate)s?"
    r"( s)?( names?)?( ?\d| one| two| a| b)?( names?)?",
}
_NUMBERED = re.compile(r"^(\d+[.)]|[-*\N{BULLET}])\s+")
_NO_NAME = re.compile(r"\S+@\S+|[\W\d_]*|yes|no|y|n|x|paid|true|false|n/a", re.IGNORECASE)
_FOOT = re.compile(
    r"((grand |sub)?totals?|count)\b(\W|\d|of|teams|players|entries|entrants|paid|due|fees)*",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\b(42|20\d\d|night|tournament|players|teams|list|sign|roster)\b", re.I)
_NO_ROW = re.compile(r'"?sep=."?|[-=_*~]{3,}|```\w*')
_ROWS_ABOVE = 12
_MOST_ROWS = 2000
_MOST_COLUMNS = 60


class ListColumn(Struct):
    heading: str
    example: str
    use: Use


class ReadList(Struct):
    entrants: list[NewEntrant]
    columns: list[ListColumn]
    """How each was taken. Send the uses back as `columns` to have it read another way."""
    notes: list[str]
    """What was supposed or left out. Show them all."""
    look_alikes: list[HallLookAlike]


def read(text: str, teams: bool, uses: Sequence[Use] | None, known: Sequence[str]) -> ReadList:
    """`known` are the regulars, whose names a new one may be a slip for."""
    title, text = _set_off(text)
    rows, notes = _rows(text), []
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows]
    headed = [n for n, row in enumerate(rows[:_ROWS_ABOVE]) if _heads(row)]
    at = max(headed, key=lambda n: (sum(map(bool, rows[n])), -n), default=None)
    heading = [""] * width if at is None else rows[at]
    above = _titles(rows) if at is None else at
    body = [row for row in rows[above + (at is not None) :] if at is None or row != heading]
    feet = [row for row in body[-2:] if _FOOT.fullmatch(next(filter(None, row)))]
    body = [row for row in body if row not in feet]
    left_out = (*title, *rows[:above], *feet)
    notes += [f"Left out as a title or a total: {_told(row)}." for row in left_out]
    if uses is None and at is None:
        uses = _supposed(body, width, teams)
        if width > 1:
            notes.append("There are no headings, so check how the columns were read.")
    given = dict(enumerate(map(_use, heading) if uses is None else uses))
    uses = [given.get(column, "skip") for column in range(width)]
    entrants = _once(body, uses, teams, notes)
    if not entrants:
        raise MalformedError("no-names", "No names were found. Put one on each line.")
    if len(entrants) > MOST_ENTRANTS:
        raise _too_many()
    examples = [next((row[n] for row in body if row[n]), "") for n in range(width)]
    columns = [*map(ListColumn, heading, examples, uses)]
    return ReadList(entrants, columns, notes, _look_alikes([it.name for it in entrants], known))


def _set_off(text: str) -> tuple[list[list[str]], str]:
    """A first line that reads like a title and has a blank line under it, and then the rest."""
    first, gap, *rest = [*text.strip("\r\n").splitlines(), "", ""]
    titled = _TITLE.search(first) and not (gap.strip() or re.search(r"[\t;,]", first))
    return ([[names.tidy(first)]], "\n".join(rest)) if titled and any(rest) else ([], text)


def _rows(text: str) -> list[list[str]]:
    """Cells are parted by whichever of tab, semicolon and comma is on the most lines.

    A comma on a few lines of a plain list, as in Bo Diaz, Jr., is part of the name.
    """
    lines = [line for line in text.splitlines() if not _NO_ROW.fullmatch(line.strip())]
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    between = max("\t;,", key=lambda mark: sum(mark in line for line in bare))
    parted = [line for line in bare if between in line]
    few = 2 * len(parted) < sum(map(bool, map(str.strip, lines))) and len(parted) < 3
    if between == "," and few and not any(_heads(line.split(",")) for line in parted):
        between = "\t"
    try:
        table = csv.reader(io.StringIO("\n".join(lines)), delimiter=between, skipinitialspace=True)
        rows = [row for cells in table if any(row := [*map(names.tidy, cells)])]
    except csv.Error:
        raise MalformedError("not-a-list", "That cannot be read as a list of names.") from None
    if len(rows) == 1 and not _heads(rows[0]):
        rows = [[cell] for cell in rows[0] if cell]
    if len(rows) > _MOST_ROWS:
        raise _too_many()
    return [row for cells in rows if any(row := cells[:_MOST_COLUMNS])]


def _use(heading: str) -> Use:
    plain = " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", heading).casefold()))
    return next((use for use, words in _HEADINGS.items() if re.fullmatch(words, plain)), "skip")


def _heads(row: list[str]) -> bool:
    """Player 1 may be a heading or a name. Alone on its row, it is a name."""
    filled = [*filter(None, row)]
    if len(filled) == 1 and re.search(r"\d| [ab]$", filled[0], re.IGNORECASE):
        return False
    return any(_use(cell) in ("name", "team", "first") for cell in filled)


def _titles(rows: list[list[str]]) -> int:
    """With no headings, a title is a lone cell above full rows, or a line that ends in a colon."""
    filled = [[*filter(None, row)] for row in rows]
    wide = sum(len(cells) > 1 for cells in filled) > len(rows) / 2
    return next(
        (n for n, it in enumerate(filled) if len(it) > 1 or not (wide or it[0][-1] == ":")), 0
    )


def _supposed(body: list[list[str]], width: int, teams: bool) -> list[Use]:
    def wordy(column: int) -> bool:
        return sum(not _NO_NAME.fullmatch(row[column]) for row in body) > len(body) / 2

    found = [*filter(wordy, range(width))] or [0]
    as_team: list[Use] = ["team", "name", "name"] if len(found) > 2 else ["name", "name"]
    as_person: list[Use] = ["first", "last"] if len(found) == 2 else ["name"]
    uses = dict(zip(found, as_team if teams else as_person, strict=False))
    return [uses.get(column, "skip") for column in range(width)]


def _once(
    body: list[list[str]], uses: Sequence[Use], teams: bool, notes: list[str]
) -> list[NewEntrant]:
    found, seen = [], Counter[str]()
    for row in body:
        given = _entrants(row, uses, teams)
        if not given:
            notes.append(f"Left out, since it has no name: {_told(row)}.")
        for it in given:
            for name in (it.name, it.division, *it.players):
                names.check_apart([name], LONGEST_NAME)
            seen[it.name.casefold()] += 1
            if seen[it.name.casefold()] == 1:
                found.append(it)
            elif seen[it.name.casefold()] == 2:
                notes.append(f"{it.name} is listed again. If they are two, add an initial to one.")
    return found


def _entrants(row: list[str], uses: Sequence[Use], teams: bool) -> list[NewEntrant]:
    def cells(use: Use) -> list[str]:
        return [_NUMBERED.sub("", cell) for cell, its in zip(row, uses, strict=True) if its == use]

    lasts, firsts, whole = iter(cells("last")), cells("first"), cells("name")
    if "last" in uses and not firsts:
        firsts, whole = whole, []
    joined = [f"{first} {next(lasts, '')}".strip() for first in firsts]
    people = [*filter(None, (*joined, *lasts, *whole))]
    team, division = (next(filter(None, cells(use)), "") for use in ("team", "division"))
    team = "" if team.isdigit() and people else team
    table = re.search(r"[1-9]\d{0,2}", " ".join(cells("table")))
    keeps = int(table[0]) if table and int(table[0]) <= MOST_ENTRANTS else None
    if not teams:
        alone = people or [team] * bool(team)
        return [NewEntrant(name, keeps=None if n else keeps) for n, name in enumerate(alone)]
    name = team or " & ".join(people[:2])
    players = tuple(people[:2]) if team or len(people) > 1 else ()
    return [NewEntrant(name, players, division, keeps)] if name else []


def _look_alikes(given: list[str], known: Sequence[str]) -> list[HallLookAlike]:
    listed, regular = {it.casefold() for it in given}, {it.casefold() for it in known}
    absent = [name for name in known if name.casefold() not in listed]
    return [
        *(twice(a, b) for a, b in names.alike_among(tuple(given))),
        *(
            HallLookAlike((new, old), f"Is {new} the {old} who has played before?")
            for new in given
            if new.casefold() not in regular
            for old in absent
            if names.look_alike(new, old)
        ),
    ]


def twice(one: str, other: str) -> HallLookAlike:
    return HallLookAlike((one, other), f"{one} and {other} look alike. Is that one entered twice?")


def _told(row: list[str]) -> str:
    return quoted(", ".join(filter(None, row)))


def _too_many() -> MalformedError:
    return MalformedError("too-many", f"That list has more than {MOST_ENTRANTS} names.")
