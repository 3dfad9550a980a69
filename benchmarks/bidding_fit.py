"""Fits the taught bidding method to the club player's networks, under `hall` rules.

    python -m benchmarks.bidding_fit [--hands 4000] [--seed 0]

A choice costs what the networks rate it under their favourite. Costs are in points of chance for
one side in one hand. The method is set beside the best ladder for its own weights, and beside
every set of weights one step away. `benchmarks.bidding` says what it costs in real play.
"""

import argparse
from itertools import product
from random import Random

import numpy as np

from texas42.bots.manners import likings
from texas42.bots.minds import Mind
from texas42.coach import method
from texas42.lab.deals import NUMBER_TRUMPS, shaken
from texas42.rules import PASS, Bidding, Declaring, Round, Seat

TAUGHT = {**method.WORTH, "count among trumps": 0, "count among offs": 0}
RUNGS = [most for _, most in method.LADDER]
UNRATED = 0.4
"""The cost of a choice too poor for the networks to rate."""


def parts(hand):
    """`[suit, part]`: how many the hand has of each thing in `TAUGHT`."""
    return [
        [len(getattr(seen, part)) for part in method.WORTH]
        + [sum(domino.points > 0 for domino in lot) for lot in (seen.trumps, seen.offs)]
        for seen in (method.count(hand, named) for named in NUMBER_TRUMPS)
    ]


def decisions(hands, seed):
    """Each choice of four club players, with the cost of every action."""
    luck = Random(f"bidding fit/{seed}")
    for _ in range(hands):
        played = Round.shaken(Seat.N, shaken(luck))
        while isinstance(played.phase, Bidding | Declaring):
            view = played.view()
            liked = likings(Mind(view))
            best = max(liked, key=liked.get)
            yield view, {a: liked[best] - liked[a] if a in liked else UNRATED for a in view.legal}
            played = played.act(best)


class Sample:
    """The choices between passing and the least bid, up to one mark; and those of trumps."""

    def __init__(self, hands, seed):
        bids, names, self.hands = [], [], hands
        for view, cost in decisions(hands, seed):
            if isinstance(view.phase, Declaring):
                names.append((parts(view.hand), [cost[named] for named in NUMBER_TRUMPS]))
            elif PASS in cost and (least := method.least_bid(view)).height <= RUNGS[-1]:
                auction = view.phase.auction
                partner = auction.high_bidder is view.seat.partner
                late = len(auction.bids) > 1 and not partner
                rung = np.searchsorted(RUNGS, least.height)
                bids.append((parts(view.hand), rung, late, partner, cost[PASS], cost[least]))
        self.parts, self.rung, self.late, self.partner, self.passing, self.bidding = map(
            np.array, zip(*bids, strict=True)
        )
        self.name_parts, self.name_costs = map(np.array, zip(*names, strict=True))

    def cost(self, weights, late, partner, ladder=None):
        """With this ladder of strengths, or else with the best; and that ladder."""
        weights = np.array(list(weights.values()))
        totals = (self.parts @ weights).max(axis=1) + late * self.late + partner * self.partner
        strengths = np.arange(totals.max() + 2)
        costs = np.where(totals >= strengths[:, None], self.bidding, self.passing)
        by_rung = [costs[:, self.rung == rung].sum(axis=1) for rung in range(len(RUNGS))]
        ladder = ladder or [int(each.argmin()) for each in by_rung]
        longer = self.name_parts[:, :, 0] / 10
        named = (self.name_parts @ weights + longer).argmax(axis=1)
        cost = self.name_costs[np.arange(len(named)), named].sum()
        cost += sum(each[needed] for each, needed in zip(by_rung, ladder, strict=True))
        return 100 * cost / self.hands / 2, ladder


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--hands", type=int, default=4000)
    options.add_argument("--seed", type=int, default=0)
    args = options.parse_args()
    sample, seats = Sample(args.hands, args.seed), (method.LATE_SEAT, method.OVER_PARTNER)

    def tell(what, cost, ladder):
        print(f"{what:28}{cost:5.2f}  {list(zip(ladder, RUNGS, strict=True))}")

    tell("as taught", *sample.cost(TAUGHT, *seats, [needed for needed, _ in method.LADDER]))
    tell("with the best ladder", *sample.cost(TAUGHT, *seats))
    for step in (-1, 1):
        tell(f"late seat {step:+}", *sample.cost(TAUGHT, seats[0] + step, seats[1]))
        tell(f"over partner {step:+}", *sample.cost(TAUGHT, seats[0], seats[1] + step))
    for part, step in product(TAUGHT, (-1, 1)):
        tell(f"{part} {step:+}", *sample.cost(TAUGHT | {part: TAUGHT[part] + step}, *seats))


if __name__ == "__main__":
    main()
