"""A match as a folder of `.42` records, two for each pair."""

from __future__ import annotations

from pathlib import Path

from texas42.lab.arena.matches import Pair
from texas42.rules import MalformedError, Side


def save_records(folder: Path, pair: Pair) -> None:
    """No file is written over, unless it is the start of the same record."""
    if not pair.records:
        raise MalformedError(
            "no-records", "This checkpoint is from an earlier texas42, which kept no records."
        )
    for side, record in zip(Side, pair.records, strict=True):
        file, data = folder / f"pair-{pair.number:06}-a-{side.lower()}.42", record.encode()
        if file.exists() and not data.startswith(file.read_bytes()):
            raise MalformedError(
                "other-records", f"{file} is there already, and differs. Name another folder."
            )
        file.write_bytes(data)
