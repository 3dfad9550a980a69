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
    if at.only_trumps_beat(play.domino):
        return trick.OnlyTrumpsBeat(play)
    return trick.Beatable(play, dangers)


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
        return because(theme, "{}, so take the trick: {}.", *facts)
    return because(Theme.GIVING_COUNT, "{0}, so add your {2}: {1}.", *facts, best)


def give_count(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) <= at.worth(other) or at.takes_the_lead(best) or not _behind_partner(at):
        return None
    worth, top = trick.Worth(best, best.points), at.winning
    if not at.holds_up(top.domino):
        return None
    wording = "{}, so put {} on it" + (", not just the {}." if at.worth(other) else ".")
    return because(
        Theme.GIVING_COUNT, wording, _standing(at, top), worth, other, trick.Winning(top)
    )


def leave_it_to_partner(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not _behind_partner(at) or at.takes_the_lead(best) or not at.takes_the_lead(other):
        return None
    top = at.winning
    waste = "trump it" if at.is_trump(other) and not at.is_trump(top.domino) else "go over it"
    return because(
        Theme.HELPING_PARTNER,
        "{}, so don't " + waste + ". Save your {}.",
        *(_standing(at, top), other, trick.Beats(other, top)),
    )


def take_the_trick(at: Position, best: Domino, other: Domino) -> Reason | None:
    if _behind_partner(at) or not at.takes_the_lead(best) or at.takes_the_lead(other):
        return None
    led, top = at.phase.suit_led, at.winning
    assert led is not None
    parts: list[Fact | Domino] = [trick.Beats(best, top)]
    wording = "{}, so go after the trick"
    if at.is_trump(best) and led is not at.ranking.trump:
        wording, parts = "{}, so trump it", [suit.Holding(led, 0)]
        if at.is_trump(top.domino):
            wording = "{}, so trump higher"
    elif at.is_sure(best):
        wording, parts = "{}, so take the trick", [safety(at, at.mine(best))]
    if at.any_trick_sets:
        wording, parts = wording + ": {}.", [*parts, trick.AnyTrickSets()]
    elif at.count_on_table:
        wording, parts = wording + ": {}.", [*parts, trick.CountOnTrick(at.count_on_table)]
    elif best.points and at.holds_up(best):
        wording += " and bring that count home."
        parts.append(trick.Worth(best, best.points))
    elif at.is_sure(best):
        wording += " and get the lead."
    else:
        wording += ". Make them spend a better one to win it."
    implied = [safety(at, at.mine(best))] if at.is_sure(best) else []
    return because(Theme.TAKING_TRICKS, wording, *parts, *implied, trick.Beats(best, top))


def cover_partner(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not _behind_partner(at) or not at.takes_the_lead(best) or at.takes_the_lead(other):
        return None
    top = at.winning
    dangers = at.dangers(top.domino)
    if len(at.dangers(best)) < len(dangers):
        wording = "{}, so " + ("make sure" if at.is_sure(best) else "go over it") + " with the {}."
        risk = trick.Beatable(top, dangers)
        return because(Theme.HELPING_PARTNER, wording, risk, best, safety(at, at.mine(best)))
    if at.worth(best) > at.worth(other):
        return None
    for next_lead in at.hand:
        if next_lead != best and at.is_walker(next_lead):
            return because(
                Theme.WALKERS,
                "Take the lead from your partner, so that you can lead your {} next.",
                *(next_lead, suit.Highest(next_lead, at.suit(next_lead)), trick.Beats(best, top)),
            )
    return None


def bring_count_home(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) <= at.worth(other) or not at.takes_the_lead(best):
        return None
    if not at.is_sure(best) and not at.only_trumps_beat(best):
        return None
    return because(
        Theme.TAKING_TRICKS,
        "{}, so bring that count home now, and save the {}.",
        *(safety(at, at.mine(best)), other, trick.Worth(best, best.points)),
    )


def go_high(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.takes_the_lead(best) or not at.takes_the_lead(other):
        return None
    if len(at.dangers(best)) >= len(at.dangers(other)):
        return None
    risk, safer = trick.Beatable(at.mine(other), at.dangers(other)), safety(at, at.mine(best))
    return because(Theme.TAKING_TRICKS, "{}, so go higher.", risk, safer)


def keep_count_back(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) >= at.worth(other) or _is_ours(at, other):
        return None
    top = _top(at, other)
    danger: Fact = trick.Winning(top)
    if top.seat.side is at.seat.side:
        danger = trick.Beatable(top, at.dangers(top.domino))
    elif not any(map(at.takes_the_lead, at.legal)):
        danger = trick.CannotBeat(top)
    wording = "{}, so keep {} off this trick."
    if top.seat is at.seat:
        wording = "{}, so don't risk that count here."
    elif at.worth(best):
        wording = "{}, so play the smaller count and keep {}."
    return because(Theme.SAVING_COUNT, wording, danger, trick.Worth(other, other.points))


def win_cheaply(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.takes_the_lead(best) or at.strength(best) >= at.strength(other):
        return None
    enough = safety(at, at.mine(best)) if at.is_sure(best) else trick.Beats(best, at.winning)
    return because(
        Theme.TAKING_TRICKS,
        "{}, so save the {} for a later trick.",
        *(enough, other, trick.Beats(other, at.mine(best))),
    )


def hold_back(at: Position, best: Domino, other: Domino) -> Reason | None:
    """Let a trick go by, though it could be fought for."""
    if at.takes_the_lead(best) or not at.takes_the_lead(other) or _behind_partner(at):
        return None
    excuse: Fact
    if not at.count_on_table and not at.any_trick_sets and not at.worth(best):
        excuse = trick.CountOnTrick(0)
    elif at.partner_may_beat:
        excuse = trick.MayBeat(at.partner, at.winning)
    elif at.is_sure(other):
        return None
    else:
        risk = trick.Beatable(at.mine(other), at.dangers(other))
        return because(Theme.TAKING_TRICKS, "{}, so don't waste it here.", risk)
    return because(Theme.TAKING_TRICKS, "{}, so save your {} for later.", excuse, other)


def _standing(at: Position, top: Play) -> Fact:
    """The best that can be said for partner's trick."""
    safe = safety(at, top)
    return trick.Winning(top) if isinstance(safe, trick.Beatable) else safe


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
