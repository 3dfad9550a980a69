"""A file of finished pairs, one line each, from which a stopped match goes on."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from texas42.lab.arena.matches import Match, Pair
from texas42.rules import MalformedError


@contextmanager
def checkpoint(path: Path, match: Match) -> Iterator[tuple[list[Pair], Callable[[Pair], None]]]:
    """The pairs already in the file, and a way to add one by the same versions of the same bots.

    A file that is refused is left untouched.
    """
    heading = json.dumps(match.settings).encode() + b"\n"
    with path.open("a+b") as file:
        file.seek(0)
        found = file.readline(len(heading) + 4096)
        if found and found != heading:
            raise _another_match(path, found, match)
        lines = file.readlines()
        torn = lines.pop() if lines and not lines[-1].endswith(b"\n") else b""
        pairs = [_pair(path, number, line) for number, line in enumerate(lines, 2)]
        end = file.tell() - len(torn)
        first = pairs[0] if pairs else None

        def add(pair: Pair) -> None:
            nonlocal first, end
            first = first or pair
            _check_versions(path, first, pair)
            file.truncate(end)
            end += file.write((b"" if end else heading) + msgspec.json.encode(pair) + b"\n")
            file.flush()

        yield pairs, add


def _check_versions(path: Path, first: Pair, pair: Pair) -> None:
    for name, now in pair.versions.items():
        if (then := first.versions.get(name)) is None:
            why = "is from an earlier texas42, which did not note each bot's version"
        elif changed := sorted({part for part, _ in now.items() ^ then.items()}):
            why = f"holds pairs of another version of {name} (changed: {', '.join(changed)})"
        else:
            continue
        raise MalformedError(
            "another-version", f"{path} {why}, so no more can be added. Name another file."
        )


def _pair(path: Path, number: int, line: bytes) -> Pair:
    try:
        return msgspec.json.decode(line, type=Pair)
    except (ValueError, RecursionError):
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
