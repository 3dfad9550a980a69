"""Fresh blunder positions are judged as the outside ones were."""

from itertools import islice

from tests.support.shared import vectors
from texas42.lab.blunders import blunders_in, traps
from texas42.records import parse


def test_the_same_plays_are_called_blunders():
    positions = vectors("blunders")
    assert len(positions) == 100
    for position in positions:
        found = blunders_in(parse(position["record"]).game.view())
        assert sorted(map(str, found)) == sorted(position["blunders"]), position["id"]


def test_traps_are_seeded_open_and_have_a_way_out():
    found = list(islice(traps(1), 6))
    assert found[:2] == list(islice(traps(1), 2))
    assert found[0] != next(traps(2))
    for trap in found:
        assert trap.round.result is None
        assert set() < set(trap.blunders) < set(trap.view.legal)
