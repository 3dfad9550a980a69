"""Lessons and drills over HTTP, against a real server."""

import pytest

from tests.support.server import Server
from texas42.coach.lessons import drill


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lessons")) as running:
        yield running


def get(player, path, **query):
    return player.get(f"/api{path}", params=query).raise_for_status().json()


def answer(player, path, *answers):
    return player.post(f"/api{path}", json={"answers": answers}).raise_for_status().json()


def test_progress_belongs_to_the_player_on_any_device(server):
    ann, bob = server.player("Ann"), server.player("Bob")
    answer(ann, "/lessons/tricks/steps/1", "6-5")
    answer(ann, "/lessons/tricks/steps/2", "4-4")
    assert answer(ann, "/lessons/leading/steps/1", "twos")["outcome"] == "wrong"
    answer(ann, "/lessons/leading/steps/1", "fives")

    kept = get(server.client(ann.token), "/lessons")
    _, tricks, leading, *_ = kept["courses"][0]["lessons"]
    assert (tricks["finished"], leading["finished"], leading["reached"]) == (True, False, 1)
    assert (kept["next"], get(bob, "/lessons")["next"]) == ("leading", "the-table")
    assert [idea["id"] for idea in kept["drills"]["missed"]] == ["suit-led"]
    assert get(ann, "/lessons/leading")["reached"] == 1
    assert get(bob, "/lessons/leading")["reached"] == 0


def test_a_question_gives_away_neither_its_answer_nor_another_hand(server):
    ann = server.player()
    scene = get(ann, "/lessons/leading")["steps"][2]["scene"]
    assert [(e["suit"], e["winning"]) for e in scene["events"][1:]] == [(None, None)] * 4
    assert (scene["turn"], scene["taken"]) == (None, {"NS": 0, "EW": 0})
    told = answer(ann, "/lessons/leading/steps/3", "N")["scene"]["events"][-1]
    assert (told["type"], told["seat"]) == ("trick", "N")

    *playing, _summing = get(ann, "/lessons/a-whole-hand")["steps"]
    assert [step["scene"]["shown"] for step in playing] == [{}] * len(playing)
    unaided = get(ann, "/lessons/only-a-trump")["steps"][0]["scene"]
    assert (unaided["legal"], unaided["barred"]) == (unaided["hand"], {})


def test_an_equally_good_answer_gets_credit_and_the_lesson_goes_on(server):
    told = answer(server.player(), "/lessons/a-whole-hand/steps/3", "6-4")
    assert told["outcome"] == "right"
    assert told["says"].endswith("We'll go on from the 4-4.")


def test_a_missed_drill_is_owed(server):
    ann = server.player()
    posed = get(ann, "/drills/next", idea="suit-led")
    (wrong,) = set(posed["step"]["options"]) - set(drill("suit-led", posed["seed"]).right)
    assert answer(ann, f"/drills/suit-led/{posed['seed']}", wrong)["outcome"] == "wrong"
    again = get(ann, "/drills/next", idea="suit-led")
    assert again["again"]
    assert again["seed"] != posed["seed"]


@pytest.mark.parametrize(
    ("path", "said", "status", "words"),
    [
        ("/lessons/poker/steps/1", "6-5", 404, "no such lesson"),
        ("/lessons/tricks/steps/0", "6-5", 404, "steps 1 to 2"),
        ("/lessons/tricks/steps/1", "9-5", 422, "no 9-5"),
        ("/lessons/tricks/steps/1", "6-6", 422, "not in your hand"),
        ("/lessons/tricks/steps/1", "5-6", 422, "Try 6-5 or 6-0"),
        ("/lessons/tricks/steps/1", "lay-down", 422, "not an answer"),
        ("/lessons/leading/steps/1", "sixes", 422, "Try twos or fives"),
        ("/drills/luck/1", "6-5", 404, "no such drill"),
    ],
)
def test_a_senseless_answer_is_refused_and_not_held_against_anyone(
    server, path, said, status, words
):
    ann = server.player()
    refused = ann.post(f"/api{path}", json={"answers": [said]})
    assert refused.status_code == status
    assert words in refused.json()["message"]
    assert get(ann, "/lessons")["drills"]["missed"] == []
