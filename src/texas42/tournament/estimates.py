"""How many rounds an event will take, and roughly how long."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from texas42.rules import Rules
from texas42.tournament import brackets, sentences
from texas42.tournament.settings import LIVES, MOST_ENTRANTS, HallSettings

_GAME_MINUTES = 25
"""Supposed for a game to seven marks or 250 points, since halls' clocks allow about that."""
_BETWEEN_ROUNDS = 5


class HallEstimate(Struct):
    rounds: int
    matches: int
    tables: int
    minutes: int
    says: str
    warnings: list[str]
    terms: list[str]
    """How the event is run, in sentences."""


class _Round(NamedTuple):
    matches: int
    best_of: int


def estimate(settings: HallSettings, entrants: int, sizes: Sequence[int] = ()) -> HallEstimate:
    """A round lasts as long as its longest match. `sizes` are the groups', if they are known."""
    terms = sentences.terms(settings)
    if entrants < settings.fewest:
        says = f"It takes at least {settings.fewest} {settings.who}."
        return HallEstimate(0, 0, 0, 0, says, [], terms)
    sizes = sizes or _shared_out(entrants, settings.groups_for(entrants))
    rounds = [*_rounds(settings, 0, sizes)]
    if len(settings.stages) > 1:
        rounds += _rounds(settings, 1, _brackets(settings, sizes))
    rules = Rules.parse(settings.rules)
    game = _GAME_MINUTES * rules.goal / (250 if rules.plays_for_points else 7)
    tables = min(settings.tables or MOST_ENTRANTS, max((it.matches for it in rounds), default=1))
    minutes = sum(
        math.ceil(it.matches / tables)
        * (min(game * it.best_of, settings.minutes or math.inf) + _BETWEEN_ROUNDS)
        for it in rounds
    )
    about = 15 * max(1, round(minutes / 15))
    hours = (sentences.many(about // 60, "hour"), sentences.many(about % 60, "minute"))
    long = " ".join(it for it in hours if not it.startswith("0"))
    counts = f"{sentences.many(len(rounds), 'round')} at {sentences.many(tables, 'table')}"
    matches, warnings = sum(it.matches for it in rounds), [*_warnings(settings, sizes, tables)]
    return HallEstimate(
        len(rounds), matches, tables, about, f"{counts}: about {long}.", warnings, terms
    )


def _shared_out(entrants: int, groups: int) -> list[int]:
    return [len(range(first, entrants, groups)) for first in range(groups)]


def _brackets(settings: HallSettings, sizes: Sequence[int]) -> list[int]:
    going = [min(size, settings.going_on) for size in sizes]
    lists = [sum(going)] if settings.format == "pools" else going
    return [
        len(it) for teams in lists for it in brackets.flights(range(teams), settings.bracket_size)
    ]


def _rounds(settings: HallSettings, stage: int, sizes: Sequence[int]) -> Iterator[_Round]:
    kind, matches = settings.stages[stage], Counter[int]()
    for size in sizes:
        if kind in LIVES:
            matches.update(_depths(size, LIVES[kind], settings.third_place))
        elif kind == "round-robin":
            matches.update(dict.fromkeys(range(1, size + size % 2), size // 2))
        else:
            at_once = min(size // 4, settings.tables or size) if kind == "mixer" else size // 2
            matches.update(dict.fromkeys(range(1, settings.rounds_for(max(sizes)) + 1), at_once))
    for number, many in sorted((+matches).items()):
        yield _Round(
            many, settings.games_in(stage, first=number == 1, final=number == max(matches))
        )


def _depths(teams: int, lives: int, third_place: bool) -> Iterator[int]:
    """The round of each match of a bracket, if the unbeaten team wins the final."""
    filled: dict[str, int] = {}
    for slot in brackets.slots(brackets.size_for(teams), lives, third_place):
        filled[slot.key] = sum(
            source < teams if isinstance(source, int) else filled[source] > loser
            for source, loser in slot.feeds
        )
        if filled[slot.key] == 2 and slot.part != "again":
            yield slot.depth


def _warnings(settings: HallSettings, sizes: Sequence[int], tables: int) -> Iterator[str]:
    least, rounds = min(sizes), settings.rounds_for(max(sizes))
    if settings.format == "mixer":
        if out := least - 4 * tables:
            yield f"{sentences.many(out, 'player')} will sit out each round, in turn."
        if rounds * 2 * tables > least * (least - 1) // 2:
            yield "With this many rounds, some will be partners twice."
        return
    if least == 1:
        yield "A team is alone in its pool or division. Check how that is spelt."
    if settings.format == "swiss" and rounds > least - 1 + least % 2:
        yield "With this many rounds, some teams will meet twice."
    if settings.format not in LIVES and any(size % 2 for size in sizes):
        yield "With an odd number, a team has a bye each round."
    if settings.tables and settings.tables < sum(size // 2 for size in sizes):
        yield "Some matches will wait for a table."
    if settings.stages[-1] == "double-knockout":
        yield "If the unbeaten team loses the final, it is played again."
