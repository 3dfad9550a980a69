"""Checking what the director asks, and turning it into entries for the log."""

from __future__ import annotations

from texas42.refusals import ForbiddenError
from texas42.rules import IllegalError, MalformedError
from texas42.tournament import commands, corrections, draws, entries, roster, settings, words
from texas42.tournament.commands import TournamentChange
from texas42.tournament.entries import Clocked, Later, Played
from texas42.tournament.matches import SIDES, Match, possible
from texas42.tournament.settings import LIVES, MOST_ENTRANTS
from texas42.tournament.state import FIRST, Tournament

MAX_ENTRIES = 30_000
"""A round robin of 128 has 8,128 matches."""


def start(asked: commands.NewTournament, seed: int, now: float) -> Tournament:
    t = Tournament(entries.Start(now, settings.checked(asked), seed))
    return t.after(roster.enter(t, asked.entrants, now, FIRST))


def entries_for(t: Tournament, change: TournamentChange, now: float) -> list[Later]:
    """What to add to the log. A change whose id is there already adds nothing."""
    at, id = now, str(change.id)
    if id in t.seen:
        return []
    if isinstance(change, commands.DiscardTournament):
        return [] if t.discarded else [entries.Discarded(at, id)]
    check_room(t)
    if isinstance(change, commands.UndoLast):
        return _undo(t, change, at, id)
    if t.discarded:
        raise IllegalError("thrown-away", "This has been thrown away. Undo that to go on with it.")
    if isinstance(change, commands.ResultChange):
        match = t.match(change.match)
        played = possible(_played(match, change), match, t.settings, t.rules)
        return corrections.result(t, match, played, change.later, at, id)
    if isinstance(change, commands.RosterChange):
        return roster.entries_for(t, change, at, id)
    if isinstance(change, commands.WorkClock):
        return [_clock(t, change, at, id)]
    if isinstance(change, commands.ChangeSettings):
        return corrections.requalified(t, _reset(t, change, at, id), change.later)
    if isinstance(change, commands.FinishEarly | commands.Reopen):
        return [entries.Finished(at, id, isinstance(change, commands.FinishEarly))]
    return _seating(t, change, at, id)


def check_allowed(change: TournamentChange, own: bool) -> None:
    if isinstance(change, commands.DiscardTournament) and not own:
        raise not_for_a_helper()


def not_for_a_helper() -> ForbiddenError:
    return ForbiddenError("not-director", "Only the one who started this can do that.")


def check_room(t: Tournament) -> None:
    if len(t.log) >= MAX_ENTRIES:
        raise IllegalError(
            "tournament-full", "This tournament is full, and can take no more changes."
        )


def locked(t: Tournament) -> list[str]:
    """The settings on which matches already drawn depend."""
    if not t.rounds:
        return []
    fixed = ["format", "rules", "pools", "divisions", "seeding"]
    if t.settings.stages[t.stage] in LIVES:
        fixed += ["rounds", "then", "advance", "bracket_size", "afresh"]
        fixed += ["third_place"] * any(it.slot.startswith("third") for it in t.matches.values())
    return fixed


def clock_offers(t: Tournament) -> list[str]:
    if not t.open or not (t.settings.minutes or t.settings.forfeit_after):
        return []
    if t.clock.began is None:
        return ["start"]
    if t.clock.left is not None:
        return ["resume", "add", "reset"]
    return ["pause", "add", "reset"] if t.clock.ends else ["reset"]


def _seating(
    t: Tournament,
    change: commands.DrawRound
    | commands.UndrawRound
    | commands.SeatTheIdle
    | commands.SwapPlaces
    | commands.MoveMatch,
    at: float,
    id: str,
) -> list[Later]:
    if isinstance(change, commands.DrawRound):
        return [draws.draw(t, at, id)]
    if not t.rounds:
        raise IllegalError("not-drawn", "Nothing has been drawn yet.")
    match change:
        case commands.UndrawRound():
            return corrections.undraw(t, change.later, at, id)
        case commands.SwapPlaces():
            return roster.swap(t, change, at, id)
        case commands.SeatTheIdle():
            if seated := roster.seat_idle(t, at, id):
                return seated
            raise IllegalError("too-few", "Those who are sitting out do not make up a match.")
        case commands.MoveMatch():
            if t.match(change.match).done:
                raise IllegalError("match-over", "That match is over.")
            if change.table > (t.settings.tables or MOST_ENTRANTS):
                raise IllegalError("no-such-table", f"There is no table {change.table}.")
            return [entries.Moved(at, id, change.match, change.table)]


def _played(match: Match, change: commands.ResultChange) -> Played:
    match change:
        case commands.ClearResult():
            return Played()
        case commands.ForfeitMatch():
            sides = SIDES if change.side == "both" else (change.side,)
            return Played(() if match.done else match.played.games, forfeit=sides)
        case commands.SettleDispute():
            if change.version >= len(match.versions):
                raise IllegalError("no-such-report", "That report is no longer in question.")
            return match.versions[change.version]
    if (change.marks is None) == (not change.games):
        raise MalformedError("incomplete-result", "Give one game's marks, or all the games.")
    if change.marks is None:
        return Played(change.games or (), change.called)
    games = match.played.games
    number = change.game or (1 if match.best_of == 1 else len(games) + 1)
    if number > len(games) + 1:
        raise IllegalError("game-missing", f"Game {len(games) + 1} has no result yet.")
    called = change.called or (match.played.called and number < len(games))
    return Played((*games[: number - 1], change.marks, *games[number:]), called)


def _undo(t: Tournament, change: commands.UndoLast, at: float, id: str) -> list[Later]:
    """An earlier result is undone by entering what was there before it, as a correction."""
    target = str(change.target)
    if t.changes and t.changes[-1].id == target:
        return [entries.Undone(at, id, target)]
    its = [entry for entry in t.changes if entry.id == target]
    if not its and target in t.seen:
        return []
    if len(its) == 1 and isinstance(entry := its[0], entries.Result) and not t.discarded:
        told = [
            it for it in t.changes if isinstance(it, entries.Result) and it.match == entry.match
        ]
        if told[-1] is entry:
            before = told[-2].played if len(told) > 1 else Played()
            return corrections.result(t, t.match(entry.match), before, change.later, at, id)
    raise IllegalError("cannot-undo", "Something else has been done since. Undo that first.")


def _clock(t: Tournament, change: commands.WorkClock, at: float, id: str) -> Clocked:
    if change.do not in clock_offers(t):
        timed = t.settings.minutes or t.settings.forfeit_after
        why = "The clock cannot do that just now." if timed else "These rounds are not timed."
        raise IllegalError("no-clock", why)
    clock, minutes = t.clock, t.settings.minutes
    left = max(0.0, (clock.ends or at) - at) if clock.left is None else clock.left
    if change.do == "start":
        return Clocked(at, id, at, at + 60 * minutes if minutes else None)
    if change.do == "reset":
        return Clocked(at, id)
    if change.do == "add":
        left = min(left + 60 * change.minutes, 86400)
    if change.do == "pause" or (change.do == "add" and clock.left is not None):
        return Clocked(at, id, clock.began, None, left)
    return Clocked(at, id, clock.began, at + left)


def _reset(t: Tournament, change: commands.ChangeSettings, at: float, id: str) -> entries.Reset:
    new = settings.checked(change.settings)
    for name in locked(t):
        if getattr(new, name) != getattr(t.settings, name):
            raise IllegalError(
                "already-drawn",
                f"\N{LEFT DOUBLE QUOTATION MARK}{words.label(name)}\N{RIGHT DOUBLE QUOTATION MARK} "
                "cannot change once matches have been drawn by it.",
            )
    for entrant in map(t.entrants.__getitem__, t.present):
        if new.tables and entrant.keeps and entrant.keeps > new.tables:
            raise IllegalError("table-kept", f"{entrant.name} keeps table {entrant.keeps}.")
    return entries.Reset(at, id, new)
