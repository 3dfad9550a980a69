"""The two ways to pair everybody at once: NetworkX's weighted matching, and turning a circle."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

Pair = tuple[int, int]


def cheapest(nodes: Sequence[int], cost: Callable[[int, int], int | None]) -> list[Pair]:
    """As many pairs as there can be, at the least cost in all. A cost of None forbids a pair.

    The order of `nodes` decides between pairings that cost the same.
    """
    from networkx import Graph, max_weight_matching

    places = combinations(range(len(nodes)), 2)
    costs = [(a, b, it) for a, b in places if (it := cost(nodes[a], nodes[b])) is not None]
    dearest = max((it for _, _, it in costs), default=0)
    graph = Graph()
    graph.add_weighted_edges_from((a, b, dearest + 1 - it) for a, b, it in costs)
    found = sorted(map(sorted, max_weight_matching(graph, maxcardinality=True)))
    return [(nodes[a], nodes[b]) for a, b in found]


def circle(members: Sequence[int]) -> Iterator[list[Pair]]:
    """Rounds in which each meets every other once. Of an odd number, each misses one round."""
    turning = len(members) - 1 + len(members) % 2
    for turn in range(turning):
        steps = range(1, turning // 2 + 1)
        pairs = [(members[(turn + n) % turning], members[(turn - n) % turning]) for n in steps]
        yield [*pairs, *((members[turn], fixed) for fixed in members[turning:])]
