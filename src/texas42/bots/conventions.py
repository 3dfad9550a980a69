"""How `club` and `champion` play, and expect a partner to. They depart only for a clear gain."""

from __future__ import annotations

from enum import Enum


class Convention(Enum):
    """What a departure costs is in `engine.learned.conventions`, under the same name."""

    SOUND_BIDS = (
        "Sound bids",
        "I bid when I have a fair chance of making it, and two marks only when I am nearly sure.",
    )
    ONLY_ENOUGH = (
        "Only enough",
        "I bid just enough to take the bid. When I jump, I have a strong hand and want to shut "
        "the others out.",
    )
    PARTNERS_BID = (
        "Your bid stands",
        "When you hold the bid I leave it with you, unless my hand is far better.",
    )
    TRUMPS_FIRST = (
        "Straight 42 first",
        "Where Nel-O or Sevens is allowed, I play it only with a hand that is made for it.",
    )
    PULLING_TRUMPS = (
        "Trumps from the top",
        "With the bid and the top trump, I lead it, and pull their trumps before I play an off.",
    )
    PARTNERS_TRUMPS = (
        "Your trumps are yours",
        "When you have the bid and I get the lead, I lead something other than a trump.",
    )
    GIVING_COUNT = (
        "Count to partner",
        "When your trick is safe I put count on it, and I don't trump it. I keep count off theirs.",
    )
    FOLLOWING_LOW = (
        "Following low",
        "When I am not taking the trick or giving count, I follow with my lowest.",
    )

    def __init__(self, title: str, promise: str) -> None:
        self.title, self.promise = title, promise
