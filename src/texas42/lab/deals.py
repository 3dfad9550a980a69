"""Seeded deals for experiments. Deals for people come from the system's secure source instead."""

from __future__ import annotations

from random import Random

from texas42.rules import DOMINOES, HALL, SEATS, Deal, Declaration, Hand, Round, Rules

NUMBER_TRUMPS = tuple(named for named in Declaration if not named.terms.options)


def shaken(luck: Random) -> Deal:
    return Deal.drawn_from(luck.sample(DOMINOES, len(DOMINOES)))


def longest_suit(hand: Hand) -> Declaration:
    """Of equally long suits, the one with the highest trumps, and then the higher number."""

    def length_and_height(named: Declaration) -> tuple[int, list[int]]:
        trumps = filter(named.ranking.is_trump, hand)
        heights = sorted((named.ranking.strength(d, d) for d in trumps), reverse=True)
        return len(heights), heights

    return max(reversed(NUMBER_TRUMPS), key=length_and_height)


def forced_thirty(luck: Random, rules: Rules = HALL) -> Round:
    """A fresh deal in which a seat drawn by lot must play for 30 in its longest suit."""
    deal, bidder = shaken(luck), luck.choice(SEATS)
    return Round.contracted(bidder, "30", longest_suit(deal.known[bidder]), deal, rules)
