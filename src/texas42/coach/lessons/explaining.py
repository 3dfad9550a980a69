"""Why an answer to a question of fact is wrong, in sentences built from the rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from texas42.coach import method
from texas42.coach.lessons import facts
from texas42.coach.lessons.facts import domino_named, ranking_of, trick_of
from texas42.coach.reasons.bid_facts import GoodFor
from texas42.coach.words import counted, listed, many_of, one_of, points, who
from texas42.rules import PASS, Bid, Declaration, Domino, Seat, Suit, Trick, View, explain_trick
from texas42.rules.dominoes import count_in


def why_not(view: View, name: str, answer: str) -> str:
    """Empty for a fact that a lesson must explain in its own words."""
    kind, _, about = name.partition(" ")
    return _WHY_NOT[kind](view, answer, about) if kind in _WHY_NOT else ""


def lead_said(view: View, lead: Domino) -> str:
    ranking = ranking_of(view)
    if ranking.is_trump(lead):
        return f"The {lead} is a trump, so it calls for trumps."
    if lead.is_double:
        return f"The {lead} calls for {ranking.suit_led_by(lead)}."
    return f"The higher end leads, so the {lead} calls for {ranking.suit_led_by(lead)}."


def trick_said(view: View) -> str:
    """Who has the trick on the table, and why."""
    seat = facts.fact(view, "winner")[0]
    assert isinstance(seat, Seat)
    ruling = explain_trick(trick_of(view), facts.play_of(view).contract.declaration)
    return f"{capital(who(view, seat))} take{'s' * (seat is not view.seat)} it. {ruling.why}"


def points_said(view: View) -> str:
    count = [f"{p.domino.points} for the {p.domino}" for p in trick_of(view) if p.domino.points]
    return f"It is {listed(['1 for the trick', *count])}."


def pile_said(tricks: Sequence[Trick]) -> str:
    """How these tricks add up."""
    count = [domino for trick in tricks for domino in trick.dominoes if domino.points]
    worth = "There is no count"
    if count:
        worth = f"The {listed(count)} {'is' if len(count) == 1 else 'are'} worth {count_in(count)}"
    makes = counted(len(tricks), "trick makes", "tricks make")
    return f"{worth}, and {makes} it {sum(trick.points for trick in tricks)}."


def sum_said(seen: method.Count) -> str:
    """How a hand's strength adds up."""
    trumps = seen.named.ranking.trump is not None
    names = {
        "trumps": counted(len(seen.trumps), "trump"),
        "doubles": counted(len(seen.doubles), "other double" if trumps else "double"),
        "behind": counted(len(seen.behind), "backed off"),
    }
    terms = [
        f"{worth} for {names.get(part) or f'the {getattr(seen, part)[0]}'}"
        for part, worth in seen.terms.items()
        if worth
    ]
    return f"In {seen.named.spoken} your strength is {seen.total}: {listed(terms or ['nothing'])}."


def method_said(view: View) -> str:
    """How the method comes to its bid, or to its trumps."""
    choice = method.taught(view)[0]
    if isinstance(choice, Declaration):
        return f"{sum_said(method.count(view.hand, choice))} No suit gives you more."
    assert isinstance(choice, Bid)
    seen, least = method.reckon(view), method.least_bid(view)
    if seen.count.is_solid and choice.marks > 1:
        held = f"{counted(len(seen.count.trumps), 'trump')} with the top two"
        return f"In {seen.count.named.spoken} you have {held}, and no offs. Bid {choice.spoken}."
    if choice == PASS:
        verdict = f"It takes {least.spoken} to top the bid, so pass." if seen.most else "Pass."
    elif choice != least:
        verdict = f"With strength to spare, open {choice.spoken}."
    else:
        verdict = (
            f"Bid just {choice.spoken}." if seen.most >= choice.points else f"Bid {choice.spoken}."
        )
    return f"{_strength_said(view)} {verdict}"


def _strength_said(view: View) -> str:
    seen = method.reckon(view)
    seat = "Going over your partner" if seen.seat < 0 else "Bidding late"
    now = f"{seat} makes it {seen.total}, which" if seen.seat else "That"
    return f"{sum_said(seen.count)} {now} is {GoodFor(seen.most).say(view)}."


def capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _not_in(view: View, domino: Domino, suit: Suit) -> str:
    ranking = ranking_of(view)
    wanted = one_of(suit, ranking.trump)
    if suit.number not in domino:
        return f"The {domino} is not a {wanted}."
    other = "a trump" if ranking.is_trump(domino) else "in the suit of doubles"
    return f"The {domino} is {other}, so it is not a {wanted}."


def _loses(view: View, domino: Domino) -> str:
    ranking, lead = ranking_of(view), trick_of(view)[0].domino
    if not ranking.strength(domino, lead):
        led = ranking.suit_led_by(lead)
        return f"{capital(many_of(led, ranking.trump))} were led. {_not_in(view, domino, led)}"
    top = facts.fact(view, "winning")[0]
    assert isinstance(top, Domino)
    if ranking.is_trump(top) and not ranking.is_trump(domino):
        return f"The {top} is a trump, and any trump beats the {domino}."
    suit = one_of(ranking.suit_led_by(top if ranking.is_trump(top) else lead), ranking.trump)
    if top.is_double and not domino.is_double:
        return f"The double is the highest {suit}, so it beats the {domino}."
    return f"The {top} is a higher {suit} than the {domino}."


def _winner(view: View, seat: str, _: str) -> str:
    played = [play.domino for play in trick_of(view) if play.seat == seat]
    return _loses(view, played[0]) if played else f"{Seat(seat).full_name} has not played."


def _legal(view: View, answer: str, _: str) -> str:
    refusal = view.refusal(answer)
    if refusal is None:
        return ""
    if ranking_of(view) != facts.play_of(view).contract.ranking:
        return refusal.message
    lead = trick_of(view)[0].domino
    suit = ranking_of(view).suit_led_by(lead)
    return f"{lead_said(view, lead)} {_not_in(view, domino_named(answer), suit)}"


def _count(view: View, answer: str, _: str) -> str:
    return f"The pips of the {answer} add up to {domino_named(answer).pips}, not to five or ten."


def _offs(view: View, answer: str, trumps: str) -> str:
    kind = "trump" if ranking_of(view, trumps).is_trump(domino_named(answer)) else "double"
    return f"The {answer} is a {kind}. An [off] is neither a trump nor a double."


def _beaten(view: View, answer: str, _: str) -> str:
    higher = facts.beaters(view, domino_named(answer))
    return f"Somebody still has the {higher[0]}, which beats the {answer}."


def _walkers(view: View, answer: str, _: str) -> str:
    domino, is_trump = domino_named(answer), ranking_of(view).is_trump
    if is_trump(domino) or domino.is_double:
        kind = "trump" if is_trump(domino) else "double"
        return f"The {domino} is a {kind}. Look for a plain domino with nothing left above it."
    higher = [other for other in facts.beaters(view, domino) if not is_trump(other)]
    return f"The {higher[0]} has not been played, and it beats the {domino}."


def _richest(view: View, answer: str, _: str) -> str:
    worth = domino_named(answer).points
    return f"The {answer} adds {f'only {points(worth)}' if worth else 'no points'}."


def _longest(view: View, answer: str, _: str) -> str:
    if answer not in tuple(Suit):
        return "That would leave you with no trumps at all."
    held = facts.fact(view, f"mine {answer}")
    return f"In {answer} you have {f'only the {listed(held)}' if held else 'nothing'}."


_WHY_NOT: dict[str, Callable[[View, str, str], str]] = {
    "led": lambda view, *_: lead_said(view, trick_of(view)[0].domino),
    "calling": lambda view, answer, _: lead_said(view, domino_named(answer)),
    "winner": _winner,
    "takers": lambda view, answer, _: _loses(view, domino_named(answer)),
    "points": lambda view, *_: points_said(view),
    "taken": lambda view, _, whose: pile_said(facts.tricks_of(view, whose)),
    "legal": _legal,
    "mine": lambda view, answer, suit: _not_in(
        view, domino_named(answer), facts.suit_named(view, suit)
    ),
    "doubles": lambda view, answer, _: f"The {answer} is not a double: its ends differ.",
    "count": _count,
    "offs": _offs,
    "strength": lambda view, _, suit: (
        sum_said(facts.appraised(view, suit)) if suit else _strength_said(view)
    ),
    "good-for": lambda view, *_: _strength_said(view),
    "taught": lambda view, *_: method_said(view),
    "sure": _beaten,
    "walkers": _walkers,
    "richest": _richest,
    "longest": _longest,
}
