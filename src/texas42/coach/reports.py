"""A whole game reviewed: the few decisions that decided it, and one thing to work on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from texas42.bots import beginner
from texas42.coach.judging import Loss, loss_of
from texas42.coach.lessons import lessons
from texas42.coach.reviews import Decision
from texas42.coach.themes import Theme, Topic
from texas42.coach.words import counted, deed, named, percent, spoken, when
from texas42.rules import Game, Seat

DECISIVE = 3


class Finding(Struct):
    """A decision worth telling."""

    hand: int
    step: int
    when: str
    deed: str
    """With no subject: "led the 5-4"."""
    best: str
    best_spoken: str
    why: str
    theme: Theme | None
    stakes: str
    """What hung on it, as sentences."""
    size: float
    """The same as a share of one hand."""
    game_cost: float


class HandFindings(Struct):
    """What one seat did in one hand."""

    hand: int
    lost: bool
    standing: str
    """How the game stood afterwards, for that seat's side."""
    choices: int
    mistakes: list[Finding]
    finds: list[Finding]
    """Right choices where the plain rule of thumb was a costly mistake."""


class WorkOn(Topic):
    """`id` is also its lesson's."""

    says: str
    drill: str | None


class GameReport(Struct):
    standing: str
    choices: int
    mistakes: int
    decisive: list[Finding]
    find: Finding | None
    work_on: WorkOn | None


def findings(number: int, game: Game, seat: Seat, judged: Mapping[int, Decision]) -> HandFindings:
    """`game` is as that hand left it, and `judged` has its real choices by step."""
    assert game.round is not None
    result = game.round.result
    lost = result is not None and result.winner is not seat.side
    fate = "" if result is None else " The hand was lost." if lost else " The hand was won anyway."
    own = {step: decision for step, decision in judged.items() if decision.seat is seat}
    mistakes, finds = [], []
    for step, decision in own.items():
        view, found = decision.hint.view, decision.hint.found
        if decision.is_mistake:
            what, better, worse = _fall(decision, decision.loss)
            stakes = f"The chance of winning the {what} fell from {better} to {worse}.{fate}"
            mistakes.append(_finding(number, step, decision, decision.loss, stakes))
        elif not lost and decision.action == found.best:
            obvious = loss_of(view, found, beginner.choose(view))
            if obvious.is_costly:
                what, better, worse = _fall(decision, obvious)
                stakes = (
                    f"It made the chance of winning the {what} {better}, "
                    f"against {worse} for {named(obvious.action)}."
                )
                finds.append(_finding(number, step, decision, obvious, stakes))
    return HandFindings(number, lost, _standing(game, seat), len(own), mistakes, finds)


def report(hands: Sequence[HandFindings]) -> GameReport:
    """A mistake in a hand that was won anyway decided nothing, so those come last."""
    mistakes = [(hand.lost, mistake) for hand in hands for mistake in hand.mistakes]
    mistakes.sort(key=lambda each: (each[0], each[1].game_cost), reverse=True)
    finds = [find for hand in hands for find in hand.finds]
    return GameReport(
        standing=hands[-1].standing,
        choices=sum(hand.choices for hand in hands),
        mistakes=len(mistakes),
        decisive=[mistake for _, mistake in mistakes[:DECISIVE]],
        find=max(finds, key=lambda find: find.game_cost, default=None),
        work_on=_work_on([mistake for _, mistake in mistakes]),
    )


def _work_on(mistakes: Sequence[Finding]) -> WorkOn | None:
    """The theme that gave away most."""
    sizes = defaultdict[Theme, list[float]](list)
    for mistake in mistakes:
        if mistake.theme:
            sizes[mistake.theme].append(mistake.size)
    if not sizes:
        return None
    theme = max(sizes, key=lambda theme: sum(sizes[theme]))
    lesson, times = lessons()[theme], counted(len(sizes[theme]), "mistake")
    says = f"It was behind {times} in this game. {lesson.about}"
    return WorkOn(theme, theme.spoken, says, lesson.idea or None)


def _finding(number: int, step: int, decision: Decision, loss: Loss, stakes: str) -> Finding:
    view = decision.hint.view
    return Finding(
        hand=number,
        step=step,
        when=f"Hand {number}, {when(view).lower()}",
        deed=deed(view, decision.action),
        best=str(decision.best),
        best_spoken=spoken(decision.best),
        why=decision.why,
        theme=decision.hint.theme,
        stakes=stakes,
        size=round(loss.size, 4),
        game_cost=round(loss.game_cost, 4),
    )


def _fall(decision: Decision, loss: Loss) -> tuple[str, str, str]:
    """Of the game, unless that is too small to show."""
    found = decision.hint.found
    best, worse = found.option(found.best), loss.option
    if loss.game_cost >= 0.02 or loss.cost < loss.game_cost:
        return "game", percent(best.game_chance), percent(worse.game_chance)
    return "hand", percent(best.chance), percent(worse.chance)


def _standing(game: Game, seat: Seat) -> str:
    ours, theirs = game.score.of(seat.side), game.score.of(seat.side.other)
    if game.winner:
        return f"{'Won' if game.winner is seat.side else 'Lost'}, {ours} to {theirs}"
    lead = "Level" if ours == theirs else "Ahead" if ours > theirs else "Behind"
    return f"{lead}, {ours} to {theirs}"
