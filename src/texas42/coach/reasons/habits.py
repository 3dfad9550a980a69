"""What the lessons teach about play: the bots' conventions, and the habits that go with them.

A play is taught if it goes against none of these. Where all do, it is one that goes against fewest.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from texas42.bots import Assessment, Convention, Option
from texas42.coach.reasons.position import Position
from texas42.rules import BySuit, Domino, Playing, View


class Habit(Enum):
    """Those that the lessons add to the conventions."""

    COUNT_WHEN_SAFE = auto()
    TAKING_COUNT = auto()
    COVERING_OFFS = auto()
    KEEPING_WINNERS = auto()
    DOUBLES_FIRST = auto()
    A_WAY_BACK = auto()


Teaching = Habit | Convention


def taught(view: View, found: Assessment) -> tuple[Domino, ...]:
    lapses = {option.action: len(against(view, option)) for option in found.options}
    fewest = min(lapses.values())
    return tuple(p for p, number in lapses.items() if isinstance(p, Domino) and number == fewest)


def against(view: View, option: Option) -> tuple[Teaching, ...]:
    phase, play = view.phase, option.action
    assert isinstance(phase, Playing)
    assert isinstance(play, Domino)
    contract = phase.contract
    if contract.declaration.terms.loses_every_trick or not isinstance(contract.ranking, BySuit):
        return ()
    at = Position.of(view)
    habits = _FOLLOWING if phase.trick else _LEADING
    return (*option.departs, *(habit for habit, breaks in habits.items() if breaks(at, play)))


def _risks_count(at: Position, play: Domino) -> bool:
    """Count on a trick that the other side may well take."""
    if not at.worth(play) or at.takes_the_lead(play):
        return False
    if all(at.worth(other) or at.is_trump(other) > at.is_trump(play) for other in at.legal):
        return False
    return at.winning.seat is not at.partner or not at.holds_up(at.winning.domino)


def _lets_count_go(at: Position, play: Domino) -> bool:
    if at.winning.seat is at.partner or at.takes_the_lead(play):
        return False
    at_stake = at.count_on_table or at.any_trick_sets
    return bool(at_stake) and any(at.takes_the_lead(d) and at.holds_up(d) for d in at.legal)


def _leaves_an_off(at: Position, play: Domino) -> bool:
    """Partner has the bid and has led a loser, which this seat could win."""
    leader, lead = at.phase.trick[0]
    if leader is not at.partner or leader is not at.contract.bidder or at.is_trump(lead):
        return False
    if at.winning.seat is at.partner and at.holds_up(lead):
        return False
    covers = [d for d in at.legal if at.takes_the_lead(d) and at.holds_up(d)]
    return bool(covers) and not at.takes_the_lead(play)


def _throws_a_winner(at: Position, play: Domino) -> bool:
    def is_winner(domino: Domino) -> bool:
        return at.is_trump(domino) or (domino.is_double and bool(at.stops(domino)))

    if at.takes_the_lead(play) or at.worth(play) or not is_winner(play):
        return False
    return any(not is_winner(d) and not at.worth(d) and len(at.above(d)) > 1 for d in at.legal)


def _leads_an_off_first(at: Position, play: Domino) -> bool:
    """The bidder leads a double before its own off, and anybody else before any off."""
    if not at.is_off(play):
        return False
    doubles = [d for d in at.hand if d.is_double and not at.is_trump(d)]
    if at.is_bidder:
        return any(at.suit(double) is at.suit(play) for double in doubles)
    return any(at.is_sure(d) if at.worth(d) else at.holds_up(d) for d in doubles)


def _spends_a_way_back(at: Position, play: Domino) -> bool:
    """With none to pull and offs to come, a trump is led though it is the last, or not needed."""
    if not at.is_trump(play) or at.opponents_may_hold_trumps() or at.any_trick_sets:
        return False
    if at.needs <= 1 + play.points or not any(map(at.is_off, at.hand)):
        return False
    return len(at.trumps_held) == 1 or any(at.is_sure(d) and not at.is_trump(d) for d in at.hand)


_Breaks = Callable[[Position, Domino], bool]
_FOLLOWING: dict[Habit, _Breaks] = {
    Habit.COUNT_WHEN_SAFE: _risks_count,
    Habit.TAKING_COUNT: _lets_count_go,
    Habit.COVERING_OFFS: _leaves_an_off,
    Habit.KEEPING_WINNERS: _throws_a_winner,
}
_LEADING: dict[Habit, _Breaks] = {
    Habit.DOUBLES_FIRST: _leads_an_off_first,
    Habit.A_WAY_BACK: _spends_a_way_back,
}
