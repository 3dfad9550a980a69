"""Checking what is asked of a pad, and turning it into entries for its log."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from typing import Any

from texas42.rules import SEATS, IllegalError, MalformedError, Rules, Seat
from texas42.tables.pads.lines import scored
from texas42.tables.pads.names import seat_names
from texas42.tables.pads.pad import Json, Pad

MAX_ENTRIES = 2000


def start(names: Mapping[str, str], rules: Rules, shaker: Seat | None, now: float) -> Json:
    """A pad's first entry. With no shaker named, the first is drawn by lot."""
    return {
        "type": "start",
        "at": now,
        "names": seat_names(names),
        "rules": rules.options,
        "shaker": (shaker or secrets.choice(SEATS)).value,
    }


def entries_for(pad: Pad, change: Mapping[str, Any], now: float) -> list[Json]:
    """What to add to the log. A change whose id is there already adds nothing."""
    if change["id"] in pad.seen:
        return []
    if pad.version >= MAX_ENTRIES:
        raise IllegalError("pad-full", "This pad is full. Start a new one; the tally runs on.")
    # An entry that waited for the connection belongs to the evening on which it was made.
    at = min(max(change.get("at") or now, pad.started), now)
    entry = {"id": change["id"], "type": change["type"], "at": at}
    entries = [entry | _details(pad, change)]
    if change["type"] == "hand" and pad.game.winner:
        entries.insert(0, entry | {"type": "new-game"})
    return entries


def _details(pad: Pad, change: Mapping[str, Any]) -> Json:
    match change["type"]:
        case "hand":
            return {"hand": scored(_needed(change, "hand"), pad.rules)}
        case "correct":
            return {"line": _line(pad, change), "hand": scored(_needed(change, "hand"), pad.rules)}
        case "strike":
            return {"line": _line(pad, change)}
        case "undo":
            return {"target": _needed(change, "target")}
        case "shaker":
            return {"seat": _needed(change, "seat")}
        case "names":
            return {"names": seat_names(_needed(change, "names"))}
    return {}


def _needed(change: Mapping[str, Any], key: str) -> Any:
    if change.get(key) is None:
        raise MalformedError("incomplete-change", f'A "{change["type"]}" change needs its "{key}".')
    return change[key]


def _line(pad: Pad, change: Mapping[str, Any]) -> str:
    line = pad.line(_needed(change, "line"))
    if line is None:
        raise IllegalError("no-such-line", "That line is no longer on the pad.")
    return line.id
