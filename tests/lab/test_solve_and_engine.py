"""The commands that other programs are written against."""

import json
from dataclasses import replace
from random import Random

import pytest

from tests.support.positions import EVERYTHING, minimax, position
from texas42 import bots
from texas42.lab.arena.questions import question
from texas42.lab.deals import shaken
from texas42.records import MAX_BYTES, Record, write
from texas42.rules import HALL, Deal, Round


def text_of(played):
    return write(Record(played.rules, (played,)))


def saved(folder, name, text):
    (folder / name).write_text(text)
    return folder / name


def test_solve_gives_a_line_for_each_file_in_order(texas42, tmp_path):
    endings = [position(2, "fours", 10), position(5, "nello", 8), position(1, "sevens", 12)]
    files = [saved(tmp_path, f"{n}.42", text_of(played)) for n, played in enumerate(endings)]
    files.insert(1, saved(tmp_path, "bad.42", "Shaker: W\nN: 9-5\n"))
    status, out, err = texas42("solve", "--json", *files)
    answers = [json.loads(line) for line in out.splitlines()]
    assert (status, answers.pop(1)["error"]["line"]) == (1, 2)
    assert "bad.42" in err
    assert answers == [
        {"turn": played.turn, "values": {str(d): n for d, n in minimax(played).items()}}
        for played in endings
    ]


def test_solve_puts_the_best_play_first_for_people(texas42, tmp_path):
    endings = (position(seed, "fours", 12) for seed in range(50))
    played = next(p for p in endings if len(set(minimax(p).values())) == 3)
    values, bidding = minimax(played), played.turn.side is played.phase.contract.side
    best = (max if bidding else min)(values, key=values.get)
    words = texas42("solve", saved(tmp_path, "a.42", text_of(played))).out.splitlines()[2].split()
    assert (words[0], words[1], words[-1]) == (str(best), str(values[best]), "best")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Shaker: W\n", "Trumps must be named"),
        ("Contract: N 30 fours\n", "every hand open"),
        (text_of(position(0, "ones", 0)), "is over"),
        ("Rules: hall\n", "no hand"),
    ],
)
def test_solve_says_why_it_cannot(texas42, tmp_path, text, why):
    status, _, err = texas42("solve", saved(tmp_path, "a.42", text))
    assert status == 1
    assert why in err


def ask(texas42, *lines):
    status, out, _ = texas42("engine", "--level", "beginner", stdin=b"\n".join(lines))
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


def request(played):
    return json.dumps({"record": text_of(played)}).encode()


@pytest.mark.parametrize("rules", [HALL, EVERYTHING])
def test_the_engine_answers_from_the_movers_hand_alone(texas42, rules):
    played, lines, expected = Round.shaken("W", shaken(Random(3)), rules), [], []
    while not played.settled:
        alone = Deal().with_hand(played.turn, played.deal[played.turn])
        lines += [request(played), request(replace(played, deal=alone))]
        action = bots.choose(played.view(), "beginner")
        expected += 2 * [{"action": str(action)}]
        played = played.act(action)
    assert ask(texas42, *lines) == expected


def test_the_engine_answers_every_bad_line_and_goes_on(texas42):
    bad = [
        b"",
        b"hello",
        b"\xff\xfe\x00",
        b"[" * 100_000,
        b'{"record": 42}',
        b'{"record": "\\ud800"}',
        b'{"record": "Shaker: W"}',
        b'{"record": ""}',
        b" " * 15 * MAX_BYTES,
        request(position(0, "ones", 0)),
        b'{"record": "Shaker: W\\nN: 9-5"}',
    ]
    *errors, last = ask(texas42, *bad, request(position(0, "ones", 28)))
    assert [list(answer) for answer in errors] == [["error"]] * len(bad)
    assert not any("fault of its own" in answer["error"]["message"] for answer in errors)
    assert errors[-1]["error"]["line"] == 2
    assert list(last) == ["action"]


def test_the_engine_states_its_version_only_to_an_opening_question(texas42):
    asked = question(position(0, "ones", 28).view(), 0)
    lines = (json.dumps(each).encode() for each in (asked, asked | {"opening": True}))
    assert list(map(list, ask(texas42, *lines))) == [["action"], ["action", "version"]]


def test_the_engine_refuses_an_unknown_level(texas42):
    status, out, err = texas42("engine", "--level", "wizard")
    assert (status, out) == (1, "")
    assert "beginner" in err
