"""What a way of bidding gives away in the arena. Every seat plays its dominoes as `club` does.

    python -m benchmarks.bidding [--pairs 2000] [--against club] [--rules hall] [--seed 0]

The baseline is the rule of the books: pass if the hand could lose more than 12 points.
"""

import argparse

from texas42 import bots
from texas42.bots.beginner.bidding import appraise
from texas42.coach import method
from texas42.lab.arena import Format, Match, Partnership, run, summarise
from texas42.lab.deals import NUMBER_TRUMPS
from texas42.rules import PASS, Declaring, Playing, Rules
from texas42.rules.dominoes import ALL_POINTS


def club(view):
    return bots.choose_strictly(view, "club")


def champion(view):
    return club(view) if isinstance(view.phase, Playing) else bots.choose_strictly(view, "champion")


def taught(view):
    return club(view) if isinstance(view.phase, Playing) else method.taught(view)[0]


def could_lose(view):
    """In a suit of three or more, bid the least if the hand can lose all that it might."""
    if isinstance(view.phase, Playing):
        return club(view)
    seen = {named: appraise(view.hand, named.ranking) for named in NUMBER_TRUMPS}
    named = min(seen, key=lambda named: (len(seen[named].trumps) < 3, seen[named].could_lose))
    if isinstance(view.phase, Declaring):
        return named
    least = method.least_bid(view)
    sound = len(seen[named].trumps) >= 3 and seen[named].could_lose <= ALL_POINTS - least.points
    return least if sound or view.phase.stuck else PASS


def main():
    ways = ("taught", "could_lose")
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("ways", nargs="*", default=ways, help=" or ".join(ways))
    options.add_argument("--pairs", type=int, default=2000)
    options.add_argument("--against", choices=("club", "champion"), default="club")
    options.add_argument("--rules", type=Rules.parse, default="hall")
    options.add_argument("--seed", type=int, default=0)
    args = options.parse_args()
    bots.warm_up()
    for way in args.ways:
        a, b = (Partnership.parse(f"benchmarks.bidding:{name}") for name in (way, args.against))
        match = Match(a, b, Format.AUCTION, args.rules, args.seed)
        told = summarise(match, run(match, args.pairs))
        bids, made = told["bids"][0], told["made"][0]
        print(
            f"{way} against {args.against}: wins {told['win_rate']:.1f}% ± {told['margin'] / 2:.1f}"
            f" of hands, {told['marks']:+.3f} ± {told['marks_margin']:.3f} marks a hand;"
            f" has the bid in {bids / sum(told['bids']):.0%}, and makes {made / bids:.0%}"
        )


if __name__ == "__main__":
    main()
