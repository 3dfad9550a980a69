"""Each bid's chance of being made if it wins the auction."""

from __future__ import annotations

from itertools import groupby

from texas42.bots.minds import Mind
from texas42.bots.tally import STOOD, STOOD_AND_MADE, Tally
from texas42.rules import PASS, Bid, Bidding, Declaration
from texas42.rules.declarations import refusal

_HUNCH = 40
"""The networks' estimate is as good as so many layouts. It tells where a bid seldom stands."""


def chances_of_making(mind: Mind, tally: Tally) -> dict[Bid, float]:
    """From the playouts in which the bid stood. A higher bid can be likelier only where it opens
    another way to play, such as Nel-O; any other rise is noise, and is averaged out.
    """
    phase = mind.view.phase
    if not isinstance(phase, Bidding):
        return {}

    def played_as(bid: Bid) -> tuple[int, list[Declaration]]:
        allowed = [d for d in Declaration if not refusal(d, bid, phase.rules, phase.stuck)]
        return bid.doubles_needed, allowed

    bids = [bid for bid in phase.legal(mind.view.hand) if bid != PASS]
    size = tally.size
    makes: dict[Bid, float] = {}
    for _, run in groupby(sorted(bids, key=lambda bid: bid.doubles_needed), played_as):
        alike = list(run)
        made = [size * tally.mean(bid, STOOD_AND_MADE) + _HUNCH * mind.makes[bid] for bid in alike]
        stood = [size * tally.mean(bid, STOOD) + _HUNCH for bid in alike]
        makes |= zip(alike, falling(made, stood), strict=True)
    return makes


def falling(made: list[float], tried: list[float]) -> list[float]:
    """The shares `made / tried`, with neighbours pooled until none is above the one before."""
    pools: list[tuple[float, float, int]] = []
    for hits, tries in zip(made, tried, strict=True):
        pool = hits, tries, 1
        while pools and pools[-1][0] / pools[-1][1] < pool[0] / pool[1]:
            last = pools.pop()
            pool = last[0] + pool[0], last[1] + pool[1], last[2] + pool[2]
        pools.append(pool)
    return [hits / tries for hits, tries, length in pools for _ in range(length)]
