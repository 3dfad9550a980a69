"""`texas42 hint`: what the seat to act should do where a record stops, and why."""

from __future__ import annotations

import textwrap

import typer

from texas42 import coach
from texas42.cli.files import AsJson, Files, run_on_files
from texas42.coach import Hint
from texas42.coach.words import percent, spoken
from texas42.records import Record
from texas42.rules import Bidding, Declaring, IllegalError


def register(app: typer.Typer) -> None:
    app.command()(hint)


def hint(files: Files, as_json: AsJson = False) -> None:
    """Say what to do where a record stops, and why. Only the mover's hand is needed, or used."""
    run_on_files(files, _hint, as_json=as_json, show=_show, to_json=lambda found: found.as_json())


def _hint(record: Record) -> Hint:
    if not record.rounds:
        raise IllegalError("no-deal", "This record has no hand in it to give a hint on.")
    return coach.hint(record.game.view())


def _show(advice: Hint) -> str:
    view = advice.view
    verb = {Bidding: "bid", Declaring: "name"}.get(type(view.phase), "play the")
    deed = f"{verb} {spoken(advice.action)}".replace("bid pass", "pass")
    lines = [f"{view.seat.full_name} should {deed}.", _wrapped(advice.why), ""]
    if working := advice.working:
        lines += [*(_wrapped(line, "  ") for line in working), ""]
    return "\n".join([*lines, *_table(advice)])


def _table(advice: Hint) -> list[str]:
    bidding = isinstance(advice.view.phase, Bidding)
    width = max(len(spoken(option.action)) for option in advice.options)
    lines = [f"  {'':{width}}{'  makes it' * bidding}  wins the hand  wins the game"]
    for option in advice.options:
        makes = f"{'' if option.makes is None else percent(option.makes):>10}" * bidding
        lines.append(
            f"  {spoken(option.action):{width}}{makes}  {percent(option.chance):>13}  "
            f"{percent(option.game_chance):>13}  {advice.standing(option.action) or ''}".rstrip()
        )
    return lines


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, 78, initial_indent=indent, subsequent_indent=2 * indent, break_on_hyphens=False
    )
