"""What is wrong with a record, and where."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from texas42.rules import SEATS, Texas42Error

_PROPER_NAMES = (*(seat.full_name for seat in SEATS), "Nel-O", "Sevens", "Plunge", "Splash")


class RecordError(Texas42Error):
    """A record that cannot be read. `line` counts from 1, and is None for the whole file."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        if line is not None:
            first = message[0] if message.startswith(_PROPER_NAMES) else message[0].lower()
            message = f"Line {line}: {first}{message[1:]}"
        super().__init__(code, message)
        self.line = line


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Lay any refusal at this line's door, keeping its code."""
    try:
        yield
    except Texas42Error as error:
        raise RecordError(error.code, error.message, number) from error
