"""Every preset and house rule in plain words, each with a line of explanation."""

from __future__ import annotations

from dataclasses import dataclass

from msgspec import Struct

from texas42.rules import HALL, OPTIONS, PRESETS, Bid, BidKind, Rules


class OfferedPreset(Struct):
    preset: str
    title: str
    about: str


class OfferedValue(Struct):
    value: str
    label: str


class OfferedOption(Struct):
    option: str
    title: str
    about: str
    values: list[OfferedValue]


class RuleChoices(Struct):
    """All that a table may choose from."""

    presets: list[OfferedPreset]
    options: list[OfferedOption]


class RuleInForce(Struct):
    option: str
    title: str
    setting: str
    about: str
    house_rule: bool


class DescribedRules(Struct):
    """One table's rules: as they are written, as they are set, and the ones in force."""

    rules: str
    name: str
    preset: str
    changed: list[str]
    options: dict[str, str]
    idle: dict[str, str]
    """Why each option that has no effect has none."""
    in_force: list[RuleInForce]
    not_played: list[str]


_PRESETS = {
    "hall": ("Hall", "Plain 42. Trumps are a number, and somebody always bids. Best to learn on."),
    "tournament": (
        "Tournament",
        "The usual straight game. Doubles and follow-me are open, and nobody is ever stuck.",
    ),
    "family": ("Family", "Everything: doubles, follow-me, Nel-O, Sevens, Plunge and Splash."),
}


@dataclass(frozen=True, slots=True)
class _Option:
    title: str
    about: str
    labels: dict[str, str]
    needs: tuple[str, ...] = ()
    """It has no effect unless one of these is played."""


def _marks(number: int | str) -> str:
    return Bid(BidKind.MARKS, int(number)).spoken


def _priced(kind: BidKind) -> _Option:
    doubles = Bid(kind, 1).doubles_needed
    return _Option(
        kind.title(),
        f"With {doubles} or more doubles you may jump to this bid. "
        "Your partner names trumps, and your side needs every trick.",
        {price: _marks(price).capitalize() for price in OPTIONS[kind] if price != "no"}
        | {"no": "No"},
    )


_YES_NO = {"yes": "Yes", "no": "No"}
_OPTIONS = {
    "all-pass": _Option(
        "When three players pass",
        "Either the shaker has to bid at least 30, or may pass too and the next player shakes.",
        {"stuck": "The shaker is stuck", "reshake": "The shaker may pass"},
    ),
    "doubles": _Option(
        "Doubles as trumps",
        "The seven doubles may be named as trumps, 6-6 highest. They leave their number suits.",
        _YES_NO,
    ),
    "follow-me": _Option(
        "Follow-me",
        "The bidder may play with no trumps, at any bid. The highest of the suit led wins.",
        _YES_NO,
    ),
    "nello": _Option(
        "Nel-O",
        "After a mark bid, the bidder may try to lose every trick while the partner sits out. "
        "There are no trumps, and doubles are a suit of their own.",
        {"yes": "Yes", "stuck": "Only when stuck", "no": "No"},
    ),
    "doubles-choice": _Option(
        "Bidder chooses how doubles rank",
        "In Nel-O and follow-me, the bidder says if doubles are high, low or a suit of their own.",
        _YES_NO,
        ("nello", "follow-me"),
    ),
    "sevens": _Option(
        "Sevens",
        "After a mark bid, the bidder may have everyone play the domino nearest seven pips. "
        "The nearest wins, and the bidders need every trick.",
        _YES_NO,
    ),
    "plunge": _priced(BidKind.PLUNGE),
    "splash": _priced(BidKind.SPLASH),
    "plunge-lead": _Option(
        "First lead after a Plunge or Splash",
        "The partner always names trumps. Tables differ on who then leads.",
        {"partner": "The partner", "bidder": "The bidder"},
        ("plunge", "splash"),
    ),
    "game": _Option(
        "Length of a game",
        "In marks, the side that wins a hand scores one mark, or the marks bid. "
        "In points, the points taken are added up from hand to hand.",
        {},
    ),
}


def game_length(rules: Rules) -> str:
    """ "7 marks", "250 points"."""
    unit = "point" if rules.plays_for_points else "mark"
    return f"{rules.goal} {unit}{'s' * (rules.goal != 1)}"


def rules_name(rules: Rules) -> str:
    """What to call these rules in a heading: "Family rules, with 2 changes"."""
    preset, *changes = str(rules).split()
    name = f"{_PRESETS[preset][0]} rules"
    return f"{name}, with {len(changes)} change{'s' * (len(changes) > 1)}" if changes else name


def rules_in_words(rules: Rules) -> str:
    """The name, and what the changes are: "Family rules (Sevens: no)"."""
    preset, *changes = str(rules).split()
    said = [
        f"{_OPTIONS[option].title}: {_label(option, value).lower()}"
        for option, value in (change.split("=") for change in changes)
    ]
    return f"{_PRESETS[preset][0]} rules" + f" ({'; '.join(said)})" * bool(said)


def choices() -> RuleChoices:
    return RuleChoices(
        presets=[OfferedPreset(preset, *_PRESETS[preset]) for preset in PRESETS],
        options=[
            OfferedOption(
                option,
                title=_OPTIONS[option].title,
                about=_OPTIONS[option].about,
                values=[OfferedValue(value, _label(option, value)) for value in values],
            )
            for option, values in OPTIONS.items()
        ],
    )


def describe(rules: Rules) -> DescribedRules:
    preset, *changes = str(rules).split()
    idle = {option: why for option in OPTIONS if (why := _why_idle(option, rules))}
    return DescribedRules(
        rules=str(rules),
        name=rules_name(rules),
        preset=preset,
        changed=[change.partition("=")[0] for change in changes],
        options=rules.options,
        idle=idle,
        in_force=[
            RuleInForce(
                option,
                title=_OPTIONS[option].title,
                setting=_label(option, value),
                about=_meaning(option, rules),
                house_rule=value != HALL.options[option],
            )
            for option, value in rules.options.items()
            if value != "no" and option not in idle
        ],
        not_played=[
            _OPTIONS[option].title
            for option, value in rules.options.items()
            if value == "no" and not _OPTIONS[option].needs
        ],
    )


def _label(option: str, value: str) -> str:
    return game_length(Rules(game=value)) if option == "game" else _OPTIONS[option].labels[value]


def _why_idle(option: str, rules: Rules) -> str | None:
    """Why an option has no effect as the others are set, if it has none."""
    needs = _OPTIONS[option].needs
    if needs and all(rules.options[other] == "no" for other in needs):
        return f"Only matters with {' or '.join(_OPTIONS[other].title for other in needs)}."
    if option == "nello" and rules.nello == "stuck" and rules.all_pass != "stuck":
        return "Nobody is ever stuck at this table, so Nel-O will not come up."
    return None


def _meaning(option: str, rules: Rules) -> str:
    """What an option means as it is set, where the general line would leave that open."""
    if option == "all-pass":
        if rules.all_pass == "stuck":
            return "The shaker may not pass, and bids 30 or more."
        return "If all four pass, nobody scores and the next player shakes."
    if option == "plunge-lead":
        return f"The partner names trumps, and the {rules.plunge_lead} leads."
    if option == "game":
        if rules.plays_for_points:
            return (
                "If the bid is made, each side scores what it took. If it is set, the other side "
                "alone scores: what it took, plus the bid. A mark bid is worth 42 a mark."
            )
        return "The side that wins a hand scores one mark, or the marks bid."
    return _OPTIONS[option].about
