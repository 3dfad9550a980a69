"""Hands refereed by an independent engine."""

import pytest

from tests.support.shared import vectors
from texas42.rules import Deal, Round, Rules


@pytest.mark.parametrize(
    ("name", "rules", "count"),
    [("straight", "tournament", 400), ("specials", "family all-pass=reshake splash=2", 200)],
)
def test_every_legal_set_and_result_agrees(name, rules, count):
    hands = vectors(name)
    assert len(hands) == count
    for hand in hands:
        played = Round.shaken(hand["shaker"], Deal.of(hand["hands"]), Rules.parse(rules))
        for step in hand["steps"]:
            assert played.result is None, hand["id"]
            assert played.turn == step["seat"], hand["id"]
            assert sorted(map(str, played.legal)) == sorted(step["legal"]), hand["id"]
            played = played.act(step["action"])
        result = played.result
        assert hand["result"] == {
            "bidder": result.bidder,
            "made": result.made,
            "marks": result.marks._asdict(),
            "points": result.points._asdict(),
            "trick_winners": list(result.trick_winners),
        }, hand["id"]
