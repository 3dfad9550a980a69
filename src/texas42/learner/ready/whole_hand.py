"""The test's whole hand: all seven tricks with three beginners, and then the adding up."""

from __future__ import annotations

import random
from dataclasses import replace
from functools import lru_cache, reduce

from texas42.bots import beginner
from texas42.coach import method
from texas42.coach.lessons import LEARNER, Step
from texas42.coach.lessons.explaining import capital
from texas42.coach.lessons.facts import play_of, tricks_of
from texas42.coach.lessons.rule_drills import pile_question
from texas42.coach.words import points, who
from texas42.learner.sitting import Sitting
from texas42.rules import DOMINOES, SEATS, Action, Bidding, Deal, Declaring, Playing, Round, View

SUMS = ("adding-up", "to-set")
"""The drill for each question at its end."""

_MUST_FOLLOW = 3
"""Played by the book, the deal makes the learner follow suit at least so often."""


def position(sitting: Sitting) -> Round:
    """At the learner's turn, or at the end."""
    return to_learner(reduce(Round.act, sitting.moves, _deal(sitting.seed)))


def to_learner(played: Round) -> Round:
    while played.turn not in (LEARNER, None):
        played = played.act(beginner.choose(played.view()))
    return played


def by_the_book(view: View) -> Action:
    return next(iter(method.taught(view)), None) or beginner.choose(view)


def turn(played: Round) -> Step:
    """Any legal move will do to go on with."""
    if isinstance(played.phase, Bidding):
        return Step("Now a whole hand. On your turn, tap your bid.", played, do="legal")
    if isinstance(played.phase, Declaring):
        return Step("Tap a suit to name trumps.", played, fresh=False, do="legal")
    say = "Play all seven tricks. On your turn, tap a domino."
    return Step(say, played, fresh=False, do="legal", unaided=True)


def summing(played: Round, number: int) -> Step:
    """One of the questions at the end, from 0."""
    view = played.view(LEARNER)
    if number == 0:
        bigger = max("we", "they", key=lambda whose: len(tricks_of(view, whose)))
        return replace(pile_question(played, bigger), idea=SUMS[number], fresh=False)
    contract, taken = play_of(view).contract, play_of(view).points
    had = f"The bidders took {points(taken.of(contract.side))}, and needed {contract.bid.points}."
    setters = "East and West" if contract.side is LEARNER.side else "your side"
    return Step(
        f"{capital(who(view, contract.bidder))} bid {contract.bid.spoken}, and "
        f"{setters} took {points(taken.of(contract.side.other))}. "
        "Tap whether the bid was made or set.",
        played,
        fresh=False,
        ask="result",
        options=("made", "set"),
        done=had,
        wrong={"else": had},
        idea=SUMS[number],
    )


@lru_cache(maxsize=16)
def _deal(seed: int) -> Round:
    chance = random.Random(f"ready/{seed}/hand")
    while True:
        deal = Deal.drawn_from(chance.sample(DOMINOES, len(DOMINOES)))
        shaken = Round.shaken(chance.choice(SEATS), deal)
        if _follows(shaken) >= _MUST_FOLLOW:
            return shaken


def _follows(played: Round) -> int:
    follows = 0
    while (played := to_learner(played)).turn:
        view = played.view()
        follows += isinstance(view.phase, Playing) and len(view.legal) < len(view.hand)
        played = played.act(by_the_book(view))
    return follows
