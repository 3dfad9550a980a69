"""How long the first course takes, and how long a drill takes to deal.

    python -m benchmarks.lessons

The course's length is an estimate, not a trial with people: every word is read at a steady rate,
every answer is right, and the table moves at its default pace.
"""

import statistics
import time

from texas42.coach.lessons import IDEAS, Kind, Step, courses, drill
from texas42.coach.lessons.claims import plain
from texas42.rules import Playing

WORDS_A_MINUTE = 200
SECONDS_A_TAP = 1.5
SECONDS_A_MOVE = 1.17  # The "easy" pause and slide in js/board/pace.js.
SECONDS_A_TRICK = 2.4
DRILLS = 10


def seconds(step: Step) -> float:
    """The teacher's words are read while the table moves, so the longer of the two counts."""

    def reading(text: str) -> float:
        return len(plain(text).split()) * 60 / WORDS_A_MINUTE

    held = SECONDS_A_TRICK * (not step.done and isinstance(step.position.phase, Playing))
    taps = (len(step.right) if step.kind is Kind.TAP else 1) + bool(step.done)
    return (
        max(reading(step.say), len(step.first) * SECONDS_A_MOVE)
        + max(reading(step.done), len(step.then) * SECONDS_A_MOVE + held * bool(step.then))
        + taps * SECONDS_A_TAP
    )


def main() -> None:
    so_far = 0.0
    for lesson in courses()[0].lessons:
        so_far += sum(map(seconds, lesson.steps))
        print(f"{lesson.title:<26}{len(lesson):>3} steps, done at {so_far / 60:4.1f} min")
    drill("taking-tricks", -1)  # Loads the solver.
    for idea in IDEAS:
        spent = []
        for seed in range(DRILLS):
            began = time.process_time()
            drill(idea, seed)
            spent.append(time.process_time() - began)
        print(f"{idea:<16}median {statistics.median(spent):.2f} s, most {max(spent):.2f} s of CPU")


if __name__ == "__main__":
    main()
