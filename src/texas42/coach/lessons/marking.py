"""Marking an answer, and showing what comes of a wrong one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from texas42.bots import beginner
from texas42.coach.lessons import weighing
from texas42.coach.lessons.claims import plain
from texas42.coach.lessons.explaining import capital, why_not
from texas42.coach.lessons.facts import play_of
from texas42.coach.lessons.steps import LEARNER, Kind, Step
from texas42.coach.punishing import punish
from texas42.coach.words import counted, listed, points, who
from texas42.rules import Domino, MalformedError, Playing, Round, parse_action
from texas42.rules.errors import quoted

_LAYOUTS = 200


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Literal["right", "more", "wrong"]
    """With "more", the taps so far are right and there are others to find."""
    says: str
    shown: Round | None = None
    """The hand as it goes on from the answer."""
    moral: str = ""
    """What a wrong answer came to, said once it has been shown."""


def mark(step: Step, answers: Sequence[str]) -> Verdict:
    """The last answer is marked. Any before it are dominoes already found."""
    answer = answers[-1]
    check_offered(step, answer)
    if answer not in step.right:
        return _wrong(step, answer)
    left = len(set(step.right) - set(answers))
    if step.kind is Kind.TAP and left:
        return Verdict("more", f"Find {counted(left, 'more', 'more')}.")
    says = step.done if answer == step.right[0] or not step.also else step.also
    return Verdict("right", plain(says), step.after(answer))


def check_offered(step: Step, answer: str) -> None:
    if step.kind is Kind.MOVE:
        refusal = step.view.refusal(answer)
        if refusal and refusal.code in ("wrong-phase", "not-in-hand", "already-played"):
            raise refusal
        if str(parse_action(answer)) == answer and answer != "lay-down":
            return
    offered = step.options or [str(action) for action in step.view.legal or step.view.hand]
    if answer not in (map(str, step.view.hand) if step.kind is Kind.TAP else offered):
        raise MalformedError(
            "not-an-answer", f"{quoted(answer)} is not an answer here. Try {listed(offered, 'or')}."
        )


def why_wrong(step: Step, answer: str) -> str:
    if step.kind is Kind.MOVE and (refusal := step.view.refusal(answer)):
        return refusal.message
    says = plain(step.wrong.get(answer) or step.wrong.get("else", ""))
    return says or why_not(step.view, step.ask or step.do, answer)


def _wrong(step: Step, answer: str) -> Verdict:
    verdict = Verdict("wrong", why_wrong(step, answer))
    if step.kind is not Kind.MOVE or step.view.refusal(answer):
        return verdict
    if step.best:
        shown = _hand_lost(step, answer)
        moral = _loss_said(shown) if shown else ""
    else:
        shown, moral = _trick_lost(step, answer)
    return replace(verdict, shown=shown, moral=moral)


def _trick_lost(step: Step, answer: str) -> tuple[Round | None, str]:
    """The trick played out, if the other side takes it or it brings less than it should."""
    if not isinstance(step.position.phase, Playing):
        return None, ""
    played, wanted = (_finish_trick(step.position.act(each)) for each in (answer, step.right[0]))
    if played is None or wanted is None:
        return None, ""
    view = played.view(LEARNER)
    trick, instead = play_of(view).tricks[-1], play_of(wanted.view(LEARNER)).tricks[-1]
    taker = f"{capital(who(view, trick.winner))} took the trick"
    if trick.winner.side is not LEARNER.side:
        counts = trick.points > 1 and "count" not in step.hide
        return played, f"{taker}{f', and {points(trick.points)}' * counts}."
    if step.do == "richest":
        return played, f"{taker} for {points(trick.points)}, not {instead.points}."
    return None, ""


def _finish_trick(played: Round) -> Round | None:
    """By rule of thumb. None where a hand that is needed is not given."""
    while isinstance(played.phase, Playing) and played.phase.trick:
        if played.legal is None:
            return None
        played = played.act(beginner.choose(played.view()))
    return played


def _hand_lost(step: Step, answer: str) -> Round | None:
    """The hand being lost, on a likely deal where the right answer would have won it."""
    wrong, best = parse_action(answer), parse_action(step.right[0])
    if isinstance(wrong, Domino) and isinstance(best, Domino):
        dealt = weighing.parting(step.position, wrong, best, _LAYOUTS)
        shown = dealt and punish(dealt, wrong, best)
        return shown.played if shown else None
    for dealt in weighing.likely_deals(step.position, _LAYOUTS):
        lost = weighing.by_rule_of_thumb(dealt.act(wrong))
        if not _won(lost) and _won(weighing.by_rule_of_thumb(dealt.act(best))):
            return lost
    return None


def _won(played: Round) -> bool:
    return played.result is not None and played.result.winner is LEARNER.side


def _loss_said(played: Round) -> str:
    view = played.view(LEARNER)
    bidder = play_of(view).contract.bidder
    if bidder.side is LEARNER.side:
        fate = f"{who(view, bidder)} {'are' if bidder is LEARNER else 'is'} set"
    else:
        fate = f"{bidder.full_name} makes the bid"
    return f"If the dominoes lie like this, {fate}."
