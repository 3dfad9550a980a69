"""Text to a `Record`: sort the lines into headings and hands, then play each hand through."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, TypeVar

from texas42.records import values
from texas42.records.errors import RecordError, on_line
from texas42.records.hands import HAND_KEYS, play_hand, split_hands
from texas42.records.lines import Key, Line, lines_of
from texas42.records.record import Record
from texas42.records.text import MAX_BYTES, check_size, decode, fold, mended, restore
from texas42.rules import HALL, Game, MalformedError, Rules, Score, Seat
from texas42.rules.errors import quoted

Value = TypeVar("Value")


def read(source: str | os.PathLike[str] | BinaryIO) -> Record:
    """The record in a file, given by its path or open for reading bytes."""
    try:
        if isinstance(source, str | os.PathLike):
            with Path(source).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        else:
            data = source.read(MAX_BYTES + 1)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise RecordError("unreadable", f"The file cannot be read: {cause}.") from error
    return _parse(decode(data))


def parse(text: str) -> Record:
    """The record in this text, with every bid and play checked. Raises `RecordError`."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    return _parse(mended(text))


def _parse(text: str) -> Record:
    headings: list[Line] = []
    of_hands: list[Line] = []
    for line in lines_of(text):
        (of_hands if line.key in HAND_KEYS else headings).append(line)
    if not headings and not of_hands:
        raise RecordError("empty", "The record is empty.")
    record = _headed(headings)
    game, rounds = Game(record.rules, record.score), []
    for lines in split_hands(of_hands):
        game = play_hand(game, lines)
        assert game.round is not None
        rounds.append(game.round)
    return replace(record, rounds=tuple(rounds))


def _headed(lines: list[Line]) -> Record:
    """A record with no hands yet. Text that has no place of its own is kept as an `X-` line."""
    _once(lines, Key.FORMAT, _check_format)
    extras = [(key, restore(text)) for _, key, text in lines if isinstance(key, str) and key]
    title = _once(lines, Key.TITLE, restore)
    if lines and lines[0].key == "":
        if title is None:
            title = lines[0].value
        elif title != lines[0].value:
            extras.append(("X-Title", lines[0].value))
    names: dict[Seat, str] = {}
    for line in lines:
        if line.key is Key.NAMES:
            if (seated := values.read_names(line.value)) is None:
                extras.append(("X-Names", line.value))
            names |= seated or {}
    return Record(
        rules=_once(lines, Key.RULES, _rules) or HALL,
        score=_once(lines, Key.SCORE, values.read_score) or Score(),
        title=title,
        date=_once(lines, Key.DATE, restore),
        names=names,
        extras=tuple(extras),
    )


def _once(lines: Iterable[Line], key: Key, reader: Callable[[str], Value]) -> Value | None:
    """The value of a heading, which may be repeated only if it says the same."""
    first: tuple[int, Value] | None = None
    for line in lines:
        if line.key is key:
            with on_line(line.number):
                value = reader(line.value)
                first = first or (line.number, value)
                if value != first[1]:
                    raise MalformedError(
                        "given-twice",
                        f"One file is one game, and line {first[0]} already gave its {key}.",
                    )
    return first[1] if first else None


def _rules(text: str) -> Rules:
    return Rules.parse(fold(text).replace("'", "").rstrip("."))


def _check_format(text: str) -> None:
    if fold(text) != "1":
        raise MalformedError(
            "no-such-format",
            f"This record is in format {quoted(text)}, and this texas42 reads only format 1.",
        )
