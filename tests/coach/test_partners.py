"""How your partner plays."""

import random

from tests.support.play import random_deal
from texas42.bots import LEVELS, Convention, beginner
from texas42.bots.beginner.reading import Reading
from texas42.coach.partners import partner
from texas42.rules import HALL, PASS, SEATS, Bidding, Playing, Round, Rules


def titles(level, rules):
    return [each.title for each in partner(level, rules).conventions]


def test_each_level_promises_only_what_it_keeps_and_the_table_plays():
    family = Rules.parse("family")
    assert titles("champion", family) == [convention.title for convention in Convention]
    assert Convention.PARTNERS_TRUMPS.title not in titles("beginner", family)
    for level in (*LEVELS, None):
        assert Convention.TRUMPS_FIRST.title not in titles(level, HALL)


def test_the_beginner_keeps_its_promises():
    kept = set()
    for seed in range(60):
        chance = random.Random(seed)
        played = Round.shaken(chance.choice(SEATS), random_deal(chance))
        while not played.settled:
            view = played.view()
            action, phase = beginner.choose(view), view.phase
            if isinstance(phase, Bidding) and action != PASS and action.marks == 1:
                assert action == next(bid for bid in view.legal if bid != PASS)
                kept.add(Convention.ONLY_ENOUGH)
            elif isinstance(phase, Playing) and not phase.contract.bid.in_marks:
                kept.update(_kept_in_play(Reading(view), action))
            played = played.act(action)
    assert len(kept) == 3


def _kept_in_play(at, play):
    is_trump, top = at.ranking.is_trump, at.phase.winning
    trumps = list(filter(is_trump, at.hand))
    if top is None:
        pulling = at.phase.contract.side is at.seat.side and at.opponents_may_hold_trumps()
        if pulling and len(trumps) > 1 and any(map(at.is_sure, trumps)):
            assert is_trump(play)
            assert at.is_sure(play)
            yield Convention.PULLING_TRUMPS
    elif top.seat is at.seat.partner and at.is_sure(top.domino):
        spare = [d for d in at.legal if not is_trump(d) and not at.takes_the_lead(d)]
        if any(domino.points for domino in spare):
            assert play.points
            assert not is_trump(play)
            yield Convention.GIVING_COUNT
