"""The club player: whatever the networks like best, with no looking ahead."""

from __future__ import annotations

from texas42.bots.manners import likings
from texas42.bots.minds import Mind
from texas42.rules import Action, View


def choose(view: View, *, compiled: bool = True) -> Action:
    liked = likings(Mind(view, compiled=compiled))
    return max(liked, key=liked.__getitem__)
