"""Whether stated chances come true, for the best, a middling and the worst option apart.

    python benchmarks/calibration.py [--hands 1000] [--seed 0]

Four champions play seeded `hall` deals. One bid and one play of each are assessed; then each of the
three options is taken on the real deal, and the same champions finish the hand.
"""

import argparse
from collections import defaultdict
from random import Random

import numpy as np

from texas42 import bots
from texas42.lab.deals import shaken
from texas42.rules import SEATS, Bidding, Playing, Round

EFFORT = 0.15
"""Of the champions who play the hands."""


def finished(played):
    while not played.settled:
        played = played.act(bots.choose_strictly(played.view(), "champion", effort=EFFORT))
    return played


def trials(before, played):
    """For each of three options: its kind, the chance stated, and whether it came true."""
    found, seat = bots.assess(before.view()), before.turn
    others = sorted(found.options[1:], key=lambda option: -option.chance)
    chosen = {"best": found.options[0], "worst": others[-1]}
    if len(others) > 1:
        chosen["middling"] = others[(len(others) - 1) // 2]
    stage = "bid" if isinstance(before.phase, Bidding) else "play"
    for kind, option in chosen.items():
        as_played = option.action == played.actions[len(before.actions)]
        result = (played if as_played else finished(before.act(option.action))).result
        yield f"{kind} {stage}", option.chance, result.winner is seat.side
        if option.makes is not None and result.bidder is seat:
            yield f"makes, {kind} bid", option.makes, result.made


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()

    luck, rows = Random(asked.seed), defaultdict(list)
    for _ in range(asked.hands):
        played = finished(Round.shaken(luck.choice(SEATS), shaken(luck)))
        choices = [before for before, _ in played.steps() if len(before.legal) > 1]
        for stage in (Bidding, Playing):
            if its := [before for before in choices if isinstance(before.phase, stage)]:
                for kind, *trial in trials(luck.choice(its), played):
                    rows[kind].append(trial)
    for kind, its in sorted(rows.items()):
        stated, true = 100 * np.array(its, float).T
        margin = 1.96 * (true - stated).std() / len(its) ** 0.5
        figures = f"stated {stated.mean():.1f} true {true.mean():.1f} ± {margin:.1f}"
        print(f"{kind:20}{len(its):6} {figures}")


if __name__ == "__main__":
    main()
