"""Drills: hands are shaken and played by rule of thumb until one poses the question wanted."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from texas42.bots import beginner
from texas42.coach.lessons import bidding_drills as bidding
from texas42.coach.lessons import judgement_drills as judgement
from texas42.coach.lessons import rule_drills as rule
from texas42.coach.lessons.steps import LEARNER, Step
from texas42.rules import DOMINOES, SEATS, Deal, Round

_TO_THE_LEAD = len(SEATS) + 2
"""The positions before each bid, before trumps are named, and before the first play."""


@dataclass(frozen=True, slots=True)
class Idea:
    title: str
    pose: Callable[[Round], Step | None]
    """The question, if the position suits it."""
    before_play: bool = False
    """It is asked by the first lead, so no hand need be played further."""


IDEAS = {
    "suit-led": Idea("The higher end leads", rule.suit_led),
    "either-end": Idea("Either end follows", rule.either_end),
    "trick-winner": Idea("Who takes the trick", rule.trick_winner),
    "only-a-trump": Idea("A trump is only a trump", rule.only_a_trump),
    "trick-points": Idea("What a trick is worth", rule.trick_points),
    "adding-up": Idea("Adding up a pile", rule.adding_up),
    "good-hand": Idea("Spotting a good hand", rule.good_hand, before_play=True),
    "strength": Idea("Adding up your strength", bidding.strength, before_play=True),
    "how-much": Idea("How much to bid", bidding.how_much, before_play=True),
    "to-set": Idea("What it takes to set a bid", rule.to_set),
    "offs": Idea("Finding your offs", rule.offs, before_play=True),
    "walkers": Idea("Spotting a walker", rule.walkers),
    "trumps-out": Idea("Counting trumps", rule.trumps_out),
    "pulling-trumps": Idea("Pulling trumps", judgement.pulling_trumps),
    "giving-count": Idea("Giving count", judgement.giving_count),
    "saving-count": Idea("Saving count", judgement.saving_count),
    "taking-tricks": Idea("Taking a trick", judgement.taking_tricks),
}


@lru_cache(maxsize=256)
def drill(idea: str, seed: int) -> Step:
    """The same idea and seed always give the same drill."""
    return replace(dealt(IDEAS[idea], random.Random(f"{idea}/{seed}")), idea=idea)


def dealt(wanted: Idea, chance: random.Random) -> Step:
    while True:
        positions = list(islice(_one_hand(chance), _TO_THE_LEAD if wanted.before_play else None))
        chance.shuffle(positions)
        for position in positions:
            if step := wanted.pose(position):
                return step


def _one_hand(chance: random.Random) -> Iterator[Round]:
    """Each position until the hand is decided, with only the learner's dominoes given."""
    deal = Deal.drawn_from(chance.sample(DOMINOES, len(DOMINOES)))
    own = Deal.of({LEARNER: deal[LEARNER] or ()})
    played = Round.shaken(chance.choice(SEATS), deal)
    while not played.settled:
        yield replace(played, deal=own)
        played = played.act(beginner.choose(played.view()))
