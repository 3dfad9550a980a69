"""Small things said as they are at the table."""

from __future__ import annotations

from collections.abc import Iterable

from texas42.rules import (
    PASS,
    Action,
    Bid,
    Bidding,
    Declaration,
    Declaring,
    Domino,
    PassedOut,
    Play,
    Playing,
    Reported,
    Round,
    Seat,
    Suit,
    View,
)

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def listed(things: Iterable[object], last: str = "and") -> str:
    """ "6-6, 6-5 and 6-4"."""
    *others, final = map(str, things)
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, one: str, many: str = "") -> str:
    """ "one trump", "three trumps", "12 dominoes"."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{word} {one if number == 1 else many or one + 's'}"


def points(number: int) -> str:
    return f"{number} point{'s' * (number != 1)}"


def percent(chance: float) -> str:
    """Rounded, but never up to a certainty or down to an impossibility."""
    chance = round(chance, 4)
    return f"{min(max(round(100 * chance), int(chance > 0)), 100 - (chance < 1))}%"


def who(view: View, seat: Seat) -> str:
    if seat is view.seat:
        return "you"
    return "your partner" if seat is view.seat.partner else seat.full_name


def whose(view: View, play: Play) -> str:
    """ "your 6-6", "your partner's 6-6", "East's 6-6"."""
    owner = "your" if play.seat is view.seat else f"{who(view, play.seat)}'s"
    return f"{owner} {play.domino}"


def one_of(suit: Suit, trump: Suit | None) -> str:
    return "trump" if suit is trump else suit.singular


def many_of(suit: Suit, trump: Suit | None) -> str:
    return "trumps" if suit is trump else str(suit)


def spoken(action: Action) -> str:
    """As it would stand on a button: "6-4", "two marks", "Nel-O"."""
    return action.spoken if isinstance(action, Bid | Declaration) else str(action)


def named(action: Action) -> str:
    """As it would stand in a sentence: "the 6-4", "a bid of 31", "passing", "fours"."""
    if isinstance(action, Domino):
        return f"the {action}"
    if isinstance(action, Bid):
        if action.doubles_needed:
            return action.spoken
        return "passing" if action == PASS else f"a bid of {action.spoken}"
    return action.spoken if isinstance(action, Declaration) else "laying down"


def deed(view: View, action: Action) -> str:
    """ "led the 6-4", "bid 31", "passed", "named fours"."""
    if isinstance(action, Bid):
        return "passed" if action == PASS else f"bid {action.spoken}"
    if isinstance(view.phase, Playing):
        return f"{'played' if view.phase.trick else 'led'} {named(action)}"
    return f"named {named(action)}"


def when(view: View) -> str:
    """ "Bidding", "Trumps", "Trick 3"."""
    if isinstance(view.phase, Playing):
        return f"Trick {len(view.phase.tricks) + 1}"
    return "Bidding" if isinstance(view.phase, Bidding) else "Trumps"


def headline(played: Round) -> str:
    """A hand in a line: "North bid 31 in fours, and made it."."""
    phase = played.phase.known if isinstance(played.phase, Reported) else played.phase
    if played.thrown_in:
        return "The hand was thrown in."
    if isinstance(phase, PassedOut):
        return "All four passed."
    if isinstance(phase, Bidding):
        return "The bidding is not over."
    won = phase if isinstance(phase, Declaring) else phase.contract
    line = f"{won.bidder.full_name} bid {won.bid.spoken}"
    if not isinstance(won, Declaring):
        line += f" in {won.declaration.spoken}"
    if played.result is None:
        return f"{line}."
    return f"{line}, and {'made it' if played.result.made else 'was set'}."
