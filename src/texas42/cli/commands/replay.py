"""`texas42 replay`: check a record, and tell it trick by trick."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import typer

from texas42.cli.files import AsJson, Files, run_on_files
from texas42.cli.terminal.story import tell
from texas42.records import Record
from texas42.rules import Action, Result, Round


def register(app: typer.Typer) -> None:
    app.command()(replay)


def replay(files: Files, as_json: AsJson = False) -> None:
    """Check records against the rules, and tell each hand trick by trick."""
    run_on_files(files, lambda record: record, as_json=as_json, show=tell, to_json=_replayed)


def _replayed(record: Record) -> dict[str, Any]:
    game = record.game
    return {
        "hands": [_hand(played) for played in record.rounds],
        "turn": game.round.turn if game.round else None,
        "legal": _names(game.round.legal) if game.round else [],
        "score": game.score._asdict(),
        "winner": game.winner,
    }


def _hand(played: Round) -> dict[str, Any]:
    steps = [
        {"seat": before.turn, "legal": _names(before.legal), "action": str(action)}
        for before, action in played.steps()
    ]
    return {"steps": steps, "result": played.result and _result(played.result)}


def _result(result: Result) -> dict[str, Any]:
    return {
        "bidder": result.bidder,
        "made": result.made,
        "marks": result.marks._asdict(),
        "points": result.points and result.points._asdict(),
        "trick_winners": result.trick_winners,
    }


def _names(actions: Iterable[Action] | None) -> list[str] | None:
    return None if actions is None else [str(action) for action in actions]
