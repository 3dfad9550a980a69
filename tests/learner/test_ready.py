"""The Ready test, its verdict and card, and the way there."""

import random

import pytest
from msgspec.structs import replace

from tests.support.ready import sat, sound, unsound
from tests.support.saving import carry, edited, get, offer, save
from tests.support.tables import refusal
from texas42 import records
from texas42.coach import method
from texas42.coach.lessons import LEARNER, courses, lessons
from texas42.learner import pupil as pupils
from texas42.learner.next_step import next_step
from texas42.learner.plain import OFFERED_AT
from texas42.learner.pupil import Pupil
from texas42.learner.ready import bidding, paper, sittings
from texas42.learner.ready.card import card
from texas42.learner.ready.verdict import verdict
from texas42.learner.sitting import Sitting
from texas42.rules import Bidding, Playing, Rules, parse_action

ASKED = paper.LENGTH


def missing(*numbers):
    def answer(step, sitting):
        return (unsound if len(sitting.answers) in numbers else sound)(step)

    return answer


def failed(pupil):
    return [part.title for part in verdict(pupil.sitting).parts if not part.passed]


def test_right_answers_pass_and_every_try_has_its_own_questions():
    tries = [sat(seed) for seed in range(2)]
    for pupil, steps in tries:
        assert (failed(pupil), pupil.owed, pupil.passed) == ([], {}, pupil.sitting.began + 1)
        assert len(steps[-1].view.phase.tricks) == 7
        for step in steps[:ASKED]:
            assert list(step.position.deal.known) == [LEARNER]
            assert "Tap" in sittings.questions.question(step).say
    hands = [step.position.deal[LEARNER] for _, steps in tries for step in steps[: ASKED + 1]]
    assert len(set(hands)) == len(hands)


@pytest.mark.parametrize(
    ("missed", "parts", "practise"),
    [
        ([1], ["Following"], ["only-a-trump"]),
        ([4], [], ["trick-points"]),
        ([5, 6], ["Counting"], ["adding-up", "to-set"]),
    ],
)
def test_the_verdict_follows_what_was_missed_and_names_its_drills(missed, parts, practise):
    pupil, _ = sat(0, missing(*missed))
    assert (failed(pupil), pupil.passed is None) == (parts, bool(parts))
    named = verdict(pupil.sitting).practise
    assert [each.drill.id for each in named] == practise == list(pupil.owed)
    assert [lessons()[each.lesson.id].idea for each in named] == practise


def test_one_renege_in_the_hand_fails_it_and_the_turn_is_his_again():
    def answer(step, sitting):
        playing = isinstance(step.view.phase, Playing) and len(sitting.answers) == ASKED
        return (playing and not sitting.slips and unsound(step)) or sound(step)

    (pupil, steps), (_, clean) = sat(0, answer), sat(0)
    assert verdict(pupil.sitting).parts[-1].says == "You reneged."
    assert (failed(pupil), len(steps)) == (["A whole hand"], len(clean) + 1)


def test_a_pile_added_wrongly_fails_the_hand():
    pupil, _ = sat(0, lambda step, s: (unsound if s.moves and step.picture else sound)(step))
    assert verdict(pupil.sitting).parts[-1].says == "You added the pile up wrongly."


@pytest.mark.parametrize("always", [0, 1], ids=["passing", "bidding"])
def test_one_answer_to_every_hand_fails_the_bidding(always):
    def answer(step, _sitting):
        asked = step.idea and isinstance(step.view.phase, Bidding)
        return str(step.view.legal[always]) if asked else sound(step)

    assert failed(sat(0, answer)[0]) == ["Bidding"]


STRONG, POOR = "4-4 6-4 5-4 4-2 6-6 3-3 2-1", "6-3 6-1 5-4 5-2 4-0 3-1 2-0"


@pytest.mark.parametrize(
    ("hand", "before", "sound_ones", "faults"),
    [
        (STRONG, "pass pass", "30 31 34", "pass 2m"),
        (POOR, "pass pass", "pass", "30 1m"),
        (POOR, "35 pass", "pass", "36"),
        (STRONG, "pass pass 31 pass", "fours", "sixes blanks"),
    ],
)
def test_only_a_plain_fault_in_bidding_is_one(hand, before, sound_ones, faults):
    view = records.parse(f"Shaker: W\nS: {hand}\nBids: {before}").rounds[-1].view("S")
    tried = f"{sound_ones} {faults}".split()
    assert [each for each in tried if bidding.fault_in(view, parse_action(each))] == faults.split()


def test_a_wild_bid_in_the_hand_stands_and_fails_it():
    def answer(step, _sitting):
        in_hand = not step.idea and isinstance(step.view.phase, Bidding)
        return str(step.view.legal[-1]) if in_hand else sound(step)

    pupil, steps = sat(0, answer)
    assert verdict(pupil.sitting).parts[-1].says == "You misjudged the bidding."
    assert steps[-1].view.phase.contract.bidder is LEARNER


def test_guessing_does_not_pass():
    chance = random.Random(0)

    def guess(step, _sitting):
        playing = isinstance(step.view.phase, Playing)
        return str(chance.choice(step.options or (step.view.hand if playing else step.view.legal)))

    assert [sat(seed % 2, guess)[0].passed for seed in range(6)] == [None] * 6


def test_a_pass_is_kept_through_later_failures_and_merges():
    passed, _ = sat(0)
    later, _ = sat(1, missing(0), passed)
    assert (later.passed, failed(later)) == (passed.passed, ["Following"])
    other = Pupil(sitting=Sitting(2, 500.0), clean={"plain": 2})
    for merge in (Pupil.joined, Pupil.caught_up):
        for both in (merge(later, other), merge(other, later)):
            assert (both.passed, both.sitting) == (passed.passed, other.sitting)
            assert both.clean == {"plain": 2}


def test_a_test_over_http_keeps_its_place_gives_nothing_away_and_travels(house):
    ann, there = house.guest(), house.guest()
    assert refusal(ann.get("/api/ready/card")) == (422, "not-passed")
    standing = ann.post("/api/ready").json()
    player = house.run(house.parts.accounts.tokens.player_id, ann.token)
    while question := standing["question"]:
        assert get(ann, "/ready") == standing
        scene = question["step"]["scene"]
        assert (scene["shown"], scene["result"], scene["says"]["ending"]) == ({}, None, None)
        if scene["phase"] == "playing" and scene["legal"]:
            assert (scene["legal"], scene["barred"]) == (scene["hand"], {})
        kept = house.run(house.store.document, player, pupils.DOCUMENT)
        given = {
            "at": question["at"],
            "answer": sound(sittings.step_of(Pupil.from_json(kept).sitting)),
        }
        if question["done"] == 1:
            senseless = ann.post("/api/ready/answers", at=question["at"], answer="poker")
            assert refusal(senseless)[0] in (400, 422)
            carry(ann, there)
            assert get(there, "/ready") == standing
        standing = ann.post("/api/ready/answers", **given).raise_for_status().json()["standing"]
        assert refusal(ann.post("/api/ready/answers", **given)) == (409, "stale-question")
    assert standing["verdict"]["passed"]
    carry(ann, there)
    assert get(there, "/ready") == standing
    assert get(there, "/ready/card")["passed"] == house.clock.now


def test_a_try_that_the_rules_could_not_have_given_is_begun_afresh(house):
    ann = house.guest()
    sitting = {"seed": 1, "began": 1, "answers": [True] * ASKED, "moves": ["6-6"]}
    file = edited(save(ann), lambda file: file["player"].update(lessons={"sitting": sitting}))
    offer(ann, file).raise_for_status()
    assert get(ann, "/ready") == {"passed": None, "question": None, "verdict": None}
    assert ann.post("/api/ready").json()["question"]["done"] == 0


def test_the_card_follows_the_house_rules():
    def front(rules):
        sections = card(Pupil(passed=1), Rules.parse(rules)).front
        return " ".join(line for section in sections for line in section.lines)

    hall, other = front("hall"), front("family all-pass=reshake splash=no game=250")
    assert card(Pupil(passed=1), Rules.parse("hall")).back[0].lines == list(method.STEPS)
    for words in ("the shaker must bid", "7 marks"):
        assert (words in hall, words in other) == (True, False)
    for words in ("shake again", "250 points", "Nel-O, Sevens and Plunge."):
        assert (words in hall, words in other) == (False, True)


def test_following_the_next_step_leads_a_stranger_to_the_test_and_beyond():
    pupil, has_played, way = Pupil(), False, []
    assert next_step(pupil, has_played, True).kind == "first"
    pupil = pupil.past_step("the-table", 1, 4)
    while (step := next_step(pupil, has_played, True)).path != "daily":
        way.append(step.path.removeprefix("learn/"))
        if step.kind == "game":
            has_played = True
        elif step.path == "plain?step=follow":
            pupil = replace(pupil, clean={"plain": OFFERED_AT[0]})
        elif step.path == "ready":
            pupil, _ = sat(len(way) % 2, missing() if pupil.sitting else missing(0), pupil)
        elif step.path.startswith("learn/drill/"):
            pupil = pupil.after_drill(step.path.split("/")[-1], len(way), right=True)
        else:
            pupil = pupil.past_step(way[-1], 1, 1)
    first = [lesson.id for lesson in courses()[0].lessons]
    assert way[: len(first) + 1] == [*first, ""]
    plain = way.index("plain?step=follow")
    assert {"reneging", "adding-up", "manners"} < set(way[:plain])
    assert way[plain + 1 : plain + 5] == ["ready", *["drill/either-end"] * 2, "ready"]
    assert set(pupil.finished) == set(lessons())


def test_somebody_who_only_plays_is_not_sent_to_school():
    assert [next_step(Pupil(), True, open).path for open in (True, False)] == [
        "daily",
        "puzzles/next",
    ]
