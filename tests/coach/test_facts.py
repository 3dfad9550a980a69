"""Every fact that a reason states is true, whatever the search might prefer."""

import random
from itertools import combinations, permutations

import pytest

from tests.support.play import random_deal, random_round
from tests.support.positions import EVERYTHING
from tests.support.truth import Referee
from texas42.bots import Assessment, Option, beginner
from texas42.coach.reasons import discarding, exceptions, explain, following, leading, nello, plays
from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import because
from texas42.rules import (
    SEATS,
    BySuit,
    Deal,
    Declaration,
    Domino,
    Play,
    Round,
    Seat,
    Suit,
)


def views(declaration, hands):
    """Every real choice in hands played half by rule of thumb and half at random."""
    for number in range(hands):
        chance = random.Random(f"{declaration}/{number}")
        marks = declaration.terms.needs_plain_marks or number % 4 == 0
        bidder, bid = chance.choice(SEATS), "1m" if marks else chance.choice(["30", "31", "35"])
        played = Round.contracted(bidder, bid, declaration, random_deal(chance), EVERYTHING)
        while played.turn:
            view = played.view()
            if len(view.legal) > 1:
                yield view
            played = played.act(chance.choice([beginner.choose(view), chance.choice(view.legal)]))


def reasons_at(view, fired):
    """What each rule would say for each play against each other, and what the coach would pick."""
    for best in view.legal:
        rivals = {other: 1.0 for other in view.legal if other != best}
        yield from (reason for reason, _ in plays.for_play(view, best, rivals))
    if isinstance(view.phase.contract.ranking, BySuit) and view.phase.result is None:
        at = Position(view)
        for rule in plays.rules_for(at):
            for best, other in permutations(view.legal, 2):
                if reason := rule(at, best, other):
                    fired.add(rule)
                    yield reason


def test_every_fact_about_a_play_is_true():
    fired = set()
    for declaration in Declaration:
        for view in views(declaration, hands=8 if declaration in ("fours", "nello") else 2):
            referee = Referee(view)
            for reason in set(reasons_at(view, fired)):
                referee.check(reason)
    rules = (*leading.RULES, *following.RULES, *discarding.RULES, *nello.LEADING, *nello.FOLLOWING)
    rules += exceptions.LEADING + exceptions.FOLLOWING
    assert [rule.__name__ for rule in rules if rule not in fired] == []


def test_a_reason_for_one_play_is_never_the_reason_for_its_rival():
    pairs = 0
    for declaration in (Declaration.FOURS, Declaration.NELLO):
        for view in views(declaration, hands=3):
            for one, other in combinations(view.legal, 2) if not view.phase.result else ():
                forth = plays.for_play(view, one, {other: 1.0})
                back = plays.for_play(view, other, {one: 1.0})
                if forth and back and not isinstance(forth[0][0].facts[0], suit.Equal):
                    assert forth[0][0].wording != back[0][0].wording
                    pairs += 1
    assert pairs > 100


def test_whatever_the_search_finds_the_whole_explanation_is_true():
    """Any action may come out best, by any margin, against all the others or against one."""
    concrete = set()
    for seed in range(120):
        chance = random.Random(seed)
        view = random_round(chance, EVERYTHING, actions=seed % 6 or 20).view()
        if len(view.legal) < 2:
            continue
        top, actions = chance.choice([0.3, 0.8]), chance.sample(view.legal, len(view.legal))
        gaps = [0, *sorted(chance.choice([0, 0.01, 0.04, 0.2]) for _ in actions[1:])]
        options = tuple(
            Option(action, top - gap, 0.5 - gap / 4, chance.choice([0, 0.02]))
            for action, gap in zip(actions, gaps, strict=True)
        )
        found = Assessment(actions[0], options, layouts=100, exact=False)
        referee = Referee(view, found)
        for instead in (None, actions[-1]):
            explanation = explain(view, found, instead)
            concrete.add((type(view.phase), explanation.concrete))
            for reason in explanation.reasons + explanation.working:
                referee.check(reason)
    assert len(concrete) == 6


NORTH = Deal.of({"N": "6-6 6-1 5-5 4-1 3-3 2-1 1-0"})
THIRD = Round.contracted("S", "30", "fours", NORTH).act("6-5").act("6-2")
SIX_FIVE = Play(Seat.S, Domino(6, 5))


@pytest.mark.parametrize(
    "lie",
    [
        trick.Unbeatable(SIX_FIVE),
        trick.CannotBeat(SIX_FIVE),
        trick.Winning(Play(Seat.W, Domino(6, 2))),
        trick.CountOnTrick(10),
        trick.Needs(29),
        suit.Highest(Domino(4, 1), Suit.FOURS),
        suit.StillOut(Suit.FOURS, 5),
        suit.Void(Seat.E, Suit.SIXES),
        suit.NoTrumpsAgainst(),
        suit.LastOf(Domino(6, 1), Suit.SIXES),
        suit.Draws(Domino(5, 5), Suit.FIVES, ()),
    ],
    ids=lambda lie: type(lie).__name__,
)
def test_the_referee_catches_a_false_fact(lie):
    with pytest.raises(AssertionError, match="is false"):
        Referee(THIRD.view()).check(because(None, "{}.", lie))
