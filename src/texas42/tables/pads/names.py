"""The four names on a pad. The tally knows people by them, so no two may be alike."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping

from texas42.rules import SEATS, MalformedError
from texas42.rules.errors import quoted

LONGEST_NAME = 24


def seat_names(given: Mapping[str, str]) -> dict[str, str]:
    """Names tidied, with the seat's own name for any left blank."""
    names = {seat.value: _tidy(given.get(seat, "")) or seat.full_name for seat in SEATS}
    taken = set()
    for name in names.values():
        if len(name) > LONGEST_NAME:
            raise MalformedError(
                "name-too-long",
                f"{quoted(name)} is too long. A name has up to {LONGEST_NAME} letters.",
            )
        if name.casefold() in taken:
            raise MalformedError(
                "same-name",
                f"Two players are called {quoted(name)}. Add an initial, to tell them apart.",
            )
        taken.add(name.casefold())
    return names


def _tidy(name: str) -> str:
    shown = (c for c in " ".join(name.split()) if c.isprintable() or c == "\N{ZERO WIDTH JOINER}")
    return unicodedata.normalize("NFC", "".join(shown)).strip()
