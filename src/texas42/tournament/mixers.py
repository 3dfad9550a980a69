"""One round of a club night: who sits out and who are partners, and then which partners meet."""

from __future__ import annotations

import random
from collections import Counter
from itertools import combinations, product
from typing import NamedTuple

from texas42.tournament import pairing
from texas42.tournament.entries import Lineups
from texas42.tournament.matching import Pair, cheapest, circle
from texas42.tournament.pairing import FORBIDDING
from texas42.tournament.state import Tournament

_TRIES = 4000
"""Divided by the square of the number present: a large night does not run short of partners."""


class _Night(NamedTuple):
    """Those who are here, in the order of the lot, and how the night has gone for them."""

    present: list[int]
    spare: int
    keepers: set[int]
    together: Counter[Pair]
    rests: Counter[int]
    games: Counter[int]

    def after(self, pairs: list[Pair]) -> _Night:
        playing = Counter(number for pair in pairs for number in pair)
        return self._replace(
            together=self.together + pairing.counted(pairs),
            rests=self.rests + (Counter(self.present) - playing),
            games=self.games + playing,
        )

    def cost(self, a: int, b: int) -> int:
        return self.together[a, b] ** 2 + FORBIDDING * (a in self.keepers and b in self.keepers)

    def partners(self, chance: random.Random) -> list[Pair]:
        """The circle has no repeat from first to last, so it is used for as long as it fits."""
        resting, may_rest = self._due_to_rest()
        for pairs in circle(self.present):
            out = set(self.present).difference(*pairs)
            fair = len(out) == self.spare and resting <= out <= resting | may_rest
            if fair and not any(self.cost(*pair) for pair in pairs):
                return pairs

        def cost(a: int, b: int) -> int | None:
            if min(a, b) < 0:
                return 0 if max(a, b) in may_rest else None
            return self.cost(a, b)

        nodes = [n for n in chance.sample(self.present, len(self.present)) if n not in resting]
        chairs = range(len(resting) - self.spare, 0)
        return [pair for pair in cheapest([*nodes, *chairs], cost) if min(pair) >= 0]

    def _due_to_rest(self) -> tuple[set[int], set[int]]:
        """Those who must sit out, and those from whom the rest may be chosen.

        It goes by the share of their own rounds that each has sat out, so that coming late costs
        nothing. Someone who has just come plays.
        """
        if not self.spare:
            return set(), set()
        rests, games = self.rests, self.games
        share = {
            n: rests[n] / (rests[n] + games[n]) if games[n] else 1 + rests[n] for n in self.present
        }
        line = sorted(share.values())[self.spare - 1]
        return {n for n in share if share[n] < line}, {n for n in share if share[n] == line}


def mixer(t: Tournament, present: list[int], tables: int, chance: random.Random) -> list[Lineups]:
    matches = list(t.matches.values())
    night = _Night(
        present=sorted(present, key=t.lot),
        spare=len(present) - 4 * min(len(present) // 4, tables),
        keepers={n for n in present if t.entrants[n].keeps},
        together=pairing.partnered(matches),
        rests=pairing.byes_in(t, 0),
        games=Counter(n for it in matches for n in it.entrants),
    )
    if night.spare == len(present):
        return []
    to_come = 1 if t.open else pairing.rounds_planned(t) - len(t.rounds)
    partners, opposed = _far_sighted(night, to_come, chance), pairing.opposed(matches)
    chance.shuffle(partners)

    def as_opponents(a: int, b: int) -> int:
        four = [*product(partners[a], partners[b])]
        apart = any(night.keepers.issuperset(pair) for pair in four)
        return FORBIDDING * apart + sum(opposed[pair] * (opposed[pair] + 1) for pair in four)

    return [(partners[a], partners[b]) for a, b in cheapest(range(len(partners)), as_opponents)]


def _far_sighted(night: _Night, rounds: int, chance: random.Random) -> list[Pair]:
    """A matching sees one round. So the night is tried out, to find one that corners no later."""
    best, furthest = night.partners(chance), 0
    untried = sum(not night.cost(*pair) for pair in combinations(night.present, 2))
    rounds = min(rounds, untried // len(best))
    for _ in range(min(40, _TRIES // len(night.present) ** 2)):
        first = pairs = night.partners(chance)
        ahead, reached = night, 0
        while reached < rounds and not any(ahead.cost(*pair) for pair in pairs):
            ahead, reached = ahead.after(pairs), reached + 1
            pairs = ahead.partners(chance)
        if reached > furthest:
            best, furthest = first, reached
        if reached in (0, rounds):
            break
    return best
