"""A seat's view, put to the networks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from texas42.bots.conventions import Convention
from texas42.bots.stakes import Stakes
from texas42.engine.learned import conventions, network, tasks
from texas42.engine.learned.state import BIDS, MOST_MARKS, STATE, award, begin_auction, house_of
from texas42.engine.machine import records
from texas42.engine.tables import ALL, DECLARATIONS, Ints, mask_of
from texas42.rules import Action, Domino, Playing, Rules, Score, Side, View
from texas42.rules.phases import Bidding, acting, plays_in

Reals = NDArray[np.float64]

_NO_HANDS = np.zeros((0, 4), np.int64)
_NO_FINDINGS = np.zeros((0, 0, 0))
_NUMBERS: dict[Action, int] = {
    **{bid: number for number, bid in enumerate(BIDS)},
    **{named: number for number, named in enumerate(DECLARATIONS)},
}


def number_of(action: Action) -> int:
    return action.number if isinstance(action, Domino) else _NUMBERS[action]


def mind_for(rules: Rules, score: Score) -> Any:
    """Fresh scratch space, which knows what marks are worth at this score."""
    minds = records(network.MIND)
    minds["worth"] = _worth(rules, score)
    return minds


@lru_cache(maxsize=256)
def _worth(rules: Rules, score: Score) -> list[list[list[float]]]:
    return [
        [
            [Stakes(rules, score, side).worth_of_marks(winner, n) for n in range(MOST_MARKS + 1)]
            for winner in (side.other, side)
        ]
        for side in Side
    ]


class Mind:
    """The networks, at work on one decision."""

    def __init__(self, view: View, *, compiled: bool = True) -> None:
        self.view = view
        self._perform = tasks.perform_compiled if compiled else tasks.perform
        self._minds, self._house = mind_for(view.rules, view.score), house_of(view.rules)
        self._states, history = _opening(view)
        self._history = np.array([number_of(action) for action in history], np.int64)
        rated = self._do(tasks.RATE, self._states, self._history, _NO_HANDS, _NO_FINDINGS)
        numbers = {action: number_of(action) for action in view.legal}
        values, makes, departure, broken = (
            self._minds[name][0].tolist() for name in ("values", "makes", "departure", "broken")
        )
        self.values: dict[Action, float] = {
            action: values[n] for action, n in numbers.items() if rated >> n & 1
        }
        """The networks' rating of each legal action, but for those too poor to consider."""
        self.makes: dict[Action, float] = {action: makes[n] for action, n in numbers.items()}
        """For bids, their chance of making one that wins the auction."""
        self.departure: dict[Action, float] = {a: departure[n] for a, n in numbers.items()}
        """What each must gain, in chance of winning the hand, to be worth its break with custom."""
        self._broken: dict[Action, int] = {action: broken[n] for action, n in numbers.items()}
        self.history = list(zip(self._states["turn"].tolist(), history, strict=False))
        """Each action so far, after the number of the seat that took it."""

    @property
    def work(self) -> int:
        """How many options the networks have scored."""
        return int(self._minds["work"][0])

    def broken_by(self, action: Action) -> tuple[Convention, ...]:
        bits = self._broken[action]
        return tuple(kept for kept in Convention if bits >> getattr(conventions, kept.name) & 1)

    def likelihood(self, steps: list[int], drawn: Ints) -> Reals:
        """The chance of these steps of one seat's `history`, for each hand it may have drawn."""
        out = np.empty((len(drawn), 1, 1))
        self._do(tasks.WEIGH, self._states[steps], self._history[steps], drawn.reshape(-1, 1), out)
        return out.ravel()

    def play_out(self, actions: Sequence[Action], layouts: Ints) -> Ints:
        """`[layout, action, finding]`, with the findings as in `tasks`."""
        out = np.empty((len(layouts), len(actions), len(tasks.FINDINGS)))
        numbers = np.array([number_of(action) for action in actions], np.int64)
        self._do(tasks.PLAY_OUT, self._states[[-1, -1]], numbers, layouts, out)
        return out.astype(np.int64)

    def _do(self, task: int, states: Any, actions: Ints, hands: Ints, out: Reals) -> int:
        nets = network.shipped()
        return self._perform(task, self._minds, nets, self._house, states, actions, hands, out)


def _opening(view: View) -> tuple[Any, list[Action]]:
    """Room for every state of the hand so far, with the first filled in, and the actions since."""
    phase = acting(view.phase)
    history: list[Action] = [*phase.auction.bids]
    if isinstance(phase, Playing):
        history += [phase.contract.declaration, *(play.domino for play in phase.plays)]
    states = records(STATE, len(history) + 1)
    first, seat = states[0], view.seat
    begin_auction(first, phase.auction.shaker.left.number if phase.auction.shaker else 0)
    if not isinstance(phase, Bidding) and not phase.auction.bids:
        won = phase.contract if isinstance(phase, Playing) else phase
        award(first, won.bidder.number, number_of(won.bid))
    first.to_the_end = isinstance(phase, Playing) and phase.result is not None
    drawn = mask_of(view.hand)
    for play in plays_in(phase):
        if play.seat is seat:
            drawn |= mask_of([play.domino])
        else:
            first.hands[play.seat.number] |= mask_of([play.domino])
    # The networks look only at which dominoes are unseen, so any one other seat may hold them all.
    first.hands[seat.number] = drawn
    first.hands[seat.partner.number] |= ALL & ~int(first.hands.sum())
    return states, history
