"""`texas42 arena`: two bots over mirrored deals or whole games."""

from __future__ import annotations

import json
import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from texas42.cli.files import cores, progress_bar
from texas42.cli.output import complain
from texas42.rules import MalformedError, Rules

_MOST = 1_000_000
_USUAL_DEALS = 200
_SECONDS_BETWEEN_NOTES = 60

_PLAYER = (
    "beginner, club, champion, random, sampler, a Python module:function, or a command that "
    "speaks as `texas42 engine` does. champion+beginner is a partnership; champion@0.5 thinks "
    "half as hard."
)


def register(app: typer.Typer) -> None:
    app.command()(arena)


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent, named the same way.")],
    deals: Annotated[
        int | None,
        Option(min=1, max=_MOST, help=f"Deals, each played twice. {_USUAL_DEALS} if not given."),
    ] = None,
    games: Annotated[
        int | None, Option(min=1, max=_MOST, help="Play whole games instead, in mirrored pairs.")
    ] = None,
    auction: Annotated[
        bool | None,
        Option(
            "--auction/--forced-30",
            show_default=False,
            help="Bid for each deal, or (as usual) force a hand to 30 in its longest suit.",
        ),
    ] = None,
    rules: Annotated[str, Option(help="A preset and any changes: 'family splash=2'.")] = "hall",
    partner: Annotated[str | None, Option(help="Give A and B this same partner.")] = None,
    seed: Annotated[int, Option(help="Decides the deals and the players' luck.")] = 0,
    jobs: Annotated[
        int | None, Option(min=1, max=256, help="Processes. One for each core, if not given.")
    ] = None,
    calibration: Annotated[
        bool, Option("--calibration", help="Set the chances players state beside what happens.")
    ] = False,
    checkpoint: Annotated[
        Path | None, Option(help="Keep each pair in this file, and go on from what it holds.")
    ] = None,
    records: Annotated[
        Path | None,
        Option(metavar="DIR", help="Save every hand or game in this folder, as .42 records."),
    ] = None,
    timeout: Annotated[
        float, Option(min=0.01, max=86400, help="Seconds that a command has for each answer.")
    ] = 60,
    as_json: Annotated[
        bool, Option("--json", help="Print the report as one line of JSON.")
    ] = False,
) -> None:
    """Play A against B with the sides swapped, and give the edge, its interval and think times."""
    from texas42.lab.arena import Format, Match, Partnership, describe, run, summarise

    if games and (deals or auction is False):
        other = "--deals" if deals else "--forced-30"
        raise MalformedError("two-formats", f"Give --games or {other}, but not both.")
    if math.isnan(timeout):
        raise MalformedError("no-such-timeout", "A timeout is a number of seconds.")
    played_as = Format.GAMES if games else Format.AUCTION if auction else Format.FORCED
    sides = Partnership.parse(a, partner), Partnership.parse(b, partner)
    match = Match(*sides, played_as, Rules.parse(rules), seed, calibration)
    total = (games + 1) // 2 if games else deals or _USUAL_DEALS
    with _progress(total, checkpoint) as advance:
        pairs = run(
            match,
            total,
            jobs=jobs or cores(),
            timeout=timeout,
            save_to=checkpoint,
            records_to=records,
            on_pair=lambda pair: advance(),
        )
    summary = summarise(match, pairs)
    print(json.dumps(summary) if as_json else describe(summary))


@contextmanager
def _progress(total: int, checkpoint: Path | None) -> Iterator[Callable[[], None]]:
    """A bar on a terminal; in a log, a line now and then."""
    done, noted = 0, time.monotonic()

    def advance() -> None:
        nonlocal done, noted
        done += 1
        advance_bar()
        if not sys.stderr.isatty() and time.monotonic() - noted > _SECONDS_BETWEEN_NOTES:
            noted = time.monotonic()
            complain(f"{done:,} of {total:,} pairs played.")

    try:
        with progress_bar(total) as advance_bar:
            yield advance
    except KeyboardInterrupt:
        going_on = "The same command goes on from there." if checkpoint else ""
        complain(f"Stopped after {done:,} of {total:,} pairs. {going_on}")
        raise
