"""A file of finished pairs, one line each, from which a stopped match goes on."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from texas42.lab.arena.matches import Match, Pair
from texas42.rules import MalformedError

_PAIR = TypeAdapter(Pair)


@contextmanager
def checkpoint(path: Path, match: Match) -> Iterator[tuple[list[Pair], Callable[[Pair], None]]]:
    """The pairs already in the file, and a way to add one. Any other file is left untouched."""
    heading = json.dumps(match.settings).encode() + b"\n"
    with path.open("a+b") as file:
        file.seek(0)
        found = file.readline(len(heading) + 4096)
        if found and found != heading:
            raise _another_match(path, found, match)
        lines = file.readlines()
        torn = lines.pop() if lines and not lines[-1].endswith(b"\n") else b""
        pairs = [_pair(path, number, line) for number, line in enumerate(lines, 2)]
        file.truncate(file.tell() - len(torn))

        def write(line: bytes) -> None:
            file.write(line)
            file.flush()

        if not found:
            write(heading)
        yield pairs, lambda pair: write(_PAIR.dump_json(pair) + b"\n")


def _pair(path: Path, number: int, line: bytes) -> Pair:
    try:
        return _PAIR.validate_json(line)
    except ValidationError:
        raise MalformedError(
            "bad-checkpoint", f"Line {number} of {path} is damaged. Take it out and run again."
        ) from None


def _another_match(path: Path, heading: bytes, match: Match) -> MalformedError:
    try:
        theirs = json.loads(heading)
        key = next(key for key, value in match.settings.items() if theirs[key] != value)
        what = f"holds another match: its {key} is {theirs[key]}, not {match.settings[key]}"
    except (ValueError, LookupError, TypeError, StopIteration, RecursionError):
        what = "is not the checkpoint of a match"
    return MalformedError("bad-checkpoint", f"{path} {what}. Name another file.")
