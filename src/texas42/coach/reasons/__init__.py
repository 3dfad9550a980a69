"""Why one action is better than the others, as a good player would say it.

The search decides what is best. A reason is a rule of thumb that holds for that action and not
for the ones it beats, set in facts that are true of the seat's view. Where there is no such rule,
the explanation is what the search found.
"""

from __future__ import annotations

from collections.abc import Sequence

from texas42 import bots
from texas42.bots import Assessment
from texas42.coach.judging import TOO_SMALL, Loss, loss_of, losses
from texas42.coach.reasons import bid_facts, bidding, plays, search_facts, suit_facts, trick_facts
from texas42.coach.reasons.reason import Explanation, Fact, Reason, because
from texas42.coach.themes import Theme
from texas42.rules import PASS, Action, Bid, Bidding, Declaration, Declaring, Domino, Phase, View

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
        return _naming(view, found, best, rivals[0])
    assert isinstance(best, Bid)
    return _bid(view, found, best, rivals)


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


def _naming(view: View, found: Assessment, best: Declaration, rival: Loss) -> Explanation:
    assert isinstance(rival.action, Declaration)
    reasons = [bidding.describe(view, best, Theme.NAMING_TRUMPS)]
    if not rival.is_mistake:
        return Explanation((*reasons, _no_odds(found, [rival])), True)
    contrast = bidding.for_naming(view, best, rival.action)
    return Explanation((*reasons, contrast or _searched(found, rival)), contrast is not None)


def _bid(view: View, found: Assessment, best: Bid, rivals: Sequence[Loss]) -> Explanation:
    phase = view.phase
    assert isinstance(phase, Bidding)
    bids = [loss for loss in rivals if loss.action != PASS]
    bids.sort(key=lambda loss: (_bid_of(loss).doubles_needed, _bid_of(loss).height))
    if best == PASS:
        return _pass(view, phase, found, bids[0])
    passing = [loss for loss in rivals if loss.action == PASS]
    only_the_height = not passing and len(rivals) == 1
    uphill = bool(passing) and passing[0].option.chance <= found.option(best).chance < 0.5
    verdict: Reason | None = None
    plan = None
    if best.doubles_needed:
        doubles = bid_facts.HoldsDoubles(sum(domino.is_double for domino in view.hand))
        wording = "{}, which should win tricks whatever your partner names."
        reasons = [verdict := because(Theme.JUDGING_A_HAND, wording, doubles)]
    else:
        plan = _plan(view, best)
        reasons = [bidding.describe(view, plan, Theme.JUDGING_A_HAND)]
        if not only_the_height:
            verdict = bidding.for_bidding(view, phase, plan, best, uphill)
            reasons += [verdict] if verdict else _thin(found, (passing or bids)[0])
    borderline = bool(passing) and not passing[0].is_mistake
    if bids and (not borderline or _bid_of(bids[0]).height < best.height):
        height = bidding.for_the_height(view, phase, plan, best, _bid_of(bids[0]))
        if height or bids[0].is_mistake:
            reasons.append(height or _searched(found, bids[0]))
        verdict = height if only_the_height else verdict
    if verdict and borderline and not uphill:
        reasons.append(_no_odds(found, passing, _THOUGH))
    return Explanation(tuple(reasons), verdict is not None)


def _thin(found: Assessment, rival: Loss) -> list[Reason]:
    """The search would bid where a rule of thumb would not."""
    if rival.is_mistake:
        return [because(None, "By the usual count that is thin."), _searched(found, rival)]
    return [_no_odds(found, [rival], "By the usual count that is thin for a bid, and ")]


def _pass(view: View, phase: Bidding, found: Assessment, rival: Loss) -> Explanation:
    instead = _bid_of(rival)
    if instead.doubles_needed:
        return Explanation((_searched(found, rival, alone=True),), False)
    plan = _plan(view, instead)
    verdict = bidding.for_passing(view, phase, plan, instead)
    hand = bidding.describe(view, plan, Theme.JUDGING_A_HAND)
    if verdict is None:
        return Explanation((hand, _searched(found, rival)), False)
    reasons = (verdict, hand) if verdict.theme is Theme.HELPING_PARTNER else (hand, verdict)
    aside = () if rival.is_mistake else (_no_odds(found, [rival], _THOUGH),)
    return Explanation((*reasons, *aside), True)


def _plan(view: View, bid: Bid) -> Declaration:
    """What would be named if nobody topped the bid, at a glance: a second search is too slow."""
    phase: Phase = view.after(bid).phase
    while isinstance(phase, Bidding):
        phase = phase.after(PASS)
    assert isinstance(phase, Declaring)
    named = bots.choose(View(view.seat, view.hand, phase, view.score), "club")
    assert isinstance(named, Declaration)
    return named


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


def _bid_of(loss: Loss) -> Bid:
    assert isinstance(loss.action, Bid)
    return loss.action
