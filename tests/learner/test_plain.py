"""Hands played with fewer aids: reneges, the pile, and the offer of the next step."""

import pytest

from tests.support.saving import get
from tests.support.table_page import HANDS, TO_FINISH, TO_FOLLOW
from tests.support.tables import hand_over, play, refusal
from texas42 import records
from texas42.coach.lessons.reneges import renege
from texas42.learner import plain
from texas42.learner.pupil import Pupil
from texas42.rules import parse_action

COST = "At a real table, that usually gives the other side the hand"


@pytest.mark.parametrize(
    ("before", "bid", "cost"),
    [
        ("", "31", ": one mark."),
        ("Score: NS 6 EW 4", "2m", ": two marks."),
        ("Score: NS 0 EW 5", "2m", ": two marks, and with that the game."),
        ("Rules: hall game=250", "31", ", however it would have come out."),
    ],
)
def test_a_renege_costs_what_the_hand_is_worth(before, bid, cost):
    record = records.parse(f"{before}\nContract: E {bid} threes{HANDS}Play: 6-3")
    view = record.rounds[-1].view("S", record.score)
    caught = renege(view, parse_action("6-6"))
    assert caught.why.startswith("The 6-3 is a trump, so it calls for trumps.")
    assert (caught.cost, caught.idea) == (COST + cost, "only-a-trump")
    assert renege(view, parse_action("3-3")) is None


def test_a_renege_at_a_table_plays_nothing_and_brings_its_drill_back(house):
    ann = house.solo(record=TO_FOLLOW)
    before = ann.my_turn()
    assert "The 6-4 is a trump, not a six." in ann.post("renege", action="6-4").json()["why"]
    assert [idea["id"] for idea in get(ann, "/lessons")["drills"]["missed"]] == ["only-a-trump"]
    for action, code in {"6-6": "no-renege", "31": "no-renege", "5-5": "not-in-hand"}.items():
        assert refusal(ann.post("renege", action=action))[1] == code
    assert ann.view() == before


def test_a_pile_is_marked_and_a_hand_counts_once(house):
    def told(guest, points, **more):
        total = {"side": "NS", "points": points}
        return guest.post("own-hand", aids="plain", total=total, **more).json()

    ann, bob, cy = (house.solo(record=TO_FINISH) for _ in range(3))
    assert told(ann, 0)["code"] == "no-such-hand"
    for guest in (ann, bob, cy):
        guest.act("6-4")
        taken = play(guest, hand_over)["taken"]["NS"]
    right = told(ann, taken)
    assert right["total"]["says"] == (
        "The 4-1, 3-2, 5-5 and 6-4 are worth 30, and five tricks make it 35."
    )
    assert (right["total"]["right"], right["clean"], told(ann, taken)) == (True, 1, right)
    assert (told(bob, taken - 1)["total"]["right"], told(bob, taken)["clean"]) == (False, 0)
    assert told(cy, taken, slipped=True)["clean"] == 0


@pytest.mark.parametrize(
    ("pupil", "aids", "offers"),
    [
        (Pupil(finished=["tricks"]), "all", [5, 15, 40]),
        (Pupil(), "all", []),
        (Pupil(), "follow", [5, 15, 40]),
        (Pupil(passed=1), "plain", []),
    ],
)
def test_the_next_step_is_offered_to_a_learner_and_not_for_ever(pupil, aids, offers):
    offered = []
    for hand in range(1, 61):
        before, pupil = pupil, plain.after_hand(pupil, str(hand), aids, False, None)
        offered += [hand] * plain.told(before, pupil, aids, None).offer
    assert offered == offers
