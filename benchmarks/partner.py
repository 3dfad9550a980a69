"""How often a level does the things that startle a partner, at a table of four of its kind."""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from texas42 import bots
from texas42.rules import (
    DOMINOES,
    FAMILY,
    HALL,
    PASS,
    Action,
    Bid,
    Bidding,
    Deal,
    Declaration,
    Domino,
    Playing,
    Round,
    Seat,
    View,
)


def habits(view: View, action: Action) -> Iterator[tuple[str, bool]]:
    """Each habit that this decision could show, and whether it does."""
    phase = view.phase
    if isinstance(phase, Bidding) and isinstance(action, Bid):
        yield from _bidding(view, phase, action)
    elif isinstance(action, Declaration):
        yield "Played as Sevens", str(action) == "sevens"
        yield "Played as Sevens or Nel-O", action.terms.needs_plain_marks
    elif isinstance(phase, Playing) and isinstance(action, Domino):
        ranking = phase.contract.ranking
        trumps = [domino for domino in view.hand if ranking.is_trump(domino)]
        doubles = [trump for trump in trumps if trump.is_double]
        if len(trumps) >= 4 and len(doubles) == 1:
            yield "Leads the double, with four trumps or more", action in doubles


def _bidding(view: View, phase: Bidding, bid: Bid) -> Iterator[tuple[str, bool]]:
    before = [earlier for earlier in phase.auction.bids if earlier != PASS]
    if not before and not phase.stuck:
        yield "Passes, where it could open", bid == PASS
        if bid != PASS:
            yield "Opening bids of 32 to 35", 32 <= bid.points <= 35
            yield "Opening bids of 36 to 41", 36 <= bid.points <= 41
            yield "Opening bids in marks", bid.in_marks
    if len(phase.auction.bids) == 3 and phase.auction.high_bidder is view.seat.partner:
        if before[-1].in_marks:
            yield "Last to speak, raises its partner's mark", bid != PASS
        elif before[-1].points <= 32:
            yield "Last to speak, takes its partner's 30 to 32", bid != PASS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="champion", choices=bots.LEVELS)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    for name, rules in (("hall", HALL), ("family", FAMILY)):
        luck, seen = Random(asked.seed), defaultdict(list)
        for number in range(asked.deals):
            played = Round.shaken(Seat.N, Deal.drawn_from(luck.sample(DOMINOES, 28)), rules)
            while played.turn and not any(isinstance(done, Domino) for done in played.actions):
                view = played.view()
                action = bots.choose_strictly(view, asked.level, seed=number)
                for habit, shown in habits(view, action):
                    seen[habit].append(shown)
                played = played.act(action)
        for habit, times in sorted(seen.items()):
            share, n = sum(times) / len(times), len(times)
            margin = 1.96 * math.sqrt(share * (1 - share) / n)
            print(f"{name:7}{habit:48}{100 * share:5.1f}% ± {100 * margin:.1f} of {n}")


if __name__ == "__main__":
    main()
