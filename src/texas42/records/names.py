"""A `Names` line: who sat where."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from texas42.records.notation import SEAT_NAMES
from texas42.records.text import protect, restore
from texas42.rules import SEATS, Seat

_SEAT = "(?a:(?P<seat>north|east|south|west|[nesw]))"
_ANY_SEAT = "(?a:north|east|south|west|[nesw])"
_DASH = "[-\N{HYPHEN}-\N{HORIZONTAL BAR}\N{MINUS SIGN}]"
_MOST_PARTS = 12


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.DOTALL)


_BREAK = _pattern(rf"[,;](?: ?(?:and|&)\s(?![,;]))?|\s(?:(?:and|&) )?(?={_ANY_SEAT} ?[=:])")
_LOOSE_BREAK = _pattern(
    rf"\s(?:and|[&+])\s(?={_ANY_SEAT} ?{_DASH})|\s(?={_ANY_SEAT} {_DASH})"
    r"|(?:(?<=\([nesw]\))|(?<=\((?:north|south)\))|(?<=\((?:east|west)\)))\s(?:(?:and|&) )?"
)
_LIST_BREAK = _pattern(rf"\s(?:and|[&+]|{_DASH})\s|[/|\t]")
_AND = _pattern(r"\s(?:and|[&+])\s|[&/]")
_JOINS = _pattern(r"(?<!\S)(?:and|[&+]|against|versus|vs?\.?|with|beat|played)(?!\S)")
_AGAINST = _pattern(r"\s(?:against|versus|vs\.?)\s")
_SIDE = _pattern(
    rf"(?<!\S)(?:(n[-/&]?s|north[-/ ]south)|e[-/&]?w|east[-/ ]west)"
    rf"(?: ?[=:]| {_DASH}|(?= ))"
)
_LIST_MARK = _pattern(r"(?<!\S)\(?[1-4][.)]\s")
_IN_QUOTES = _pattern(r'["\u201c]([^"\u201c\u201d]+)["\u201d]')

_MARKED = (
    _pattern(rf"{_SEAT} ?[=:](?P<name>.*)"),
    _pattern(rf"[(\[]?{_SEAT}(?:[)\]]:?| {_DASH}{{1,2}}| is )(?P<name>.+)"),
    _pattern(rf"(?P<name>.+)[(\[](?:in |at |sat )?{_SEAT}[)\]]\.?"),
    _pattern(
        rf"(?P<name>.+)(?:[=:]| {_DASH}| (?:is|was|sat|sits|at|as|in(?: the)?)(?= )) ?{_SEAT}\.?"
    ),
)
_BEFORE = _pattern(rf"{_SEAT}(?:{_DASH}|\.|\s)(?P<name>.*)")
_AFTER = _pattern(rf"(?P<name>.+)(?:{_DASH}|\s){_SEAT}\.?")


class Seated(NamedTuple):
    seat: Seat
    name: str


def read_names(text: str) -> list[Seated] | None:
    """Names with their seats, or four in the order N, E, S, W. None if the seats are not clear."""
    if _LIST_MARK.match(text):
        text = _LIST_MARK.sub(",", text).lstrip(",")
    if by_side := _by_side(text):
        return by_side
    parts = _parts(text)
    marked = [next(filter(None, (_seated(way, part) for way in _MARKED)), None) for part in parts]
    if not any(marked) and _AGAINST.search(text):
        return None
    seated = _with_bare_seats(parts, marked)
    given = [each for each in seated if each]
    if len(given) == len(parts):
        return given
    if len(parts) != len(SEATS) or (not given and "," in text and ";" in text):
        return None  # "Ann, Cy; Bo, Di" gives the sides, and not the seats.
    free = [seat for seat in SEATS if seat not in dict(given)]
    in_order = all(not each or each.seat is seat for each, seat in zip(seated, SEATS, strict=True))
    if len(free) > 1 and not in_order:
        return None
    bare = [found[1] if (found := _IN_QUOTES.fullmatch(part)) else part for part in parts]
    return [each or Seated(free.pop(0), name) for each, name in zip(seated, bare, strict=True)]


def write_names(names: Mapping[Seat, str]) -> str:
    return ", ".join(f"{seat}={protect(names[seat], ',;=:')}" for seat in SEATS if seat in names)


def _split(text: str, at: re.Pattern[str]) -> list[str]:
    return [part.strip() for part in at.split(text, _MOST_PARTS) if part.strip()]


def _parts(text: str) -> list[str]:
    """The text cut into one piece for each player, as near as can be told."""
    parts = _split(text, _BREAK)
    if parts and _MARKED[0].fullmatch(parts[-1]):
        return parts
    if len(parts) == len(SEATS) - 1:
        return [*parts[:-1], *_split(parts[-1], _AND)]
    if len(parts) != 1:
        return parts
    words = parts[0].split(maxsplit=2 * len(SEATS))
    for seats in (words[::2], words[1::2]):
        if len(words) == 2 * len(seats) > 2 and all(word.lower() in SEAT_NAMES for word in seats):
            return [" ".join(words[n : n + 2]) for n in range(0, len(words), 2)]
    if len(cut := _split(parts[0], _LOOSE_BREAK)) > 1:
        return cut
    gaps = {gap.strip().lower() for gap in _LIST_BREAK.findall(parts[0])}
    if len(gaps) == 1 and len(cut := _split(parts[0], _LIST_BREAK)) == len(SEATS):
        return cut
    has_seat = any(way.fullmatch(parts[0]) for way in (*_MARKED, _BEFORE))
    return parts if has_seat or _JOINS.search(text) or gaps - {""} else words


def _seated(way: re.Pattern[str], part: str) -> Seated | None:
    found = way.fullmatch(part)
    return found and Seated(SEAT_NAMES[found["seat"].lower()], restore(found["name"].strip()))


def _with_bare_seats(parts: list[str], marked: list[Seated | None]) -> list[Seated | None]:
    """The W of "W Ann" or "Ann W" may be an initial. It is a seat where the others have theirs."""
    for way, least in ((_BEFORE, min(len(parts), 3)), (_AFTER, 3)):
        seated = [each or _seated(way, part) for each, part in zip(marked, parts, strict=True)]
        seats = [each.seat for each in seated if each]
        if len(seats) == len(set(seats)) >= least:
            return seated
    return marked


def _by_side(text: str) -> list[Seated] | None:
    """As in "NS: Ann and Cy, EW: Bo and Di"."""
    before, *rest = _SIDE.split(text, 2)
    if before.strip() or not rest:
        return None
    seated: list[Seated] = []
    for north_south, pair in zip(rest[::2], rest[1::2], strict=True):
        names = [name for part in _split(pair, _BREAK) for name in _split(part, _AND)]
        names = names if len(names) > 1 else pair.strip(" ,;").split(maxsplit=2)
        if len(names) != 2:
            return None
        seated += map(Seated, (Seat.N, Seat.S) if north_south else (Seat.E, Seat.W), names)
    return seated
