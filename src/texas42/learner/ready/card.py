"""The pocket card: one table's rules, and how to bid and play, in as few words as will do."""

from __future__ import annotations

from msgspec import Struct

from texas42.coach import method
from texas42.coach.words import listed
from texas42.learner.pupil import Pupil
from texas42.rules import DOMINOES, IllegalError, Rules
from texas42.scenes.rulebook import describe
from texas42.scenes.rulebook.options import game_length

_NOT_EXTRAS = ("all-pass", "game", "plunge-lead", "doubles-choice")


class CardSection(Struct):
    title: str
    lines: list[str]
    count: dict[str, int] | None = None
    """The count dominoes, to be pictured with their worth."""


class PocketCard(Struct):
    name: str
    """Of the rules."""
    passed: float
    front: list[CardSection]
    back: list[CardSection]


def card(pupil: Pupil, rules: Rules) -> PocketCard:
    if pupil.passed is None:
        raise IllegalError("not-passed", "The pocket card is given for passing the Ready test.")
    front = [_points(), _bidding(rules), _following(), _scoring(rules)]
    back = [CardSection("What to bid", list(method.STEPS)), _playing(), _manners()]
    return PocketCard(describe(rules).name, pupil.passed, front, back)


def _points() -> CardSection:
    count = sorted((domino for domino in DOMINOES if domino.points), key=lambda d: -d.points)
    line = "Seven tricks at 1 each, and 35 in count:"
    return CardSection("42 points", [line], {str(domino): domino.points for domino in count})


def _bidding(rules: Rules) -> CardSection:
    stuck = rules.all_pass == "stuck"
    return CardSection(
        "Bidding",
        [
            "One turn each, from the shaker's left. The high bidder names trumps and leads.",
            "30 to 41, one mark or two. Past two, one mark at a time. Marks promise all 42.",
            "If three pass, the shaker must bid." if stuck else "If all four pass, shake again.",
        ],
    )


def _following() -> CardSection:
    return CardSection(
        "Following",
        [
            "A trump is only a trump. Any other lead calls for its higher end.",
            "Follow with either end if you can. If not, play anything.",
            "The highest trump wins, or else the highest of the suit led. The double is highest.",
        ],
    )


def _scoring(rules: Rules) -> CardSection:
    worth = (
        "Made, each side scores its points. Set, the others score theirs plus the bid."
        if rules.plays_for_points
        else "A hand is worth one mark, or the marks bid."
    )
    lines = ["43 less the bid sets it: 13 sets 30.", f"{worth} Game is {game_length(rules)}."]
    if extras := [r.title for r in describe(rules).in_force if r.option not in _NOT_EXTRAS]:
        lines.append(f"Also played: {listed(extras)}.")
    return CardSection("Scoring", lines)


def _playing() -> CardSection:
    return CardSection(
        "Playing",
        [
            "As bidder, pull trumps first. Then lead doubles. Lose an off while you hold a trump.",
            "Give count to your partner's sure trick. Keep it off theirs.",
        ],
    )


def _manners() -> CardSection:
    return CardSection(
        "Manners",
        [
            "Aces, deuces and treys are ones, twos and threes.",
            "No talking across the table. A renege loses the hand.",
            "Ask first: stuck, or shake again? Doubles or follow-me? Nel-O, Sevens or Plunge? "
            "Marks or points?",
        ],
    )
