"""The game words whose meaning depends on the house rules. The page's glossary has the rest."""

from __future__ import annotations

from msgspec import Struct

from texas42.rules import FAMILY, Rules
from texas42.scenes.rulebook.options import game_length, rules_name
from texas42.scenes.rulebook.sections import SheetText, house_rules, spells_all

_CONTRACTS = {"follow-me": "Follow-me", **{w: w for w in ("Nel-O", "Sevens", "Plunge", "Splash")}}


class HouseWords(Struct):
    name: str
    """Of the rules."""
    meanings: dict[str, str]


def words(rules: Rules) -> HouseWords:
    meanings = {
        "ALL": _all(rules),
        "double": _double(rules),
        "mark": _mark(rules),
        "stuck": _stuck(rules),
        "trump": _trump(rules),
        **{word: _contract(title, rules) for word, title in _CONTRACTS.items()},
    }
    return HouseWords(rules_name(rules), meanings)


def _all(rules: Rules) -> str:
    usual = (
        "A game to seven marks is scored by pencilling the word ALL, one stroke for each mark: "
        "three for the A and two for each L."
    )
    if spells_all(rules):
        return f"{usual} The first side to finish it wins."
    return f"{usual} Here the game is to {game_length(rules)} instead."


def _double(rules: Rules) -> str:
    means = "A domino with matching ends. It is the highest of its suit."
    if rules.doubles == "yes":
        means += " Here the doubles may be named as trumps, and then leave their number suits."
    if "Nel-O" in _played(rules):
        means += " In Nel-O they are a suit of their own."
    if rules.doubles_choice == "yes" and {"Nel-O", "Follow-me"} & _played(rules).keys():
        means += " With no trumps, the bidder may rank them another way."
    return means


def _mark(rules: Rules) -> str:
    promise = "A bid of one mark or more promises all 42 points"
    if rules.plays_for_points:
        return f"{promise}. Here the game is to {game_length(rules)}, and each mark is worth 42."
    return (
        f"What a side scores for winning a hand. The game is to {game_length(rules)}. "
        f"{promise}, and the hand is worth the marks bid."
    )


def _stuck(rules: Rules) -> str:
    if rules.all_pass == "stuck":
        return (
            "When the other three pass, the shaker is stuck, and must bid at least 30. "
            "Some tables shake again instead."
        )
    return (
        "At some tables the shaker must bid when the other three pass. Here nobody is stuck: "
        "if all four pass, nobody scores and the next player shakes."
    )


def _trump(rules: Rules) -> str:
    means = (
        "The suit that the bidder names. Any trump beats any other domino, "
        "and a trump belongs to no other suit."
    )
    others = ["the doubles"] * (rules.doubles == "yes") + ["no trumps"] * (rules.follow_me == "yes")
    return f"{means} Here the bidder may also name {', or '.join(others)}." if others else means


def _contract(title: str, rules: Rules) -> str:
    if played := _played(rules).get(title):
        return f"A house rule, played here. {played}"
    return f"A house rule, not played here. At tables that have it: {_played(FAMILY)[title]}"


def _played(rules: Rules) -> dict[str, str]:
    """What the rules sheet says of each special contract, by its title."""
    return {
        section.title: part.text.replace("*", "")
        for section in house_rules(rules)
        for part in section.body
        if isinstance(part, SheetText)
    }
