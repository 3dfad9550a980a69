"""Records that are right, however they were typed or saved."""

import io
import re

import pytest

from tests.support.records import DEAL, SAMPLE
from tests.support.shared import shared_file
from texas42.records import decode, parse, read, write
from texas42.rules import FAMILY, LAY_DOWN, Finished, PassedOut, Score

TITLED = "Zo\u00eb\u2019s table \u2013 Friday\n" + SAMPLE.replace("-", "\u2013")


def last(text):
    return parse(text).rounds[-1]


def actions(text):
    return " ".join(map(str, last(text).actions))


def test_the_sample():
    record = parse(SAMPLE)
    assert isinstance(record.game.round.phase, Finished)
    assert record.game.score == Score(NS=0, EW=1)
    assert write(record) == SAMPLE.replace("3-3 4-1\nW", "4-1 3-3\nW")


def test_as_typed_equals_clean():
    typed = read(shared_file("records/as-typed.42"))
    assert typed.rounds == read(shared_file("records/clean.42")).rounds
    assert typed.title == "Friday night, last hand"


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        *((name, mark) for name in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", "\ufeff")),
        ("utf-32", ""),
        ("cp1252", ""),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(encoding, mark, ending):
    record = read(io.BytesIO((mark + TITLED.replace("\n", ending)).encode(encoding)))
    assert record.title == "Zo\u00eb\u2019s table \u2013 Friday"
    assert record.rounds == parse(SAMPLE).rounds


def test_decode_drops_the_byte_order_mark():
    assert decode("Shaker: N".encode("utf-8-sig")) == "Shaker: N"


LINES = SAMPLE.splitlines(keepends=True)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(SAMPLE.upper(), id="capitals"),
        pytest.param(SAMPLE.replace(" ", "\u00a0\t"), id="odd spaces"),
        pytest.param(SAMPLE.replace(":", " : "), id="space before colon"),
        pytest.param(SAMPLE.replace("\n", "  # so: it went\n\n"), id="comments"),
        pytest.param(SAMPLE.replace("\nPlay: 5-0", " 5-0"), id="plays run together"),
        pytest.param(SAMPLE.replace(" 3-0 0-0", "\nPlays: 3-0 0-0"), id="trick broken"),
        pytest.param(SAMPLE.replace("Bids: 30 ", "Bid: 30\nBid: "), id="bids on two lines"),
        pytest.param(SAMPLE.replace("N:", "North:").replace(": N", ": north"), id="long seats"),
        pytest.param("".join(LINES[2:6] + LINES[:2] + LINES[6:]), id="hands first"),
        pytest.param("".join(LINES[1:2] + LINES[6:] + LINES[2:6] + LINES[:1]), id="hands last"),
        pytest.param("".join(LINES[:6] + LINES[7:5:-1] + LINES[8:]), id="trumps before bids"),
        pytest.param(SAMPLE.replace("32", "32 in fives"), id="trumps said twice"),
        pytest.param(
            SAMPLE.replace("30 32", "30 in fours, 32 in fives,").replace("Trumps: fives", ""),
            id="trumps with the bid",
        ),
        pytest.param(SAMPLE + "Result: set", id="result as well"),
        pytest.param("Format: 1\n" + SAMPLE + "\x1a", id="format and end-of-file mark"),
        pytest.param(SAMPLE.replace("Bids", "\x1b[32mBids\x1b[0m"), id="colour codes"),
    ],
)
def test_the_same_hand(text):
    assert parse(text) == parse(SAMPLE)


def test_a_record_may_stop_after_any_word():
    whole = last(SAMPLE).actions
    words = list(re.finditer(r"(?<= )\S+", SAMPLE))[-len(whole) :]
    for count, word in enumerate(words):
        assert last(SAMPLE[: word.start()]).actions == whole[:count]


@pytest.mark.parametrize("left_out", [(2,), (2, 4), (3, 4, 5), (2, 3, 4, 5)])
def test_hands_may_be_left_out(left_out):
    played = last("".join(line for n, line in enumerate(LINES) if n not in left_out))
    assert len(played.deal.known) == 4 - len(left_out)
    assert played.result == last(SAMPLE).result


def test_a_fourth_pass_is_the_stuck_shakers_30():
    assert actions("Shaker: N\nBids: pass pass pass pass") == "pass pass pass 30"


def test_four_passes_at_a_table_that_shakes_again():
    record = parse("Rules: tournament\nShaker: N\nBids: p p p p\nShaker: E")
    assert isinstance(record.rounds[0].phase, PassedOut)
    assert record.game.round.turn == "S"


@pytest.mark.parametrize(
    ("written", "contract"),
    [
        ("N 31 fours", "N 31 fours"),
        ("North bid 34 in treys", "N 34 threes"),
        ("w, 2-Mark, Nel-0", "W 2m nello"),
        ("E one mark low", "E 1m nello"),
        ("S 42 4", "S 1m fours"),
        ("S 84 7s", "S 2m sevens"),
        ("S crash doubles", "S plunge:4m doubles"),
        ("S plunge 5 marks treys", "S plunge:5m threes"),
        ("S plunge 4's", "S plunge:4m fours"),
        ("S splash:4m no trump", "S splash:4m follow-me"),
        ("S 30 6's (shaker East)", "S 30 sixes"),
    ],
)
def test_a_contract_adds_no_steps(written, contract):
    played = last(f"Rules: family\nContract: {written}")
    assert (str(played.phase.contract), played.actions) == (contract, ())


def test_a_contract_may_leave_trumps_to_be_named():
    assert last("Contract: N 31").legal is None
    assert actions("Contract: N 31\nTrumps: aces\nPlay: 11") == "ones 1-1"


def test_a_score_pad():
    record = parse(
        "Score: N/S 4, East-West: 5 marks\n"
        "Contract: N 31, shaker W\nResult: Made\n"
        "Contract: E 2m fours\nResults: set\n"
    )
    assert [game.score for game in record.games()] == [Score(5, 5), Score(7, 5)]
    assert (record.game.winner, record.rounds[0].shaker) == ("NS", "W")


@pytest.mark.parametrize(
    ("result", "score"),
    [("made NS 34 EW 8", (34, 8)), ("made, EW 8", (34, 8)), ("set (EW 17, NS 25)", (0, 48))],
)
def test_a_pad_for_a_points_game(result, score):
    assert parse(f"Rules: game=250\nContract: N 31\nResult: {result}").game.score == score


@pytest.mark.parametrize("written", ["lay-down", "Lay down", "laydown"])
def test_laying_down(written):
    played = last(f"Contract: S 2m sixes\nS: 66 65 64 63 55 44 00\nPlay: {written}")
    assert (played.actions, played.result.marks) == ((LAY_DOWN,), Score(2, 0))


def test_hands_listed_above_each_shaker():
    one = "".join(LINES[2:6] + LINES[1:2] + LINES[6:])
    record = parse(f"{one}\n{DEAL}Shaker: E")
    assert [len(played.deal.known) for played in record.rounds] == [4, 4]


@pytest.mark.parametrize(
    "written",
    [
        "Ann, Bo, Cy, Di",
        "Ann Bo Cy Di",
        "N Ann E Bo S Cy W Di",
        "N=Ann E=Bo S=Cy W=Di",
        "North: Ann; South: Cy; East: Bo; West: Di",
        "N Ann, S Cy, E Bo, W Di",
    ],
)
def test_names(written):
    assert parse(f"Names: {written}").names == {"N": "Ann", "E": "Bo", "S": "Cy", "W": "Di"}


def test_names_without_seats_are_kept_and_not_guessed_at():
    record = parse("Names: Ann and Cy against Bo and Di")
    assert (record.names, record.extras) == ({}, (("X-Names", "Ann and Cy against Bo and Di"),))


def test_headings():
    record = parse('# Ours\nThe big one\nDate: 3 May, 7:30\nx-Note: "Wow"\nRule: Family')
    assert (record.title, record.date, record.rules) == ("The big one", "3 May, 7:30", FAMILY)
    assert record.extras == (("x-Note", '"Wow"'),)


def test_half_an_emoji_never_reaches_a_name():
    record = parse('Names: N a\ud800, E "b\\ud800", S c, W d\nShaker: W')
    assert record.names["N"] == "a\N{REPLACEMENT CHARACTER}"
    assert "\ud800" not in record.names["E"]
