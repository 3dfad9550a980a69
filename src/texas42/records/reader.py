"""Text to a `Record`: sort the lines into headings and hands, then play each hand through."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, TypeVar

from texas42.records import asides, values
from texas42.records.blame import pinned
from texas42.records.errors import RecordError, on_line
from texas42.records.hands import play_hands
from texas42.records.keyed import Line
from texas42.records.keys import HAND_KEYS, Key
from texas42.records.lines import lines_of, name_lines
from texas42.records.names import read_names
from texas42.records.players import Players
from texas42.records.record import Record
from texas42.records.text import MAX_BYTES, check_size, decode, fold, mended, restore
from texas42.rules import Game, MalformedError, Rules, Score, Seat
from texas42.rules.errors import quoted

Value = TypeVar("Value")
Extras = list[tuple[str, str]]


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
    return _parse(decode(data), Record())


def parse(text: str, table: Record | None = None) -> Record:
    """The record in this text, with every bid and play checked. Raises `RecordError`.

    The rules and names that the text leaves out are the `table`'s. So is the score before a
    single hand; several hands are a game of their own.
    """
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    return _parse(mended(text), table or Record())


def _parse(text: str, table: Record) -> Record:
    """A line that is not understood is refused first, since the hands may depend on it."""
    faults: list[RecordError] = []
    record, players = Record(), Players()
    try:
        names, unseated = _names(name_lines(text), table)
        players = _players(names, text)
        record = _record(_until_fault(lines_of(text, players), faults), table, players, faults)
        record = replace(record, names=names, extras=(*record.extras, *unseated))
    except RecordError as error:
        faults.append(error)
    if not faults:
        return record
    refusal = pinned(faults[0], text, players)
    refusal.so_far = record if record.rounds else None
    raise refusal


def _until_fault(things: Iterable[Value], faults: list[RecordError]) -> list[Value]:
    kept: list[Value] = []
    try:
        for thing in things:
            kept.append(thing)
    except RecordError as error:
        faults.append(error)
    return kept


def _players(names: dict[Seat, str], text: str) -> Players:
    """Where nobody is placed in any other way, one seat is as good as another for "I"."""
    players = Players(names, asides.tellers_seat(text))
    return players if names or players.are_in(fold(text)) else Players(teller=Seat.S)


def _record(
    lines: list[Line], table: Record, players: Players, faults: list[RecordError]
) -> Record:
    if not lines:
        raise RecordError("empty", "The record is empty.")
    headings = [line for line in lines if line.key not in HAND_KEYS]
    _once(headings, Key.FORMAT, _check_format)
    title, extras = _free_text(headings)
    said = [line for line in headings if line.value]
    rules = _once(said, Key.RULES, _rules) or table.rules
    score = _once(said, Key.SCORE, lambda value: values.read_score(value, players))
    of_hands = (line for line in lines if line.key in HAND_KEYS)
    rounds = _until_fault(play_hands(Game(rules, score or Score()), of_hands, players), faults)
    if score is None and len(rounds) == 1 and _is_under_way(table, rules):
        score = table.score
    date = _once(headings, Key.DATE, restore)
    return Record(rules, tuple(rounds), score or Score(), title, date, extras=tuple(extras))


def _is_under_way(table: Record, rules: Rules) -> bool:
    """The table's score is one from which a hand under these rules could be played."""
    alike = rules.plays_for_points == table.rules.plays_for_points
    return alike and not Game(rules, table.score).winner


def _names(lines: Iterable[Line], table: Record) -> tuple[dict[Seat, str], Extras]:
    """Who sits where, and as `X-Names` whatever does not say."""
    names: dict[Seat, str] = {}
    unseated: Extras = []
    for line in lines:
        with on_line(line.number):
            if (seated := read_names(line.value)) is None:
                unseated.append(("X-Names", line.value))
            for seat, name in seated or ():
                if names.setdefault(seat, name) != name:
                    raise MalformedError(
                        "given-twice",
                        f"{seat.full_name} is named both {quoted(names[seat])} and {quoted(name)}. "
                        "Name the first hand's players, and note any change in a # comment.",
                    )
    moved = set(map(fold, names.values()))
    stayed = {seat: name for seat, name in table.names.items() if fold(name) not in moved}
    return stayed | names, unseated


def _free_text(lines: list[Line]) -> tuple[str | None, Extras]:
    """The title, and as `X-` lines the text that has no place of its own."""
    extras = [(x.key, restore(x.value)) for x in lines if isinstance(x.key, str) and x.key]
    title = _once(lines, Key.TITLE, restore)
    if lines and lines[0].key == "":
        if title is None:
            title = lines[0].value
        elif title != lines[0].value:
            extras.append(("X-Title", lines[0].value))
    return title, extras


def _once(lines: Iterable[Line], key: Key, reader: Callable[[str], Value]) -> Value | None:
    """The value of a heading, which may be repeated only if it says the same."""
    first: tuple[int, Value] | None = None
    for line in lines:
        if line.key is key:
            with on_line(line.number, line.value):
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
