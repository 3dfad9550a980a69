"""The ways people write dominoes, bids and trumps."""

import pytest

from texas42.records import notation
from texas42.rules import (
    DOMINOES,
    FAMILY,
    Deal,
    Declaration,
    MalformedError,
    Round,
    Rules,
    winning_bids,
)


def names(things):
    return " ".join(map(str, things))


def spellings(table):
    return [(written, name) for name, forms in table.items() for written in forms.split("; ")]


@pytest.mark.parametrize(
    ("written", "name"),
    spellings(
        {
            "6-4": "6-4; 4-6; 6/4; 6:4; 6|4; [6|4]; 64; 46; six-four; Six/Four; SIX:4; "
            "6-four; six four; sixfour; 6 - 4; "
            "6\u20134; 6\u20114; 6\u22124; 6--4; \u201c6-4\u201d; "
            "\uff16\uff0d\uff14; \U0001f05f; 6-\u200b4; 6-4.",
            "5-2": "five-deuce; deuce/five",
            "3-0": "trey-blank; Trey/Blank; 30; 03; three-zero",
            "5-0": "blank-five; 5/0",
            "2-1": "Deuce/Ace; \u00bd",
            "4-3": "\u00be",
            "6-6": "double 6; Double Six; double-six; double sixes; double6; double 6's; 66",
            "1-1": "double-ace; ace-ace",
            "0-0": "double blank; 00",
        }
    ),
)
def test_a_domino(written, name):
    assert str(notation.domino(written)) == name


@pytest.mark.parametrize(
    "written",
    [
        "6-4 5-5 3-0",
        "64,55;30",
        "[6|4][5|5][3|0]",
        "six four, double five and trey blank",
        "6/4 / 5/5 / 3/0",
        "64 - 55 - 30",
        "6:4\tdouble 5\u00a003",
    ],
)
def test_several_dominoes(written):
    assert names(notation.dominoes(written)) == "6-4 5-5 3-0"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("9-5", "There is no 9-5 in a double-six set."),
        ("10-5", "There is no 10-5"),
        ("double seven", "There is no 7-7"),
        ("6-4-3", '"6-4-3" is not a domino'),
        ("644", '"644" is not a domino'),
        ("6", '"6" is not a domino'),
        ("6-4x", '"6-4x" is not a domino'),
        ("lay-down", '"lay-down" is not a domino'),
        ("6-4 5-5", "Name one domino."),
        ("", "Name one domino."),
    ],
)
def test_not_a_domino(written, cause):
    with pytest.raises(MalformedError, match=cause):
        notation.domino(written)


@pytest.mark.parametrize(
    ("written", "name"),
    spellings(
        {
            "pass": "Pass; PASS; p; passed",
            "30": "30; thirty",
            "34": "34 in fours; thirty-four; thirty four; 34 in 4's; 34 treys",
            "1m": "42; one mark; Mark; a mark; 1 mark; 1M; forty-two",
            "2m": "84; two marks; 2-Mark; 2 marks; 2\u2013Mark; eighty-four",
            "3m": "126; 3-Mark",
            "4m": "168; 4 marks",
            "plunge:4m": "plunge; Crash; plunge:4m; plunge 4m; plunge for four marks; plunge 4; "
            "crash (4 marks); plunge 168; four-mark plunge",
            "plunge:5m": "plunge:5m; plunge for five marks",
            "splash:3m": "splash; Splash 3 marks; 3-Mark Splash",
        }
    ),
)
def test_a_bid(written, name):
    assert str(notation.bid(written, FAMILY)) == name


@pytest.mark.parametrize(
    ("written", "bids"),
    [
        ("30 Mark 2-Mark 3-Mark", "30 1m 2m 3m"),
        ("30 2 marks pass pass", "30 2m pass pass"),
        ("thirty two marks", "30 2m"),
        ("34 in fours, 35 in treys, pass, 36", "34 35 pass 36"),
        ("31 one mark two marks p", "31 1m 2m pass"),
        ("plunge 5m pass", "plunge:4m 5m pass"),
        ("plunge, 5 marks", "plunge:4m 5m"),
        ("2m plunge plunge", "2m plunge:4m plunge:5m"),
        ("2m 3m 4m plunge", "2m 3m 4m plunge:5m"),
        ("2m 3m splash pass", "2m 3m splash:4m pass"),
    ],
)
def test_an_auction(written, bids):
    assert names(call.bid for call in notation.calls(written, FAMILY)) == bids


def test_a_plunge_takes_the_tables_price():
    assert str(notation.bid("crash", Rules(plunge="2"))) == "plunge:2m"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("29", "no bid of 29"),
        ("43", "no bid of 43"),
        ("0m", "one mark or more"),
        ("6-4", '"6-4" is not a bid'),
        ("nello", "Give the bid first"),
        ("9" * 5000, "is not a bid"),
    ],
    ids=lambda text: text[:20],
)
def test_not_a_bid(written, cause):
    with pytest.raises(MalformedError, match=cause):
        notation.bid(written)


@pytest.mark.parametrize(
    ("written", "name"),
    spellings(
        {
            "blanks": "Blanks; 0's; 0s; zeros; blank",
            "ones": "aces; 1's; 1\u2019s",
            "twos": "deuces; 2s",
            "threes": "treys; 3",
            "fours": "in fours; Fours are trumps; four",
            "sixes": "6's; SIXES.; six",
            "doubles": "doubles; Doubles trump",
            "follow-me": "follow me; no trump; no-trumps; Follow me, doubles high",
            "follow-me-low": "follow me, doubles low; no trump low",
            "follow-me-suit": "follow me, doubles a suit of their own; no trumps (separate suit)",
            "nello": "Nel-O; nillo; nil; nullo; low; low-boy; No Catchem; Nel-0; "
            "no catch \u2019em; "
            "low, doubles a suit of their own; Nel-O separate suit; nello doubles",
            "nello-high": "Nel-O, doubles high; low high; nello with doubles high",
            "nello-low": "low low; low, doubles low; Nel-0 (doubles are low); nil, low doubles",
            "sevens": "Sevens; 7s; 7's",
        }
    ),
)
def test_a_trump(written, name):
    assert notation.declaration(written) == name


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("nello, doubles inverted", "Inverted doubles are not among the house rules"),
        ("doubles low", "name the contract too"),
        ("eights", "no 8s in a double-six set"),
        ("fours fives", "is not a trump"),
        ("hearts", "is not a trump"),
    ],
)
def test_not_a_trump(written, cause):
    with pytest.raises(MalformedError, match=cause):
        notation.declaration(written)


def test_every_plain_name_and_spoken_form_reads_back():
    assert [notation.domino(str(domino)) for domino in DOMINOES] == list(DOMINOES)
    for named in Declaration:
        assert notation.declaration(named) is notation.declaration(named.spoken) is named
    for bid in winning_bids(FAMILY):
        assert notation.bid(str(bid), FAMILY) == notation.bid(bid.spoken, FAMILY) == bid


def test_the_phase_decides_what_the_same_text_means():
    played = Round.shaken("N", Deal())
    for text in ("42", "pass", "pass", "pass", "4", "42"):
        played = played.act(notation.action(text, played.phase))
    assert names(played.actions) == "1m pass pass pass fours 4-2"
