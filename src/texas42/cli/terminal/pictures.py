"""Dominoes and the marks of ALL, drawn in characters."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text

_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
"""The places of each number's pips in a three-by-three square, read across and then down."""

_TO_ASCII = str.maketrans("╭╮╰╯├┤┬┴─│●", "..''++.'-|o")
_FACE = "#1c1a17 on #f3ecd9"
_BARRED_FACE = "#55524c on #a19c90"
_GAP = 2

_ALL = (
    ("  /\\    |    |  ", "  12    4    6  "),
    (" /--\\   |    |  ", " 1332   4    6  "),
    ("/    \\  |__  |__", "1    2  455  677"),
)
"""Each row of the word, and the stroke that each of its characters belongs to."""


class Tile(NamedTuple):
    """A domino to draw, with lines of caption under it."""

    name: str
    captions: tuple[str, ...]
    barred: bool = False


def can_draw(encoding: str) -> bool:
    try:
        "".join(map(chr, _TO_ASCII)).encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


def row_of(tiles: Sequence[Tile], width: int, *, sideways: bool, in_ascii: bool) -> Iterator[Text]:
    """The lines of a row of dominoes, which runs on to a further row in a narrow window."""
    faces = [(_sideways if sideways else _upright)(tile.name) for tile in tiles]
    across = len(faces[0][0])
    to_a_row = max(1, (width + _GAP) // (across + _GAP))
    for start in range(0, len(tiles), to_a_row):
        row = list(zip(tiles, faces, strict=True))[start : start + to_a_row]
        for level in range(len(faces[0])):
            yield Text(" " * _GAP).join(
                Text(
                    face[level].translate(_TO_ASCII) if in_ascii else face[level],
                    _BARRED_FACE if tile.barred else _FACE,
                )
                for tile, face in row
            )
        for captions in zip_longest(*(tile.captions for tile, _ in row), fillvalue=""):
            yield Text((" " * _GAP).join(words.center(across) for words in captions).rstrip())


def marks_drawn(marks: int) -> list[str]:
    """ALL, as far as these marks spell it, with dots for the strokes still to come."""
    return [
        "".join(
            c if stroke == " " or int(stroke) <= marks else "."
            for c, stroke in zip(row, strokes, strict=True)
        )
        for row, strokes in _ALL
    ]


def _upright(name: str) -> list[str]:
    top, bottom = ([f"│{line}│" for line in _end(end, False)] for end in name.split("-"))
    return ["╭─────╮", *top, "├─────┤", *bottom, "╰─────╯"]


def _sideways(name: str) -> list[str]:
    ends = zip(*(_end(end, True) for end in name.split("-")), strict=True)
    return ["╭─────┬─────╮", *(f"│{left}│{right}│" for left, right in ends), "╰─────┴─────╯"]


def _end(number: str, sideways: bool) -> list[str]:
    places = _PIPS[int(number)]
    grid = [["●" if str(3 * row + n) in places else " " for n in range(3)] for row in range(3)]
    return [" ".join(row) for row in (zip(*grid, strict=True) if sideways else grid)]
