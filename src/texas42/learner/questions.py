"""A step of a lesson or drill set out on the table, and the marking of an answer to it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from texas42.coach.lessons import LEARNER, Kind, Step, mark
from texas42.coach.lessons.claims import plain
from texas42.coach.lessons.facts import ABOUT_THE_TRICK
from texas42.rules import SEATS, Bidding, Declaring, Game, Playing, Round, Side
from texas42.scenes import DeclareEvent, PlayEvent, Scene, Sides, TrickEvent, scene


class LessonScene(Scene, frozen=True):
    winner: Side | None
    """Of the game, if this hand ends it."""


class StepQuestion(Struct):
    say: str
    """It always tells what to tap."""
    kind: Kind
    options: list[str]
    fresh: bool
    linger: bool
    opening: LessonScene | None
    scene: LessonScene
    ring: list[str]
    hide: list[str]
    picture: str | None


class Marking(Struct):
    outcome: Literal["right", "more", "wrong"]
    says: str
    moral: str
    scene: LessonScene | None
    answers: list[str]
    """The right ones, after a wrong one."""


def question(step: Step, told: bool = True) -> StepQuestion:
    """Unless it is `told`, a hand that is over is left lying there with no result."""
    table = _table(step, step.position, over=told and step.position.turn is None)
    if step.kind is not Kind.MOVE:
        table = _still(table)
    elif step.unaided:
        table = replace(table, legal=table.hand, barred={})
    if step.ask in ABOUT_THE_TRICK:
        table = _unruled(table)
    if "hand" in step.hide:
        table = replace(table, events=[])
    scoreless = not any(step.score) and not table.result
    return StepQuestion(
        say=_with_what_to_tap(step),
        kind=step.kind,
        options=list(step.options),
        fresh=step.fresh,
        linger=step.ask in ABOUT_THE_TRICK or bool(step.ask and step.first),
        opening=_still(_table(step, step.start)) if step.fresh and step.first else None,
        scene=table,
        ring=list(step.ring),
        hide=[*step.hide, *["legal"] * step.unaided, *["score"] * scoreless],
        picture=step.picture or None,
    )


def marked(step: Step, answers: Sequence[str]) -> Marking:
    verdict, table = mark(step, answers), None
    if verdict.shown and verdict.outcome == "right":
        if verdict.shown != step.position or step.ask in ABOUT_THE_TRICK:
            table = _still(_table(step, verdict.shown, over=step.ends))
    elif verdict.shown:
        # A bad bid is shown by its result, and a bad play as it happens, with the hands open.
        over = not isinstance(step.position.phase, Playing)
        table = _still(_table(step, verdict.shown, over=over, face_up=bool(step.best)))
    right = list(step.right) if verdict.outcome == "wrong" else []
    return Marking(verdict.outcome, verdict.says, verdict.moral, table, right)


def table_after(step: Step, played: Round) -> LessonScene:
    return _still(_table(step, played))


def _with_what_to_tap(step: Step) -> str:
    say, phase = plain(step.say), step.position.phase
    if re.search(r"\btap\b", say, re.IGNORECASE):
        return say
    if step.kind is Kind.CHOOSE:
        return f"{say} Tap your answer."
    if step.kind is Kind.TAP:
        return f"{say} Tap {'each one' if len(step.right) > 1 else 'it'} in your hand."
    if isinstance(phase, Bidding):
        return f"{say} Tap a bid{'' if phase.stuck else ', or Pass'}."
    return f"{say} Tap {'your choice' if isinstance(phase, Declaring) else 'a domino'}."


def _table(step: Step, played: Round, over: bool = False, face_up: bool = False) -> LessonScene:
    table = scene(played, LEARNER, score=step.score, over=over, show=SEATS if face_up else ())
    if table.phase == "over" and not over:  # The seventh trick is left lying on the table.
        says = replace(table.says, ending=None)
        shown = table.shown if face_up else {}
        events = table.events[:-1]
        table = replace(table, phase="playing", result=None, events=events, says=says, shown=shown)
    winner = Game(played.rules, step.score, played).winner if over else None
    return LessonScene(**asdict(replace(table, can_lay_down=False)), winner=winner)


def _still(table: LessonScene) -> LessonScene:
    return replace(table, legal=[], barred={}, turn=None, prompt=None)


def _unruled(table: LessonScene) -> LessonScene:
    """The last trick is left lying there, with no word on its suit or its winner."""
    events = table.events[:-1] if isinstance(table.events[-1], TrickEvent) else table.events
    settled = max(n for n, event in enumerate(events, 1) if not isinstance(event, PlayEvent))
    before = events[settled - 1]
    assert isinstance(before, DeclareEvent | TrickEvent)
    lying = [replace(event, suit=None, winning=None) for event in events[settled:]]
    taken = before.taken if isinstance(before, TrickEvent) else Sides(0, 0)
    return replace(table, events=[*events[:settled], *lying], needs=before.needs, taken=taken)
