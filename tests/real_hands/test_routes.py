"""Real hands over HTTP."""

import base64

import pytest

from tests.support.records import SAMPLE
from tests.support.tables import House, refusal
from texas42.records import parse


@pytest.fixture
def house(tmp_path):
    with House(tmp_path) as house:
        yield house


def test_a_file_is_decoded_read_checked_and_stepped_through_over_http(house):
    guest = house.guest()
    data = base64.b64encode(f"Names: Ann, Bo, Cy, Di\n{SAMPLE}".encode("utf-16")).decode()
    text = guest.post("/api/hands/decode", data=data).json()["text"]
    (hand,) = guest.post("/api/hands/read", text=text).json()["hands"]
    assert hand["said"] == "South bid 32 in fives, set"
    assert guest.post("/api/hands/check", draft=hand["draft"]).json()["problem"] is None
    scene = guest.post("/api/hands/steps", draft=hand["draft"], seat="E").json()["steps"][0][
        "scene"
    ]
    assert (scene["seat"], scene["seats"]["E"]["name"]) == ("E", "Bo")


def test_bad_records_are_refused_with_their_line(house):
    guest = house.guest()
    wrong = guest.post("/api/hands/read", text=SAMPLE.replace("5-5 1-0 5-2", "5-5 1-0 6-1"))
    assert (*refusal(wrong), wrong.json()["line"]) == (422, "must-follow", 9)
    assert (wrong.json()["word"], wrong.json()["column"]) == ("6-1", 15)
    assert refusal(guest.post("/api/hands/read", text="Rules: hall")) == (422, "no-hand")
    assert refusal(guest.post("/api/hands/read", text="#" * 40_001))[0] == 422
    pdf = base64.b64encode(b"%PDF-1.7").decode()
    assert refusal(guest.post("/api/hands/decode", data=pdf)) == (422, "not-text")


def test_a_record_that_goes_wrong_can_be_had_to_its_last_good_play(house):
    guest = house.guest()
    text = "Contract: W 30\nResult: set\n" + SAMPLE.replace("5-5 1-0 5-2", "5-5 1-0 6-1")
    (hand,) = guest.post("/api/hands/read", text=text, up_to_fault=True).json()["hands"]
    assert (hand["draft"]["plays"], hand["draft"]["score"]["NS"]) == (["5-5", "1-0"], 1)
    nothing_good = guest.post("/api/hands/read", text="Shaker: Q", up_to_fault=True)
    assert refusal(nothing_good) == (422, "no-such-seat")


@pytest.mark.parametrize("stop", [7, 8, 9, 10])
def test_a_hand_thrown_in_is_still_so_as_a_draft(house, stop):
    guest = house.guest()
    text = "\n".join([*SAMPLE.splitlines()[: stop - 1], "Result: thrown in"])
    (hand,) = guest.post("/api/hands/read", text=text).json()["hands"]
    checked = guest.post("/api/hands/check", draft=hand["draft"]).json()
    assert (checked["problem"], parse(checked["record"])) == (None, parse(text))


def test_playing_on_keeps_what_is_known_and_finds_a_plunge_its_doubles(house):
    guest = house.guest()
    text = "Rules: family\nShaker: W\nS: 6-6 5-5 4-4 6-5 6-4 6-3 6-2\nN: 1-0 2-0\nBids: plunge pass"
    for _ in range(8):
        opened = guest.post(
            "/api/tables", record=text, seat="N", bots=dict.fromkeys("ESW", "beginner")
        )
        hand = guest.get(f"/api/tables/{opened.json()['id']}").json()["hand"]
        assert {"1-0", "2-0", "3-3", "2-2", "1-1", "0-0"} < set(hand)


@pytest.mark.parametrize("stop", [7, 8, 9, 10])
def test_a_hand_thrown_in_can_be_reviewed(house, stop):
    text = "\n".join([*SAMPLE.splitlines()[: stop - 1], "Result: thrown in"])
    assert house.guest().post("/api/review", record=text).json()["outcome"] is None
