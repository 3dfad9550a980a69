"""Rules of thumb for what to let go of, when the choice does not change who takes the trick."""

from __future__ import annotations

from functools import wraps

from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Reason, Rule, because
from texas42.coach.themes import Theme
from texas42.rules import Domino, Suit
from texas42.rules.dominoes import count_in


def _still_led(at: Position, led: Suit) -> bool:
    """Somebody else may yet lead the suit."""
    return any(at.suit(domino) is led for domino in at.unseen)


def keep_a_trump(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_trump(best) or not at.is_trump(other):
        return None
    trump = suit.Belongs(other, at.suit(other))
    return because(Theme.DISCARDING, "{}, and would be wasted here.", trump)


def keep_a_winner(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_walker(best) or not at.is_walker(other):
        return None
    top = suit.Highest(other, at.suit(other))
    if at.is_setter and at.any_trick_sets:
        wording = "{}, and {}, so hold on to it."
        return because(Theme.SETTING, wording, trick.AnyTrickSets(), top)
    return because(Theme.WALKERS, "{}, so keep it for a later trick.", top)


def keep_a_guard(at: Position, best: Domino, other: Domino) -> Reason | None:
    for guarded in at.ranking.suits_of(other):
        held = at.held_in(guarded)
        if len(held) != 2 or best in held or not _still_led(at, guarded):
            continue
        (kept,) = (domino for domino in held if domino != other)
        if at.worth(kept) > at.worth(other) and (at.above(kept, guarded) or at.trumps_out):
            guard = suit.Guards(other, kept, guarded)
            return because(Theme.SAVING_COUNT, "Keep your count guarded: {}.", guard)
    return None


def keep_a_pair(at: Position, best: Domino, other: Domino) -> Reason | None:
    """The second highest of a suit wins a trick only if something else can go under the highest."""
    for paired in at.ranking.suits_of(other):
        held = at.held_in(paired)
        if len(held) != 2 or best in held or held[1] != other:
            continue
        above = at.above(held[0], paired)
        if len(above) == 1 and at.suit(above[0]) is paired and at.below(held[0], paired):
            return because(
                Theme.DISCARDING,
                "Keep the {} with your {}, which can win once the top one is gone.",
                *(other, held[0], suit.Guards(other, held[0], paired)),
                suit.Outranked(held[0], paired, above),
            )
    return None


def empty_a_suit(at: Position, best: Domino, other: Domino) -> Reason | None:
    def emptied(domino: Domino) -> list[Suit]:
        suits = at.ranking.suits_of(domino)
        return [s for s in suits if len(at.held_in(s)) == 1 and _still_led(at, s)]

    if at.is_trump(best) or len(at.hand) < 3 or len(emptied(best)) <= len(emptied(other)):
        return None
    empty = max(emptied(best), key=lambda s: (count_in(at.unseen_in(s)), s.number))
    last = suit.LastOf(best, empty)
    if at.trumps_held:
        holds = suit.Holding(at.suit(at.trumps_held[0]), len(at.trumps_held))
        return because(Theme.DISCARDING, "{}, so next time you can trump that suit.", last, holds)
    for count in at.hand:
        if at.worth(count) and count not in (best, other):
            wording = "{}, so next time you are free to give your {}."
            return because(Theme.DISCARDING, wording, last, count)
    return None


def shed_the_worst_off(at: Position, best: Domino, other: Domino) -> Reason | None:
    """The bidder expects to be leading, so an off that would draw count is a debt."""
    if not at.is_bidder or at.is_trump(best) or at.is_walker(best):
        return None
    if count_in(at.count_drawn(best)) <= count_in(at.count_drawn(other)):
        return None
    draws = suit.Draws(best, at.suit(best), at.count_drawn(best))
    return because(Theme.PLAYING_OFFS, "Throw away the worse off while you can: {}.", draws)


def follow_low(at: Position, best: Domino, other: Domino) -> Reason | None:
    led = at.suit(best) if at.is_trump(best) else at.phase.suit_led
    assert led is not None
    if not 0 < at.strength(best) < at.strength(other) or not at.below(other, led):
        return None
    if len(at.above(best, led)) == len(at.above(other, led)):
        return None
    wording = "Play low, and keep the {} for a later trick."
    return because(Theme.DISCARDING, wording, other, suit.Lower(best, other, led))


def keep_a_stopper(at: Position, best: Domino, other: Domino) -> Reason | None:
    if len(at.stops(best)) >= len(at.stops(other)):
        return None
    kept, thrown = suit.Stops(other, at.stops(other)), suit.Stops(best, at.stops(best))
    return because(Theme.DISCARDING, "{}, so hold on to it.", kept, thrown)


def keep_the_better_lead(at: Position, best: Domino, other: Domino) -> Reason | None:
    if len(at.above(best)) <= len(at.above(other)):
        return None
    weaker = suit.Outranked(best, at.suit(best), at.above(best))
    wording = "The {} is less likely to win a trick than the {}."
    return because(Theme.DISCARDING, wording, best, other, weaker)


def follow_with_the_lowest(at: Position, best: Domino, other: Domino) -> Reason | None:
    led = at.phase.suit_led
    if led is None or at.takes_the_lead(best) or not {best, other} <= {*at.held_in(led)}:
        return None
    if at.strength(best) > at.strength(other):
        return None
    wording = "Follow with your lowest, as your partner expects, and keep the {}."
    if any(at.strength(play) < at.strength(best) for play in at.legal):
        wording = "Follow low, as your partner expects, and keep the {}."
    return because(Theme.DISCARDING, wording, other, suit.Lower(best, other, led))


def _trick_aside(rule: Rule[Position, Domino]) -> Rule[Position, Domino]:
    """These rules have their say only where the trick and its count have nothing against it."""

    @wraps(rule)
    def guarded(at: Position, best: Domino, other: Domino) -> Reason | None:
        if at.takes_the_lead(best) != at.takes_the_lead(other) or at.worth(best) > at.worth(other):
            return None
        losing = not at.takes_the_lead(best) and at.winning.seat is not at.partner
        if losing and at.worth(best) > min(map(at.worth, at.legal)):
            return None
        if at.takes_the_lead(best) and at.dangers(best) != at.dangers(other):
            return None
        return rule(at, best, other)

    return guarded


RULES = tuple(
    _trick_aside(rule)
    for rule in (
        keep_a_trump,
        keep_a_winner,
        keep_a_guard,
        keep_a_pair,
        shed_the_worst_off,
        follow_low,
        empty_a_suit,
        keep_a_stopper,
        keep_the_better_lead,
        follow_with_the_lowest,
    )
)
