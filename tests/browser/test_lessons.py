"""Learning in a real browser: on a phone-sized screen, by keyboard and by touch."""

import re

from playwright.sync_api import expect

from tests.support.browser import PATIENCE, axe, go, in_module, scrolls, small_targets
from tests.support.hosts import answer_to, both_hosts, both_hosts_when_full
from tests.support.server import Server
from tests.support.table_page import wait_for_turn
from texas42.coach.lessons import Kind, courses, drill, lessons
from texas42.rules import HALL
from texas42.scenes import rulebook

# Playwright's own waiting keeps Chromium drawing frames, which would double the cost of a lesson.
_FIND = """async ([target, state, patience]) => {
  await Promise.race([window.lastPress, new Promise((late) => setTimeout(late, patience))]);
  const look = () => document.querySelector(`.lesson[data-state=${state}] ${target}`);
  const found = look() ?? await new Promise((resolve, reject) => {
    const watch = new MutationObserver(() => look() && (watch.disconnect(), resolve(look())));
    watch.observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]});
    setTimeout(reject, patience, new Error(`${target} never came.`));
  });
  // With no timer, the next look would come between this listener and the page's own.
  window.lastPress = new Promise((landed) =>
    addEventListener("click", () => setTimeout(landed), true));
  const box = found.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const row = [...found.parentElement.children];
  const speech = document.querySelector(".speech");
  return {
    x, y,
    inSight: found.contains(document.elementFromPoint(x, y)),
    saidInFull: speech.scrollHeight <= speech.clientHeight + 1,
    focusedInRow: row.includes(document.activeElement),
    away: row.indexOf(found) - row.indexOf(document.activeElement),
    row: row.length,
    inReplies: found.parentElement.matches(".replies"),
  };
}"""

_UNPAINTED = "document.body.style.opacity = 0"
"""The page is still laid out, focused and touched, for a fraction of the work."""


class Learner:
    """Knows the answers, and gives them with a finger or with the keys."""

    def __init__(self, page, by_keys=False):
        self.page, self.by_keys = page, by_keys

    def press(self, target, state="asking"):
        found = self.page.evaluate(_FIND, [target, state, PATIENCE])
        assert (found["inSight"], found["saidInFull"]) == (True, True), target
        if not self.by_keys:
            return self.page.touchscreen.tap(found["x"], found["y"])
        assert found["focusedInRow"], f"The focus is not beside {target}."
        on, back = ("Tab", "Shift+Tab") if found["inReplies"] else ("ArrowRight", "ArrowLeft")
        away, row = found["away"], found["row"]
        if not found["inReplies"]:  # Arrows wrap around, so take the short way.
            away = (away + row // 2) % row - row // 2
        for key in [on] * away + [back] * -away + ["Enter"]:
            self.page.keyboard.press(key)
        return None

    def answer(self, step, answer):
        self.press(f'[data-{"answer" if step.options else "action"}="{answer}"]')
        if re.search(r"\dm$", answer):
            self.page.locator("dialog .primary").press("Enter")

    def solve(self, step):
        for answer in step.right if step.kind is Kind.TAP else step.right[:1]:
            self.answer(step, answer)

    def finish(self, lesson):
        """To the end, and on by the button that is offered there."""
        for step in lesson.steps:
            self.solve(step)
            if step.done or step is lesson.steps[-1]:
                self.press(".replies .primary", "right")


def speech(page):
    return page.locator(".speech")


@both_hosts_when_full
def test_a_stranger_goes_from_the_front_page_to_a_game_and_finishes_every_lesson(visit):
    """By keyboard, on a phone's screen, where all that is pressed must be in a finger's reach."""
    page = visit("/")
    page.evaluate(_UNPAINTED)
    learner = Learner(page, by_keys=True)

    def follow(name):
        page.get_by_role("link", name=name).press("Enter")

    follow("Learn")
    follow(re.compile("^Start$"))
    first, *others = courses()
    for lesson in first.lessons:
        learner.finish(lesson)
    page.wait_for_url("**/table/*")
    wait_for_turn(page)
    expect(page.locator(".hand button")).to_have_count(7)

    for course in others:
        go(page, "/learn")
        follow("Go on")
        for lesson in course.lessons:
            learner.finish(lesson)
    expect(page.locator(".entry.finished")).to_have_count(len(lessons()))


@both_hosts_when_full
def test_a_wrong_answer_is_punished_and_the_lesson_remembers_its_place(visit, host):
    page = visit("/learn/tricks", has_touch=True)
    learner, (take, lead) = Learner(page), lessons()["tricks"].steps
    learner.answer(take, "6-0")
    expect(speech(page)).to_contain_text("East took the trick.")
    expect(page.locator(".slot.winning [data-domino]")).to_have_attribute("data-domino", "6-3")
    learner.press(".replies .primary", "wrong")
    learner.answer(take, "4-4")
    expect(speech(page)).to_contain_text("Sixes were led and you hold the 6-5")
    expect(page.locator(".hand .lit")).to_have_attribute("data-domino", "6-5")
    assert (axe(page), small_targets(page), scrolls(page)) == ([], [], (False, False))
    learner.solve(take)
    expect(speech(page)).to_contain_text("Right.")

    go(page, "/learn/tricks")
    speech(page).get_by_role("link", name="double").tap()
    expect(page.get_by_role("dialog")).to_contain_text("A domino with matching ends.")
    page.keyboard.press("Escape")
    if isinstance(host, Server):
        page.route("**/api/lessons/**", lambda route: route.abort(), times=1)
        learner.solve(lead)
        expect(page.locator(".toast")).to_contain_text("be reached")
        learner.by_keys = True  # A second touch so soon would be half a double tap.
    learner.solve(lead)
    learner.by_keys = False
    expect(speech(page)).to_contain_text("No four can beat the 4-4.")

    go(page, "/learn/the-table")
    shake, find, doubles, _partner = lessons()["the-table"].steps
    for step in (shake, find, doubles):
        learner.solve(step)
    learner.press('.seat[data-seat="N"]')
    expect(speech(page)).to_contain_text("You and North play against the other two.")

    go(page, "/learn/saving-count")
    learner.answer(lessons()["saving-count"].steps[0], "6-4")
    expect(speech(page)).to_contain_text("West makes the bid.")
    expect(page.locator(".pile").filter(has_text="bid made")).to_contain_text("They")


@both_hosts
def test_a_missed_drill_comes_back_and_every_game_word_is_explained(visit):
    page = visit("/", has_touch=True)
    page.evaluate(_UNPAINTED)
    learner = Learner(page)
    with answer_to(page, "/drills/next") as dealt:
        go(page, "/learn/drill")
    ideas = []
    for turn in range(3):
        posed = dealt.value
        ideas.append(posed["idea"])
        step = drill(posed["idea"], posed["seed"])
        if turn == 0:
            learner.answer(step, next(each for each in step.options if each not in step.right))
        if turn == 2:
            expect(speech(page)).to_contain_text("You missed one like this before.")
        with answer_to(page, "/drills/next") as dealt:
            learner.solve(step)
        learner.press(".replies .primary", "right")
    assert ideas[0] == ideas[2] != ideas[1]

    page.get_by_role("button", name="Lessons").tap()
    expect(page.get_by_text("Coming back:")).to_be_visible()
    assert (small_targets(page), scrolls(page)[0]) == ([], False)

    said = " ".join(
        " ".join([step.say, step.done, step.also, *step.wrong.values()])
        for lesson in lessons().values()
        for step in lesson.steps
    )
    unknown = in_module(
        page,
        "glossary/glossary.js",
        "({termFor}, words) => words.filter((w) => !termFor(w))",
        re.findall(r"\[(.+?)\]", said),
    )
    taught_in = in_module(page, "glossary/terms.js", "({TERMS}) => TERMS.map((t) => t.lesson)")
    assert unknown == []
    assert set(taught_in) <= set(lessons())
    left_to_the_host = in_module(
        page, "glossary/terms.js", "({TERMS}) => TERMS.filter((t) => !t.means).map((t) => t.word)"
    )
    assert set(left_to_the_host) == set(rulebook.words(HALL).meanings)
