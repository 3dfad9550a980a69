"""Views that reuse parts of earlier ones are the same as views built afresh."""

import random

import orjson
import pytest

from texas42.rules import SEATS, Rules
from texas42.tables import Setup, dealing, moves, seating
from texas42.tables.log import Draft
from texas42.tables.state import Person, Table
from texas42.tables.views import Company, Views


@pytest.mark.parametrize("seed", range(3))
def test_through_games_with_take_backs_and_views_skipped(seed, monkeypatch):
    chance, people = random.Random(seed), [Person(seat.value, None) for seat in SEATS]
    monkeypatch.setattr(dealing, "_SECURE", chance)
    draft = Draft(Table("table"), 0)
    seating.open_table(draft, people[0], Setup(rules=Rules.parse("family")))
    for person, seat in zip(people, SEATS, strict=True):
        seating.sit(draft, person, seat)
    reusing, done = None, set()
    for _ in range(400):
        moves.settle(draft)
        table, offers = draft.table, []
        fresh = Views(table, Company())
        if chance.random() < 0.8:
            reusing = Views(table, Company(), reusing)
            for player in (*"NESW", "watcher"):
                assert reusing.of(player, keep=True) == fresh.of(player)
        for player in "NESW":
            view = orjson.loads(fresh.of(player))
            extras = [a for a in view["extras"] if a != "take-back" or chance.random() < 0.03]
            offers += [(player, action) for action in (*view["legal"], *extras)]
        player, action = chance.choice(offers)
        draft = Draft(table, 0)
        moves.act(draft, player, table.version, action)
        done.add(action)
    assert {"shake", "take-back"} <= done
