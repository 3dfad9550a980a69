"""Hints for bids and trumps: their agreement with the method, their length, and their hedging.

    python -m benchmarks.bid_hints [--hands 100] [--rules hall] [--seed 0] [--show]

The decisions are those of four club players, at scores drawn by lot.
"""

import argparse
from collections import Counter, defaultdict
from random import Random
from statistics import fmean

from texas42 import bots, coach
from texas42.coach import method
from texas42.coach.reasons import search_facts
from texas42.lab.arena.intervals import share_over_pairs
from texas42.lab.deals import shaken
from texas42.rules import SEATS, Bidding, Declaring, Round, Rules, Score


def views(rules, seed, hands):
    for number in range(hands):
        luck = Random(f"bid hints/{seed}/{number}")
        played = Round.shaken(luck.choice(SEATS), shaken(luck), rules)
        score = Score(luck.randrange(rules.goal), luck.randrange(rules.goal))
        while isinstance(played.phase, Bidding | Declaring):
            view = played.view(score=score)
            if len(view.legal) > 1:
                yield view
            played = played.act(bots.choose_strictly(view, "club"))


def hedges(advice):
    """It says that something else would do about as well."""
    facts = (fact for reason in advice.explanation.reasons for fact in reason.facts)
    return any(isinstance(fact, search_facts.AsGood) for fact in facts)


def show(advice):
    view, taught = advice.view, method.taught(advice.view)[0]
    hand, bids = (" ".join(map(str, each)) for each in (view.hand, view.phase.auction.bids))
    options = dict.fromkeys([*advice.options[:3], advice.found.option(taught)])
    chances = " ".join(f"{option.action}:{option.chance:.2f}" for option in options)
    print(f"{view.seat} [{hand}] [{bids}] {tuple(view.score)} taught {taught} | {chances}")
    print(f"    {advice.why}")


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--hands", type=int, default=100)
    options.add_argument("--rules", type=Rules.parse, default="hall")
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--show", action="store_true", help="print every hint")
    args = options.parse_args()

    hints = defaultdict(list)
    for view in views(args.rules, args.seed, args.hands):
        advice = coach.hint(view)
        hints["Bids" if isinstance(view.phase, Bidding) else "Trumps"].append(advice)
        if args.show:
            show(advice)

    for kind, given in hints.items():
        others = [advice for advice in given if advice.action not in method.taught(advice.view)]
        words = [len(advice.why.split()) for advice in given]
        print(f"{kind}: {len(given)} hints of {fmean(words):.1f} words, and {max(words)} at most")
        for what, number in (
            ("agree with the method", len(given) - len(others)),
            ("name an exception", sum(advice.explanation.concrete for advice in others)),
            ("give only figures", sum(not advice.explanation.concrete for advice in given)),
            ("hedge", sum(map(hedges, given))),
        ):
            share, margin = share_over_pairs([(1, n < number) for n in range(len(given))])
            print(f"  {what}: {share:.1%} ± {margin:.1%}")
        print("  exceptions:", dict(Counter(str(advice.theme) for advice in others)))


if __name__ == "__main__":
    main()
