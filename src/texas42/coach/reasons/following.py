"""Rules of thumb for a trick that somebody else has led: who should take it, and with what."""

from __future__ import annotations

from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Fact, Reason, Rule, because
from texas42.coach.themes import Theme
from texas42.rules import Domino, Play


def safety(at: Position, play: Play) -> Fact:
    """How safe a domino is that tops the trick."""
    dangers = at.dangers(play.domino)
    if not dangers:
        partner_may = at.partner in at.to_play and at.threats(play.domino, at.partner)
        return trick.SafeFromOpponents(play) if partner_may else trick.Unbeatable(play)
    if only_trumps_beat(at, play.domino):
        return trick.OnlyTrumpsBeat(play)
    return trick.Beatable(play, dangers)


def only_trumps_beat(at: Position, domino: Domino) -> bool:
    """It is no trump itself, and nobody still to play can go over it in the suit led."""
    threats = (threat for seat in at.to_play for threat in at.threats(domino, seat))
    return not at.is_trump(domino) and all(map(at.is_trump, threats))


def _top(at: Position, domino: Domino) -> Play:
    """What tops the trick once this domino is on it."""
    return at.mine(domino) if at.takes_the_lead(domino) else at.winning


def _is_ours(at: Position, domino: Domino) -> bool:
    """With this domino played, the trick is sure to go to this side."""
    top = _top(at, domino)
    return top.seat.side is at.seat.side and at.is_sure(top.domino)


def _clinches(at: Position, domino: Domino) -> bool:
    return _is_ours(at, domino) and 0 < at.needs <= 1 + at.count_on_table + domino.points


def _behind_partner(at: Position) -> bool:
    return at.winning.seat is at.partner


def clinch(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not _clinches(at, best) or _clinches(at, other):
        return None
    facts = safety(at, _top(at, best)), trick.Clinches(best, at.needs)
    if at.takes_the_lead(best):
        theme = Theme.SETTING if at.is_setter else Theme.TAKING_TRICKS
        return because(theme, "{}, so take the trick. {}.", *facts)
    return because(Theme.GIVING_COUNT, "{0}, so add your {2}. {1}.", *facts, best)


def give_count(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) <= at.worth(other) or at.takes_the_lead(best):
        return None
    worth, top = trick.Worth(best, best.points), at.winning
    if not _behind_partner(at):
        if at.partner not in at.to_play or not at.threats(top.domino, at.partner):
            return None
        return because(
            Theme.SETTING if at.is_setter else Theme.GIVING_COUNT,
            "{}. Risk {} now, because a better chance to use it may not come.",
            *(trick.MayBeat(at.partner, top), worth),
        )
    if at.is_sure(top.domino):
        wording = "{}, so put {} on it."
    elif only_trumps_beat(at, top.domino):
        wording = "{}, so take the chance and put {} on it."
    else:
        wording = "{}, but it is winning now. Take the chance, and put {} on it."
    return because(Theme.GIVING_COUNT, wording, safety(at, top), worth, trick.Winning(top))


def leave_it_to_partner(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not _behind_partner(at) or at.takes_the_lead(best) or not at.takes_the_lead(other):
        return None
    top = at.winning
    safe = at.is_sure(top.domino) or only_trumps_beat(at, top.domino)
    waste = "trump it" if at.is_trump(other) and not at.is_trump(top.domino) else "go over it"
    return because(
        Theme.HELPING_PARTNER,
        "{}, so don't " + waste + ". Save your {} for later.|Play the {}.",
        *(safety(at, top) if safe else trick.Winning(top), other, best, trick.Beats(other, top)),
    )


def take_the_trick(at: Position, best: Domino, other: Domino) -> Reason | None:
    if _behind_partner(at) or not at.takes_the_lead(best) or at.takes_the_lead(other):
        return None
    led, top = at.phase.suit_led, at.winning
    assert led is not None
    parts: list[Fact | Domino] = [trick.Beats(best, top)]
    wording = "{}, so go after the trick."
    if at.is_trump(best) and led is not at.ranking.trump:
        wording, parts = "{}, so trump with the {}.", [suit.Holding(led, 0), best]
        if at.is_trump(top.domino):
            wording = "{}, so trump higher, with the {}."
    elif at.is_sure(best):
        wording, parts = "{}, so take the trick with it.", [safety(at, at.mine(best))]
    if at.any_trick_sets:
        wording, parts = wording + " {}.", [*parts, trick.AnyTrickSets()]
    elif at.count_on_table:
        wording, parts = wording + " {}.", [*parts, trick.CountOnTrick(at.count_on_table)]
    elif best.points:
        wording += " It is count, and this is a chance to bring it home."
        parts.append(trick.Worth(best, best.points))
    elif at.is_sure(best):
        wording += " That wins your side the lead."
    else:
        wording += " It may hold, and if not it forces out something better."
    implied = [safety(at, at.mine(best))] if at.is_sure(best) else []
    return because(Theme.TAKING_TRICKS, wording, *parts, *implied, trick.Beats(best, top))


def cover_partner(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not _behind_partner(at) or not at.takes_the_lead(best) or at.takes_the_lead(other):
        return None
    top = at.winning
    dangers = at.dangers(top.domino)
    if len(at.dangers(best)) < len(dangers):
        if at.is_sure(best):
            facts = trick.Beatable(top, dangers), safety(at, at.mine(best))
            return because(Theme.HELPING_PARTNER, "{}, but {}. Make sure of the trick.", *facts)
        wording = "{}. Go over it with the {}, which is harder to beat."
        implied = trick.Beatable(at.mine(best), at.dangers(best))
        return because(Theme.HELPING_PARTNER, wording, trick.Beatable(top, dangers), best, implied)
    if at.worth(best) > at.worth(other):
        return None
    for next_lead in at.hand:
        if next_lead != best and at.is_walker(next_lead):
            return because(
                Theme.WALKERS,
                "Take the lead from your partner with the {}. You have a good lead to make: {}.",
                *(best, suit.Highest(next_lead, at.suit(next_lead)), trick.Beats(best, top)),
            )
    return None


def bring_count_home(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) <= at.worth(other) or not at.takes_the_lead(best):
        return None
    if not at.is_sure(best) and not only_trumps_beat(at, best):
        return None
    return because(
        Theme.TAKING_TRICKS,
        "{}, and it is count, so this is the time to bring it home.",
        *(safety(at, at.mine(best)), trick.Worth(best, best.points)),
    )


def go_high(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.takes_the_lead(best) or not at.takes_the_lead(other):
        return None
    if len(at.dangers(best)) >= len(at.dangers(other)):
        return None
    risk, safer = trick.Beatable(at.mine(other), at.dangers(other)), safety(at, at.mine(best))
    if isinstance(safer, trick.Beatable):
        wording = "{}. Go higher, with the {}, which is harder to beat."
        return because(Theme.TAKING_TRICKS, wording, risk, best, safer)
    return because(Theme.TAKING_TRICKS, "{}, but {}. Go high.", risk, safer)


def keep_count_back(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) >= at.worth(other) or _is_ours(at, other):
        return None
    top = _top(at, other)
    danger: Fact = trick.Winning(top)
    if top.seat.side is at.seat.side:
        danger = trick.Beatable(top, at.dangers(top.domino))
    elif not any(map(at.takes_the_lead, at.legal)):
        danger = trick.CannotBeat(top)
    wording = "{0}, so keep {1} off this trick.|Play the {2} instead."
    if top.seat is at.seat:
        wording = "{0}, and it is count. Don't risk it here.|Play the {2} instead."
    if at.worth(best):
        wording = wording.replace("Play the {2} instead.", "The {2} costs less.")
    return because(Theme.SAVING_COUNT, wording, danger, trick.Worth(other, other.points), best)


def win_cheaply(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.takes_the_lead(best) or at.strength(best) >= at.strength(other):
        return None
    enough = safety(at, at.mine(best)) if at.is_sure(best) else trick.Beats(best, at.winning)
    return because(
        Theme.TAKING_TRICKS,
        "{}, so there is no need to spend the {}. Keep that for a later trick.",
        *(enough, other, trick.Beats(other, at.mine(best))),
    )


def hold_back(at: Position, best: Domino, other: Domino) -> Reason | None:
    """Let a trick go by, though it could be fought for."""
    if at.takes_the_lead(best) or not at.takes_the_lead(other) or _behind_partner(at):
        return None
    excuse: Fact
    if at.partner in at.to_play and at.threats(at.winning.domino, at.partner):
        excuse = trick.MayBeat(at.partner, at.winning)
    elif not at.is_sure(other):
        excuse = trick.Beatable(at.mine(other), at.dangers(other))
    elif not at.count_on_table and not at.any_trick_sets:
        excuse = trick.CountOnTrick(0)
    else:
        return None
    wording = "{}. Save your {} for a better moment.|Play the {}."
    return because(Theme.TAKING_TRICKS, wording, excuse, other, best)


RULES: tuple[Rule[Position, Domino], ...] = (
    clinch,
    give_count,
    take_the_trick,
    cover_partner,
    leave_it_to_partner,
    bring_count_home,
    go_high,
    keep_count_back,
    win_cheaply,
    hold_back,
)
