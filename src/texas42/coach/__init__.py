"""Hints, reasons, reviews, lessons and puzzles, as data."""

from texas42.coach.hints import Caution, Hint, hint, warning
from texas42.coach.reviews import Decision, judge, review
from texas42.coach.themes import Theme
from texas42.coach.tracking import Tracker, track

__all__ = [
    "Caution",
    "Decision",
    "Hint",
    "Theme",
    "Tracker",
    "hint",
    "judge",
    "review",
    "track",
    "warning",
]
