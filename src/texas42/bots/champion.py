"""The champion: the networks, checked by search. It also says what it makes of every option."""

from __future__ import annotations

from functools import cache

from texas42.bots.assessment import Assessment, Option
from texas42.bots.manners import likings, needless
from texas42.bots.minds import Mind
from texas42.bots.search import Search
from texas42.bots.tally import CHANCE, WORTH
from texas42.rules import Action, Playing, View

_CLOSE_CALL, _MOST_CLOSE = 0.04, 3
"""A bid or declaration is searched only if the networks put it this near their favourite."""

_LAYOUTS_TO_STATE = 300
"""A chance that is told to somebody rests on this many layouts, where the work allows."""
_CARE = 2.0


def choose(view: View, seed: int = 0, effort: float = 1.0) -> Action:
    mind = Mind(view)
    actions = list(view.legal) if isinstance(view.phase, Playing) else _close_calls(mind)
    return actions[0] if len(actions) == 1 else Search(mind, actions, seed, effort).best


def _close_calls(mind: Mind) -> list[Action]:
    values = likings(mind)
    ranked = sorted(values, key=lambda action: -values[action])
    return [a for a in ranked[:_MOST_CLOSE] if values[a] >= values[ranked[0]] - _CLOSE_CALL]


def assess(view: View, effort: float = 1.0) -> Assessment:
    search = Search(Mind(view), list(view.legal), 0, _CARE * effort, _LAYOUTS_TO_STATE)
    tally, best, lower = search.tally, search.best, needless(view)
    chance, worth = tally.mean(best, CHANCE), tally.mean(best, WORTH)

    @cache
    def option(action: Action) -> Option:
        by_chance, by_worth = search.gap(action, best, CHANCE), search.gap(action, best, WORTH)
        # One passed over can be ahead only by noise or for manners' sake, and is shown level.
        behind = min(0.0, by_worth.mean)
        its_chance = chance + by_chance.mean - (by_worth.mean - behind)
        if action in lower:
            its_chance = min(its_chance, option(lower[action]).chance)
        return Option(
            action,
            min(1.0, max(0.0, its_chance)),
            tally.stakes.game_chance(worth + behind),
            by_chance.error,
            tally.stakes.game_error(by_worth.error),
            search.outdone.proved and action in search.outdone.plays,
        )

    options = sorted(map(option, view.legal), key=lambda o: (o.action != best, -o.game_chance))
    return Assessment(best, tuple(options), tally.layouts, tally.exact)
