"""A knockout's fixed bracket: its slots, and who has come to each.

A bye or a withdrawal is carried through by the same walk as a result, so no slot waits for ever.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import Literal, NamedTuple

from texas42.tournament.matches import Match
from texas42.tournament.settings import LIVES
from texas42.tournament.state import Tournament

NOBODY, NOT_YET = -1, -2
Part = Literal["winners", "losers", "final", "again", "third"]


class Feed(NamedTuple):
    """A seed, from 0, or else the winner or loser of an earlier slot."""

    source: int | str
    loser: bool = False


class Slot(NamedTuple):
    key: str
    part: Part
    column: int
    depth: int
    """The earliest round in which it can be played."""
    feeds: tuple[Feed, Feed]


class Spot(NamedTuple):
    slot: Slot
    teams: tuple[int, int]
    match: Match | None
    winner: int
    loser: int

    @property
    def ready(self) -> bool:
        return self.match is None and self.winner == NOT_YET and min(self.teams) >= 0


def size_for(teams: int) -> int:
    return 1 << max(1, (teams - 1).bit_length())


def flights(ranked: Sequence[int], size: int | None) -> list[tuple[int, ...]]:
    """Brackets of so many, the best first. One team left over joins the last."""
    starts = range(0, max(1, len(ranked) - 1), size or len(ranked) + 1)
    return [tuple(ranked[a:b]) for a, b in pairwise([*starts, len(ranked)])]


@cache
def seed_order(size: int) -> tuple[int, ...]:
    """From the top line to the bottom, so that the best seeds meet last and have the byes."""
    if size == 1:
        return (0,)
    return tuple(each for seed in seed_order(size // 2) for each in (seed, size - 1 - seed))


@cache
def slots(size: int, lives: int, third_place: bool) -> tuple[Slot, ...]:
    """Each comes after those that feed it."""
    made: dict[str, Slot] = {}

    def column(part: Part, feeds: Sequence[Feed]) -> list[Feed]:
        number = 1 + max((it.column for it in made.values() if it.part == part), default=0)
        keys = [f"{part}-{number}-{line + 1}" for line in range(len(feeds) // 2)]
        for key, a, b in zip(keys, feeds[::2], feeds[1::2], strict=True):
            earlier = (made[it.source].depth for it in (a, b) if isinstance(it.source, str))
            made[key] = Slot(key, part, number, 1 + max(earlier, default=0), (a, b))
        return [*map(Feed, keys)]

    def losers(feeds: Sequence[Feed]) -> list[Feed]:
        return [Feed(it.source, loser=True) for it in feeds]

    top = column("winners", [*map(Feed, seed_order(size))])
    low, turned = losers(top), False
    while len(top) > 1:
        if len(top) == 2 and lives == 1 and third_place:
            column("third", losers(top))
        top = column("winners", top)
        if lives == 2:
            turned = not turned  # Those who drop cross over, to put off a second meeting.
            dropping = losers(top)[:: -1 if turned else 1]
            meeting = zip(dropping, column("losers", low), strict=True)
            low = column("losers", [feed for pair in meeting for feed in pair])
    if lives == 2:
        final = column("final", [*top, *low])
        column("again", [*final, *losers(final)])
    return tuple(made.values())


def walk(t: Tournament, stage: int, group: int, *, strict: bool = False) -> list[Spot]:
    """With `strict`, a match is passed over unless the results before it lead to its teams."""
    seeds, lives = t.groups[stage][group].members, LIVES[t.settings.stages[stage]]
    drawn = {match.slot: match for match in t.matches_in(stage, group)}
    spots: dict[str, Spot] = {}

    def fed(feed: Feed) -> int:
        if isinstance(feed.source, int):
            return seeds[feed.source] if feed.source < len(seeds) else NOBODY
        return spots[feed.source].loser if feed.loser else spots[feed.source].winner

    for slot in slots(size_for(len(seeds)), lives, t.settings.third_place):
        a, b = map(fed, slot.feeds)
        if slot.part == "again" and a >= 0 and a == fed(spots["final-1-1"].slot.feeds[0]):
            b = NOBODY  # The unbeaten team won the final, so the other has lost twice.
        match = drawn.get(slot.key)
        if match and not (strict and {a, b} != set(match.entrants)):
            teams, won = (match.sides[0][0], match.sides[1][0]), match.goes_on
            result = (NOT_YET, NOT_YET) if won is None else (teams[won], teams[1 - won])
            spots[slot.key] = Spot(slot, teams, match, *result)
        else:
            spots[slot.key] = Spot(slot, (a, b), None, *_unplayed(t, a, b))
    return list(spots.values())


def _unplayed(t: Tournament, a: int, b: int) -> tuple[int, int]:
    """Who goes on and who does not. Of two who have left, the first to leave lost."""
    if NOBODY in (a, b):
        return b if a == NOBODY else a, NOBODY
    if NOT_YET in (a, b) or not (a in t.left or b in t.left):
        return NOT_YET, NOT_YET
    return (a, b) if t.left.get(a, math.inf) > t.left.get(b, math.inf) else (b, a)


def astray(t: Tournament, stage: int) -> list[Match]:
    """The matches to which the seeds and results, as they now are, do not lead."""
    groups = range(len(t.groups[stage]))
    sound = {it.match.id for n in groups for it in walk(t, stage, n, strict=True) if it.match}
    return [it for it in t.matches.values() if it.stage == stage and it.id not in sound]


def reached(spots: Sequence[Spot]) -> dict[int, float]:
    """How far each team got. It is infinite for one that is still in, or has won."""
    far: dict[int, float] = {}
    for spot in spots:
        for team in (team for team in spot.teams if team >= 0):
            if spot.slot.part == "third":
                far[team] = spot.slot.depth - (0.25 if team == spot.winner else 0.5)
            else:
                far[team] = spot.slot.depth if team == spot.loser else math.inf
    return far


def kept_apart(tiers: Sequence[Sequence[tuple[int, int]]]) -> tuple[int, ...]:
    """Seeds from (team, pool): all the winners, then all the runners-up, and so on.

    Within a tier below the first, they change places while that puts off a meeting of pool-mates.
    """
    seeds = [each for tier in tiers for each in tier]
    line = {seed: place for place, seed in enumerate(seed_order(size_for(len(seeds))))}
    held = {pool: {n for n, it in enumerate(seeds) if it[1] == pool} for _, pool in seeds}

    def nearness(seed: int, now: int) -> int:
        mates = held[seeds[now][1]] - {now}
        return sum(1 << 8 * (9 - (line[seed] ^ line[mate]).bit_length()) for mate in mates)

    moved = True
    while moved:
        moved, first = False, len(tiers[0])
        for tier in tiers[1:]:
            for a, b in combinations(range(first, first + len(tier)), 2):
                if nearness(b, a) + nearness(a, b) < nearness(a, a) + nearness(b, b):
                    held[seeds[a][1]] ^= {a, b}
                    held[seeds[b][1]] ^= {a, b}
                    seeds[a], seeds[b], moved = seeds[b], seeds[a], True
            first += len(tier)
    return tuple(team for team, _ in seeds)
