"""The club player: whatever the networks like best, with no looking ahead."""

from __future__ import annotations

from texas42.bots.manners import needless
from texas42.bots.minds import Mind
from texas42.rules import Action, View


def choose(view: View, *, compiled: bool = True) -> Action:
    values, unwise = Mind(view, compiled=compiled).values, needless(view)
    return max((action for action in values if action not in unwise), key=values.__getitem__)
