"""Hints for plays: their agreement with the lessons, length and hedging; and the coach's speed.

    python benchmarks/coach.py [--decisions 1000] [--rules hall] [--seed 0] [--show]

The decisions are every real choice of play in seeded hands between club and beginner partnerships.
Times are CPU time, once warm. Their baseline is the search alone, on every tenth view.
"""

import argparse
import re
import time
from collections import Counter
from itertools import count
from random import Random
from statistics import fmean, quantiles

from texas42 import bots, coach
from texas42.coach import hints
from texas42.coach.judging import losses
from texas42.coach.reasons import habits, playing
from texas42.coach.reviews import choices, turns
from texas42.rules import DOMINOES, SEATS, Deal, Playing, Round, Rules, Side

LEVELS = {Side.NS: "club", Side.EW: "beginner"}
HEDGE = re.compile("as good|as well|whichever")


def hands(rules, seed):
    for number in count():
        chance = Random(f"coach/{seed}/{number}")
        deal = Deal.drawn_from(chance.sample(DOMINOES, len(DOMINOES)))
        played = Round.shaken(chance.choice(SEATS), deal, rules)
        while not played.settled:
            played = played.act(bots.choose_strictly(played.view(), LEVELS[played.turn.side]))
        yield played


def timed(work, *args):
    start = time.process_time()
    return work(*args), time.process_time() - start


def spoken_hint(view):
    advice = coach.hint(view)
    advice.as_json()
    return advice


def show(advice):
    view, phase = advice.view, advice.view.phase
    where = f"{phase.contract}, table [{' '.join(str(d) for _, d in phase.trick)}]"
    chances = " ".join(f"{option.action}:{option.chance:.2f}" for option in advice.options)
    print(f"{view.seat} [{' '.join(map(str, view.hand))}] {where} | {chances}\n    {advice.why}")


def kinds_of(advice):
    view, found, explanation = advice.view, advice.found, advice.explanation
    taught, excepted = habits.taught(view, found), advice.why.startswith(playing.EXCEPTION)
    named = excepted and explanation.concrete
    return {
        "have a play that the lessons rule out": len(taught) < len(view.legal),
        "agree with the lessons": advice.action in taught,
        "name an exception, with its reason": named,
        "name an exception, with only figures": excepted and not named,
        "tell the play from the next best by a rule of thumb": named
        or playing.tells_apart(view, advice.action, losses(view, found)),
        "hedge": bool(HEDGE.search(advice.why)),
    }


def review_one_seat(played):
    """As a page asks for it: every turn of the seat that did most, forced plays included."""
    seat = played.result.bidder
    return [coach.judge(view, action).as_json() for _, view, action in turns(played, seats=[seat])]


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--decisions", type=int, default=1000)
    options.add_argument("--reviews", type=int, default=20)
    options.add_argument("--rules", type=Rules.parse, default="hall")
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--show", action="store_true", help="print every hint")
    args = options.parse_args()
    bots.warm_up()

    kinds, words, searches, totals, finished = Counter(), [], [], [], []
    for played in hands(args.rules, args.seed):
        views = [view for _, view, _ in choices(played) if isinstance(view.phase, Playing)]
        for view in views[: args.decisions - len(totals)]:
            if len(totals) % 10 == 0:
                searches.append(timed(bots.assess, view)[1])
            advice, seconds = timed(spoken_hint, view)
            totals.append(seconds)
            kinds.update(kinds_of(advice))
            words.append(len(advice.why.split()))
            if args.show:
                show(advice)
        finished += [played] * bool(played.result)
        if len(totals) == args.decisions:
            break

    print(f"{len(words)} hints of {fmean(words):.1f} words, and {max(words)} at most")
    for kind, number in kinds.items():
        share = number / len(words)
        margin = 1.96 * (share * (1 - share) / len(words)) ** 0.5
        print(f"  {kind}: {share:.1%} ± {margin:.1%}")
    for name, times in (("search alone", searches), ("hint", totals)):
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        print(f"{name}: mean {fmean(times):.3f} s, p99 {p99:.3f} s, most {max(times):.3f} s")
    hints.assess.cache_clear()
    if times := [timed(review_one_seat, played)[1] for played in finished[: args.reviews]]:
        print(f"review of the bidder's hand: mean {fmean(times):.2f} s, most {max(times):.2f} s")


if __name__ == "__main__":
    main()
