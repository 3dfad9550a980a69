"""What the arena asks of a player."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from texas42.rules import Action, View


class Choice(NamedTuple):
    action: Action
    chance: float | None = None
    """The chance that the mover's side wins the hand, if the player says."""


Player = Callable[[View, int], Choice]
"""Given what one seat knows, and a seed for any luck it needs."""
