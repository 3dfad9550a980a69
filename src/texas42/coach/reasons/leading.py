"""Rules of thumb for the lead."""

from __future__ import annotations

from texas42.coach.reasons import suit_facts as suit
from texas42.coach.reasons import trick_facts as trick
from texas42.coach.reasons.following import safety
from texas42.coach.reasons.position import Position
from texas42.coach.reasons.reason import Fact, Reason, Rule, because
from texas42.coach.themes import Theme
from texas42.rules import Domino
from texas42.rules.dominoes import count_in


def _draws(at: Position, lead: Domino) -> suit.Draws:
    count = tuple(domino for domino in at.unseen_in(at.suit(lead)) if domino.points)
    return suit.Draws(lead, at.suit(lead), count)


def _outranked(at: Position, lead: Domino) -> suit.Outranked:
    return suit.Outranked(lead, at.suit(lead), at.above(lead))


def _top(at: Position, lead: Domino) -> suit.Highest:
    return suit.Highest(lead, at.suit(lead))


def _at_stake(at: Position, lead: Domino) -> int:
    return at.worth(lead) + count_in(at.count_drawn(lead))


def clinch(at: Position, best: Domino, other: Domino) -> Reason | None:
    def clinches(lead: Domino) -> bool:
        return 0 < at.needs <= 1 + lead.points and at.is_sure(lead)

    if not clinches(best) or clinches(other):
        return None
    facts = safety(at, at.mine(best)), trick.Clinches(best, at.needs)
    return because(Theme.SETTING if at.is_setter else Theme.COUNTING, "{}, and {}.", *facts)


def pull_trumps(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_trump(best) or not at.opponents_may_hold_trumps() or not at.is_sure(best):
        return None
    safe = safety(at, at.mine(best))
    if at.is_trump(other):
        if at.is_sure(other):
            return None
        risk = trick.Beatable(at.mine(other), at.dangers(other))
        return because(Theme.PULLING_TRUMPS, "Pull trumps from the top: {}.", risk, safe)
    out = suit.StillOut(at.suit(best), len(at.trumps_out))
    wording = "{}. Pull " + ("it" if out.number == 1 else "them") + " before you lead the {}."
    return because(Theme.PULLING_TRUMPS, wording, out, other, safe)


def top_trump_first(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.trumps_held[:1] != (best,) or not at.is_trump(other) or not at.is_walker(best):
        return None
    wording = "Lead your top trump, not the {}, so your partner knows the trick is safe."
    return because(Theme.PULLING_TRUMPS, wording, other, _top(at, best))


def drive_out_trumps(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_trump(best) or at.is_sure(best) or at.is_trump(other) or at.is_setter:
        return None
    if at.namer is at.partner and at.above(best):
        if not at.threats(best, at.partner):
            return None
        wording = "{}, and may hold the high ones. Hand the lead back."
        may_win = trick.MayBeat(at.partner, at.mine(best))
        return because(Theme.HELPING_PARTNER, wording, suit.NamedTrumps(at.partner), may_win)
    if len(at.trumps_held) < 2:
        return None
    return because(
        Theme.PULLING_TRUMPS,
        "Even if the {} loses, it draws their trumps. Do that before you lead the {}.",
        *(best, other, suit.StillOut(at.suit(best), len(at.trumps_out))),
    )


def stop_leading_trumps(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_trump(best) or not at.is_trump(other) or at.opponents_may_hold_trumps():
        return None
    wording = "{}, so keep your {} to win the lead back."
    if at.trumps_out:
        wording = "{}, so your {} would only pull your partner's."
    out = suit.StillOut(at.suit(other), len(at.trumps_out))
    return because(Theme.PULLING_TRUMPS, wording, suit.NoTrumpsAgainst(), other, out)


def cash_a_winner(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_sure(best) or at.is_sure(other):
        return None
    safe = safety(at, at.mine(best))
    if at.is_trump(best):
        wording = "{}. Lead it before the {}: they may throw away the wrong thing."
        return because(Theme.COUNTING, wording, safe, other)
    theme = Theme.WALKERS if at.is_walker(best) else Theme.COUNTING
    return because(theme, "{}. Take the sure trick before you lead the {}.", safe, other)


def avoid_a_void(at: Position, best: Domino, other: Domino) -> Reason | None:
    trumpers = at.may_trump_it(other, at.opponents)
    if not trumpers or at.may_trump_it(best, at.opponents):
        return None
    return because(
        Theme.COUNTING,
        "{}, and might trump your {}.",
        *(suit.Void(trumpers[0], at.suit(other)), other, suit.MayHoldTrump(trumpers[0])),
    )


def let_partner_trump(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.may_trump_it(best, [at.partner]) or at.may_trump_it(other, [at.partner]):
        return None
    if at.is_walker(best):
        return None
    return because(
        Theme.HELPING_PARTNER,
        "{}, and may be able to trump your {}.",
        *(suit.Void(at.partner, at.suit(best)), best, suit.MayHoldTrump(at.partner)),
    )


def lead_the_top(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_trump(best) or not at.is_walker(best) or at.is_walker(other):
        return None
    wording = "{}, so lead it before the {}."
    return because(Theme.WALKERS, wording, _top(at, best), other, _outranked(at, other))


def leave_trumps_alone(at: Position, best: Domino, other: Domino) -> Reason | None:
    namer = at.namer
    if at.is_trump(best) or not at.is_trump(other) or namer is at.seat or not at.may_trump(namer):
        return None
    facts = suit.NamedTrumps(namer), other, suit.MayHoldTrump(namer)
    if at.is_setter:
        return because(Theme.SETTING, "{}, so leading your {} would do the bidder's work.", *facts)
    return because(Theme.HELPING_PARTNER, "{}, so don't pull them with your {}.", *facts)


def keep_a_way_back(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_trump(best) or not at.is_trump(other) or at.is_setter:
        return None
    trump = suit.Belongs(other, at.suit(other))
    if at.is_walker(best):
        wording = "{}. Lead it, and keep the {} to win the lead back."
        return because(Theme.PLAYING_OFFS, wording, _top(at, best), other, trump)
    wording = "Get your off out of the way while you have the {} to win the lead back."
    return because(Theme.PLAYING_OFFS, wording, other, trump, _outranked(at, best))


def win_the_count(at: Position, best: Domino, other: Domino) -> Reason | None:
    """Between two winners, the one that brings in more."""
    if not at.is_walker(best) or _at_stake(at, best) <= _at_stake(at, other):
        return None
    if at.worth(best):
        wording = "{}. Bring that count home before you lead the {}."
        return because(
            Theme.WALKERS, wording, _top(at, best), other, trick.Worth(best, best.points)
        )
    wording = "{}, so lead it before the {}."
    return because(Theme.WALKERS, wording, _draws(at, best), other, _top(at, best))


def keep_count_back(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.worth(best) >= at.worth(other) or at.is_sure(other):
        return None
    risk: Fact = trick.Beatable(at.mine(other), at.dangers(other))
    if not at.is_walker(other):
        risk = _outranked(at, other)
    wording = "{}, so don't lead that count yet."
    return because(Theme.SAVING_COUNT, wording, risk, trick.Worth(other, other.points))


def fish_for_count(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not at.is_setter or at.is_trump(best) or not at.count_drawn(best):
        return None
    if count_in(at.count_drawn(best)) <= count_in(at.count_drawn(other)):
        return None
    wording = "You need count to set this, and {}."
    return because(Theme.SETTING, wording, _draws(at, best), trick.Needs(at.needs))


def risk_least(at: Position, best: Domino, other: Domino) -> Reason | None:
    if at.is_sure(other) or count_in(at.count_drawn(best)) >= count_in(at.count_drawn(other)):
        return None
    theme = Theme.SAVING_COUNT if at.is_setter else Theme.PLAYING_OFFS
    wording = "{}. The {} risks less count."
    return because(theme, wording, _draws(at, other), best, _draws(at, best))


def force_the_bidder(at: Position, best: Domino, other: Domino) -> Reason | None:
    bidder = [at.contract.bidder]
    if not at.is_setter or not at.may_trump_it(best, bidder) or at.may_trump_it(other, bidder):
        return None
    return because(
        Theme.SETTING,
        "{}, and can win your {} only by spending a trump.",
        *(suit.Void(bidder[0], at.suit(best)), best, suit.MayHoldTrump(bidder[0])),
    )


def less_likely_trumped(at: Position, best: Domino, other: Domino) -> Reason | None:
    out, fewer = (len(at.unseen_in(at.suit(lead))) for lead in (best, other))
    if not at.is_walker(best) or at.is_trump(best) or at.is_sure(other) or out <= fewer:
        return None
    if not at.is_walker(other) or at.is_trump(other):
        return None
    return because(
        Theme.COUNTING,
        "{}, so the {} is less likely to be trumped than the {}.",
        *(suit.StillOut(at.suit(best), out), best, other, suit.StillOut(at.suit(other), fewer)),
    )


def double_before_its_off(at: Position, best: Domino, other: Domino) -> Reason | None:
    def offs_behind(lead: Domino) -> list[Domino]:
        return [d for d in at.hand if at.is_off(d) and at.suit(d) is at.suit(lead)]

    if not at.is_walker(best) or not offs_behind(best) or offs_behind(other):
        return None
    off = offs_behind(best)[0]
    return because(
        Theme.PLAYING_OFFS,
        "Lead the {} before the {}: it clears the way for your {}.",
        *(best, other, off, _top(at, best), suit.Belongs(off, at.suit(best))),
    )


def hardest_to_beat(at: Position, best: Domino, other: Domino) -> Reason | None:
    if not 0 < len(at.above(best)) < len(at.above(other)):
        return None
    theme = Theme.PULLING_TRUMPS if at.is_trump(best) else Theme.PLAYING_OFFS
    wording = "The {} is harder to beat than the {}."
    return because(theme, wording, best, other, _outranked(at, best), _outranked(at, other))


def lose_the_loser_first(at: Position, best: Domino, other: Domino) -> Reason | None:
    if len(at.above(best)) <= len(at.above(other)) or at.any_trick_sets:
        return None
    theme = Theme.PULLING_TRUMPS if at.is_trump(best) else Theme.PLAYING_OFFS
    if at.is_walker(other):
        wording = "Lead the weaker one first, and keep the {} to win the lead back."
        return because(theme, wording, other, _top(at, other))
    if len(at.stops(other)) <= len(at.stops(best)):
        return None
    wording = "Keep the {} back: it has more chance of a later trick."
    return because(theme, wording, other, suit.Stops(other, at.stops(other)))


RULES: tuple[Rule[Position, Domino], ...] = (
    clinch,
    pull_trumps,
    stop_leading_trumps,
    cash_a_winner,
    avoid_a_void,
    let_partner_trump,
    lead_the_top,
    drive_out_trumps,
    leave_trumps_alone,
    keep_a_way_back,
    top_trump_first,
    win_the_count,
    keep_count_back,
    fish_for_count,
    risk_least,
    force_the_bidder,
    less_likely_trumped,
    double_before_its_off,
    hardest_to_beat,
    lose_the_loser_first,
)
