"""`texas42 solve`: what each play brings when all four hands are open."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import typer

from texas42.cli.files import AsJson, Files, run_on_files
from texas42.rules import Domino, IllegalError, Playing
from texas42.rules.dominoes import ALL_POINTS

if TYPE_CHECKING:
    from texas42.records import Record


class _Solved(NamedTuple):
    phase: Playing
    values: dict[Domino, int]


def register(app: typer.Typer) -> None:
    app.command()(solve)


def solve(files: Files, as_json: AsJson = False) -> None:
    """Value each play where a record stops, with all hands open and perfect play."""
    run_on_files(files, _solve, as_json=as_json, show=_show, to_json=_to_json, spread="threads")


def _solve(record: Record) -> _Solved:
    from texas42.engine import solver

    if not record.rounds:
        raise IllegalError("no-deal", "This record has no hand in it to solve.")
    last = record.rounds[-1]
    values = solver.solve(last)
    assert isinstance(last.phase, Playing)
    return _Solved(last.phase, values)


def _to_json(solved: _Solved) -> dict[str, object]:
    values = {str(domino): points for domino, points in solved.values.items()}
    return {"turn": solved.phase.turn, "values": values}


def _show(solved: _Solved) -> str:
    phase, values = solved
    contract, bidders = phase.contract, " and ".join(s.full_name for s in phase.contract.side.seats)
    needed = contract.points_to_win(contract.side)
    lines = [
        f"{contract.bidder.full_name} bid {contract.bid.spoken} in {contract.declaration.spoken}. "
        f"It is {phase.turn.full_name}'s {'play' if phase.trick else 'lead'}.",
        "With all hands open and perfect play"
        + (f", {bidders} end with:" if needed else ", the bid is:"),
    ]
    ordered = sorted(values, key=values.__getitem__, reverse=phase.turn.side is contract.side)
    for domino in ordered:
        points = values[domino]
        outcome = "made" if points >= (needed or ALL_POINTS) else "set"
        figure = f"{points:2} point{'s' if points != 1 else ' '}  " if needed else ""
        best = "best" if points == values[ordered[0]] != values[ordered[-1]] else ""
        lines.append(f"  {domino}  {figure}{outcome:4}  {best}".rstrip())
    return "\n".join(lines)
