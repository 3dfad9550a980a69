"""A change to what later matches were drawn from. The director is told, and chooses."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from texas42.refusals import ChoiceNeededError, Offer
from texas42.tournament import brackets, draws, sentences
from texas42.tournament.commands import Decision
from texas42.tournament.entries import Drawn, Group, Later, Played, Result, Which
from texas42.tournament.matches import SIDES, Match
from texas42.tournament.settings import LIVES
from texas42.tournament.state import Tournament


def result(
    t: Tournament, match: Match, played: Played, later: Decision | None, at: float, id: str
) -> list[Later]:
    """The director's result. Rounds of a Swiss or a club night stand, whatever is corrected."""
    entry = Result(at, id, match.id, played)
    if t.settings.stages[match.stage] not in LIVES:
        return requalified(t, entry, later)
    winner = match.told(played).winner
    if winner == match.winner or match.goes_on is None:
        return [replace(entry, sent_on=match.sent_on)]
    stage, after = SIDES[match.stage], t.after([entry])
    if t.settings.afresh:
        group = t.matches_in(stage, match.group)
        affected = [it for it in group if it.round > match.round and winner != match.goes_on]
    else:
        affected = brackets.astray(after, stage)
        if {it.id for it in affected} <= {it.id for it in brackets.astray(t, stage)}:
            affected = []
    if not affected:
        return [entry]
    went = t.side_name(match.sides[match.goes_on])
    now = "Nobody has" if winner is None else f"{t.side_name(match.sides[winner])} would have"
    if later is None:
        raise _question(t, f"{now} won this match, but {went} went on from it.", affected)
    if later == "keep":
        return [replace(entry, sent_on=match.goes_on)]
    return [entry, *_redrawn(t, entry, stage, affected, None)]


def requalified(t: Tournament, entry: Later, later: Decision | None) -> list[Later]:
    """An entry that may change the first stage's standings, after the second has been drawn."""
    if 1 not in t.groups:
        return [entry]
    after = t.after([entry])
    groups, drawn = _settled(after), t.groups[1]
    if _same(t, groups, _settled(t)) or _same(t, groups, drawn) or later == "keep":
        return [entry]
    affected = [it for it in t.matches.values() if it.stage == 1]
    if groups and not t.settings.afresh:
        affected = brackets.astray(after.after([Drawn(entry.at, entry.id, 1, groups=groups)]), 1)
    if later is None:
        raise _question(t, _who_goes_on(t, drawn, groups), affected)
    if groups is None:
        return [entry, Drawn(entry.at, entry.id, 1, voided=tuple(it.id for it in affected))]
    return [entry, *_redrawn(t, entry, 1, affected, groups)]


def undraw(t: Tournament, later: Decision | None, at: float, id: str) -> list[Later]:
    matches = [it for it in t.matches.values() if it.round == t.round]
    played = [it for it in matches if it.done or it.played.games]
    if played and later is None:
        raise ChoiceNeededError(
            "affects-played",
            f"Round {t.round} has results in it. Taking its draw back sets them aside.",
            [sentences.match_told(t, it) for it in played],
            [Offer("redraw", "Take the draw back", _SET_ASIDE)],
        )
    return (
        [] if later == "keep" else [Drawn(at, id, t.stage, voided=tuple(it.id for it in matches))]
    )


_SET_ASIDE = "Games already played in them no longer count, and are listed as set aside."


def _settled(t: Tournament) -> tuple[Group, ...] | None:
    """The second stage's brackets, unless the first has something still to be played."""
    waiting = any(t.matches[id].stage == 0 for id in t.open)
    return None if waiting or any(it.hands_due for it in draws.tables(t)) else draws.qualified(t)


def _same(t: Tournament, one: Sequence[Group] | None, other: Sequence[Group] | None) -> bool:
    if one and other and t.settings.afresh:
        return [set(it.members) for it in one] == [set(it.members) for it in other]
    return one == other


def _who_goes_on(t: Tournament, drawn: Sequence[Group], groups: Sequence[Group] | None) -> str:
    if groups is None:
        return "It would no longer be settled who goes on to the knockout."
    were, are = ({n for it in each for n in it.members} for each in (drawn, groups))
    if not (were - are and are - were):
        return "This changes who should have met whom in the knockout."
    instead, went = (", ".join(map(t.name, sorted(it))) for it in (are - were, were - are))
    return f"{instead} should have gone on to the knockout, and not {went}."


def _question(t: Tournament, why: str, affected: Sequence[Match]) -> ChoiceNeededError:
    played = any(it.done or it.played.games for it in affected)
    again = "These matches are taken off, and the right teams play. " + _SET_ASIDE * played
    return ChoiceNeededError(
        "affects-later",
        f"{why} Nothing has been changed yet.",
        [sentences.match_told(t, it) for it in affected],
        [
            Offer("redraw", "Draw those matches again", again.strip()),
            Offer(
                "keep", "Let the draw stand", "The change is recorded, and the same teams play on."
            ),
        ],
    )


def _redrawn(
    t: Tournament,
    entry: Later,
    stage: Which,
    affected: Sequence[Match],
    groups: tuple[Group, ...] | None,
) -> list[Later]:
    """Take the matches off. In a bracket, those whose teams are now known are seated at once."""
    void = Drawn(entry.at, entry.id, stage, (), tuple(it.id for it in affected), groups)
    if not draws.is_fixed(t, stage):
        return [void]
    after = t.after([entry, void, replace(void, voided=())])
    meetings = draws.ready(after, stage, draws.depth_drawn(t, stage))
    latest = after.round + (after.stage < stage)
    rounds = {(it.group, it.slot): it.round for it in affected}
    matches = tuple(
        replace(it, round=rounds.get((it.group, it.slot), latest))
        for it in draws.numbered(t, meetings, latest)
    )
    return [replace(void, matches=matches)]
