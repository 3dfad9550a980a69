"""The champion: the networks, checked by search. It also says what it makes of every option."""

from __future__ import annotations

from texas42.bots.assessment import Assessment, Option
from texas42.bots.making import chances_of_making
from texas42.bots.manners import likings
from texas42.bots.minds import Mind
from texas42.bots.search import Search
from texas42.bots.tally import CHANCE, STOOD, STOOD_AND_MADE, WORTH
from texas42.rules import Action, Bid, Playing, View

_CLOSE_CALL, _MOST_CLOSE = 0.04, 3
"""A bid or declaration is searched only if the networks put it this near their favourite."""


def choose(view: View, seed: int = 0, effort: float = 1.0) -> Action:
    mind = Mind(view)
    actions = list(view.legal) if isinstance(view.phase, Playing) else _close_calls(mind)
    return actions[0] if len(actions) == 1 else Search(mind, actions, seed, effort).best


def _close_calls(mind: Mind) -> list[Action]:
    values = likings(mind)
    ranked = sorted(values, key=lambda action: -values[action])
    return [a for a in ranked[:_MOST_CLOSE] if values[a] >= values[ranked[0]] - _CLOSE_CALL]


def assess(view: View, effort: float = 1.0) -> Assessment:
    """The figures are the playouts' alone. The networks' opinion goes only into the choice."""
    mind = Mind(view)
    search = Search(mind, list(view.legal), 0, effort, thorough=True)
    tally, best, side = search.tally, search.best, view.seat.side
    stakes, making = tally.stakes, chances_of_making(mind, tally)

    def option(action: Action) -> Option:
        chance, worth, makes = tally.mean(action, CHANCE), tally.mean(action, WORTH), None
        if isinstance(action, Bid) and action in making:
            # Where the bid stands, it is made as often as `makes` says.
            makes = making[action]
            more = makes * tally.mean(action, STOOD) - tally.mean(action, STOOD_AND_MADE)
            won, lost = (stakes.worth_of_marks(s, action.marks) for s in (side, side.other))
            chance, worth = chance + more, worth + more * (won - lost)
        return Option(
            action,
            min(1.0, max(0.0, chance)),
            stakes.game_chance(worth),
            tally.gap(action, best, CHANCE).error,
            stakes.game_error(tally.gap(action, best, WORTH).error),
            search.outdone.proved and action in search.outdone.plays,
            makes,
            mind.broken_by(action),
            search.hurdle(action),
        )

    options = sorted(map(option, view.legal), key=lambda o: (o.action != best, -o.game_chance))
    return Assessment(best, tuple(options), tally.layouts, tally.exact)
