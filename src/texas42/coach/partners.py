"""How your partner plays: the habits of each level of bot, as promises."""

from __future__ import annotations

from msgspec import Struct

from texas42.bots import LEVELS, Convention
from texas42.rules import MalformedError, Rules
from texas42.rules.errors import quoted


class Promise(Struct):
    title: str
    promise: str


class Partner(Struct):
    level: str | None
    about: str
    conventions: list[Promise]


_ABOUT = {
    None: "Your partner is a person, so ask. These are the habits that the lessons teach.",
    "beginner": "The beginner goes by rules of thumb. It does not read your bids or your plays.",
    "club": "The club player keeps these habits unless it sees a clear gain, and expects the same "
    "of you.",
    "champion": "The champion keeps these habits unless it sees a clear gain. It expects the same "
    "of you, and reads your bids and plays by them.",
}

_BEGINNER = {
    Convention.SOUND_BIDS: "I count what my hand could lose, and bid if I can afford it. I bid two "
    "marks only when I can see nothing to lose.",
    Convention.ONLY_ENOUGH: "I bid just enough to take the bid, and never jump to shut others out.",
    Convention.PARTNERS_BID: "When you hold the bid I leave it with you, unless my hand is a "
    "good deal better than it needs to be.",
    Convention.TRUMPS_FIRST: "I play Nel-O only with a very low hand, and Sevens only when all my "
    "dominoes are close to seven.",
    Convention.PULLING_TRUMPS: "When our side has the bid and they may have trumps, I lead a sure "
    "trump if I hold more than one. I do that on your bid too.",
    Convention.GIVING_COUNT: "When your trick looks safe I put count on it, and I don't trump it. "
    "I keep count off theirs.",
    Convention.FOLLOWING_LOW: "When I can't take the trick, I let go of what is least likely to "
    "win a later one.",
}


def partner(level: str | None, rules: Rules) -> Partner:
    """None is a person."""
    if level not in _ABOUT:
        raise MalformedError(
            "no-such-level",
            f"There is no level called {quoted(str(level))}. Choose {', '.join(LEVELS)}.",
        )
    promises = _BEGINNER if level == "beginner" else {each: each.promise for each in Convention}
    straight = rules.nello == rules.sevens == "no"
    return Partner(
        level,
        _ABOUT[level],
        [
            Promise(convention.title, promise)
            for convention, promise in promises.items()
            if not (straight and convention is Convention.TRUMPS_FIRST)
        ],
    )
