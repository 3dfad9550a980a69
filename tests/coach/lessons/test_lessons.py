"""Every lesson is played through the real rules, with every answer that could be given."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.support.claims import false_claims, unclaimed
from tests.support.sampling import sample
from texas42.coach import Theme, judge, method
from texas42.coach.lessons import IDEAS, LEARNER, Kind, Lesson, courses, lessons, mark, weighing
from texas42.coach.lessons.claims import plain
from texas42.coach.lessons.facts import fact
from texas42.rules import PASS, Bidding, Finished, MalformedError, Playing, parse_action
from texas42.rules.phases import plays_in

STEPS = [
    pytest.param(step, id=f"{lesson.id}-{number}")
    for lesson in lessons().values()
    for number, step in enumerate(lesson.steps, 1)
]
JUDGED = [each for each in STEPS if each.values[0].best]
PLAYS = [each for each in JUDGED if isinstance(each.values[0].position.phase, Playing)]
CALLS = [each for each in JUDGED if each not in PLAYS]


def sentences(step):
    """All that a step says, each with the view in which it is said."""
    yield from ((text, step.view) for text in (step.say, *step.wrong.values()))
    for answer in step.right:
        text = step.done if answer == step.right[0] else step.also or step.done
        yield text, step.after(answer).view(LEARNER, step.score)


def offered(step):
    view = step.view
    if step.kind is Kind.MOVE and not isinstance(view.phase, Playing):
        return [str(action) for action in view.legal]
    return list(step.options) or [str(domino) for domino in view.hand]


@pytest.mark.parametrize("step", STEPS)
def test_every_claim_is_what_the_rules_say(step):
    assert [fault for text, view in sentences(step) for fault in false_claims(text, view)] == []


@pytest.mark.parametrize("step", STEPS)
def test_no_sentence_names_a_hidden_domino_unless_the_rules_vouch_for_it(step):
    for text, view in sentences(step):
        seen = [*view.hand, *(play.domino for play in plays_in(view.phase))]
        known = {*map(str, seen), *step.options, *map(str, fact(view, "all-count"))}
        assert set(re.findall(r"\d-\d", unclaimed(text))) <= known, text
        assert not re.search("[{}]", plain(text))
        assert len(plain(text).split()) <= 32, text


@pytest.mark.parametrize("step", STEPS)
def test_right_answers_get_credit_and_wrong_ones_a_reason(step):
    answers = offered(step)
    assert step.right
    assert set(step.right) <= set(answers)
    assert set(step.wrong) <= {"else", *answers} - set(step.right)
    assert step.answer in ("", step.right[0])
    for answer in answers:
        if answer in step.right:
            found = [other for other in step.right if other != answer and step.kind is Kind.TAP]
            assert mark(step, [*found, answer]).outcome == "right"
        elif not step.best:
            verdict = mark(step, [answer])
            assert (verdict.outcome, bool(verdict.says)) == ("wrong", True), answer


@pytest.mark.parametrize("step", PLAYS)
def test_a_play_is_credited_just_where_it_is_as_good_as_any_on_what_the_seat_knows(step):
    assert list(step.start.deal.known) == [LEARNER]
    chances = weighing.chances(step.position, 400)
    for play, chance in chances.items():
        worse_by = max(chances.values()) - chance
        assert worse_by <= 0.07 if str(play) in step.best else worse_by >= 0.1, chances


@pytest.mark.parametrize("step", sample(CALLS, 4))
def test_a_bid_or_trump_is_credited_only_if_it_fares_well_in_play(step):
    """Open hands flatter a bidder, so these deals are played with each seat's hand hidden."""
    wrong = [action for action in offered(step) if action not in step.best]
    if isinstance(step.position.phase, Bidding):  # A higher bid can only fare worse.
        credited, wrong = {step.best[0], step.best[-1]}, wrong[: 1 + (wrong[0] == str(PASS))]
    else:
        credited, wrong = step.best, [named for named in wrong if named in step.wrong] or wrong[:1]
    deals = list(weighing.likely_deals(step.position, 40))

    def wins(action):
        results = (weighing.by_rule_of_thumb(dealt.act(action)).result for dealt in deals)
        return sum(result.winner is LEARNER.side for result in results)

    assert min(map(wins, credited)) > max(map(wins, wrong))


BIDS = [
    pytest.param(step, id=f"{lesson.id}-{number}")
    for lesson in lessons().values()
    if lesson not in courses()[-1].lessons  # Those only show how a special contract is played.
    for number, step in enumerate(lesson.steps, 1)
    if step.kind is Kind.MOVE and not isinstance(step.position.phase, Playing)
]


def test_no_lesson_departs_from_the_method_but_to_teach_an_exception():
    departing = {
        each.id.rpartition("-")[0]
        for each in BIDS
        if parse_action(each.values[0].right[0]) not in method.taught(each.values[0].view)
    }
    assert departing == {"mark-bids", "bidding-exceptions"}


@pytest.mark.parametrize("step", sample(BIDS, 6))
def test_a_review_never_faults_the_bid_that_a_lesson_teaches(step):
    assert not judge(step.view, step.right[0]).is_mistake


@pytest.mark.parametrize("step", sample(JUDGED, 12))
def test_a_wrong_judgement_is_shown_losing_the_hand(step):
    wrong = [str(action) for action in step.view.legal if str(action) not in step.best]
    for answer in wrong if isinstance(step.position.phase, Playing) else {*wrong[:2], wrong[-1]}:
        verdict = mark(step, [answer])
        assert (verdict.outcome, bool(verdict.says), bool(verdict.moral)) == ("wrong", True, True)
        so_far = (*step.position.actions, parse_action(answer))
        assert verdict.shown.actions[: len(so_far)] == so_far
        assert verdict.shown.result.winner is LEARNER.side.other


def test_a_wrong_play_in_the_first_course_is_shown_losing_its_trick():
    verdict = mark(lessons()["a-whole-hand"].steps[6], ["5-1"])
    assert verdict.moral == "West took the trick, and 11 points."
    assert [str(domino) for domino in verdict.shown.phase.tricks[-1].dominoes][-1] == "5-1"


def test_an_illegal_play_is_refused_in_the_rules_own_words():
    verdict = mark(lessons()["only-a-trump"].steps[0], ["6-4"])
    assert (verdict.outcome, verdict.shown) == ("wrong", None)
    assert verdict.says.endswith("The 6-4 is a trump, not a six.")


def test_the_guided_hand_runs_from_the_bid_to_the_seventh_trick():
    first, *_, last = lessons()["a-whole-hand"].steps
    assert isinstance(first.position.phase, Bidding)
    assert isinstance(last.position.phase, Finished)
    assert tuple(last.position.phase.points) == (35, 7)


def test_every_theme_and_every_drill_has_its_lesson():
    assert {*Theme, "plunge", "splash", "follow-me", "doubles"} <= set(lessons())
    assert {lesson.idea for lesson in lessons().values()} - {""} == set(IDEAS)
    assert {each.values[0].idea for each in STEPS} - {""} == set(IDEAS)


def test_the_first_course_never_loads_numba():
    script = """if True:
        import sys
        from texas42.coach.lessons import Kind, courses, drill, mark
        for lesson in courses()[0].lessons:
            for step in (*lesson.steps, *([drill(lesson.idea, 1)] if lesson.idea else [])):
                moves = step.view.legal if step.kind is Kind.MOVE else step.view.hand
                for answer in step.options or moves[:1] + moves[-1:]:
                    mark(step, [str(answer)])
        print("numba" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("{winner: North} wins with the {winning: 4-3}, for {points: one} point.", True),
        ("{winner: your partner} wins; {led: a four} was led", True),
        ("{winner: East} wins.", False),
        ("It is worth {points: 11}.", False),
        ("You hold the {mine sixes: 6-5}.", False),
        ("You hold the {mine sixes: 6-5 and 6-4}.", True),
        ("You hold the {mine sixes: 6-5, 6-4 and 6-3}.", False),
    ],
)
def test_a_false_claim_is_caught(text, true):
    view = courses()[0].lessons[2].steps[2].view
    assert (not list(false_claims(text, view))) is true


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"first": "6-2 5-0"}, "step 1: Sixes were led and North holds the 6-1"),
        ({"do": "luck"}, "step 1: There is no fact called luck"),
        ({"sya": "Hello"}, "step 1: .* 'sya'"),
    ],
)
def test_a_lesson_that_breaks_the_rules_does_not_load(change, message):
    good = lessons()["tricks"]
    bad: Lesson = replace(good, written={"step": [good.written["step"][0] | change]})
    with pytest.raises(MalformedError, match=message):
        assert bad.steps
