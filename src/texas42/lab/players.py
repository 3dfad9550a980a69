"""What the arena asks of a player."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Real
from typing import NamedTuple

from texas42.rules import Action, MalformedError, Texas42Error, View
from texas42.rules.actions import as_action
from texas42.rules.errors import quoted


class Choice(NamedTuple):
    action: Action
    chance: float | None = None
    """The chance that the mover's side wins the hand, if the player says."""


Player = Callable[[View, int], Choice]
"""Given what one seat knows, and a seed for any luck it needs."""


def checked(view: View, named: Action | str, chance: object) -> Choice:
    """The answer of somebody else's bot. A refusal reads on from the bot's name."""
    try:
        action = as_action(named)
        view.after(action)
    except Texas42Error as error:
        why = error.message
        raise bad_answer(f"chose {quoted(str(named))}, which is not allowed. {why}") from None
    if chance is None:
        return Choice(action)
    if not (isinstance(chance, Real) and not chance < 0 and chance <= 1):
        raise bad_answer(f"gave the chance {quoted(str(chance))}. A chance is from 0 to 1.")
    return Choice(action, float(chance))


def bad_answer(what: str) -> MalformedError:
    return MalformedError("bad-answer", what)
