"""What a hall's tables need of a pad: a hand thrown in, a renege, and time called."""

from tests.support.pads import Pencil
from texas42 import pad as pads
from texas42 import records
from texas42.pad import saved
from texas42.pad.names import fitted


def test_a_hand_thrown_in_scores_nothing_and_the_same_shaker_shakes_again():
    pad = Pencil()
    view = pad.change("hand", hand={"thrown_in": True})
    assert (view["shaker"], view["score"]) == ("N", {"NS": 0, "EW": 0})
    assert view["games"][0]["lines"][0]["said"] == "Thrown in, and shaken again"
    assert pad.write("E 30 made")["shaker"] == "E"
    rounds = records.parse(records.write(pads.record_of(pad.pad))).rounds
    assert [(it.shaker, it.thrown_in) for it in rounds] == [("N", True), ("N", False)]


def test_a_renege_gives_the_marks_to_the_other_side():
    pad = Pencil()
    pad.change("hand", hand={"bidder": "N", "bid": "2m", "reneged": "NS"})
    view = pad.change("hand", hand={"bidder": "N", "bid": "30", "reneged": "EW"})
    assert view["score"] == {"NS": 1, "EW": 2}
    assert view["undo"]["what"] == "Ann bid 30, and Bo and Di reneged"
    assert saved.checked(pad.pad.start, pad.pad.log).game.score == (1, 2)


def test_in_a_points_game_a_renege_gives_every_trick_away():
    pad = Pencil("hall game=250")
    view = pad.change("hand", hand={"bidder": "N", "bid": "31", "reneged": "NS"})
    assert view["score"] == {"NS": 0, "EW": 73}


def test_at_the_call_the_hand_is_finished_and_a_level_game_goes_on():
    pad = Pencil()
    pad.write("N 30 made")
    assert pad.change("time")["winner"] is None
    assert pad.refused("time") == "time-called"
    pad.change("hand", hand={"thrown_in": True})
    assert "level" in pad.write("E 30 made")["games"][0]["called"]
    view = pad.write("N 30 set")
    assert (view["winner"], view["score"], view["shaker"]) == ("EW", {"NS": 1, "EW": 2}, "N")


def test_stopping_at_once_ends_the_game_and_can_be_undone():
    pad = Pencil()
    pad.write("N 30 made")
    view = pad.change("time", finish="nothing")
    assert (view["winner"], view["calls"]) == ("NS", [])
    assert pads.tally([pads.figures(pad.pad)]).all_time.games == 1
    assert pad.change("undo", target=view["undo"]["target"])["winner"] is None


def test_names_from_a_tournament_are_made_to_fit_and_to_differ():
    assert [*fitted(["Aces", "Aces 1", "ACES", "x" * 30]).values()] == [
        "Aces 2",
        "Aces 1",
        "ACES 3",
        "x" * 24,
    ]
