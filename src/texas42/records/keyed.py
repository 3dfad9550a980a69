"""One line by itself: its comment, its key and its value."""

from __future__ import annotations

import re
from typing import NamedTuple

from texas42.records import notation, words
from texas42.records.keys import COLON, KEYS, Key, are_plays, is_extra_key, suits
from texas42.records.players import Players
from texas42.records.text import fold
from texas42.rules import MalformedError, Seat

KEY_WORD = "|".join(sorted(KEYS, key=len, reverse=True))
FIRST_WORD = re.compile(rf"(?ai:({KEY_WORD}))(?![\w'\u2019])[\s=;,.\u2013\u2014-]{{0,20}}")
_NUMBERED_KEY = re.compile(r"(?:trick|play) ?#? ?([0-9]{1,2})(?:[:.)]| -|(?= )|$)(?![0-9])")
_NUMBERED = re.compile(
    r"(?:# ?([0-9]{1,2})[.):]?|\(?([1-7])[.)]|([1-7]):(?! [0-9](?![-/:|0-9])))(?: |$)"
    r"|([1-7])(?:[.)]| - |[ ,](?=(?:[0-6][-/|:][0-6](?:[ ,]{1,2}|$)){4}[ ,]*$))(?=[0-6][-/|:][0-6])"
)
_HASH_NUMBER = re.compile(r"#(\s?)[0-9]{1,2}(?![0-9]|[-/|:]\S)[.):]?")
_LIST_ITEM = re.compile(r"\(?[0-9]{1,2}[.)]\s+")
_HASHES = 8


class Line(NamedTuple):
    number: int
    key: Key | Seat | str
    """A plain `str` is an `X-` key as it was written, or "" for a title with no key."""
    value: str
    trick: str = ""
    """How a line of plays was numbered: "trick 2", or "2", which may count single plays."""
    told: bool = False
    """It is a clause of a sentence, and had no key of its own."""


def lines_with(key: Key, lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.key is key and line.value]


def is_forgotten(line: Line) -> bool:
    may_be = line.key in (Key.SHAKER, Key.BIDS, Key.TRUMPS, Key.PLAY, Key.RESULT)
    return may_be and line.value != "" and not words.remembered(fold(line.value))


def check_no_gap(line: Line) -> None:
    if is_forgotten(line):
        raise MalformedError(
            "gap",
            "Something is forgotten here, so there is no telling whose turn came next. "
            "Fill it in, or leave out what follows.",
        )


def by_itself(number: int, whole: str, players: Players) -> tuple[str, str, Line | None]:
    """A line without its comment; that without any markup; and how it reads, if it has a key."""
    typed = _without_comment(whole.lstrip("\ufeff"), players).strip()
    if not typed:
        return "", "", None
    if line := _keyed(number, typed, players):
        return typed, typed, line
    said = _without_comment(words.undressed(whole), players).strip()
    line = _keyed(number, said, players) if said and said != typed else None
    if not line and (item := _LIST_ITEM.match(said)):
        line = _keyed(number, said[item.end() :], players)
        if not line or isinstance(line.key, Seat) or not COLON.search(said):
            line = None
    return typed, said, line


def _without_comment(whole: str, players: Players) -> str:
    """A # starts a comment, unless it numbers what follows: "Trick #1", "Play: #1 5-5 5-2"."""
    place = whole.find("#")
    for _ in range(_HASHES):
        if place < 0 or not _numbers_something(whole, place, players):
            break
        place = whole.find("#", place + 1)
    return whole if place < 0 else whole[:place]


def _numbers_something(whole: str, place: int, players: Players) -> bool:
    found = _HASH_NUMBER.match(whole, place)
    if not found:
        return False
    before, after = fold(whole[:place]), whole[found.end() :].partition("#")[0].strip()
    if before in ("hand", "round"):
        return True
    word = FIRST_WORD.match(before)
    key = KEYS[word[1]] if word else None
    if word and not before[word.end() :].strip(": "):
        if key is Key.PLAY:
            starts_well = not after or notation.leading_plays(after) > 0
            has_several = len(set(notation.spotted(after))) > 1
            return starts_well or has_several or are_plays(after, players, numbered=True)
        return key not in (Key.TITLE, Key.DATE) and not found[1]
    if found[1]:
        return False
    if key is Key.NAMES:
        return after.startswith((",", ";", "and ")) or "=" in after
    if key is Key.PLAY or not before or players.find(before.rstrip(":")):
        return are_plays(after, players, numbered=not before)
    return are_plays(before, players) and are_plays(after, players)


def _keyed(number: int, said: str, players: Players) -> Line | None:
    """A line that starts with a key. Without a colon, the rest must suit that key."""
    head, *value = COLON.split(said, 1)
    if value:
        name, rest = fold(head), value[0].strip()
        if key := KEYS.get(name) or notation.SEAT_NAMES.get(name):
            return line_of(number, key, rest)
        if is_extra_key(head.strip()):
            return Line(number, head.strip(), rest)
        seat, after = players.leading(name)
        if seat and (not after or players.find(after.strip("()[] ")) is seat):
            return Line(number, seat, rest)
    plain = fold(said)
    if (found := _NUMBERED_KEY.match(plain)) and not notation.reads(
        notation.plays, plain[found.start(1) :]
    ):
        rest = plain[found.end() :].strip()
        if not rest or ":" in found[0] or are_plays(rest, players, numbered=True):
            counts = "trick " if plain.startswith("trick") else ""
            return Line(number, Key.PLAY, rest, counts + found[1])
    if word := FIRST_WORD.match(said):
        line = line_of(number, KEYS[word[1].lower()], said[word.end() :])
        if suits(KEYS[word[1].lower()], line.value, players):
            return line
    seat, rest = players.leading(plain)
    return Line(number, seat, rest) if seat and suits(seat, rest, players) else None


def line_of(number: int, key: Key | Seat, value: str) -> Line:
    if key is Key.PLAY and (found := _NUMBERED.match(plain := fold(value))):
        return Line(number, key, plain[found.end() :], next(filter(None, found.groups())))
    if key not in (Key.TITLE, Key.DATE, Key.NAMES) and (found := _HASH_NUMBER.match(value)):
        return Line(number, key, value[found.end() :].strip())
    return Line(number, key, value)
