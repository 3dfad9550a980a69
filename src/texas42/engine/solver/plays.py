"""Which plays are worth trying in a position, and in what order."""

from __future__ import annotations

from texas42.engine.compiling import lowest, part, size
from texas42.engine.solver.bounds import above, count_added, least_count, top_trumps
from texas42.engine.solver.frames import count_in, following, held
from texas42.engine.solver.ranked import SITS_OUT, Struct, Structs
from texas42.engine.tables import Ints


@part
def twin_of(facts: Structs, domino: int, plays: int, rivals: int) -> int:
    """A higher one of these plays that nothing can tell from this one, or -1.

    The two lead the same suit, no rival lies between them, and nobody can call for their other ends.
    """
    twins = facts[domino].twins & plays
    if twins == 0:
        return -1
    twin = lowest(twins)
    between = facts[domino].follows & ((1 << twin) - (1 << domino))
    return -1 if (between | facts[domino].called_by | facts[twin].called_by) & rivals else twin


@part
def rivals_of(frame: Struct, hand: int) -> int:
    """The dominoes that the mover's can still meet."""
    rivals: int = frame.unplayed & ~hand | frame.best | (frame.table & 1 << frame.lead)
    return rivals


@part
def list_plays(
    terms: Struct, facts: Structs, hands: Ints, frame: Struct, turn: int, promise: Ints, W: Ints
) -> None:
    """List the plays of an ordinary hand, or settle the position by what this trick must bring."""
    place = turn & 3
    hand, partner = held(hands, frame, 0), held(hands, frame, 2)
    left, right = held(hands, frame, 1), held(hands, frame, 3)
    our_top = top_trumps(terms, hand | partner, left | right)
    their_top = top_trumps(terms, left | right, hand | partner)
    we_lead = (frame.winner ^ frame.seat) & 1 == 0
    our_best, their_best = (frame.best, 0) if we_lead else (0, frame.best)
    suit = facts[frame.lead & 31].follows
    legal = following(hand, suit) if place else hand
    rivals = rivals_of(frame, hand)
    w = 16 * place
    rest = legal
    while rest:
        domino = lowest(rest)
        bit = 1 << domino
        rest ^= bit
        if twin_of(facts, domino, legal, rivals) >= 0:
            continue
        if place == 0:
            suit = facts[domino].follows
        live = suit | terms.trumps
        from_left = following(left, suit) if place < 3 else 0
        from_partner = following(partner, suit) if place < 2 else 0
        from_right = following(right, suit) if place < 1 else 0
        mine = our_best | bit & live
        ours, theirs = mine | from_partner & live, their_best | (from_left | from_right) & live
        table = frame.table | bit
        if ours > theirs:
            count = least_count(terms, from_left) + least_count(terms, from_right)
            count += count_added(
                terms, from_partner & ~our_top, 0, live & above(theirs), mine > theirs
            )
            tricks = 1 + max(
                size(our_top & hand & ~bit), size(our_top & partner) - (our_top & from_partner != 0)
            )
            floor = frame.ours + tricks + count + count_in(terms, table | our_top)
            if floor >= frame.goal:
                frame.value, frame.untried = floor, 0
                return
            score = (
                W[w]
                + W[w + 1] * (count + facts[domino].points)
                + W[w + 2] * (mine > theirs)
                + W[w + 13] * (bit & live > frame.best)
                + W[w + 14] * domino
            )
        else:
            count = least_count(terms, from_partner) + count_added(
                terms,
                from_left & ~their_top,
                from_right & ~their_top,
                live & above(ours),
                their_best > ours,
            )
            tricks = 1 + max(
                size(their_top & left) - (their_top & from_left != 0),
                size(their_top & right) - (their_top & from_right != 0),
            )
            ceiling = (
                terms.total - frame.theirs - tricks - count - count_in(terms, table | their_top)
            )
            if ceiling < frame.goal:
                frame.value = max(frame.value, ceiling)
                continue
            score = (
                -W[w + 3] * (count + facts[domino].points)
                + W[w + 4] * (bit & live > frame.best)
                + W[w + 15] * domino
            )
        own_suit = facts[domino].follows
        if bit & terms.trumps:
            score += W[w + 5] + W[w + 6] * ((left | right) & terms.trumps != 0)
        else:
            score += (
                W[w + 7] * (own_suit & (left | right) < bit)
                + W[w + 8] * size(own_suit & hand)
                + W[w + 9] * size(facts[domino].called_by & rivals)
            )
        score += (
            W[w + 10] * (size(from_left) + size(from_right))
            + W[w + 11] * facts[domino].points
            + W[w + 12] * size(from_partner)
        )
        promise[domino] = score
        frame.untried |= bit


@part
def list_special_plays(
    terms: Struct, facts: Structs, hands: Ints, frame: Struct, turn: int, promise: Ints
) -> None:
    """List the plays of Nel-O, where the highest domino that ducks comes first, or of Sevens."""
    hand = held(hands, frame, 0)
    if hand == 0:
        frame.untried, promise[SITS_OUT] = 1 << SITS_OUT, 0
        return
    suit = facts[frame.lead & 31].follows if turn & 3 else 0
    rest = legal = following(hand, suit)
    while rest:
        domino = lowest(rest)
        bit = 1 << domino
        rest ^= bit
        if terms.sevens and facts[domino].beats & hand:
            continue
        if twin_of(facts, domino, legal, rivals_of(frame, hand)) < 0:
            promise[domino] = -domino if bit & suit > frame.best or suit == 0 else domino
            frame.untried |= bit


@part
def most_promising(plays: int, promise: Ints) -> int:
    if plays & (plays - 1) == 0:
        return lowest(plays)
    best = -1 << 62
    while plays:
        domino = lowest(plays)
        plays &= plays - 1
        best = max(best, promise[domino] << 5 | domino)
    return best & 31
