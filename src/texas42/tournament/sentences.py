"""What a tournament says of its rules, its matches and its changes."""

from __future__ import annotations

import math
from collections.abc import Sequence

from texas42.rules import Rules
from texas42.scenes.rulebook import rules_name
from texas42.tournament import brackets, entries, words
from texas42.tournament.entries import PLAYOFF, Later, Played
from texas42.tournament.matches import SIDES, Match
from texas42.tournament.settings import LIVES, MOST_ENTRANTS, HallSettings
from texas42.tournament.state import Tournament

_GAMES = {1: "one game", 3: "best of three games", 5: "best of five games"}
_FROM_THE_END = ("Final", "Semi-final", "Quarter-final")
_PARTS = {"final": "Final", "again": "Deciding final", "third": "Third place"}
_CHANGES: dict[type[Later], str] = {
    entries.Distinct: "telling two names apart",
    entries.Moved: "the change of table",
    entries.Clocked: "the change to the clock",
    entries.Reset: "the change of settings",
    entries.Discarded: "throwing it away",
}


def many(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 'es' if thing.endswith('ch') else 's'}"


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if place % 100 in (11, 12, 13) else place % 10, "th")
    return f"{place}{ending}"


def terms(settings: HallSettings) -> list[str]:
    """How the event is run, a sentence or two to each point."""
    rules, stages = Rules.parse(settings.rules), settings.stages
    unit = "points" if rules.plays_for_points else "marks"
    said = [words.FORMATS[settings.format if len(stages) > 1 else stages[0]][1]]
    if len(stages) > 1:
        of = "pool" if settings.format == "pools" else "division" * (settings.divisions > 1)
        best = f"The top {settings.going_on}{f' of each {of}' * bool(of)}"
        who = "All" if settings.going_on >= MOST_ENTRANTS else best
        size = f", in brackets of {settings.bracket_size}" * bool(settings.bracket_size)
        said.append(f"{who} go on to a {words.FORMATS[stages[1]][0].lower()}{size}.")
    said.append(f"{rules_name(rules)}. A game is to {rules.goal} {unit}.")
    said.append(_match_lengths(settings))
    if settings.afresh and stages[-1] in LIVES:
        said.append("Each knockout round is drawn afresh, winners with winners.")
    if settings.minutes:
        said.append(f"A round is {many(settings.minutes, 'minute')}. {at_call(settings)}")
    if settings.forfeit_after:
        said.append(f"A side that is {many(settings.forfeit_after, 'minute')} late forfeits.")
    if stages[0] not in LIVES:
        first, *ties = ((words.TIE_BREAKS | words.MEASURES)[it][0].lower() for it in settings.order)
        said.append(f"Places go by {', then '.join((first, *ties))}.")
        cap = f"At most {rules.goal} {unit} count from a game."
        said.append(cap if settings.cap_marks else f"{unit.title()} past {rules.goal} count.")
    return said


def at_call(settings: HallSettings) -> str:
    return f"{words.AT_CALL[settings.at_call][1]} {words.LEVEL[settings.level][1]}"


def time_left(t: Tournament, now: float) -> str:
    """To the minute, for a table that asks now and then."""
    if t.clock.left is not None:
        return "The clock is stopped."
    if t.clock.ends is None:
        return ""
    if t.clock.ends <= now:
        return f"Time is up. {at_call(t.settings)}"
    return f"{many(math.ceil((t.clock.ends - now) / 60), 'minute')} left."


def _match_lengths(settings: HallSettings) -> str:
    last = len(settings.stages) - 1
    usual = settings.games_in(last)
    others = (
        ("in the knockout", usual, settings.games_in(0)),
        ("in the knockout's first round", settings.games_in(last, first=True), usual),
        ("in the final", settings.games_in(last, final=True), usual),
    )
    but = [f"{_GAMES[games]} {where}" for where, games, otherwise in others if games != otherwise]
    exceptions = f", but {' and '.join(but)}" if but else ""
    return f"A match is {_GAMES[settings.games_in(0)]}{exceptions}."


def column_title(part: str, column: int, size: int, lives: int) -> str:
    to_go = size.bit_length() - 1 - column
    if part == "winners" and lives == 1:
        return _FROM_THE_END[to_go] if to_go < len(_FROM_THE_END) else f"Round of {2 << to_go}"
    return _PARTS.get(part) or f"{part.title()}' round {column}"


def match_title(t: Tournament, match: Match) -> str:
    """Its pool or its place in a bracket. It is empty where the round says all."""
    group, own = t.groups[match.stage][match.group], ""
    if match.slot == PLAYOFF:
        own = "One hand, to break a tie"
    elif match.slot:
        part, column, _ = match.slot.split("-")
        size, lives = brackets.size_for(len(group.members)), LIVES[t.settings.stages[match.stage]]
        own = column_title(part, int(column), size, lives)
    return ", ".join(filter(None, (group.name, own)))


def result_told(t: Tournament, match: Match, played: Played) -> str:
    told = match.told(played)
    sides = [t.side_name(side) for side in match.sides]
    if told.winner is None and played.forfeit:
        return f"{sides[0]} against {sides[1]}: both forfeited"
    if not played.games and not played.forfeit:
        return f"{sides[0]} against {sides[1]}"
    first = told.winner or 0
    scores = ", ".join(f"{game[first]}\N{EN DASH}{game[1 - first]}" for game in played.games)
    if told.winner is None:
        return f"{sides[0]} against {sides[1]}: {scores} {'at the call' if told.done else 'so far'}"
    how = "by forfeit" if played.forfeit else scores + " at the call" * played.called
    return f"{sides[first]} beat {sides[1 - first]} {how}"


def match_told(t: Tournament, match: Match) -> str:
    unplayed = " (not played yet)" * (match.played == Played())
    return f"Round {match.round}: {result_told(t, match, match.played)}{unplayed}"


def seat_told(t: Tournament, match: Match, number: int) -> str:
    own = SIDES[number in match.sides[1]]
    partner = "".join(f", with {t.name(n)}" for n in match.sides[own] if n != number)
    where = f"Table {match.table}" if match.table else "Waiting for a table"
    return f"{where}{partner}, against {t.side_name(match.sides[1 - own])}."


def change_told(t: Tournament, change: Sequence[Later]) -> str:
    """To follow the word Undo."""
    match first := change[0]:
        case entries.Result() | entries.Claim() if first.match in t.matches:
            what = result_told(t, t.matches[first.match], first.played)
            if first.played == Played():
                return f"clearing the result of {what}"
            return f"the {'result' if isinstance(first, entries.Result) else 'report'}: {what}"
        case entries.Entered():
            one = len(first.entrants) == 1
            return f"the entry for {first.entrants[0].name}" if one else "those entries"
        case entries.Left() | entries.Returned() if first.entrant in t.entrants:
            doing = "withdrawal" if isinstance(first, entries.Left) else "return"
            return f"the {doing} of {t.name(first.entrant)}"
        case entries.Drawn() if first.voided:
            return "the swap" if first.matches else "taking the draw back"
        case entries.Drawn():
            return f"the draw for round {t.round}" if first.byes is not None else "those matches"
        case entries.Finished():
            return "finishing" if first.over else "reopening"
    return _CHANGES.get(type(first), "the last change")
