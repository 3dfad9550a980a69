"""Seeded positions part way through a hand, and a minimax that knows only the rules."""

import random

from texas42.rules import DOMINOES, SEATS, Deal, Declaration, Finished, Round, Rules

EVERYTHING = Rules.parse("family doubles-choice=yes")


def position(seed, declaration, left):
    """A random deal played at random until `left` plays remain."""
    chance = random.Random(seed)
    deal = Deal.drawn_from(chance.sample(DOMINOES, len(DOMINOES)))
    declaration = Declaration(declaration)
    bid = "1m" if declaration.terms.needs_plain_marks else chance.choice(["30", "31", "35", "1m"])
    played = Round.contracted(chance.choice(SEATS), bid, declaration, deal, EVERYTHING)
    for _ in range(7 * len(played.phase.contract.players) - left):
        played = played.act(chance.choice(played.legal))
    return played


def minimax(played):
    """The bidding side's final points after each legal play, with no pruning of any kind."""
    contract = played.phase.contract

    def value(phase, hands):
        if isinstance(phase, Finished):
            if contract.declaration.terms.loses_every_trick:
                return 42 * phase.result.made
            return phase.points.of(contract.side)
        return (max if phase.turn.side is contract.side else min)(values(phase, hands).values())

    def values(phase, hands):
        hand = hands[phase.turn]
        return {
            domino: value(
                phase.after(domino), {**hands, phase.turn: tuple(d for d in hand if d != domino)}
            )
            for domino in phase.legal(hand)
        }

    return values(played.phase, {seat: played.hand(seat) for seat in SEATS})
