"""What holds in every hand and game, under any mix of house rules."""

import pickle
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.play import any_rules, random_action, random_deal, random_round, redealt
from texas42.rules import (
    DOMINOES,
    FAMILY,
    SEATS,
    Declaration,
    Finished,
    Game,
    IllegalError,
    Playing,
    parse_action,
    winning_bids,
)

quick = settings(derandomize=True, max_examples=60, deadline=None)
rngs = st.integers(0, 2**32).map(random.Random)


@quick
@given(any_rules, rngs)
def test_a_finished_hand_has_42_points(rules, rng):
    phase = random_round(rng, rules).phase
    if isinstance(phase, Finished) and not phase.contract.sitting_out:
        assert sum(phase.points) == 42


@quick
@given(any_rules, rngs)
def test_somebody_can_always_act_until_the_game_is_won(rules, rng):
    game, scored = Game(rules).shake(random_deal(rng), rng.choice(SEATS)), 0
    while not game.winner:
        if game.round.settled:
            scored += game.round.result is not None
            assert scored < 2 * rules.goal
            game = game.shake(random_deal(rng))
        assert game.view().legal
        game = game.act(random_action(game.view().legal, rng))
    assert game.score.of(game.winner) >= rules.goal


@quick
@given(any_rules, rngs, st.integers(0, 25))
def test_an_action_is_accepted_exactly_when_it_is_legal(rules, rng, actions):
    played = random_round(rng, rules, actions)
    if played.turn:
        view = played.view()
        for action in {*DOMINOES, *Declaration, *winning_bids(rules), parse_action("pass")}:
            assert parse_action(str(action)) == action
            assert (view.refusal(action) is None) == (action in view.legal)


@quick
@given(any_rules, rngs, st.integers(5, 30))
def test_what_the_plays_rule_out_is_never_held(rules, rng, actions):
    played = random_round(rng, rules, actions)
    if isinstance(played.phase, Playing):
        for seat in SEATS:
            assert played.phase.cannot_hold(seat).isdisjoint(played.hand(seat))
            assert played.phase.holding(seat) == len(played.hand(seat))


def test_redealing_the_unseen_dominoes_does_not_change_a_view():
    rng, compared = random.Random(1), 0
    for _ in range(80):
        played, seat = random_round(rng, FAMILY, rng.randrange(26)), rng.choice(SEATS)
        if again := redealt(played, seat, rng):
            assert again.view(seat) == played.view(seat)
            assert repr(again.view(seat)) == repr(played.view(seat))
            compared += 1
    assert compared > 60


def test_rounds_and_refusals_can_be_sent_between_processes():
    played = random_round(random.Random(2), FAMILY)
    assert pickle.loads(pickle.dumps(played)) == played
    assert pickle.loads(pickle.dumps(IllegalError("code", "Why."))).code == "code"
