"""`texas42 mine`: find puzzles in bot games."""

from __future__ import annotations

from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from texas42.cli.files import progress_bar
from texas42.coach import Theme
from texas42.coach.puzzles import Puzzle, mining
from texas42.coach.puzzles.puzzle import read_lines
from texas42.rules import MalformedError


def register(app: typer.Typer) -> None:
    app.command()(mine)


def mine(
    file: Annotated[Path, typer.Argument(help="The puzzles, a line each. It is added to.")],
    count: Annotated[int, typer.Option(min=0, help="Stop when the file has this many.")] = 500,
    seed: Annotated[int, typer.Option(min=0, help="The same seed finds the same puzzles.")] = 0,
    theme: Annotated[Theme | None, typer.Option(help="Add only puzzles on this theme.")] = None,
    recheck: Annotated[
        bool,
        typer.Option("--recheck", help="First judge again those it has, and drop any unclear."),
    ] = False,
) -> None:
    """Mine puzzles from bot games. Stop it at any time; run again, it carries on."""
    puzzles = _read(file)
    if recheck:
        puzzles = _still_clear(puzzles)
    draft = file.with_name(file.name + ".new")
    draft.write_text("".join(puzzle.as_line() for puzzle in puzzles), encoding="utf-8")
    draft.replace(file)

    wanted = max(0, count - len(puzzles))
    with file.open("a", encoding="utf-8", buffering=1) as out, progress_bar(wanted) as advance:
        for puzzle in islice(mining.mine(seed, puzzles, theme), wanted):
            out.write(puzzle.as_line())
            puzzles.append(puzzle)
            advance()
    print(f"{len(puzzles)} puzzle{'s' * (len(puzzles) != 1)}.")
    for each, number in Counter(puzzle.theme for puzzle in puzzles).most_common():
        print(f"{number:5}  {each.spoken}")


def _still_clear(puzzles: list[Puzzle]) -> list[Puzzle]:
    still = []
    with progress_bar(len(puzzles)) as advance:
        for old in puzzles:
            if judged := mining.puzzle_at(old.position, old.id):
                still.append(judged)
            advance()
    print(f"{len(still)} of {len(puzzles)} are still clear.")
    return still


def _read(file: Path) -> list[Puzzle]:
    """The puzzles so far, without a last line that was cut off as it was written."""
    lines = file.read_text("utf-8", "replace").splitlines(keepends=True) if file.exists() else []
    if lines and lines[-1].startswith('{"id": ') and not lines[-1].endswith("\n"):
        lines.pop()
    try:
        return read_lines(lines)
    except MalformedError as error:
        raise MalformedError(error.code, f"{file}: {error.message} It is left as it was.") from None
