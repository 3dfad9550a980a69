"""A pad opened for a match, with its names and rules filled in. Its result feeds the match."""

from __future__ import annotations

from contextlib import suppress

from msgspec import Struct

from texas42.app.pads import Pads
from texas42.app.parts import Call
from texas42.app.tournaments.service import Opened, Tournaments
from texas42.pad import Pad
from texas42.pad.entries import Finish, ForMatch
from texas42.pad.names import fitted
from texas42.refusals import NotFoundError
from texas42.rules import IllegalError, Texas42Error
from texas42.tournament import reports, roster, sentences
from texas42.tournament.entries import PLAYOFF, Played
from texas42.tournament.matches import Match
from texas42.tournament.pages import Pages
from texas42.tournament.storing import TooDamagedError

_FINISH: dict[str, Finish] = {"finish-hand": "hand", "stop": "nothing", "finish-game": "game"}
_CUT_OFF = "The table cards have been cancelled, so this pad sends nothing. Hand the score in."


class MatchNews(Struct):
    says: str
    """What the director has of this match, if there is anything to say."""
    clock: str = ""
    table: int | None = None
    directing: bool = False
    """The pad's keeper runs the tournament, or helps to."""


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
    if any(t.entrants[number].players for number in match.entrants):
        says += f": {sentences.result_told(t, match, Played())}"
    finish = _FINISH[t.settings.at_call] if t.settings.minutes else None
    tie = ForMatch(pages.id, match.id, says, match.best_of, finish)
    return await pads.start(fitted([north, east, south, west]), t.rules, None, tie)


async def feed(call: Call, pad: Pad) -> str | None:
    """Tell the match what its pad now says, and say what came of it. Twice is as good as once."""
    if not (tie := pad.start.match) or pad.discarded:
        return None
    played, tournaments = _played(pad, tie), Tournaments(call)
    with suppress(Texas42Error):  # The hand is on the pad all the same, and `news` says the rest.
        if not _cut_off(call, pad, await tournaments.open(tie.tournament)):
            await tournaments.change(
                tie.tournament, lambda t, now: reports.from_pad(t, tie.match, pad.id, played, now)
            )
    return (await news(call, pad)).says or None


async def news(call: Call, pad: Pad) -> MatchNews:
    if not (tie := pad.start.match):
        raise NotFoundError("no-such-match", "This pad is not kept for a match.")
    try:
        found = await Tournaments(call).open(tie.tournament)
    except (NotFoundError, TooDamagedError):
        return MatchNews("Its tournament is no longer here.")
    t = found.pages.t
    match, says = t.matches.get(tie.match), reports.pad_told(t, tie.match, _played(pad, tie))
    return MatchNews(
        says=_CUT_OFF if tie.match in t.open and _cut_off(call, pad, found) else says,
        clock=sentences.time_left(t, call.app.clock()) if tie.match in t.open else "",
        table=match.table if match else None,
        directing=found.run_by(call.player_id),
    )


def _cut_off(call: Call, pad: Pad, found: Opened) -> bool:
    """A table's pad reports on the strength of the card that opened it."""
    return not found.run_by(call.player_id) and reports.cancelled_since(found.pages.t, pad.start.at)


def _played(pad: Pad, tie: ForMatch) -> Played:
    scores, called, _ = pad.as_match(tie.best_of)
    return Played(tuple(scores), called)
