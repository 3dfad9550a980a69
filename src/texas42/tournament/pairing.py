"""Who meets whom in one round of a round robin, a Swiss or a fresh knockout draw.

Each is given a group and those of it who are to be seated, shuffled. Anyone left over has a bye.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from texas42.tournament.entries import PLAYOFF, Lineups
from texas42.tournament.matches import Match
from texas42.tournament.matching import Pair, cheapest, circle
from texas42.tournament.state import Tournament

_BYE = -1
FORBIDDING = 10**8
"""More than any round's other faults can cost together."""


def owed(t: Tournament, group: int) -> set[Pair]:
    """The matches of a round robin still to be drawn, each both ways round."""
    met = opposed(t.matches_in(0, group))
    members = t.still_in(t.groups[0][group].members)
    return {pair for pair in product(members, members) if pair[0] != pair[1] and pair not in met}


def round_robin(t: Tournament, group: int, present: list[int]) -> list[Lineups]:
    """By the circle, while that holds. After a late entry or a swap, those most behind go first."""
    due, here = owed(t, group), set(present)
    for pairs in circle(t.groups[0][group].members):
        if (both := [pair for pair in pairs if here.issuperset(pair)]) and due.issuperset(both):
            return _teams(both)
    behind = Counter(a for a, _ in due)
    return _teams(cheapest(present, lambda a, b: -behind[a] - behind[b] if (a, b) in due else None))


def swiss(t: Tournament, group: int, present: list[int]) -> list[Lineups]:
    """Like scores meet, but never twice. The bye goes to the lowest who has not had one."""
    matches, byes = t.matches_in(0, group), byes_in(t, 0)
    met, score = opposed(matches), Counter({n: 2 * byes[n] for n in present})
    met.update({pair: byes[n] for n in present for pair in ((n, _BYE), (_BYE, n))})
    for match in matches:
        for side, (number, *_) in enumerate(match.sides):
            level = match.done and match.winner is None and not match.played.forfeit
            score[number] += 2 * (match.winner == side) + level
    score[_BYE] = min((score[n] for n in present), default=0) - 2
    # Left shuffled: in order of score, the matching searches an odd one's whole group at each step.
    nodes = [*present, *[_BYE] * (len(present) % 2)]

    def paired(barred: Pair | None = None) -> list[Pair]:
        pairs = cheapest(
            nodes,
            lambda a, b: FORBIDDING * (met[a, b] + ((a, b) == barred)) + (score[a] - score[b]) ** 2,
        )
        return sorted(pairs, key=lambda pair: -score[pair[0]] - score[pair[1]])

    def leaves_a_round(pairs: list[Pair]) -> bool:
        left = cheapest(nodes, lambda a, b: None if met[a, b] or (a, b) in pairs else 0)
        return 2 * len(left) == len(nodes) and not any(met[pair] for pair in pairs)

    best, drawn = paired(), len(t.rounds_in(0)) + 1
    # Until half the field has been met, some round without a repeat is always left.
    if len(nodes) <= 2 * drawn < 2 * min(rounds_planned(t), len(nodes) - 1):
        tries = (paired(barred) for barred in [None, *reversed(best)])
        best = next(filter(leaves_a_round, tries), best)
    return _teams(pair for pair in best if _BYE not in pair)


def rounds_planned(t: Tournament) -> int:
    """For a Swiss or a club night. It goes by the first draw, whoever has come or gone since."""
    first = [it for it in t.matches.values() if it.round == min(t.rounds)] if t.rounds else []
    sizes = Counter(it.group for it in first for _ in it.entrants)
    byes = set(t.rounds[min(t.rounds)].byes) if t.rounds else set()
    drawn = [sizes[n] + len(byes & {*it.members}) for n, it in enumerate(t.groups.get(0, ()))]
    return t.settings.rounds_for(max(drawn) if first else len(t.present))


def losses(matches: Iterable[Match]) -> Counter[int]:
    return Counter(it.sides[1 - it.goes_on][0] for it in matches if it.goes_on is not None)


def afresh(t: Tournament, stage: int, group: int, present: list[int]) -> list[Lineups]:
    """Winners with winners, unless that would take a second bye for somebody."""
    matches, byes = t.matches_in(stage, group), byes_in(t, stage)
    lost, met = losses(matches), opposed(matches)
    lists = [[n for n in present if lost[n] == times] for times in (0, 1)]
    odd = [each for each in lists if len(each) % 2]
    resting = [min(each, key=byes.__getitem__) for each in odd]
    if len(odd) == 1:
        resting = [min([*odd[0], *present], key=byes.__getitem__)]
    elif len(present) == 2 or any(byes[n] for n in resting):
        resting = []
    playing = [n for n in present if n not in resting]
    return _teams(cheapest(playing, lambda a, b: FORBIDDING * (lost[a] != lost[b]) + met[a, b]))


def byes_in(t: Tournament, stage: int) -> Counter[int]:
    return Counter(number for round in t.rounds_in(stage) for number in round.byes)


def opposed(matches: Sequence[Match]) -> Counter[Pair]:
    return counted(pair for it in matches if it.slot != PLAYOFF for pair in product(*it.sides))


def partnered(matches: Iterable[Match]) -> Counter[Pair]:
    return counted(side for it in matches for side in it.sides)


def counted(pairs: Iterable[tuple[int, ...]]) -> Counter[Pair]:
    return Counter(turned for a, b in pairs for turned in ((a, b), (b, a)))


def _teams(pairs: Iterable[Pair]) -> list[Lineups]:
    return [((a,), (b,)) for a, b in pairs]
