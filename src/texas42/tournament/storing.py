"""A tournament as it is stored, listed and read back. A damaged entry is passed over."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct

from texas42.rules import Texas42Error
from texas42.stored import Json, sealed, unsealed
from texas42.tournament import draws
from texas42.tournament.entries import Access, Entry, Later, SavedLater, Start
from texas42.tournament.settings import HallSettings
from texas42.tournament.state import Tournament

KIND = "tournament"


class TournamentSummary(Struct):
    """Enough for a list of them, and of the regulars. It is stored beside the log."""

    settings: HallSettings
    status: draws.Status
    round: int
    started: float
    entrants: list[str]
    discarded: bool


class TooDamagedError(Texas42Error):
    """Neither its start nor its summary can be read."""


class _Change(Struct):
    entry: SavedLater | Access


def summary(t: Tournament) -> TournamentSummary:
    entrants = [it.name for it in t.entrants.values() if t.rounds or it.number not in t.left]
    return TournamentSummary(
        t.settings, draws.status(t), t.round, t.start.at, entrants, t.discarded
    )


def written(value: Entry | TournamentSummary) -> Json:
    """By way of JSON, in which a tuple is a list, so that the seal fits what is read back."""
    return sealed(msgspec.json.decode(msgspec.json.encode(value)))


def read_summary(stored: Json) -> TournamentSummary | None:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(unsealed(stored), TournamentSummary)
    return None


def read(bodies: Sequence[Json], listed: Json) -> Tournament:
    """Where the start is lost, the summary has all of it but the seed."""
    log, lost = _log(bodies[1:])
    with suppress(msgspec.ValidationError, IndexError):
        return Tournament(msgspec.convert(unsealed(bodies[0]), Start), log, lost)
    if about := read_summary(listed):
        return Tournament(Start(about.started, about.settings, 0), log, lost + 1)
    raise TooDamagedError(
        "damaged", "This tournament is too damaged to open. A backup may have it."
    )


def read_on(t: Tournament, bodies: Sequence[Json]) -> Tournament | None:
    """With the entries made since. None if it must be read afresh, as after a restore."""
    log, _ = _log(bodies)
    return t.after(log) if bodies and len(log) == len(bodies) else None


def _log(bodies: Sequence[Json]) -> tuple[list[Later], int]:
    log: list[Later] = []
    kept = [body for body in bodies if body.get("type") != "restored"]
    for body in kept:
        with suppress(msgspec.ValidationError):
            log.append(msgspec.convert({"entry": unsealed(body)}, _Change).entry)
    return log, len(kept) - len(log)
