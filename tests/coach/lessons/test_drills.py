"""Generated drills."""

from dataclasses import replace

import pytest

from texas42 import records
from texas42.coach.lessons import IDEAS, LEARNER, Kind, drill, mark, weighing
from texas42.engine import solver
from texas42.rules import Bidding, playable, winning_play

JUDGEMENT = ["pulling-trumps", "giving-count", "saving-count", "taking-tricks"]
OVER_EAST = "Shaker: W\nS: 4-4 4-3 4-1 4-0 6-6 5-2 2-1\nBids: pass 31"


@pytest.mark.parametrize("idea", [idea for idea in IDEAS if idea not in JUDGEMENT])
def test_a_drill_has_a_right_answer_and_explains_each_wrong_one(idea):
    steps = [drill(idea, seed) for seed in range(8)]
    assert len({step.position for step in steps}) == len(steps)
    for step in steps:
        assert list(step.position.deal.known) == [LEARNER]
        bids = isinstance(step.view.phase, Bidding) and step.kind is Kind.MOVE
        answers = step.options or [*map(str, step.view.legal if bids else step.view.hand)]
        assert set() < set(step.right) < set(answers)
        assert mark(step, step.right).outcome == "right"
        for answer in set(answers) - set(step.right):
            verdict = mark(step, [answer])
            assert (verdict.outcome, bool(verdict.says)) == ("wrong", True)


def test_drills_hold_the_traps_that_they_are_named_for():
    for seed in range(8):
        step = drill("either-end", seed)
        phase, hand = step.view.phase, step.view.hand
        may = playable(hand, phase.lead, phase.contract.ranking)
        assert set(step.right) == set(map(str, may))
        assert any(domino.high > domino.low == phase.lead.high for domino in may)

        step = drill("only-a-trump", seed)
        decoys = [d for d in step.view.hand if step.view.phase.lead.high in d]
        assert any(str(domino) not in step.right for domino in decoys)

        step = drill("trick-winner", seed)
        trick = step.view.phase.tricks[-1]
        assert step.right == (trick.winner,)
        winner = winning_play(trick.plays, step.view.phase.contract.ranking).domino
        assert winner.pips <= max(domino.pips for domino in trick.dominoes if domino != winner)


@pytest.mark.parametrize("idea", JUDGEMENT)
def test_a_judgement_drill_holds_up_on_more_deals_and_punishes_a_wrong_play(idea):
    step = drill(idea, 0)
    assert step.kind is Kind.MOVE
    chances = weighing.chances(step.position, 800)
    wrong = [play for play in chances if str(play) not in step.right]
    credited = [chance for play, chance in chances.items() if play not in wrong]
    assert min(credited) > max(chances[play] for play in wrong) + 0.05
    lost = mark(step, [str(wrong[0])]).shown
    assert lost.result.winner is LEARNER.side.other
    values = solver.solve(replace(step.position, deal=lost.deal))
    assert len({values[play] >= lost.phase.contract.bid.points for play in values}) == 2


def test_the_drill_on_how_much_to_bid_asks_of_every_kind_and_shows_its_sum():
    steps = [drill("how-much", seed) for seed in range(40)]
    holders = {step.view.phase.auction.high_bidder for step in steps}
    assert holders >= {None, LEARNER.partner, LEARNER.left}
    assert 10 <= sum(step.right == ("pass",) for step in steps) <= 30
    step = replace(steps[0], start=records.parse(OVER_EAST).rounds[-1])
    assert mark(step, ["34"]).says == (
        "In fours your strength is 16: 12 for four trumps, 3 for the 4-4 and 1 for one other "
        "double. Bidding late makes it 17, which is good for 36. Bid just 32."
    )


def test_the_same_seed_gives_the_same_drill():
    assert drill.__wrapped__("walkers", 5) == drill.__wrapped__("walkers", 5)
