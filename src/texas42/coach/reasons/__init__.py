"""Why one action is better than the others, as a good player would say it.

The search decides what is best. A reason is a rule of thumb that holds for that action and not
for the ones it beats, set in facts that are true of the seat's view. Where there is no such rule,
the explanation is what the search found.
"""

from __future__ import annotations

from collections.abc import Sequence

from texas42.bots import Assessment
from texas42.coach.judging import TOO_SMALL, Loss, loss_of, losses
from texas42.coach.reasons import bidding, naming, plays, search_facts, suit_facts, trick_facts
from texas42.coach.reasons.reason import Explanation, Fact, Reason, because
from texas42.rules import Action, Bid, Declaration, Domino, View

__all__ = ["Explanation", "Fact", "Reason", "explain"]

_THOUGH = "Still, "


def explain(view: View, found: Assessment, instead: Action | None = None) -> Explanation:
    """Why the best action, and not any other; or, given `instead`, not that one."""
    best = found.best
    rivals = losses(view, found) if instead is None else [loss_of(view, found, instead)]
    if not rivals:
        return Explanation((because(None, "The {} is all that you may play.", best),), True)
    if isinstance(best, Domino):
        return _play(view, found, best, rivals)
    if isinstance(best, Declaration):
        return naming.explain(view, found, best, rivals[0])
    assert isinstance(best, Bid)
    return bidding.explain(view, found, best, rivals)


def _play(view: View, found: Assessment, best: Domino, rivals: Sequence[Loss]) -> Explanation:
    worse = [loss for loss in rivals if loss.is_mistake]
    weights = {_domino(loss): loss.size + 1e-6 for loss in worse or rivals}
    coverings = plays.for_play(view, best, weights, [_domino(loss) for loss in rivals])
    if not worse:
        if not coverings:
            return Explanation((_no_odds(found, rivals, "No rule of thumb decides this: "),), False)
        reason = coverings[0][0]
        equal = isinstance(reason.parts[0], suit_facts.Equal | trick_facts.EquallyNearSeven)
        settles = suit_facts.LayDown | trick_facts.Decided | trick_facts.Clinches
        moot = any(isinstance(fact, settles) for fact in reason.facts)
        aside = () if equal or moot else (_no_odds(found, rivals, _THOUGH),)
        return Explanation((reason, *aside), True)

    total = sum(weights.values())
    shares = [sum(weights[domino] for domino in dominoes) / total for _, dominoes in coverings]
    if sum(shares[:2]) < 0.5:
        covered = {domino for _, dominoes in coverings for domino in dominoes}
        rival = next((loss for loss in worse if loss.action not in covered), worse[0])
        return Explanation((_searched(found, rival, alone=True),), False)
    first, nearest = coverings[0][0], worse[0]
    if len(coverings) > 1 and (shares[0] < 0.5 or nearest.action in coverings[1][1]):
        return Explanation(_together(first, coverings[1][0]), True)
    if not any(nearest.action in dominoes for _, dominoes in coverings):
        return Explanation((first, _searched(found, nearest)), True)
    return Explanation((first,), True)


def _together(first: Reason, second: Reason) -> tuple[Reason, ...]:
    """Two reasons, with nothing said twice and any "play this" once, at the end."""
    if set(first.facts) & set(second.facts):
        return (first,)
    match first.briefly() == first, second.briefly() == second:
        case True, True:
            return (first,) if first.theme is second.theme else (first, second)
        case True, False:
            return first, second.briefly()
        case False, True:
            return second, first.briefly()
    return first.briefly(), second


def _searched(found: Assessment, loss: Loss, alone: bool = False) -> Reason:
    opening = "No rule of thumb covers this. " * alone
    if not loss.beyond_noise and loss.option.dominated:
        return because(None, opening + "{}.", search_facts.NeverBetter(loss.action))
    if not loss.beyond_noise:
        return _no_odds(found, [loss])
    fact = search_facts.Searched(found.option(found.best), loss.option)
    return because(None, opening + "{}.", fact)


def _no_odds(found: Assessment, rivals: Sequence[Loss], opening: str = "") -> Reason:
    """None of the rivals is a mistake."""
    actions = tuple(loss.action for loss in rivals)
    chances = {round(option.chance, 2) for option in found.options}
    fact: Fact = search_facts.AsGood(actions)
    if chances in ({0.0}, {1.0}) and isinstance(found.best, Domino):
        fact, opening = search_facts.Hopes(chances == {1.0}), ""
    elif any(loss.size >= TOO_SMALL for loss in rivals):
        fact = search_facts.CloseCall(actions)
    return because(None, opening + "{}.", fact)


def _domino(loss: Loss) -> Domino:
    assert isinstance(loss.action, Domino)
    return loss.action
