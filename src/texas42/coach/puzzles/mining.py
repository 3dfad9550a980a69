"""Finding puzzles in the club player's games against itself.

Two judges must agree on an answer. The solver, over layouts that fit the view, is quick and has
learned nothing; for a bid, the taught method stands in for it. The champion's search knows how
people bid and play.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from texas42 import bots, records
from texas42.bots import beginner, deferred
from texas42.coach import method
from texas42.coach.hints import hint
from texas42.coach.judging import Loss, losses
from texas42.coach.puzzles.puzzle import Puzzle, read_lines
from texas42.coach.reasons.bidding import theme_of
from texas42.coach.reasons.plays import for_play
from texas42.coach.themes import Theme
from texas42.rules import (
    DOMINOES,
    HALL,
    PASS,
    SEATS,
    Action,
    Bid,
    Bidding,
    Deal,
    Declaring,
    Domino,
    MalformedError,
    Playing,
    Round,
    Rules,
    Seat,
    View,
)

CLEAR = 0.15
"""By the search, every other action gives away at least this much of the hand."""

CLEAR_OPEN_HANDED = 0.10
"""By the solver, every other play wins in at least this much less of the layouts."""

_GLANCE, _LAYOUTS = 20, 240
"""How many layouts are solved to find a candidate, and to confirm it."""

Wanted = Callable[[Theme, int], bool]
"""Whether the set has room for a puzzle of this theme, with so many choices."""

_NELLO = Rules.parse("hall nello=yes")
_THEME_SHARE = 0.12
_COIN_TOSS_SHARE = 0.35
"""The most of the set that may be of one theme, and that may have only two choices."""
_SCARCE_SHARE = 0.05
_BEFORE_PLAY = (Theme.JUDGING_A_HAND, Theme.ANSWERING_PARTNER, Theme.MARK_BIDS, Theme.NAMING_TRUMPS)
"""These get half the share."""

_NEVER = (Theme.OPENING, Theme.BIDDING_EXCEPTIONS, Theme.SEVENS, Theme.PLUNGE, Theme.SPLASH)
"""No puzzle of these themes is looked for."""

_IN_DOUBT = range(14, 19)
"""With a strength outside these, whether to bid is no puzzle."""
_TEMPTING = 2
"""A hand this much too weak to top the others may still tempt a player."""

_EASE = {
    Theme.GIVING_COUNT: -200,
    Theme.SAVING_COUNT: -150,
    Theme.NAMING_TRUMPS: -350,
    Theme.JUDGING_A_HAND: -250,
    Theme.ANSWERING_PARTNER: -250,
    Theme.MARK_BIDS: -100,
    Theme.PULLING_TRUMPS: -100,
    Theme.TAKING_TRICKS: -100,
    Theme.SETTING: 50,
    Theme.PLAYING_OFFS: 100,
    Theme.DISCARDING: 150,
    Theme.COUNTING: 150,
}


def mine(seed: int, found: Sequence[Puzzle] = (), only: Theme | None = None) -> Iterator[Puzzle]:
    """New puzzles without end, at most one a deal, carrying on from those already found."""
    if only in _NEVER:
        raise MalformedError("no-such-puzzle", f"No puzzles are mined on the theme {only}.")
    kept = list(found)
    mined = [int(p.id.rpartition("-")[2]) for p in kept if p.id.startswith(f"{seed}-")]
    wanted = _wants(kept, only)
    for number in count(max(mined, default=0) + 1):
        chance = random.Random(f"puzzle/{seed}/{number}")
        nello = number % 4 == 0 and wanted(Theme.NELLO, len(DOMINOES))
        candidates = []
        for position in _positions(chance, _NELLO if nello else HALL):
            if only in _BEFORE_PLAY and isinstance(position.phase, Playing):
                break
            if theme := _promising(position.view(), wanted):
                candidates.append((sum(p.theme is theme for p in kept), position))
        for _, position in sorted(candidates, key=lambda candidate: candidate[0]):
            if puzzle := puzzle_at(_from_the_south(position), f"{seed}-{number}", wanted):
                kept.append(puzzle)
                wanted = _wants(kept, only)
                yield puzzle
                break


def puzzle_at(
    position: Round, name: str, wanted: Wanted = lambda theme, choices: True
) -> Puzzle | None:
    """The puzzle here, if one action is clearly best and a rule of thumb says why."""
    view = position.view()
    first = _first_opinion(view)
    if first is None:
        return None
    advice = hint(view)
    others = [loss for loss in losses(view, advice.found) if not _is_neighbour(first, loss)]
    if advice.action != first or not all(loss.beyond_noise for loss in others):
        return None
    margin, theme = others[0].size, advice.theme
    if margin < CLEAR or not advice.explanation.concrete or theme is None:
        return None
    if not wanted(theme, len(view.legal)):
        return None
    record = records.write(records.Record(position.rules, (position,)))
    puzzle = Puzzle(name, theme, _rating(view, first, theme, margin), record, advice.options)
    # The file keeps only rounded figures, and those must give the same reason.
    told = read_lines([puzzle.as_line()])[0].hint()
    return puzzle if told.explanation.concrete and told.theme is theme else None


def _is_neighbour(answer: Action, other: Loss) -> bool:
    """Of two bids for one mark the lower is taught, though the other may be nearly as good."""
    bids = [action for action in (answer, other.action) if isinstance(action, Bid)]
    return bool(bids) and PASS not in bids and all(bid.marks == 1 for bid in bids)


def _positions(chance: random.Random, rules: Rules) -> list[Round]:
    """The real choices of one hand, until it is decided."""
    deal = Deal.drawn_from(chance.sample(DOMINOES, len(DOMINOES)))
    played, positions = Round.shaken(chance.choice(SEATS), deal, rules), []
    while not played.settled:
        view = played.view()
        if (
            isinstance(view.phase, Playing)
            and rules is _NELLO
            and not view.phase.contract.sitting_out
        ):
            return []
        if len(view.legal) > 1:
            positions.append(played)
        played = played.act(bots.choose(view, "club"))
    return [p for p in positions if rules is HALL or isinstance(p.phase, Playing)]


def _from_the_south(position: Round) -> Round:
    """The table turned so that the question is put to South, where a player always sits."""
    assert position.turn is not None
    assert position.shaker is not None
    turns = (Seat.S.number - position.turn.number) % len(SEATS)
    deal = Deal.of({seat.after(turns): hand for seat, hand in position.deal.known.items()})
    turned = Round.shaken(position.shaker.after(turns), deal, position.rules)
    for action in position.actions:
        turned = turned.act(action)
    return turned


def _wants(kept: Sequence[Puzzle], only: Theme | None) -> Wanted:
    themes = Counter(puzzle.theme for puzzle in kept)
    tosses = sum(len(puzzle.options) == 2 for puzzle in kept)

    def wanted(theme: Theme, choices: int) -> bool:
        if only:
            return theme is only
        share = _THEME_SHARE / (2 if theme in _BEFORE_PLAY else 1)
        if themes[theme] > 1 + share * len(kept):
            return False
        scarce = themes[theme] <= _SCARCE_SHARE * len(kept)
        return scarce or choices > 2 or tosses <= 2 + _COIN_TOSS_SHARE * len(kept)

    return wanted


def _promising(view: View, wanted: Wanted) -> Theme | None:
    """The likely theme, if a glance at a few layouts shows a clear answer of a wanted kind."""
    theme: Theme | None = Theme.NAMING_TRUMPS
    if isinstance(view.phase, Bidding):
        bid = _bid_worth_asking(view, view.phase)
        theme = theme_of(view, bid) if bid else None
    if isinstance(view.phase, Playing):
        best, behind = _solved(view, _GLANCE)
        if min(behind.values()) < CLEAR_OPEN_HANDED:
            return None
        reasons = for_play(view, best, behind, list(behind))
        theme = reasons[0][0].theme if reasons else None
    return theme if theme and wanted(theme, len(view.legal)) else None


def _first_opinion(view: View) -> Action | None:
    """The clear answer by a judge that has learned nothing, if there is one."""
    if isinstance(view.phase, Declaring):
        return method.taught(view)[0]
    if isinstance(view.phase, Bidding):
        return _bid_worth_asking(view, view.phase)
    best, behind = _solved(view, _LAYOUTS)
    return best if min(behind.values()) >= CLEAR_OPEN_HANDED else None


def _bid_worth_asking(view: View, phase: Bidding) -> Bid | None:
    """The taught bid, unless the hand is plain, or a jump to shut somebody out might do too."""
    (bid,) = method.taught(view)
    assert isinstance(bid, Bid)
    if bid.marks > 1:
        return bid
    total = method.reckon(view).count.total
    if phase.stuck or total not in _IN_DOUBT:
        return None
    if bid == PASS:
        stretch = 0 if phase.auction.high_bidder is view.seat.partner else _TEMPTING
        most = method.most_for(total + method.LATE_SEAT + stretch)
        return bid if most >= method.least_bid(view).height else None
    return bid if len(phase.auction.bids) == len(SEATS) - 1 else None


def _solved(view: View, size: int) -> tuple[Domino, dict[Domino, float]]:
    """The play that wins most layouts, all hands open, and how far behind it each other is."""
    assert isinstance(view.phase, Playing)
    layouts = deferred.sampling.Layouts(view).at_most(size, seed=size)
    legal, won = deferred.solver.wins(view.phase, layouts)
    shares = dict(zip(legal, won.mean(axis=0).tolist(), strict=True))
    best = max(shares, key=shares.__getitem__)
    return best, {play: shares[best] - share for play, share in shares.items() if play != best}


def _rating(view: View, answer: Action, theme: Theme, margin: float) -> int:
    """An estimate from the position. It has not been fitted to people's results."""
    rating = 900 + _EASE.get(theme, 0) + 50 * min(len(view.legal) - 2, 4)
    rating += 400 * (beginner.choose(view) != answer) + round(500 * (0.4 - min(margin, 0.8)))
    return round(rating, -1)
