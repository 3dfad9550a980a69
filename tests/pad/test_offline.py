"""Corrections, whether they are made at once or wait for the connection, and a pad's limits."""

import random

import pytest

from tests.support.pads import Pencil, told
from texas42.pad.entries import Shaker
from texas42.rules import Seat

SIX_FOUR = ("N 4m made", "E 4m made", "S 2m made")


def scores(pad):
    return [(game["score"]["NS"], game["score"]["EW"]) for game in pad["games"]]


def sheet(pad):
    """All that the pad says of the play."""
    lines = [
        [(line["said"], line["shaker"], line["score"], line["counted"]) for line in game["lines"]]
        for game in pad["games"]
    ]
    return lines, scores(pad), pad["shaker"], pad["games_won"]


@pytest.fixture
def keeper():
    return Pencil()


@pytest.mark.parametrize(
    ("mend", "score"),
    [
        ({"type": "correct", "line": "slip", "hand": told("N 30 set")}, (6, 6)),
        ({"type": "strike", "line": "slip"}, (6, 5)),
        ({"type": "undo", "target": "slip"}, (6, 5)),
    ],
)
def test_a_win_entered_by_mistake_does_not_split_the_game(keeper, mend, score):
    keeper.write(*SIX_FOUR)
    keeper.change("hand", id="slip", hand=told("N 30 made"))
    keeper.write("E 30 made")
    pad = keeper.change(**mend)
    assert (scores(pad), pad["games_won"]) == ([score], {"NS": 0, "EW": 0})
    assert keeper.view() == pad


def test_undoing_that_correction_parts_the_games_again(keeper):
    keeper.write(*SIX_FOUR)
    keeper.change("hand", id="slip", hand=told("N 30 made"))
    before = keeper.write("E 30 made", "W 30 made", "N 30 made")
    pad = keeper.change("correct", line="slip", hand=told("N 30 set"))
    assert scores(pad) == [(6, 7), (1, 0)]
    assert sheet(keeper.change("undo", target=pad["undo"]["target"])) == sheet(before)


@pytest.mark.parametrize(
    ("tapped", "next_game", "score"),
    [(True, ["E 30 made"], (0, 1)), (False, ["E 4m made", "W 3m made"], (0, 7))],
)
def test_a_game_begun_on_purpose_or_since_won_stays_its_own(keeper, tapped, next_game, score):
    keeper.write(*SIX_FOUR)
    keeper.change("hand", id="slip", hand=told("N 30 made"))
    if tapped:
        keeper.change("new-game")
    keeper.write(*next_game)
    assert scores(keeper.change("correct", line="slip", hand=told("N 30 set"))) == [(6, 5), score]


@pytest.mark.parametrize(
    "mend",
    [
        {"type": "correct", "line": "last", "hand": told("N 3m set")},
        {"type": "correct", "line": "last", "hand": told("N 30 set")},
        {"type": "strike", "line": "last"},
        {"type": "undo", "target": "last"},
    ],
)
def test_mending_a_finished_game_leaves_the_shake_of_the_next_alone(keeper, mend):
    keeper.write(*SIX_FOUR)
    keeper.change("hand", id="last", hand=told("N 30 made"))
    keeper.change("new-game")
    before = keeper.write("W 30 made")
    after = keeper.change(**mend)
    assert (after["shaker"], after["games"][-1]) == (before["shaker"], before["games"][-1])


@pytest.mark.parametrize("seed", range(8))
def test_a_pad_kept_offline_and_sent_later_is_the_pad_kept_online(seed):
    """Online, a slip is seen and put right at once, and each game is begun with a tap. Offline,
    no score is shown, so hands go on being entered before it is, and some are sent twice."""
    rng = random.Random(seed)
    online, offline = Pencil("hall game=3m"), Pencil("hall game=3m")
    pad, waiting, late = online.view(), [], []
    for n in range(30):
        if pad["winner"]:
            online.change("new-game")
        bidder, made = rng.choice("NESW"), rng.random() < 0.6
        hand = {"bidder": bidder, "bid": "30", "made": made}
        entry = {"id": f"hand-{n}", "type": "hand", "hand": hand}
        mend = {"id": f"mend-{n}", "type": "correct", "line": entry["id"], "hand": hand}
        slip = entry | {"hand": hand | {"made": not made}}
        slipped = not late and rng.random() < 0.8
        pad = online.change(**(slip if slipped else entry))
        if slipped:
            pad = online.change(**mend)
        waiting += [slip if slipped else entry, *late]
        late = [mend] if slipped else []
        # A correction that shows a win sooner leaves what follows uncounted, so it cannot wait.
        if late and (pad["winner"] or rng.random() < 0.2):
            waiting.append(late.pop())
    for change in waiting + late:
        for _ in range(rng.choice((1, 1, 2))):
            offline.change(**change)
    assert len(pad["games"]) > 3
    assert sheet(offline.view()) == sheet(online.view())


def test_the_undos_that_a_pad_foretells_are_those_that_it_then_offers(keeper):
    keeper.write(*SIX_FOUR, "N 30 made", "E 30 made")
    pad = keeper.change("shaker", seat="N")
    foretold, offered = [pad["undo"], *pad["earlier"]], []
    while pad["undo"]:
        offered.append(pad["undo"])
        pad = keeper.change("undo", target=pad["undo"]["target"])
    assert offered == foretold
    assert len(offered) == 6


def fill(keeper, length):
    filler = [Shaker(0, f"filler-{n}", Seat.N) for n in range(keeper.pad.length, length)]
    keeper.pad = keeper.pad.after(filler)


def test_a_pad_asks_for_a_fresh_one_before_it_refuses_a_game(keeper):
    fill(keeper, 1799)
    assert not keeper.view()["full"]
    assert keeper.write("N 30 made")["full"]
    fill(keeper, 1999)
    keeper.change("new-game")
    assert keeper.refused("new-game") == "pad-full"


def test_a_full_pad_sees_its_game_out_and_can_always_be_put_right(keeper):
    fill(keeper, 1998)
    pad = keeper.write(*SIX_FOUR, "E 30 made")
    assert scores(keeper.change("undo", target=pad["undo"]["target"])) == [(6, 4)]
    keeper.change("correct", line=pad["games"][0]["lines"][0]["id"], hand=told("N 3m made"))
    pad = keeper.write("N 2m made")
    assert (pad["winner"], pad["full"]) == ("NS", True)
    assert keeper.refused("hand", hand=told("N 30 made")) == "pad-full"

    fill(keeper, 4000)
    assert keeper.refused("shaker", seat="N") == "pad-full"
    assert keeper.change("undo", target="nothing")["version"] == 4000
    assert scores(keeper.change("undo", target=pad["undo"]["target"])) == [(5, 4)]
