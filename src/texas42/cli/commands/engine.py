"""`texas42 engine`: a bot that other programs drive, one line of JSON at a time."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from typing import Annotated, Any, BinaryIO

import typer

from texas42 import bots
from texas42.cli.output import explain
from texas42.lab.versions import of_built_in
from texas42.records import MAX_BYTES, parse
from texas42.rules import IllegalError, MalformedError, View
from texas42.rules.errors import quoted


def register(app: typer.Typer) -> None:
    app.command()(engine)


def engine(
    level: Annotated[
        str | None, typer.Option(help="beginner, club or champion. The strongest, if not given.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same answers.")] = 0,
) -> None:
    """Read {"record": TEXT} lines, and answer each with {"action"} or {"error"}."""
    level = bots.LEVELS[-1] if level is None else level
    if level not in bots.LEVELS:
        raise MalformedError(
            "no-such-level",
            f"There is no level called {quoted(level)}. The levels are {', '.join(bots.LEVELS)}.",
        )
    if level != bots.LEVELS[0]:
        bots.warm_up()
    version = " ".join(of_built_in(level).values())
    # JSON may spell each byte of a record with six.
    for line in _lines(sys.stdin.buffer, 7 * MAX_BYTES):
        answer: dict[str, object]
        try:
            request = _request_in(line)
            view = _view_in(request["record"])
            answer = {"action": str(bots.choose_strictly(view, level, seed=seed))}
            if request.get("opening") is True:
                answer["version"] = version
        except Exception as error:
            answer = {"error": {"line": getattr(error, "line", None), "message": explain(error)}}
        print(json.dumps(answer), flush=True)


def _lines(stream: BinaryIO, longest: int) -> Iterator[bytes | None]:
    """Each line; None for one that is too long, which is passed over without being kept."""
    while line := stream.readline(longest):
        fits = len(line) < longest
        while len(line) == longest and not line.endswith(b"\n"):
            line = stream.readline(longest)
        yield line if fits else None


def _request_in(line: bytes | None) -> dict[str, Any]:
    if line is None:
        raise MalformedError("too-long", "That line is far too long to hold a record of 42.")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict) or not isinstance(request.get("record"), str):
        raise MalformedError(
            "bad-request", 'Each line must be JSON like {"record": "Shaker: W\\nN: 6-6 ..."}.'
        )
    return request


def _view_in(text: str) -> View:
    record = parse(text)
    if not record.rounds:
        raise IllegalError("no-deal", "This record has no hand in it.")
    return record.game.view()
