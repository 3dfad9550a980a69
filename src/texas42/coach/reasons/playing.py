"""A play explained: what a partner would say of it, and the working behind that."""

from __future__ import annotations

from collections.abc import Sequence

from texas42.bots import Assessment, Convention
from texas42.coach.judging import NEGLIGIBLE, Loss
from texas42.coach.reasons import habits, plays, search_facts, trick_facts
from texas42.coach.reasons.habits import Habit, Teaching
from texas42.coach.reasons.plays import Ruling
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Explanation, Reason, because
from texas42.rules import Domino, View

EXCEPTION = "An exception to"

_USUAL: dict[Teaching, str] = {
    Convention.PULLING_TRUMPS: "leading the top trump",
    Convention.PARTNERS_TRUMPS: "leaving your partner's trumps alone",
    Habit.COUNT_WHEN_SAFE: "saving count",
    Convention.GIVING_COUNT: "giving count and saving trumps",
    Convention.FOLLOWING_LOW: "following low",
    Habit.TAKING_COUNT: "taking count",
    Habit.COVERING_OFFS: "covering your partner's off",
    Habit.KEEPING_WINNERS: "keeping your winners",
    Habit.DOUBLES_FIRST: "leading doubles first",
    Habit.A_WAY_BACK: "saving your trumps",
}


def explain(view: View, found: Assessment, best: Domino, rivals: Sequence[Loss]) -> Explanation:
    """`rivals` has the nearest first."""
    if whole := plays.for_all(view, best):
        return Explanation((whole,), True)
    at = Position.of(view)
    said = _exception(at, found, best, rivals) or _usual(at, found, best, rivals)
    return Explanation(said, said[0].theme is not None, _working(at, found, best, rivals, said))


def tells_apart(view: View, best: Domino, rivals: Sequence[Loss]) -> bool:
    """There is a rule of thumb for this play against the next best."""
    if plays.for_all(view, best):
        return True
    at = Position.of(view)
    return _ruling(at, best, _unlike(at, best, rivals)[0]) is not None


def _usual(
    at: Position, found: Assessment, best: Domino, rivals: Sequence[Loss]
) -> tuple[Reason, ...]:
    """Why not the nearest mistake, which is what matters; and why not the next best."""
    rivals = _unlike(at, best, rivals)
    nearest = rivals[0]
    close = _ruling(at, best, nearest)
    mistakes = ((loss, _ruling(at, best, loss)) for loss in rivals if loss.is_mistake)
    mistake, main = next(((loss, ruling) for loss, ruling in mistakes if ruling), (nearest, None))
    if close is None:
        rest = plays.equals(at, best, _play(nearest)) or _searched(found, nearest)
        agreed = main and plays.agree(at, best, main, _play(nearest))
        return (main.reason, rest) if main and agreed else (rest,)
    if main is None or main.rule is close.rule:
        return (close.reason,)
    pairs = (close, mistake), (main, nearest)
    if not all(plays.agree(at, best, ruling, _play(other)) for ruling, other in pairs):
        return (close.reason,)
    return main.reason, close.reason.after(main.reason)


def _exception(
    at: Position, found: Assessment, best: Domino, rivals: Sequence[Loss]
) -> tuple[Reason, ...]:
    """Why not what is taught, where that is one of the rivals and the best is not."""
    taught = habits.taught(at.view, found)
    usual = [loss for loss in rivals if loss.action in taught]
    if best in taught or not usual or usual[0].size < NEGLIGIBLE:
        return ()
    rulings = (
        (loss, ruling.reason)
        for rules in (plays.exceptions_for(at), plays.rules_for(at))
        for loss in usual
        if (ruling := plays.between(at, best, _play(loss), rules=rules))
    )
    rival, reason = next(rulings, (usual[0], _searched(found, usual[0])))
    broken = {*habits.against(at.view, found.option(best))} - {
        *habits.against(at.view, rival.option)
    }
    usually = next(words for teaching, words in _USUAL.items() if teaching in broken)
    return (reason.opening_with(f"{EXCEPTION} {usually}."),)


def _working(
    at: Position, found: Assessment, best: Domino, rivals: Sequence[Loss], said: Sequence[Reason]
) -> tuple[Reason, ...]:
    """What is needed, why not each other play, and how the nearest came out."""
    lines = []
    if at.needs > 0 and not at.contract.declaration.terms.loses_every_trick:
        target = trick_facts.AnyTrickSets() if at.any_trick_sets else trick_facts.Needs(at.needs)
        lines.append(because(None, "{}.", target))
    for loss in rivals:
        ruling = _ruling(at, best, loss)
        reason = plays.equals(at, best, _play(loss)) or (ruling and ruling.reason)
        if reason and not any(reason.echoes(other) for other in (*said, *lines)):
            lines.append(reason)
    lines.append(because(None, "{}.", search_facts.Searched(found.option(best), rivals[0].option)))
    if rivals[0].option.dominated:
        lines.append(because(None, "{}.", search_facts.NeverBetter(rivals[0].action)))
    elif rivals[0].option.chance - found.option(best).chance >= 0.01:
        lines.append(because(None, "That gain is too slight or unsure to give up the usual play."))
    told = [reason.say(at.view) for reason in said]
    fresh = {line.say(at.view): line for line in lines}
    return tuple(
        line
        for text, line in fresh.items()
        if not any(each.endswith(text) or text.endswith(each[1:]) for each in told)
    )


def _unlike(at: Position, best: Domino, rivals: Sequence[Loss]) -> Sequence[Loss]:
    """The rivals that are not the best over again, if there are any."""
    return [loss for loss in rivals if not plays.equals(at, best, _play(loss))] or rivals


def _ruling(at: Position, best: Domino, rival: Loss) -> Ruling | None:
    return plays.between(at, best, _play(rival), at.legal)


def _searched(found: Assessment, rival: Loss) -> Reason:
    """Where no rule of thumb has anything to say."""
    if (chances := {round(option.chance, 2) for option in found.options}) in ({0.0}, {1.0}):
        return because(None, "{}.", search_facts.Hopes(chances == {1.0}))
    if rival.option.dominated:
        return because(None, "{}.", search_facts.NeverBetter(rival.action))
    if rival.is_mistake:
        return because(None, "{}.", search_facts.Searched(found.option(found.best), rival.option))
    return because(None, "{}.", search_facts.AsGood((rival.action,)))


def _play(loss: Loss) -> Domino:
    assert isinstance(loss.action, Domino)
    return loss.action
