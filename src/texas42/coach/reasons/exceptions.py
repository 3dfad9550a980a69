"""Why a play that goes against what is taught is right here. A lesson teaches each of these."""

from __future__ import annotations

from dataclasses import replace

from texas42.coach.reasons import discarding, leading
from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Fact, Reason, Rule, because
from texas42.coach.themes import Theme
from texas42.rules import Domino


def _low_under_the_top(at: Position, best: Domino, other: Domino) -> bool:
    low = at.is_trump(best) and bool(at.above(best)) and not at.any_trick_sets
    return low and at.is_trump(other) and at.is_walker(other)


def lose_a_trump_early(at: Position, best: Domino, other: Domino) -> Reason | None:
    """The next trump down is out, so one trump trick will probably be lost whatever is led."""
    if not _low_under_the_top(at, best, other) or len(at.trumps_out) < 2:
        return None
    second = at.trumps_held[1]
    if at.is_walker(second):
        return None
    return because(
        Theme.PULLING_TRUMPS,
        "Expect to lose one trump trick. Lose it now, while they must follow suit and can't "
        "throw count on it.",
        suit.Outranked(second, at.suit(second), at.above(second)),
    )


def put_partner_in(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not _low_under_the_top(at, best, other) or not at.threats(best, at.partner):
        return None
    offs = [domino for domino in at.hand if at.is_off(domino)]
    if not offs:
        return None
    return because(
        Theme.PULLING_TRUMPS,
        "A low trump gives up the lead cheaply, and then you may get to throw away your {}.",
        max(offs, key=lambda off: at.worth(off) + sum(map(at.worth, at.count_drawn(off)))),
        trick.MayBeat(at.partner, at.mine(best)),
    )


def save_the_double(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_setter or not at.is_off(best) or at.is_trump(other) or not at.is_walker(other):
        return None
    wording = "Keep your {} to catch the bidder's off later."
    return because(Theme.SETTING, wording, other, suit.Highest(other, at.suit(other)))


def count_on_a_chance(at: Position, best: Domino, other: Domino) -> Reason | None:
    """The trick is in doubt, but this side may not get a better one."""
    if at.worth(best) <= at.worth(other) or at.takes_the_lead(best):
        return None
    hope: Fact = trick.Winning(at.winning)
    if at.winning.seat is not at.partner:
        if not at.partner_may_beat:
            return None
        hope = trick.MayBeat(at.partner, at.winning)
    wording = "{}. Put {} on now: you may get no better trick for it."
    theme = Theme.SETTING if at.is_setter else Theme.GIVING_COUNT
    return because(theme, wording, hope, trick.Worth(best, best.points))


def pay_to_keep_a_winner(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) <= at.worth(other) or at.takes_the_lead(best) or at.takes_the_lead(other):
        return None
    if len(at.above(other)) > 1 or len(at.above(best)) <= len(at.above(other)):
        return None
    wording = "Give up the count, and keep your {}, which can still take a trick."
    implied = trick.Worth(best, best.points), suit.Outranked(best, at.suit(best), at.above(best))
    return because(Theme.SAVING_COUNT, wording, other, *implied)


def keep_a_guard(at: Position, best: Domino, other: Domino) -> Reason | None:
    """Even at the price of smaller count, a double, or the higher of a suit."""
    guard = not at.takes_the_lead(other) and discarding.keep_a_guard(at, best, other)
    if not guard or not isinstance(fact := guard.parts[0], suit.Guards):
        return None
    return guard if at.worth(fact.kept) > at.worth(best) else None


def shed_an_off(at: Position, best: Domino, other: Domino) -> Reason | None:
    """Even where it is count, or the higher of its suit."""
    if at.takes_the_lead(best) or at.takes_the_lead(other):
        return None
    if at.is_bidder and at.is_off(best) and at.worth(best) > at.worth(other):
        wording = "Give up {} now, so that you never have to lead it."
        return because(Theme.PLAYING_OFFS, wording, trick.Worth(best, best.points))
    return discarding.shed_the_worst_off(at, best, other)


def mind_both_ends(at: Position, best: Domino, other: Domino) -> Reason | None:
    """What is let go, or what is kept, matters in its other suit."""
    if at.takes_the_lead(best) or at.takes_the_lead(other) or at.worth(best) != at.worth(other):
        return None
    for rule in _BY_THE_OTHER_END:
        if rule(at, other, best):
            return None
        if reason := rule(at, best, other):
            return replace(reason, theme=Theme.DISCARDING)
    return None


_BY_THE_OTHER_END = discarding.keep_a_pair, discarding.empty_a_suit, discarding.keep_a_stopper

LEADING: tuple[Rule[Position, Domino], ...] = (
    lose_a_trump_early,
    put_partner_in,
    leading.keep_a_way_back,
    save_the_double,
)
FOLLOWING: tuple[Rule[Position, Domino], ...] = (
    keep_a_guard,
    shed_an_off,
    count_on_a_chance,
    pay_to_keep_a_winner,
    mind_both_ends,
)
