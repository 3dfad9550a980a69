"""`texas42 mine`: find puzzles in bot games."""

from __future__ import annotations

import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from texas42.rules import MalformedError

if TYPE_CHECKING:
    from texas42.coach.puzzles import Puzzle


def register(app: typer.Typer) -> None:
    app.command()(mine)


def mine(
    file: Annotated[Path, typer.Argument(help="The puzzles, a line each. It is added to.")],
    count: Annotated[int, typer.Option(min=0, help="Stop when the file has this many.")] = 500,
    seed: Annotated[int, typer.Option(min=0, help="The same seed finds the same puzzles.")] = 0,
    recheck: Annotated[
        bool,
        typer.Option("--recheck", help="First judge again those it has, and drop any unclear."),
    ] = False,
) -> None:
    """Mine puzzles from bot games. Stop it at any time; run again, it carries on."""
    from rich.console import Console
    from rich.progress import track

    from texas42.coach.puzzles import mining

    console, quiet = Console(stderr=True), not sys.stderr.isatty()
    puzzles = _read(file)
    if recheck:
        old = track(puzzles, "Checking", console=console, transient=True, disable=quiet)
        judged = (mining.puzzle_at(puzzle.position, puzzle.id) for puzzle in old)
        still = [puzzle for puzzle in judged if puzzle]
        print(f"{len(still)} of {len(puzzles)} are still clear.")
        puzzles = still
    draft = file.with_name(file.name + ".new")
    draft.write_text("".join(puzzle.as_line() for puzzle in puzzles), encoding="utf-8")
    draft.replace(file)

    wanted = max(0, count - len(puzzles))
    new = islice(mining.mine(seed, puzzles), wanted)
    with file.open("a", encoding="utf-8", buffering=1) as out:
        for puzzle in track(new, "Mining", wanted, console=console, transient=True, disable=quiet):
            out.write(puzzle.as_line())
            puzzles.append(puzzle)
    print(f"{len(puzzles)} puzzle{'s' * (len(puzzles) != 1)}.")
    for theme, number in Counter(puzzle.theme for puzzle in puzzles).most_common():
        print(f"{number:5}  {theme.spoken}")


def _read(file: Path) -> list[Puzzle]:
    """The puzzles so far, without a last line that was cut off as it was written."""
    from texas42.coach.puzzles.puzzle import read_lines

    lines = file.read_text("utf-8", "replace").splitlines(keepends=True) if file.exists() else []
    if lines and lines[-1].startswith('{"id": ') and not lines[-1].endswith("\n"):
        lines.pop()
    try:
        return read_lines(lines)
    except MalformedError as error:
        raise MalformedError(error.code, f"{file}: {error.message} It is left as it was.") from None
