"""The sampler's auction. Open hands flatter a bidder, so it bids from rule-of-thumb playouts."""

from __future__ import annotations

import numpy as np

from texas42.engine.sampling import Layouts
from texas42.engine.tables import TRUMPS, Ints, declaration_number
from texas42.lab.baselines.playouts import played_out
from texas42.lab.deals import NUMBER_TRUMPS
from texas42.lab.players import Choice
from texas42.rules import DOMINOES, PASS, Auction, Bid, Bidding, Declaration, Declaring, View
from texas42.rules.bids import LOWEST_BID
from texas42.rules.dominoes import ALL_POINTS

_PASSING = {"nobody": 0.0, "partner": 0.45, "opponent": -0.2}
"""What a pass is taken to be worth, in marks, by who holds the bid."""

_SHUTTING_OUT = 0.02
"""What each point bid is worth, in marks, while an opponent has still to speak."""

_SPARE_DRAWS = 20


class Prospects:
    """How one hand fares under each declaration, over the same random layouts."""

    def __init__(self, view: View, luck: np.random.Generator, draws: int) -> None:
        self._view, self._points = view, dict[tuple[Declaration, int], Ints]()
        phase = view.phase
        if isinstance(phase, Declaring) and phase.bid.doubles_needed:
            layouts = Layouts(view).draw(_SPARE_DRAWS * draws, luck)
            doubles = _trumps_in(layouts[:, phase.bidder.number], Declaration.DOUBLES)
            short = np.maximum(0, phase.bid.doubles_needed - doubles)
            self._layouts = layouts[np.argsort(short, kind="stable")[:draws]]
        else:
            self._layouts = Layouts(view).draw(draws, luck)

    def best_declaration(self, won: Declaring) -> Choice:
        def merit(named: Declaration) -> tuple[float, float]:
            points = self._taken(won, named)
            return _chance(points, won.bid, named), float(points.mean())

        best = max(won.legal(self._view.hand), key=merit)
        return Choice(best, merit(best)[0])

    def chance(self, won: Declaring) -> float:
        """Of making the bid. A partner who names trumps is taken to name the longest suit."""
        if won.turn is self._view.seat:
            legal = won.legal(self._view.hand)
            return max(_chance(self._taken(won, named), won.bid, named) for named in legal)
        partner = self._layouts[:, won.turn.number]
        longest = np.argmax([_trumps_in(partner, named) for named in NUMBER_TRUMPS], axis=0)
        points = np.choose(longest, [self._taken(won, named) for named in NUMBER_TRUMPS])
        return _chance(points, won.bid, NUMBER_TRUMPS[0])

    def _taken(self, won: Declaring, named: Declaration) -> Ints:
        key = named, won.turn.number
        if key not in self._points:
            self._points[key] = played_out(won.after(named), self._layouts)
        return self._points[key]


def bid(view: View, phase: Bidding, prospects: Prospects) -> Bid:
    """The bid that brings the most marks, if that is more than a pass would."""
    holder, rules = phase.auction.high_bidder, view.rules
    a_mark = ALL_POINTS if rules.plays_for_points else 1
    needed = max(1, (rules.goal - view.score.of(view.seat.side)) / a_mark)
    shutting_out = _SHUTTING_OUT * (view.seat is not phase.auction.shaker)

    def worth(offer: Bid) -> float:
        if offer == PASS:
            if holder is None:
                return _PASSING["nobody"]
            return _PASSING["partner" if holder is view.seat.partner else "opponent"]
        auction = Auction(phase.auction.shaker, (*phase.auction.bids, offer))
        chance = prospects.chance(Declaring(rules, auction, view.seat, offer))
        marks = chance * min(offer.marks, needed) - (1 - chance) * offer.marks
        return marks + shutting_out * (offer.points - LOWEST_BID)

    return max(phase.legal(view.hand), key=worth)


def _chance(points: Ints, bid: Bid, named: Declaration) -> float:
    """Rules of thumb defend badly against a bid for every trick, so that share is cubed."""
    share = int(np.count_nonzero(points >= bid.points)) / len(points)
    return share**3 if bid.in_marks and not named.terms.needs_plain_marks else share


def _trumps_in(hands: Ints, named: Declaration) -> Ints:
    trumps = hands & TRUMPS[declaration_number(named)]
    held: Ints = (trumps[:, None] >> np.arange(len(DOMINOES)) & 1).sum(axis=1)
    return held
