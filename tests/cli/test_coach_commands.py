"""`texas42 hint`, `review` and `mine`."""

import json

import pytest

NORTH = "N: 4-4 6-4 5-4 4-2 6-6 3-3 2-1\n"
OTHERS = """E: 4-3 5-5 6-5 6-2 3-1 2-0 1-1
S: 4-1 5-0 6-3 5-3 2-2 1-0 0-0
W: 4-0 3-2 6-1 6-0 5-2 5-1 3-0
"""
SECOND_LEAD = "Contract: N 31 fours\n{}Play: 4-4 4-3 4-1 4-0\n"
THROWN_AWAY = """Contract: N 1m fours
N: 4-4 6-4 5-4 4-0 6-6 5-5 3-3
E: 4-3 4-1 6-5 2-2 3-1 2-0 1-1
W: 2-1 3-2 6-1 6-0 5-2 5-1 3-0
Play: 4-0 4-3 4-2 3-2
"""


def test_a_hint_needs_only_the_movers_hand(texas42, saved):
    files = saved(SECOND_LEAD.format(NORTH), SECOND_LEAD.format(NORTH + OTHERS))
    status, out, _ = texas42("hint", "--json", *files)
    alone, with_all = map(json.loads, out.splitlines())
    assert (status, alone) == (0, with_all)
    assert alone["action"] == alone["options"][0]["action"]
    assert sorted(o["action"] for o in alone["options"]) == sorted(NORTH.split()[2:])
    assert all(0 <= o["chance"] <= 1 and 0 <= o["game_chance"] <= 1 for o in alone["options"])

    status, out, _ = texas42("hint", files[0])
    assert out.startswith(f"North should play the {alone['action']}.\n")
    assert alone["why"] in " ".join(out.split())


def test_each_bid_has_a_chance_of_being_made_which_falls_as_it_rises(texas42, saved):
    (file,) = saved("Shaker: W\n" + NORTH)
    options = json.loads(texas42("hint", "--json", file)[1])["options"]
    makes = {option["action"]: option.get("makes") for option in options}
    rising = [makes[bid] for bid in (*map(str, range(30, 42)), "1m")]
    assert (makes["pass"], rising) == (None, sorted(rising, reverse=True))
    assert rising[0] > rising[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SECOND_LEAD.format(OTHERS.split("\n")[0] + "\n"), "North's hand is not given."),
        ("Contract: N 31 fours\nResult: made\n", "This hand is over."),
        ("Rules: hall\n", "no hand"),
    ],
)
def test_a_hint_that_cannot_be_given_says_why(texas42, saved, text, cause):
    status, out, err = texas42("hint", "--json", *saved(text))
    assert status == 1
    assert cause in json.loads(out)["error"]["message"]
    assert cause in err


def test_a_review_judges_the_real_choices_of_the_seats_given(texas42, saved):
    second = "Contract: E 30 ones\nResult: set\n"
    (file,) = saved(THROWN_AWAY + second)
    status, out, _ = texas42("review", "--json", file)
    first, unplayed = json.loads(out)["hands"]
    assert json.loads(out)["game"]["N"]["decisive"][0]["deed"] == "led the 4-0"
    assert (status, unplayed) == (0, {"decisions": []})
    assert [(d["seat"], d["action"]) for d in first["decisions"]] == [
        ("N", "4-0"),
        ("E", "4-3"),
        ("W", "3-2"),
    ]
    lead = first["decisions"][0]
    assert lead["best"] != "4-0"
    assert lead["cost"] > lead["game_cost"] > 0

    _, out, _ = texas42("review", file)
    assert "Hand 1. North bid one mark in fours, and was set." in out
    assert "Trick 1: North chose the 4-0" in out
    assert "Hindsight: " in out
    assert "The whole game, for North. Level, 1 to 1, with one mistake in one choice." in out
    assert "One thing to work on: " in out


def test_mining_stopped_and_resumed_finds_the_same_puzzles(texas42, tmp_path):
    whole, resumed = tmp_path / "whole.jsonl", tmp_path / "resumed.jsonl"
    assert texas42("mine", whole, "--count", 3, "--seed", 7)[1].startswith("3 puzzles.")
    lines = whole.read_text().splitlines(keepends=True)
    resumed.write_text(lines[0] + lines[1][:50])
    texas42("mine", resumed, "--count", 3, "--seed", 7)
    assert resumed.read_text() == whole.read_text()
    assert "3 of 3 are still clear." in texas42("mine", whole, "--count", 0, "--recheck")[1]
    assert resumed.read_text() == whole.read_text()


def test_mining_leaves_a_file_of_something_else_alone(texas42, saved):
    (file,) = saved(NORTH)
    status, _, err = texas42("mine", file)
    assert (status, file.read_text()) == (1, NORTH)
    assert "Line 1 is not a puzzle." in err


def test_mining_keeps_to_a_theme_and_refuses_one_that_it_would_never_find(texas42, tmp_path):
    file = tmp_path / "bids.jsonl"
    status, _, err = texas42("mine", file, "--theme", "opening")
    assert (status, "No puzzles are mined on the theme opening." in err) == (1, True)
    texas42("mine", file, "--count", 1, "--theme", "judging-a-hand")
    assert json.loads(file.read_text())["theme"] == "judging-a-hand"
