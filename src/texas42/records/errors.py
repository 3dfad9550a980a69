"""What is wrong with a record, and where."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from texas42.records.record import Record
from texas42.rules import SEATS, Texas42Error

_PROPER_NAMES = (*(seat.full_name for seat in SEATS), "Nel-O", "Sevens", "Plunge", "Splash")

Heard = Callable[[str], object]
"""Told each word of a line as it is taken up, so that the last is the one at fault."""


class RecordError(Texas42Error):
    """A record that cannot be read. `line` counts from 1, and is None for the whole file."""

    word: str | None = None
    """The word at fault, as it was typed, where the fault lies in one."""
    column: int | None = None
    """Where on the line that word starts, counting characters from 1."""
    so_far: Record | None = None
    """All that could be read before the fault, to the last good bid or play on its line."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        self.cause, self.line = message, line
        self.heard: list[str] = []
        if line is not None:
            first = message[0] if message.startswith(_PROPER_NAMES) else message[0].lower()
            message = f"Line {line}: {first}{message[1:]}"
        super().__init__(code, message)


@contextmanager
def on_line(number: int, value: str = "") -> Iterator[Heard]:
    """Lay any refusal at this line's door, keeping its code. It is about `value`, if given."""
    heard = [value] if value else []
    try:
        yield heard.append
    except Texas42Error as error:
        refusal = RecordError(error.code, error.message, number)
        refusal.heard = heard
        raise refusal from error
