"""The rounds drawn so far, and those to come whose pairings depend on no result."""

from __future__ import annotations

from texas42.tournament import draws, sentences
from texas42.tournament.entries import Later, Played, Result
from texas42.tournament.state import Tournament
from texas42.tournament.views import HallSchedule, PlannedMatch, PlannedRound

_FORESEEN = 20


def schedule(t: Tournament) -> HallSchedule:
    drawn = t.round
    rounds = [_round(t, number, drawn=True) for number in sorted(t.rounds)]
    while t.settings.stages[t.stage] in ("mixer", "round-robin") and t.round < drawn + _FORESEEN:
        anyhow: list[Later] = [Result(0, "", id, Played(forfeit=(0,))) for id in t.open]
        t = t.after(anyhow)
        if draws.hindrance(t) or draws.upcoming(t) not in ("start", "round"):
            break
        t = t.after([draws.draw(t, 0, "")])
        rounds.append(_round(t, t.round, drawn=False))
    return HallSchedule(rounds)


def _round(t: Tournament, number: int, *, drawn: bool) -> PlannedRound:
    matches = [
        PlannedMatch(it.table, t.side_names(it), sentences.match_title(t, it))
        for it in t.matches.values()
        if it.round == number
    ]
    matches.sort(key=lambda it: (it.table is None, it.table))
    return PlannedRound(number, drawn, matches, [*map(t.name, t.rounds[number].byes)])
