"""The solver agrees with searches that take no short cuts."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.positions import minimax, position
from tests.support.shared import vectors
from texas42.engine import solver
from texas42.engine.sampling import Layouts
from texas42.engine.tables import mask_of
from texas42.lab.deals import forced_thirty
from texas42.rules import (
    SEATS,
    TOURNAMENT,
    Deal,
    Declaration,
    Finished,
    IllegalError,
    MalformedError,
    Round,
)


def layout_of(played):
    return [mask_of(played.hand(seat)) for seat in SEATS]


def test_whole_deals_agree_with_an_independent_minimax():
    deals = vectors("solved")
    assert len(deals) == 54
    for deal in deals:
        hands = Deal.of(deal["hands"])
        played = Round.contracted(deal["bidder"], "30", deal["trumps"], hands, TOURNAMENT)
        assert {str(d): points for d, points in solver.solve(played).items()} == deal["values"]


@pytest.mark.parametrize("named", Declaration)
@settings(derandomize=True, max_examples=10, deadline=None, database=None)
@given(seed=st.integers(0, 10**9), left=st.integers(1, 12))
def test_endings_agree_with_minimax_over_the_rules(named, seed, left):
    played = position(seed, named, left)
    assert solver.solve(played) == minimax(played)


def test_nello_endings_that_are_still_open_agree_with_minimax():
    kinds = "nello", "nello-high", "nello-low"
    endings = (position(seed, kinds[seed % 3], 8 + seed % 4) for seed in range(120))
    still_open = [played for played in endings if not played.result]
    values = [solver.solve(played) for played in still_open]
    assert values == [minimax(played) for played in still_open]
    assert any(set(found.values()) == {0, 42} for found in values)


@pytest.mark.parametrize("named", Declaration)
def test_each_value_is_the_best_of_those_that_follow_all_the_way_down(named):
    for seed in range(3):
        played, luck = position(seed, named, 20 if "nello" in named else 26), Random(seed)
        contract = played.phase.contract
        while True:
            domino, value = luck.choice(list(solver.solve(played).items()))
            played = played.act(domino)
            if isinstance(played.phase, Finished):
                break
            best = max if played.turn.side is contract.side else min
            assert best(solver.solve(played).values()) == value
        made, points = played.result.made, played.phase.points.of(contract.side)
        assert value == (42 * made if "nello" in named else points)


@pytest.mark.parametrize("named", ["twos", "doubles", "follow-me-low", "nello", "sevens"])
def test_a_batch_of_verdicts_matches_the_points_of_each_layout_alone(named):
    for seed in range(8):
        played = position(seed, named, 13 + seed)
        phase, layouts = played.phase, Layouts(played.view()).draw(10, seed)
        legal, wins = solver.wins(phase, layouts)
        points = np.concatenate([solver.points(phase, [layout])[1] for layout in layouts])
        assert legal == played.legal
        made = points >= phase.contract.bid.points
        assert (wins == (made if phase.turn.side is phase.contract.side else ~made)).all()


def test_pinned_deals_take_a_pinned_number_of_nodes():
    """A change that only tidies the search leaves this alone. One that improves it lowers it."""
    effort = solver.Effort()
    for number in range(20):
        solver.solve(forced_thirty(Random(f"benchmark {number}")), effort)
    assert effort.nodes == 589_050


def test_threads_do_not_disturb_one_another():
    deals = [position(seed, "fives", 26) for seed in range(24)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.solve, deals)) == [solver.solve(deal) for deal in deals]


def test_a_second_process_starts_from_the_cache():
    played = forced_thirty(Random(1))
    expected = str(solver.solve(played))
    program = (
        "from random import Random; from texas42.engine import solver;"
        "from texas42.lab.deals import forced_thirty;"
        "print(solver.solve(forced_thirty(Random(1))))"
    )
    told = {**os.environ, "NUMBA_DEBUG_CACHE": "1"}
    said = subprocess.check_output([sys.executable, "-c", program], text=True, env=told)
    assert "data loaded" in said
    assert "data saved" not in said
    assert said.splitlines()[-1] == expected


def test_the_fourth_hand_may_be_left_out_but_not_two():
    played = position(3, "ones", 18)
    three = replace(played, deal=Deal((None, *played.deal.hands[1:])))
    assert solver.solve(three) == solver.solve(played)
    with pytest.raises(IllegalError, match="North or East"):
        solver.solve(replace(played, deal=Deal((None, None, *played.deal.hands[2:]))))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda n, e, s, w: [[n, e, s]],
        lambda n, e, s, w: [[n, e, e, w]],
        lambda n, e, s, w: [[n, e & e - 1, s, w]],
        lambda n, e, s, w: [[n, e & e - 1 | 1 << 40, s, w]],
        lambda n, e, s, w: [[-1, -1, -1, -1]],
        lambda n, e, s, w: [[0, 0, 0, 0]],
        lambda n, e, s, w: [[n, e, s, w], [e, n, w, s]],
    ],
)
def test_layouts_that_do_not_fit_are_refused(spoil):
    played = position(0, "sixes", 28)
    with pytest.raises(MalformedError, match="layout"):
        solver.wins(played.phase, spoil(*layout_of(played)))
