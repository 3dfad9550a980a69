"""The settings, tie-breaks and presets in plain words, for a page that sets an event up."""

from __future__ import annotations

from typing import Literal, get_args

from msgspec import Struct

from texas42.tournament.settings import MOST_ENTRANTS, Format, HallSettings


class HallOption(Struct):
    value: str | int | bool | None
    label: str
    says: str = ""


class HallSetting(Struct):
    name: str
    label: str
    says: str
    kind: Literal["choice", "order", "number", "text", "rules"]
    """An `order` is a list of any of its options, each once, or null for the usual ones."""
    formats: list[Format]
    """Those in which it has any effect."""
    options: list[HallOption] = []
    least: int | None = None
    most: int | None = None
    blank: str | None = None
    """What null means, for a number that may be left blank."""


class HallPreset(Struct):
    id: str
    name: str
    says: str
    settings: HallSettings


class HallChoices(Struct):
    presets: list[HallPreset]
    settings: list[HallSetting]


_ALL: list[Format] = [*get_args(Format)]
_TEAMS = _ALL[1:]
_QUALIFYING: list[Format] = ["round-robin", "pools", "swiss"]
_RANKED: list[Format] = ["mixer", *_QUALIFYING]

FORMATS = {
    "mixer": ("Club night", "People come alone, and partners change each game."),
    "round-robin": ("Round robin", "Every team plays every other."),
    "pools": ("Pools, then a knockout", "Small round robins, from which the best go on."),
    "swiss": ("Swiss", "A few rounds, between teams with like records. Nobody is put out."),
    "knockout": ("Knockout", "One loss, and a team is out."),
    "double-knockout": ("Double knockout", "A team is out when it has lost twice."),
}
MEASURES = {
    "wins": ("Matches won", "A match that ends level is half a win. In a Swiss, a bye is a win."),
    "marks": ("Total marks", "All the marks scored."),
    "average": ("Marks a match", "Fair to those who come late or sit out."),
}
TIE_BREAKS = {
    "head-to-head": ("Head to head", "Wins less losses, among those who are level."),
    "difference": ("Marks for and against", "Marks scored, less marks given up."),
    "marks": MEASURES["marks"],
    "marks-against": ("Fewest marks given up", "The fewer the better."),
    "wins": MEASURES["wins"],
    "opponents": ("Strength of opponents", "The wins of all the opponents met, added up."),
    "fewest-byes": ("Fewest byes", "A match won at the table is worth more than a bye."),
    "one-hand": (
        "One hand",
        "Those level for the last place that goes on, or for first, play a hand.",
    ),
    "lot": ("Drawing lots", "Chance decides."),
}
AT_CALL = {
    "finish-hand": ("Finish the hand", "At the call, finish the hand and stop."),
    "stop": ("Stop at once", "At the call, stop. The hand in play does not count."),
    "finish-game": ("Finish the game", "At the call, finish the game and start no other."),
}
LEVEL = {
    "sudden-death": ("One more hand", "If the score is level, one more hand decides."),
    "stands": ("It stays level", "A level score stands, except in a knockout."),
}


def _options(words: dict[str, tuple[str, str]]) -> list[HallOption]:
    return [HallOption(value, *said) for value, said in words.items()]


def _choice(name: str, label: str, formats: list[Format], options: list[HallOption]) -> HallSetting:
    return HallSetting(name, label, "", "choice", formats, options)


def _switch(name: str, label: str, formats: list[Format], no: str, yes: str) -> HallSetting:
    return _choice(
        name, label, formats, [HallOption(False, "No", no), HallOption(True, "Yes", yes)]
    )


def _games(name: str, label: str, formats: list[Format], blank: str = "") -> HallSetting:
    options = [
        HallOption(1, "One game"),
        HallOption(3, "Best of three"),
        HallOption(5, "Best of five"),
    ]
    return _choice(name, label, formats, [HallOption(None, blank)] * bool(blank) + options)


def _number(
    name: str, label: str, says: str, formats: list[Format], blank: str | None
) -> HallSetting:
    least, most = 1 + (name == "bracket_size"), 600 if "Minutes" in label else MOST_ENTRANTS
    return HallSetting(name, label, says, "number", formats, [], least, most, blank)


_SETTINGS = [
    _choice("format", "Format", _ALL, _options(FORMATS)),
    HallSetting("title", "Title", "It heads the board and the printed sheets.", "text", _ALL),
    HallSetting("rules", "House rules", "Every table plays by these.", "rules", _ALL),
    _number(
        "rounds", "Rounds", "You can add more as you go.", ["mixer", "swiss"], "To suit the number"
    ),
    HallSetting("season", "Season", "Nights of one season add up to a ladder.", "text", ["mixer"]),
    _number(
        "tables", "Tables", "With too few, some wait their turn.", _ALL, "Enough for everybody"
    ),
    _number("pools", "Pools", "Each is a round robin.", ["pools"], "About four teams in each"),
    _number(
        "divisions",
        "Divisions",
        "Each has its own winner. Divisions given with the teams' names are used instead.",
        [it for it in _TEAMS if it != "pools"],
        None,
    ),
    _choice(
        "seeding",
        "First draw",
        _TEAMS,
        [
            HallOption("lot", "By lot", "The order of the list makes no difference."),
            HallOption(
                "listed", "As listed", "Strongest first. They are kept apart, and get the byes."
            ),
        ],
    ),
    _choice(
        "then",
        "Afterwards",
        _QUALIFYING,
        [
            HallOption(None, "As usual", "A knockout after pools, and otherwise nothing."),
            HallOption("nothing", "Nothing", "The standings are final."),
            *_options({it: FORMATS[it] for it in ("knockout", "double-knockout")}),
        ],
    ),
    _number(
        "advance",
        "Teams that go on",
        "From each pool or division, if a knockout follows.",
        _QUALIFYING,
        "Two from a pool, and otherwise all",
    ),
    _number(
        "bracket_size",
        "Teams in a bracket",
        "The best play in bracket A, the next best in B, and so on.",
        _QUALIFYING,
        "One bracket for all",
    ),
    _switch(
        "afresh",
        "Draw each knockout round afresh",
        _TEAMS,
        "The bracket is fixed from the start.",
        "Winners are drawn with winners. No team has a second bye while another has had none.",
    ),
    _switch(
        "third_place",
        "Play for third place",
        _TEAMS[:-1],
        "The losing semi-finalists share it.",
        "The losing semi-finalists of a fixed bracket meet.",
    ),
    _games("best_of", "A match is", _ALL),
    _games("knockout_best_of", "A knockout match after qualifying is", _QUALIFYING, "The same"),
    _games("first_round_best_of", "A knockout's first round is", _TEAMS, "The same"),
    _games("final_best_of", "A final is", _TEAMS, "The same"),
    _number("minutes", "Minutes a round", "The board shows the clock.", _ALL, "No limit"),
    _choice("at_call", "When time is called", _ALL, _options(AT_CALL)),
    _choice("level", "Level when time is up", _ALL, _options(LEVEL)),
    _number(
        "forfeit_after", "Minutes late for a forfeit", "From the clock's start.", _ALL, "No limit"
    ),
    _switch(
        "cap_marks",
        "Count only the marks that win a game",
        _ALL,
        "Marks past the end of a game count too.",
        "In a game to seven, nine marks count as seven.",
    ),
    _choice("rank_by", "Rank by", _RANKED, _options(MEASURES)),
    HallSetting(
        "tie_breaks",
        "Break ties by",
        "Each is tried in turn. Those still level share a place, or draw lots for a knockout.",
        "order",
        _RANKED,
        _options(TIE_BREAKS),
    ),
]

PRESETS = [
    HallPreset(
        "club-night",
        "Club night",
        "Come alone and change partners each game. Scores add up over the season.",
        HallSettings(format="mixer"),
    ),
    *(HallPreset(it, *FORMATS[it], HallSettings(format=it)) for it in _TEAMS),
    HallPreset(
        "timed-pools",
        "Timed pools, by marks",
        "Pools of four, ranked by marks, at most seven a game. A tie for first is drawn for, and "
        "a tie for second plays one hand. Two from each go to a knockout.",
        HallSettings(format="pools", minutes=30, rank_by="marks", tie_breaks=("one-hand", "lot")),
    ),
    HallPreset(
        "fresh-draw",
        "Double knockout, drawn each round",
        "Best of three. Winners are drawn with winners, and no team gets a second bye.",
        HallSettings(format="double-knockout", afresh=True, best_of=3),
    ),
    HallPreset(
        "divisions",
        "Timed double knockout, in divisions",
        "Most marks after 50 minutes wins, and a level score goes to sudden death.",
        HallSettings(format="double-knockout", divisions=2, minutes=50),
    ),
    HallPreset(
        "long-knockout",
        "Knockout of long matches",
        "Best of five in the first round, and best of three after. Five minutes late is a forfeit.",
        HallSettings(format="knockout", best_of=3, first_round_best_of=5, forfeit_after=5),
    ),
    HallPreset(
        "all-go-on",
        "Five games, then all go on",
        "Five qualifying games each settle the seeds of a knockout for everybody.",
        HallSettings(format="swiss", rounds=5, then="knockout"),
    ),
    HallPreset(
        "every-mark",
        "Round robin, every mark counting",
        "Ranked by total marks, with those past seven counted too.",
        HallSettings(format="round-robin", cap_marks=False, rank_by="marks", tie_breaks=("wins",)),
    ),
    HallPreset(
        "brackets",
        "Timed qualifying, then brackets",
        "Rounds of 25 minutes, ranked by wins, then marks for and against. Then brackets of eight.",
        HallSettings(
            format="swiss",
            minutes=25,
            tie_breaks=("marks", "marks-against"),
            then="knockout",
            bracket_size=8,
        ),
    ),
]

CHOICES = HallChoices(PRESETS, _SETTINGS)


def label(setting: str) -> str:
    return next(it.label for it in _SETTINGS if it.name == setting)
