"""Hands as they are posted and mailed: each is read rightly, or refused for its true cause."""

import re
from pathlib import Path

import pytest

from texas42.records import RecordError, parse, write
from texas42.rules import Seat

NAMES = "Names: N=Opal, E=Vern, S=Hank, W=June\n"
WON = "Contract: S 32 fives\n"
FIRST = f"{WON}Play: 5-5 5-2 5-0 5-4\n"
SEVEN = "6-6 6-5 6-4 6-2 5-5 3-3 1-0"


@pytest.mark.parametrize(
    ("told", "plain"),
    [
        ("I bid 31 in fours and led the 4-4.", "Contract: S 31 fours\nPlay: 4-4"),
        (
            f"I had {SEVEN}. I bid 34 and called sixes. What should I lead?",
            f"X-Question: What should I lead?\nContract: S 34\nS: {SEVEN}\nTrumps: sixes",
        ),
        (
            f"My hand: {SEVEN}\nPartner bid 30, RHO passed, I bid 34, LHO passed.",
            f"Shaker: W\nS: {SEVEN}\nBids: 30 pass 34 pass",
        ),
        (f"I was East and had {SEVEN}. North shook.", f"Shaker: N\nE: {SEVEN}"),
        ("Sitting West, I bid 31 in sixes. We made it.", "Contract: W 31 sixes\nResult: made"),
        ("I sat North and my partner bid 31 in fours.", "Contract: S 31 fours"),
        ("Names: W=me\nScore: us 5, them 6", "Names: W=me\nScore: NS 6 EW 5"),
        (
            f"{NAMES}Vern shook. Hank bid 32 and everybody else passed. He called fives.\n"
            "Hank led the 5-5, June followed with the 5-2, Opal threw the 5-0 on it.",
            f"{NAMES}Shaker: E\nBids: 32 pass pass pass\nTrumps: fives\nPlay: 5-5 5-2 5-0",
        ),
        (f"{NAMES}Hank bid 32 in fives. Vern and June set him.", f"{NAMES}{WON}Result: set"),
        ("South bid 32 in fives and North-South made it", f"{WON}Result: made"),
        ("South bid 32 in fives and didn\u2019t make it.", f"{WON}Result: set"),
        (f"{WON}Result: not made", f"{WON}Result: set"),
        ("South bid 32 in fives and made it with 36 points", f"{WON}Result: made NS 36 EW 6"),
        (
            f'{NAMES}Vern dealt. Hank said "thirty-two," June said "pass." Opal and Vern passed.',
            f"{NAMES}Shaker: E\nBids: 32 pass pass pass",
        ),
        (
            "East passed, South passed, West passed, and North was stuck with 30.",
            "Shaker: N\nBids: pass pass pass 30",
        ),
        (
            f"{WON}South led the 5-5, West threw in his 5-2, North threw off the 6-1.",
            f"{WON}Play: 5-5 5-2 6-1",
        ),
        (
            "North shook. East bid 30. We threw it in, so North shook again. East bid 31.",
            "Shaker: N\nBids: 30\nResult: thrown in\nShaker: N\nBids: 31",
        ),
        *(
            (
                f"{opening}\nBids: 31 p p p\nResult: made\nShaker: N",
                "Shaker: W\nBids: 31 p p p\nResult: made\nShaker: N",
            )
            for opening in ("West shook", "Dealer West")
        ),
        ("Bid 31\nShaker: W", "Shaker: W\nBids: 31"),
        (
            "N: Opal\nE: Vern\nS: Hank\nW: June\nHank bid 32 in fives and led the double five.",
            f"{NAMES}{WON}Play: 5-5",
        ),
        (
            "Dealer: South\nWest: pass\nNorth: 30\nEast: 31\nSouth: pass\nTrump suit: sixes",
            "Shaker: S\nBids: pass 30 31 pass\nTrumps: sixes",
        ),
        ("E: Pen\u0303a\nPen\u0303a shook", "Names: E=Pen\u0303a\nShaker: E"),
        ("West shook. Everybody passed. West bid 30.", "Shaker: W\nBids: pass pass pass 30"),
        ("Bidding went 30, pass, 32, pass\nShaker: N", "Shaker: N\nBids: 30 pass 32 pass"),
        ("Shaker: W\nBids: 31 and three passes", "Shaker: W\nBids: 31 pass pass pass"),
        ("Shaker: W\nBids: pass thirty two passes", "Shaker: W\nBids: pass 32 pass"),
        (
            "South opened 30, West raised to 31, North went 35 and East passed. North chose treys.",
            "Shaker: E\nBids: 30 31 35 pass\nTrumps: threes",
        ),
        (
            "Bidder: South\nBid: 32\nTrump: fives\nResult: made",
            "Contract: S 32\nTrumps: fives\nResult: made",
        ),
        (
            "We were playing tournament rules. West shook and everybody passed.",
            "Rules: tournament\nShaker: W\nBids: pass pass pass pass",
        ),
        *(
            (pad, "Contract: N 31\nResult: made\nContract: E 2m\nResult: set")
            for pad in (
                "North bid 31 and made it.\nEast bid two marks and went set.",
                "Hand 1: North bid 31, made\nHand 2: East bid 84, set",
                "1. N 31 made\n2. E 2m set",
            )
        ),
        (
            "Shaker: N\nBids: pass 31\nReshake\nShaker: N",
            "Shaker: N\nBids: pass 31\nResult: thrown in\nShaker: N",
        ),
        (
            f"{WON}South had the 5-5, 6-5 and two others, and East had the 5-4.",
            f"{WON}S: 5-5 6-5\nE: 5-4",
        ),
        (f"North had the 6-4\n{WON}", f"{WON}N: 6-4"),
        (f"South led the 5-5\n{WON}Play: 5-2 5-0 5-4", FIRST),
        *(
            (WON + trick, FIRST)
            for trick in (
                "Trick one: five-five, five-deuce, five-blank, five-four",
                "1st trick - S: 5-5 W: 5-2 N: 5-0 E: 5-4 (S wins 16)",
                "Trick 1: 5-5 5-2 5-0 5-4 (16)",
                "Trick 1: 5-5 5-2 5-0 5-4 16",
                "Trick 1: 5-5 5-2 5-0 5-4 - 15",
                "Trick 1: 55 52 50 54 (16)",
                "Trick 1: 5-5, 5-2, 5-0, 5-4 = 16 points",
                "Trick 1: 5-5 5-2 5-0 5-4 (NS 16)",
                "1. 5-5\n2. 5-2\n3. 5-0\n4. 5-4",
                "Play: 5-5 5-2 5-0 5-4\nTrick 2: don't remember",
            )
        ),
        (f"{WON}Play: 55 52 50 54 16", f"{FIRST}Play: 6-1"),
        (f"{WON}Play: 5-5 5-2 5-0 5-4 61", f"{FIRST}Play: 6-1"),
        (f"{WON}Play: 2-0 2-2 2-1 4-2 (W)", f"{WON}Play: 2-0 2-2 2-1 4-2"),
        (f"On Tuesday, Hank wrote:\n> {WON}> Play: 5-5 5-2 5-0 5-4", FIRST),
        ('[quote="Hank"]Contract: S 32 fives[/quote]\n[b]Trick 1:[/b] 5-5 5-2 5-0 5-4', FIRST),
    ],
)
def test_it_is_read_as_meant(told, plain):
    assert parse(told) == parse(plain)


@pytest.mark.parametrize(
    ("text", "line", "word", "cause"),
    [
        (f"{WON}South should have led the 5-5", 2, "should", "put a # before it"),
        (f"{WON}West had the 5-2 but not the 5-1", 2, "not", "not a domino"),
        (f"{WON}West had the rest but the 5-1", 2, "but", "not a domino"),
        (f"{WON}West had one five", 2, "one five", "how many of a suit"),
        (f"{WON}South almost made it", 2, "almost made it", "not a result"),
        (f"{WON}Play: the 5-2 on the 5-5", 2, "on", "not a domino"),
        (f"{WON}What do I play after South led the 5-5?", 2, "What", "not a domino"),
        (f"{WON}South led the 2-1. West led the 6-6.", 2, "6-6", "trick 1 is not finished"),
        (f"{WON}South led the 5-5 and the 3-3", 2, "3-3", "say who played"),
        (f"{WON}Trick 1: 5-5\nTrick 2: 3-3", 3, "2", "trick 1 is not finished"),
        (f"{WON}Trick 1: 5-5 5-2 5-0\nNext trick: 3-3", 3, "Next trick:", "3 of its 4"),
        (f"{FIRST}Last trick: 6-6 6-1", 3, "Last trick:", "come to trick 2"),
        (f"{FIRST}5. 6-6 6-1 6-2 6-3", 3, "5", "come to trick 2"),
        (f"{FIRST}Play: don't remember\nPlay: 3-3", 3, "don't remember", "forgotten"),
        ("Shaker: N\nBids: 30\nBids: ?\nBids: 32", 3, "?", "forgotten"),
        (f"{WON}Trick 1: 5-5 5-2 5-0 5-4 (11)", 2, "(11)", "South takes trick 1, for 16"),
        (f"{WON}Trick | N | E | S | W\n1 | 5-0 | 5-4 | 5-5 | 5-2", 2, None, "order of play"),
        (f"{NAMES}{WON}Play: Hank 5-5, June 5-2, Opel 5-0", 3, "Opel", 'Did you mean "Opal"?'),
        (f"{NAMES}{WON}Play: #1 Hnak 5-5, June 5-2", 3, "Hnak", 'Did you mean "Hank"?'),
        (f"{NAMES}{WON}Play: Hank 5-5, Opal 5-0", 3, "Opal", "West's turn"),
        (f"{WON}S:\n5-5 5-4\n5\N{EN DASH}9", 4, "5\N{EN DASH}9", "no 5-9"),
        (f"{WON}Play: 5-5 5-2 5-5", 2, "5-5", "already been played"),
        ("I was South. East shook and his partner bid 31.", 1, "partner", "not a bid"),
        ("I was East. North bid 31. We made it.", 1, "We made it", "did not win the bid"),
        ("North bid 31 and the rest passed. Ouch", 1, "Ouch", "not a bid"),
        ("Shaker: N\nBids: 30\nMisdeal\nBids: 31 p p", 4, None, "needs a Shaker line"),
        ("Shaker: N\nBids: 30\nNorth shook again", 3, None, "Result: thrown in"),
        (f"{WON}South was set with 20 points", 2, "was set with 20 points", "not a result"),
        (f"{WON}Result: made NS 99", 2, "made NS 99", "has 42 points"),
        ("North bid 31 in hearts", 1, "hearts", "not a trump"),
        ("Shaker: E\nSouth bid 30 then 32", 2, "32", "Say who bid 32"),
        ("Shaker: W\nNorth bid 31, I passed", 2, "I", "where you sat"),
        ("We had the bid at 31", 1, "We had the bid at 31", "Say who did each thing"),
    ],
)
def test_it_is_refused_at_its_word(text, line, word, cause):
    with pytest.raises(RecordError) as refused:
        parse(text)
    error = refused.value
    assert (error.line, error.word) == (line, word)
    assert cause in error.message
    if word:
        assert error.column == text.splitlines()[line - 1].rindex(word) + 1
        assert word.lower().replace("\N{EN DASH}", "-") in error.message.lower()


@pytest.mark.parametrize(
    ("text", "good"),
    [
        (f"{FIRST}Play: 6-6 6 5-3 6-1", f"{FIRST}Play: 6-6"),
        (f"{WON}W: 5-2 6-6\nPlay: 5-5 6-6 5-0\nPlay: 3-3", f"{WON}W: 5-2 6-6\nPlay: 5-5"),
        ("South bid 32 in fives and led the 5-5. East played the 5-4.", f"{WON}Play: 5-5"),
        ("Shaker: N\nBids: pass 32 31 pass", "Shaker: N\nBids: pass 32"),
        (f"{FIRST}and so on", FIRST),
    ],
)
def test_what_came_before_the_fault_is_kept(text, good):
    with pytest.raises(RecordError) as refused:
        parse(text)
    assert write(refused.value.so_far) == write(parse(good))


def test_the_manuals_two_tellings_agree():
    manual = (Path(__file__).parents[2] / "docs/reference/records.md").read_text(encoding="utf-8")
    keyed, told = (parse(text).game.round for text in re.findall("(?s)```(.*?)```", manual)[:2])
    assert (told.deal[Seat.S], told.actions) == (keyed.deal[Seat.S], keyed.actions[:9])


@pytest.mark.parametrize(
    "title",
    [
        "South bid 32 and went set",
        "I bid 32 and went set. Was I wrong?",
        "South led the 5-5",
        "North had a laydown",
        "West Texas 42. Who won?",
        "Fives were trumps",
        "Bid 32 in fives",
        "Make or break",
        "Family rules",
        "Misdeal",
        "Hand 4",
        "I was South",
    ],
)
@pytest.mark.parametrize("won", [WON, "Shaker: E\nBids: 32 p p p\nTrumps: fives\n"])
def test_a_sentence_over_a_hand_that_needs_nothing_from_it_is_a_title(title, won):
    hand = f"Rules: hall\n{won}Play: 5-5 5-2 5-0 5-4"
    assert parse(f"{title}\n{hand}") == parse(f"Title: {title}\n{hand}")


@pytest.mark.parametrize("title", ["West shook", "Dealer West"])
def test_so_is_one_that_only_names_the_shaker_again(title):
    assert parse(f"{title}\nShaker: W") == parse(f"Title: {title}\nShaker: W")
