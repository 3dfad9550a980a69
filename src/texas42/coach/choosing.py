"""The last word on a search: what is certain, and which play to advise where that is open."""

from __future__ import annotations

from dataclasses import replace

from texas42.bots import Assessment, Option
from texas42.bots.stakes import game_chance
from texas42.coach.judging import MOST_LAYOUTS, loss_of, outdone_in
from texas42.coach.reasons import explain
from texas42.rules import Action, Finished, Playing, Score, View

TIED = 0.01
"""Plays this near the best are tied with it. The search cannot resolve less."""

_MOST_EARLY = 3_500
"""Before the last four tricks, there is time to solve only so many layouts."""


def settled(view: View, found: Assessment) -> Assessment:
    """Never a play that is outdone; and, of tied plays, one that a rule of thumb explains."""
    if not isinstance(view.phase, Playing) or len(found.options) == 1:
        return found
    found = _not_outdone(view, _with_certainties(view, found))
    if explain(view, found).concrete:
        return found
    for option in found.options[1:]:
        loss = loss_of(view, found, option.action)
        if loss.size <= TIED and not loss.is_mistake:
            other = _preferring(found, option)
            if explain(view, other).concrete and not _is_outdone(view, option.action):
                return other
    return found


def _with_certainties(view: View, found: Assessment) -> Assessment:
    """A play that decides the hand on the spot needs no estimate."""
    options = [_if_decisive(view, option) for option in found.options]
    best = max(options, key=lambda option: round(option.game_chance, 9))
    options.sort(key=lambda option: (option is not best, -option.game_chance))
    return replace(found, best=best.action, options=tuple(options))


def _if_decisive(view: View, option: Option) -> Option:
    after = view.after(option.action).phase
    assert isinstance(after, Playing | Finished)
    if (result := after.result) is None:
        return option
    side, gain = view.seat.side, result.marks
    score = Score(view.score.NS + gain.NS, view.score.EW + gain.EW)
    game = game_chance(view.rules, score, side, result.winner)
    return replace(option, chance=float(result.winner is side), game_chance=game)


def _not_outdone(view: View, found: Assessment) -> Assessment:
    """The champion has no time for the longest proofs, but a review will make them."""
    sound = next(option for option in found.options if not _is_outdone(view, option.action))
    return found if sound.action == found.best else _preferring(found, sound)


def _is_outdone(view: View, action: Action) -> bool:
    most = MOST_LAYOUTS if len(view.hand) <= 4 else _MOST_EARLY
    return outdone_in(view, action, most, hurried=True) > 0


def _preferring(found: Assessment, chosen: Option) -> Assessment:
    """The others are marked down to the chosen one, so none shows a better chance than the best."""
    others = (
        replace(
            option,
            chance=min(option.chance, chosen.chance),
            game_chance=min(option.game_chance, chosen.game_chance),
        )
        for option in found.options
        if option is not chosen
    )
    best = replace(chosen, error=0.0, game_error=0.0)
    return replace(found, best=chosen.action, options=(best, *others))
