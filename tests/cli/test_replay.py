"""`texas42 replay`, for programs and for people."""

import json

import pytest

from tests.support.records import DEAL, SAMPLE
from tests.support.sampling import sample
from tests.support.shared import vectors

LINES = SAMPLE.splitlines(keepends=True)
RESULT = {
    "bidder": "S",
    "made": False,
    "marks": {"NS": 0, "EW": 1},
    "points": {"NS": 11, "EW": 12},
    "trick_winners": ["S", "E", "E"],
}


@pytest.fixture
def replay(texas42, saved):
    def run(*texts):
        status, out, err = texas42("replay", "--json", *saved(*texts))
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return run


def as_record(hand, rules):
    actions = [step["action"] for step in hand["steps"]]
    lines = {
        "Rules": [rules],
        "Shaker": [hand["shaker"]],
        **hand["hands"],
        "Bids": actions[:4],
        "Trumps": actions[4:5],
        "Play": actions[5:],
    }
    return "".join(f"{key}: {' '.join(words)}\n" for key, words in lines.items())


@pytest.mark.parametrize(
    ("name", "rules"),
    [("straight", "tournament"), ("specials", "family all-pass=reshake splash=2")],
)
def test_the_vectors(replay, name, rules):
    def with_sets(steps):
        return [step | {"legal": set(step["legal"])} for step in steps]

    hands = sample(vectors(name), 100)
    answers = replay(*(as_record(hand, rules) for hand in hands))
    for hand, answer in zip(hands, answers, strict=True):
        [replayed] = answer["hands"]
        assert with_sets(replayed["steps"]) == with_sets(hand["steps"]), hand["id"]
        assert replayed["result"] == hand["result"], hand["id"]


def test_the_result_stays_as_at_the_deciding_trick_while_play_runs_on(replay):
    before, decided, whole = replay("".join(LINES[:10]), "".join(LINES[:11]), SAMPLE)
    assert (before["hands"][0]["result"], before["score"]) == (None, {"NS": 0, "EW": 0})
    assert (decided["turn"], decided["legal"]) == ("E", ["6-2", "4-2", "3-1", "2-1"])
    assert whole["hands"][0]["result"] == decided["hands"][0]["result"] == RESULT
    assert len(whole.pop("hands")[0]["steps"]) == 4 + 1 + 28
    assert whole == {"turn": None, "legal": [], "score": {"NS": 0, "EW": 1}, "winner": None}


def test_in_a_points_game_the_result_waits_for_the_last_trick(replay):
    points_game = SAMPLE.replace("hall", "hall game=250")
    early, whole = replay(points_game.rsplit("Play", 1)[0], points_game)
    assert early["hands"][0]["result"] is None
    assert whole["hands"][0]["result"]["points"] == {"NS": 30, "EW": 12}
    assert whole["score"] == {"NS": 0, "EW": 12 + 32}


def test_a_fourth_pass_is_reported_as_30(replay):
    [answer] = replay(f"Shaker: N\n{DEAL}Bids: pass pass pass pass")
    step = answer["hands"][0]["steps"][3]
    assert (step["seat"], step["action"], step["legal"][0]) == ("N", "30", "30")


def test_legal_is_null_where_the_hand_is_unknown(replay):
    [answer] = replay(f"Contract: S 30 fives\n{LINES[4]}Play: 5-5 1-0")
    assert answer["hands"][0]["steps"][1] == {"seat": "W", "legal": None, "action": "1-0"}
    assert (answer["turn"], answer["legal"]) == ("N", None)


def test_a_pad_that_wins_the_game(replay):
    [answer] = replay("Score: NS 6 EW 5\nContract: N 2m fours\nResult: set")
    result = {"bidder": "N", "made": False, "marks": {"NS": 0, "EW": 2}, "points": None}
    assert answer == {
        "hands": [{"steps": [], "result": result | {"trick_winners": []}}],
        "turn": None,
        "legal": [],
        "score": {"NS": 6, "EW": 7},
        "winner": "EW",
    }


def test_a_bad_file_keeps_its_place(texas42, saved, tmp_path):
    good, bad = saved(SAMPLE, "Shaker: N\nN: 9-5")
    status, out, err = texas42("replay", "--json", bad, good, tmp_path / "absent.42")
    first, second, third = map(json.loads, out.splitlines())
    message = "Line 2: there is no 9-5 in a double-six set."
    assert (status, first) == (1, {"error": {"line": 2, "message": message}})
    assert second["score"] == {"NS": 0, "EW": 1}
    assert third["error"]["line"] is None
    assert message in err
    assert third["error"]["message"] in err


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (SAMPLE, "2. S 5-0  W 3-0  N 0-0  E 6-5   East takes 6 (NS 11, EW 6)"),
        (SAMPLE, "South bid 32 and was set. It takes 11 points to set a bid of 32"),
        (SAMPLE, "East and West score 1 mark.\n  Score: NS 0, EW 1.\n\nEast shakes next."),
        (f"Shaker: N\n{DEAL}Bids: 31", "South is to bid: pass, 32 to 41, one mark or two marks."),
        ("Shaker: N\nBids: p p p p", "North 30 (stuck)."),
        ("Rules: tournament\nShaker: N\nBids: p p p p", "All four passed"),
        ("Rules: family\nContract: N 1m low\nPlay: 61 66 60", "doubles are a suit of their own"),
        ("Contract: N 30 ones\nPlay: lay-down", "North lays down: the rest of the tricks"),
        ("Score: NS 6\nContract: N 31\nResult: made", "North and South win the game"),
        ("Names: Ann, Bo, Cy, Di", "Players: North Ann, East Bo, South Cy, West Di"),
        ('Title: "[red]\\u001b[2J\\u0007"', "[red]?[2J?\n"),
    ],
    ids=range(11),
)
def test_told_for_people(texas42, saved, text, told):
    status, out, _ = texas42("replay", *saved(text))
    assert status == 0
    assert told in out


def test_the_story_tells_what_is_known_in_part_and_a_hand_thrown_in(texas42, saved):
    text = "Names: Al and Cy against Bo and Di\nContract: N 31\nN: 4-4 6-4\nResult: thrown in"
    _, out, _ = texas42("replay", *saved(text))
    assert "seats not given: Al and Cy against Bo and Di" in out
    assert "North  6-4 4-4 and 5 not known" in out
    assert "The hand is thrown in" in out
