"""A bracket as boxes in columns, ready to be drawn."""

from __future__ import annotations

from itertools import groupby
from typing import Literal, get_args

from texas42.tournament import brackets, sentences
from texas42.tournament.brackets import NOBODY, NOT_YET, Feed, Part, Spot
from texas42.tournament.matches import SIDES, games_won
from texas42.tournament.settings import LIVES
from texas42.tournament.state import Tournament
from texas42.tournament.views import HallColumn, HallSlot


def chart(t: Tournament, stage: int, group: int) -> list[HallColumn]:
    spots = {spot.slot.key: spot for spot in brackets.walk(t, stage, group)}
    in_order = sorted(spots.values(), key=lambda spot: spot.slot.depth)
    real = (spot.slot.key for spot in in_order if NOBODY not in spot.teams)
    numbers = {key: number for number, key in enumerate(real, 1)}

    def label(team: int, feed: Feed) -> str:
        if team != NOT_YET:
            return "Bye" if team == NOBODY else t.name(team)
        source = spots[str(feed.source)]
        if source.slot.key not in numbers:
            return label(team, source.slot.feeds[source.teams.index(NOT_YET)])
        return f"{'Loser' if feed.loser else 'Winner'} of match {numbers[source.slot.key]}"

    def box(spot: Spot) -> HallSlot:
        (a, b), (upper, lower), match = spot.teams, spot.slot.feeds, spot.match
        return HallSlot(
            key=spot.slot.key,
            state=_state(spot),
            names=(t.name(a) if a >= 0 else None, t.name(b) if b >= 0 else None),
            labels=(label(a, upper), label(b, lower)),
            scores=_scores(spot),
            winner=spot.teams.index(spot.winner) if spot.winner >= 0 else None,
            match=match.id if match else None,
            table=match.table if match else None,
            winners_of=(_winner_of(upper), _winner_of(lower)),
            number=numbers.get(spot.slot.key),
        )

    size = brackets.size_for(len(t.groups[stage][group].members))
    lives = LIVES[t.settings.stages[stage]]
    by_part = sorted(spots.values(), key=lambda spot: get_args(Part).index(spot.slot.part))
    return [
        HallColumn(part, sentences.column_title(part, column, size, lives), [*map(box, its)])
        for (part, column), its in groupby(by_part, lambda spot: (spot.slot.part, spot.slot.column))
    ]


def _winner_of(feed: Feed) -> str | None:
    return feed.source if isinstance(feed.source, str) and not feed.loser else None


def _state(spot: Spot) -> Literal["waiting", "playing", "played", "bye", "unneeded"]:
    if spot.match:
        return "played" if spot.match.done else "playing"
    if spot.winner == NOBODY or (spot.slot.part == "again" and NOBODY in spot.teams):
        return "unneeded"
    return "waiting" if spot.loser == NOT_YET else "bye"


def _scores(spot: Spot) -> tuple[str, str]:
    """Marks for a single game, and otherwise games won."""
    if not spot.match:
        return "", ""
    played = spot.match.played
    if played.forfeit or not played.games:
        upper, lower = ("forfeit" * (side in played.forfeit) for side in SIDES)
        return upper, lower
    a, b = played.games[0] if spot.match.best_of == 1 else games_won(played)
    return str(a), str(b)
