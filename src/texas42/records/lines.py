"""A record's lines: each one's number, key and value."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import get_close_matches
from enum import Enum, auto
from typing import NamedTuple

from texas42.records.errors import RecordError
from texas42.records.notation import SEAT_NAMES
from texas42.records.text import fold
from texas42.rules import Seat
from texas42.rules.errors import quoted


class Key(Enum):
    FORMAT = auto()
    TITLE = auto()
    DATE = auto()
    NAMES = auto()
    RULES = auto()
    SCORE = auto()
    SHAKER = auto()
    CONTRACT = auto()
    BIDS = auto()
    TRUMPS = auto()
    PLAY = auto()
    RESULT = auto()

    def __str__(self) -> str:
        return self.name.title()


class Line(NamedTuple):
    number: int
    key: Key | Seat | str
    """A plain `str` is an `X-` key as it was written, or "" for a title with no key."""
    value: str


_KEYS: dict[str, Key | Seat] = {
    **{key.name.lower().removesuffix("s") + ending: key for key in Key for ending in ("", "s")},
    **SEAT_NAMES,
}
_BREAK = re.compile("\r{0,2}\n|[\r\v\x85\u2028\u2029]")
_COLON = re.compile("[:\N{FULLWIDTH COLON}]")
_END_OF_FILE = "\x1a"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")


def lines_of(text: str) -> Iterator[Line]:
    """Every line that says something. A line that is not understood is an error."""
    text = _COLOUR_CODE.sub("", text.rstrip(_END_OF_FILE))
    first = True
    for number, whole in enumerate(_BREAK.split(text), 1):
        said = whole.partition("#")[0].lstrip("\ufeff").strip()
        if not said or not (said.isascii() or fold(said)):
            continue
        key, *value = _COLON.split(said, 1)
        if value:
            yield Line(number, _key(key.strip(), number), value[0].strip())
        elif first:
            yield Line(number, "", said)
        else:
            raise RecordError(
                "no-key",
                f"{quoted(said)} has no key. Start each line with one and a colon, as in "
                '"Play: 6-4", or with # to make it a comment.',
                number,
            )
        first = False


def is_extra_key(key: str) -> bool:
    breaks_the_line = "#" in key or _COLON.search(key) or _BREAK.search(key)
    return fold(key).startswith("x-") and not breaks_the_line


def _key(written: str, number: int) -> Key | Seat | str:
    name = fold(written)
    if name in _KEYS:
        return _KEYS[name]
    if is_extra_key(written):
        return written
    if close := get_close_matches(name[:40], _KEYS, 1, 0.65):
        meant = _KEYS[close[0]]
        advice = f"Did you mean {meant.full_name if isinstance(meant, Seat) else meant}?"
    else:
        advice = f"The keys are {', '.join(map(str, Key))}, the four seats, and any that start X-."
    raise RecordError("no-such-key", f"There is no key called {quoted(written)}. {advice}", number)
