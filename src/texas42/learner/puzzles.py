"""Puzzles set for one learner, and the marking of an answer."""

from __future__ import annotations

from collections import Counter

from msgspec import Struct
from msgspec.structs import asdict

from texas42.coach import track
from texas42.coach.hints import Advice
from texas42.coach.puzzles import Puzzle, shipped
from texas42.coach.themes import SPECIAL, Theme, Topic
from texas42.coach.tracking import StillOut
from texas42.learner.pupil import Pupil
from texas42.learner.rating import Learner, PuzzleStanding
from texas42.learner.reviews import ShownPunishment, punishment
from texas42.records import notation
from texas42.refusals import NotFoundError
from texas42.rules import Action, IllegalError
from texas42.rules.phases import acting
from texas42.scenes import Scene, scene


class PuzzleTheme(Topic):
    total: int
    solved: int


class PuzzleThemes(Struct):
    learner: PuzzleStanding
    total: int
    themes: list[PuzzleTheme]
    damaged: bool
    """The saved learner could not all be read."""


class PuzzleQuestion(Struct):
    id: str
    rating: int
    prompt: str
    again: bool
    scene: Scene
    tracker: StillOut
    learner: PuzzleStanding


class PuzzleMarking(Struct):
    """Whether an answer is right, why, and what comes of a wrong one."""

    right: bool
    hint: Advice
    scene: Scene
    punishment: ShownPunishment | None
    record: str
    step: int


class PuzzleAnswer(PuzzleMarking):
    change: int
    """What the rating moved."""
    learner: PuzzleStanding


def overview(learner: Learner, damaged: bool) -> PuzzleThemes:
    puzzles = shipped().values()
    total = Counter(puzzle.theme for puzzle in puzzles)
    solved = Counter(puzzle.theme for puzzle in puzzles if puzzle.id in learner.solved)
    themes = [PuzzleTheme(t, t.spoken, total[t], solved[t]) for t in Theme if total[t]]
    return PuzzleThemes(learner.standing(), len(puzzles), themes, damaged)


def find(id: str) -> Puzzle:
    if id not in shipped():
        raise NotFoundError("no-such-puzzle", "There is no such puzzle.")
    return shipped()[id]


def next_question(learner: Learner, pupil: Pupil, seed: str, theme: Theme | None) -> PuzzleQuestion:
    themes = {theme} if theme else {*Theme} - _not_met(learner, pupil)
    puzzles = [puzzle for puzzle in shipped().values() if puzzle.theme in themes]
    if not puzzles:
        raise NotFoundError("no-such-puzzle", "There are no puzzles on that theme.")
    return question(learner.next(puzzles, seed).id, learner)


def _not_met(learner: Learner, pupil: Pupil) -> set[Theme]:
    """The special contracts whose lesson is not finished, and of which no puzzle is solved."""
    solved = {puzzle.theme for puzzle in shipped().values() if puzzle.id in learner.solved}
    return {theme for theme in SPECIAL if theme not in pupil.finished and theme not in solved}


def question(id: str, learner: Learner) -> PuzzleQuestion:
    puzzle = find(id)
    return PuzzleQuestion(
        id=puzzle.id,
        rating=puzzle.rating,
        prompt=puzzle.prompt,
        again=learner.has_tried(puzzle),
        scene=scene(puzzle.position, puzzle.position.turn),
        tracker=track(puzzle.view).told(),
        learner=learner.standing(),
    )


def marked(id: str, answer: str) -> PuzzleMarking:
    puzzle = find(id)
    position, action = puzzle.position, _action(puzzle, answer)
    right = puzzle.is_right(action)
    return PuzzleMarking(
        right=right,
        hint=puzzle.hint(None if right else action).told(),
        scene=scene(position.act(action if right else puzzle.answer), position.turn, over=False),
        punishment=None if right else punishment(position, action, puzzle.answer),
        record=puzzle.record,
        step=len(position.actions),
    )


def rated(marking: PuzzleMarking, before: Learner, after: Learner) -> PuzzleAnswer:
    change = after.rating - before.rating
    return PuzzleAnswer(**asdict(marking), change=change, learner=after.standing())


def _action(puzzle: Puzzle, answer: str) -> Action:
    view = puzzle.view
    action = notation.action(answer, acting(view.phase))
    view.after(action)
    if action not in view.legal:
        raise IllegalError("not-an-answer", "Show how it is done: lead the first domino.")
    return action
