"""A pad opened for a match, with its names and rules filled in. Its result feeds the match."""

from __future__ import annotations

from texas42.app.pads import Pads
from texas42.app.parts import Call
from texas42.app.tournaments.service import Tournaments
from texas42.pad import Pad
from texas42.pad.entries import Finish, ForMatch
from texas42.pad.names import fitted
from texas42.rules import IllegalError, Texas42Error
from texas42.tournament import reports, roster, sentences
from texas42.tournament.entries import PLAYOFF, Played
from texas42.tournament.matches import Match
from texas42.tournament.pages import Pages

_FINISH: dict[str, Finish] = {"finish-hand": "hand", "stop": "nothing", "finish-game": "game"}


async def pad_for(call: Call, pages: Pages, match: Match) -> Pad:
    """The caller's pad for this match, which is started if he has none."""
    t, pads = pages.t, Pads(call)
    for listed in await pads.listed():
        if listed.match and (listed.match.tournament, listed.match.match) == (pages.id, match.id):
            return await pads.read(listed.id, lambda pad: pad)
    if match.done or match.played.games:
        raise IllegalError("match-begun", "That match already has a score, so it needs no pad.")
    if match.slot == PLAYOFF:
        raise IllegalError("one-hand", "It is only one hand, so it needs no pad.")
    (north, south), (east, west) = (roster.people(t, side) for side in match.sides)
    says = f"{t.settings.title}, round {match.round}"
    finish = _FINISH[t.settings.at_call] if t.settings.minutes else None
    tie = ForMatch(pages.id, match.id, says, match.best_of, finish)
    return await pads.start(fitted([north, east, south, west]), t.rules, None, tie)


async def feed(call: Call, pad: Pad) -> str | None:
    """Tell the match what its pad now says, and say what came of it. Twice is as good as once."""
    if not (tie := pad.start.match) or pad.discarded:
        return None
    games, called = pad.match_games(tie.best_of)
    played = Played(tuple(games), called)
    try:
        pages = await Tournaments(call).change(
            tie.tournament, lambda t, now: reports.from_pad(t, tie.match, pad.id, played, now)
        )
    except Texas42Error as refusal:
        return f"The director does not have this score. {refusal.message}"
    match = pages.t.matches[tie.match]
    if match.disputed:
        return "This differs from the result that is in. The director will settle it."
    told = sentences.result_told(pages.t, match, match.played)
    return f"The director has it: {told}." if games else None
