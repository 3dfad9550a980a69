"""`texas42 play`, with its input scripted. The deals are fixed; what the bots do is not assumed."""

import asyncio
import io
import re

import pytest

from tests.support.records import DEAL
from texas42.app import house_rules
from texas42.bots import Assessment, Option
from texas42.cli.terminal.sitting import Sitting
from texas42.records import parse, read
from texas42.rules import FAMILY, Seat
from texas42.server.store import Store
from texas42.table import Setup

BEGINNERS = dict.fromkeys((Seat.N, Seat.E, Seat.W), "beginner")
CONTRACT = f"Contract: S 32 fives\n{DEAL}"
TO_FOLLOW = CONTRACT + "Play: 5-5 1-0 5-2 5-1 5-0 3-0 0-0 6-5 4-4"


@pytest.fixture
def play(texas42, monkeypatch):
    def run(*lines, options=("--plain",), status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        ended, out, err = texas42("play", "--partner", "beginner", *options)
        assert ended == status, err
        return out + err

    return run


@pytest.fixture
def sitting(tmp_path):
    with Store.open(tmp_path / "data") as store, Sitting(store) as sitting:
        yield sitting


@pytest.fixture
def at(sitting):
    """Leave a game in progress where a record stops, with the player sitting South."""

    def start(text):
        record = parse(text)
        setup = Setup(bots=BEGINNERS, seat=Seat.S, start=record.rounds[0], score=record.score)
        return sitting.start(setup)

    return start


def actions(sitting, table):
    return [str(action) for action in sitting.record(table).rounds[0].actions]


def test_a_bid_with_its_trump_and_a_lead_in_words(at, play, sitting):
    table = at(f"Shaker: S\n{DEAL}Bids: pass 30 pass")
    out = play("I bid 32 in fives", "", "Double Five")
    assert (
        "Your partner has the high bid: 30. You may say pass, 31 to 41, one mark or two marks."
        in out
    )
    assert actions(sitting, table)[3:6] == ["32", "fives", "5-5"]
    assert "You take the trick: " in out


def test_a_stuck_shaker(at, play, sitting):
    table = at(f"Shaker: S\n{DEAL}Bids: pass pass pass")
    assert "the shaker is stuck and must bid at least 30" in play("pass", "")
    assert actions(sitting, table)[3:] == ["30"]


def test_refusals_teach_and_change_nothing(at, play, sitting):
    table = at(TO_FOLLOW)
    before = actions(sitting, table)
    out = play("6/6", "9-5", "6-1", "[red]\x1b[2J", "lay down")
    assert "Fours were led and you hold the four-one, so you must play a four." in out
    assert "There is no 9-5 in a double-six set." in out
    assert "The six-one is not in your hand." in out
    assert "Only the player about to lead" in out
    assert "\x1b" not in out
    assert actions(sitting, table) == before


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("hand", "five-four (trump), five-three (trump), double six, four-one (5 points) and"),
        ("trump", "From the top down: double five, six-five, five-four"),
        ("trick", "East: double four.\nFours were led. East is winning."),
        ("last trick", "You: five-blank. West: three-blank. Your partner: double blank. East:"),
        ("score", "We have 11 and need 21 more. They have 6 and need 5 more."),
        ("count", "Nobody else has a trump."),
        ("rules", "Hall rules."),
        ("?", "back: take back your last move"),
    ],
)
def test_questions(at, play, asked, told):
    at(TO_FOLLOW)
    assert told in play(asked).partition(f": {asked}\n")[2]


def test_plain_has_no_pictures_and_no_dominoes_in_figures(at, play):
    at(TO_FOLLOW)
    out = play("", "last", "score", "help")
    assert out.isascii()
    assert not re.search(r"[0-6]-[0-6]|\||\x1b", out)


def test_the_table_is_drawn(at, play):
    at(TO_FOLLOW)
    out = play(options=())
    assert "│●   ●│●   ●│\n│     │     │\n│●   ●│●   ●│" in out
    assert "  5-4      5-3      6-6      4-1      3-3\n trump    trump             5 pts\n" in out


def test_a_hint_is_told_and_not_played(at, play, sitting, monkeypatch):
    def favour_the_top_trump(view):
        options = [Option(a, *[0.8 if str(a) == "5-5" else 0.4] * 2) for a in view.legal]
        options.sort(key=lambda option: -option.chance)
        return Assessment(options[0].action, tuple(options), layouts=100, exact=False)

    monkeypatch.setattr("texas42.coach.hints.assess", favour_the_top_trump)
    table = at(CONTRACT)
    out = play("hint", "why")
    assert re.search(r"The coach suggests the double five\. \w", out)
    assert "double five: 80% to win the hand (advised)" in out
    assert actions(sitting, table) == []


def test_the_partner_is_described_as_the_level_that_is_seated(at, play):
    at(CONTRACT)
    assert "The beginner goes by rules of thumb." in play("partner")


def test_taking_back(at, play, sitting):
    table = at(CONTRACT)
    assert "Taken back." in play("5-5", "take back", "5-4")
    assert actions(sitting, table)[0] == "5-4"


def test_laying_down_wins_the_game_and_the_losers_shake(at, play, sitting):
    table = at(
        "Score: NS 6 EW 2\nShaker: E\nS: 66 65 64 63 55 44 00\nBids: 30 p p p\nTrumps: sixes"
    )
    out = play("lay-down", "")
    assert 'You may type "lay down".' in out
    assert "We took 7 tricks and 35 in count, which makes 42." in out
    assert "You and your partner win the game.\n" in out
    assert "Hand 1. West shakes." in out
    assert sitting.view(table).game_number == 2


def test_sitting_out_a_partners_nello(at, play):
    at(f"Rules: family\nShaker: S\n{DEAL}Bids: p 1m p p\nTrumps: nello")
    out = play()
    assert re.search(r"Your partner bid one mark and (made it|was set)\. In Nel-O", out)
    assert "Your play" not in out


def test_the_record_is_saved_without_other_hands_and_overwrites_nothing(at, play, tmp_path):
    at(TO_FOLLOW)
    file = tmp_path / "My Game.42"
    out = play(f"record {file}", "", f"record {file}", "record")
    assert "The record was not saved." in out
    assert "Play: 5-5 1-0 5-2 5-1\n" in out
    [played] = read(file).rounds
    assert (list(played.deal.known), len(played.actions)) == (["S"], 9)


def test_a_move_made_elsewhere_is_not_played_over(at, texas42, sitting, monkeypatch):
    table = at(CONTRACT)
    answers = iter(["6-6", "quit"])

    def move_elsewhere_first(_prompt):
        if not actions(sitting, table):
            sitting.act(table, sitting.view(table).version, "5-5")
        return next(answers)

    monkeypatch.setattr("builtins.input", move_elsewhere_first)
    _, out, _ = texas42("play")
    assert "moved on in another window" in out
    assert "You lead the 5-5" in out
    assert "6-6" in sitting.view(table).hand


def test_options_choose_between_games(play, sitting, texas42):
    assert "A new game" in play()
    assert "A new game" in play(options=["--rules", "family"])
    assert "Welcome back" in play(options=["--rules", "Hall"])
    assert "A new game" in play(options=["--new", "--play-out"])
    assert len(sitting.games()) == 3
    listed = texas42("play", "--list")[1]
    number = re.search(r"(\d)  .*; Family rules", listed)[1]
    assert texas42("play", "--game", number)[0] == 0
    assert "you have 3 games in progress" in texas42("play", "--game", 4)[2]


def test_a_new_game_takes_the_house_rules_chosen_in_the_browser(play, sitting, tmp_path):
    with Store.open(tmp_path / "data") as store:
        asyncio.run(house_rules.remember(store, sitting.player.id, FAMILY))
    assert "Family rules." in play("rules")


@pytest.mark.parametrize(
    ("options", "cause"), [(["--rules", "famly"], "famly"), (["--opponents", "wizard"], "wizard")]
)
def test_a_wrong_option_starts_no_game(play, sitting, options, cause):
    assert cause in play(options=options, status=1)
    assert sitting.games() == []
