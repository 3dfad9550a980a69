"""The bidding method, what is said for it, and what a bid shows."""

import random
import re
from dataclasses import replace

import pytest

from tests.support.sampling import how_many
from tests.support.truth import Referee
from texas42 import records
from texas42.bots import Assessment, Option
from texas42.coach import Theme, hint, hints, judge, method, reviews, warning
from texas42.coach.choosing import settled
from texas42.coach.judging import loss_of
from texas42.coach.reasons import Fact, bid_facts, explain
from texas42.coach.showing import shows
from texas42.lab.deals import shaken
from texas42.rules import (
    FAMILY,
    HALL,
    PASS,
    SEATS,
    Auction,
    Bid,
    Bidding,
    Declaration,
    Declaring,
    Round,
    Rules,
    Score,
    Seat,
    parse_action,
)

BARE = "5-5 5-3 5-2 5-1 6-2 4-0 3-1"
"""Four trumps with the double, and nothing else: 15."""
ONE_SHORT = "3-3 3-2 3-0 5-5 5-1 6-0 2-1"
GOOD = "4-4 6-4 4-2 4-1 6-6 3-0 2-1"
HUGE = "5-5 6-5 5-4 5-2 5-0 3-3 2-1"
SOLID = "6-6 6-5 6-4 6-2 5-5 3-3 0-0"
POOR = "6-3 6-1 5-4 5-2 4-0 3-1 2-0"


def south(hand, bids="", head=""):
    """South's turn, after these bids."""
    shaker = Seat.S.after(3 - len(bids.split()) % 4)
    said = f"Bids: {bids}" * bool(bids)
    return records.parse(f"{head}\nShaker: {shaker}\nS: {hand}\n{said}").game.view()


def finding(view, best, gap=0.2):
    """`best` wins 70% of the time, and every other action so much less."""
    options = [
        Option(
            action,
            0.7 - gap * (action != best),
            0.55 - gap * (action != best) / 4,
            makes=0.8 if isinstance(action, Bid) and action != PASS else None,
        )
        for action in sorted(view.legal, key=lambda action: action != best)
    ]
    return Assessment(best, tuple(options), layouts=100, exact=False)


@pytest.mark.parametrize(
    ("hand", "named", "total"),
    [
        (BARE, "fives", 15),
        (ONE_SHORT, "threes", 14),
        (GOOD, "fours", 18),
        ("6-6 6-5 6-1 4-4 4-2 5-4 2-1", "sixes", 16),
        ("6-6 5-5 2-2 1-1 6-5 6-2 3-0", "doubles", 19),
        ("6-6 5-5 2-2 1-1 6-5 6-2 3-0", "follow-me", 16),
    ],
)
def test_a_hand_adds_up(hand, named, total):
    assert method.count(south(hand).hand, Declaration(named)).total == total


@pytest.mark.parametrize(
    ("hand", "bids", "head", "taught"),
    [
        (BARE, "", "", "30"),
        (BARE, "30", "", "31"),
        (BARE, "31", "", "pass"),
        (BARE, "pass 31", "", "32"),
        (ONE_SHORT, "pass", "", "pass"),
        (ONE_SHORT, "pass pass", "", "30"),
        (GOOD, "", "", "31"),
        (GOOD, "pass pass pass", "", "30"),
        (GOOD, "pass pass pass", "Rules: tournament", "30"),
        (GOOD, "35", "", "36"),
        (GOOD, "36", "", "pass"),
        (GOOD, "30 pass", "", "pass"),
        (HUGE, "30 pass", "", "31"),
        (HUGE, "41", "", "1m"),
        (HUGE, "1m", "", "pass"),
        (SOLID, "31", "", "2m"),
        (SOLID, "31", "Score: NS 6 EW 0", "32"),
        (SOLID, "2m", "", "3m"),
        (SOLID, "2m pass", "", "pass"),
        (POOR, "pass pass pass", "", "30"),
        (POOR, "pass pass pass", "Rules: tournament", "pass"),
        ("5-5 5-4 5-0 2-2 2-1 2-0 6-3", "30 pass pass pass", "", "fives twos"),
    ],
)
def test_what_is_taught(hand, bids, head, taught):
    assert " ".join(map(str, method.taught(south(hand, bids, head)))) == taught


def test_the_steps_give_the_numbers_that_are_used():
    numbers = [[*map(int, re.findall(r"\d+", step))] for step in method.STEPS]
    assert numbers[1] + numbers[2] == [*method.WORTH.values()]
    assert numbers[3] == [method.LATE_SEAT, -method.OVER_PARTNER]
    assert [*numbers[4], 42] == [number for rung in method.LADDER for number in rung]
    assert numbers[5] == [30, 31, method.LADDER[1][0]]


def views(hands):
    """Turns in auctions that mix the method's bids with bids drawn by lot."""
    everything = Rules.parse("family doubles-choice=yes")
    for seed in range(hands):
        luck = random.Random(seed)
        rules = luck.choice([HALL, HALL, everything, Rules.parse("tournament game=250")])
        played = Round.shaken(luck.choice(SEATS), shaken(luck), rules)
        score = Score(*(luck.choice([0, rules.goal - 1]) for _ in "NE"))
        while isinstance(played.phase, Bidding | Declaring):
            view = played.view(score=score)
            if len(view.legal) > 1:
                yield view, luck
            played = played.act(luck.choice([*method.taught(view) * 5, luck.choice(view.legal)]))


def test_whichever_bid_or_trumps_is_best_all_that_is_said_is_true():
    kinds = set()
    for view, luck in views(how_many(80, full=400)):
        assert set() < set(method.taught(view)) <= set(view.legal)
        referee = Referee(view)
        for best in {*method.taught(view), *view.legal[:2], *luck.sample(view.legal, 2)}:
            referee.found = found = finding(view, best)
            other = luck.choice([None, *(action for action in view.legal if action != best)])
            explanation = explain(view, found, other)
            for reason in (*explanation.reasons, *explanation.working):
                referee.check(reason)
                kinds.update(map(type, reason.facts))
            said = explanation.say(view)
            if isinstance(best, Bid):
                assert explanation.concrete or best not in method.taught(view)
                assert best.marks == 1 or "if you are set" in said
                assert view.phase.auction.high_bidder is not view.seat.partner or (
                    "your partner's" in said
                ), said
    written = {k for k in vars(bid_facts).values() if isinstance(k, type) and Fact in k.__bases__}
    assert {kind.__name__ for kind in written - kinds} <= {"TopThree", "WouldBeStuck"}


@pytest.mark.parametrize(
    ("hand", "bids", "head", "best", "said"),
    [
        (GOOD, "", "", "35", "to shut out West and East"),
        ("5-5 5-0 5-2 4-4 4-3 3-1 2-0", "30", "", "31", "your 5-5 and 5-0 are trumps"),
        (ONE_SHORT, "30", "", "31", "your 5-5 should bring its own count home"),
        ("2-2 6-2 5-2 6-1 4-3 4-0 3-1", "30", "", "31", "you hold the three highest trumps"),
        ("5-3 4-2 4-0 3-3 3-0 2-1 1-1", "pass pass 30", "", "31", "only you can top East's 30"),
        ("2-2 6-2 2-1 2-0 5-3 6-4 4-1", "31", "", "pass", "your 6-4 and 4-1 are offs"),
        ("6-6 6-3 5-4 5-3 5-2 5-1 4-4", "pass 30", "", "pass", "5-5 and 5-0 are trumps that you"),
        ("6-6 5-5 4-4 6-1 6-0 4-2 3-1", "pass 34", "", "pass", "setting East's 34 is easier"),
        ("3-3 3-2 3-1 3-0 6-5 4-2 2-1", "pass pass", "", "pass", "West is stuck"),
        (HUGE, "31", "Score: NS 2 EW 6", "2m", "the extra mark is free"),
    ],
)
def test_a_departure_names_its_exception(hand, bids, head, best, said):
    view = south(hand, bids, head)
    found = finding(view, parse_action(best))
    explanation = explain(view, found)
    assert found.best not in method.taught(view)
    assert said in explanation.say(view)
    assert explanation.theme is Theme.BIDDING_EXCEPTIONS
    for reason in explanation.reasons:
        Referee(view, found).check(reason)


def test_the_sum_waits_behind_the_hint():
    view = south(GOOD, "pass 31")
    explanation = explain(view, finding(view, parse_action("32")))
    assert explanation.say(view) == (
        "You have four fours with the top two, and one side double. "
        "That is enough to top East's 31. Bid just 32: more is only harder to make."
    )
    assert explanation.say_working(view) == [
        "12 for four trumps in fours: the 4-4, 6-4, 4-2 and 4-1.",
        "3 for the highest trump: the 4-4.",
        "2 for the next highest: the 6-4.",
        "1 for one side double: the 6-6.",
        "1 for bidding third or last.",
        "That makes a strength of 19 in fours, which is good for 36.",
        "If 32 wins the auction, you make it about 80% of the time.",
    ]


@pytest.mark.parametrize(("gap", "advised"), [(0.02, "31"), (0.2, "35")])
def test_the_taught_bid_is_advised_where_it_is_about_as_good(gap, advised):
    view = south(GOOD)
    assert str(settled(view, finding(view, parse_action("35"), gap)).best) == advised


@pytest.mark.parametrize(
    ("hand", "bids"),
    [("6-5 6-3 6-2 6-1 2-2 2-0 4-2", ""), ("6-0 5-5 5-2 4-4 3-3 2-0 0-0", "pass pass")],
)
def test_a_fair_hand_is_opened_low_and_for_one_mark(hand, bids):
    assert str(hint(south(hand, bids)).action) in ("30", "31")


@pytest.mark.parametrize(
    ("gap", "hurdle", "mistake"), [(0.02, 0.15, True), (0.02, 0.03, False), (-0.02, 0.15, False)]
)
def test_a_wild_bid_is_a_mistake_if_it_comes_out_behind_at_all(gap, hurdle, mistake):
    view, wild = south(GOOD), parse_action("40")
    found = finding(view, method.THIRTY_ONE, gap)
    options = tuple(replace(o, hurdle=hurdle * (o.action == wild)) for o in found.options)
    assert loss_of(view, replace(found, options=options), wild).is_mistake is mistake


def test_opening_forty_without_the_top_trump_is_a_mistake():
    decision = judge(south("6-5 5-4 5-2 5-0 1-1 1-0 3-1"), "40")
    assert decision.is_mistake
    assert "40 is too high" in decision.why


@pytest.mark.parametrize(
    ("hand", "bids"),
    [("6-5 6-0 5-5 5-1 3-2 1-1 0-0", "pass pass"), ("6-0 4-4 3-1 2-2 2-0 1-0 0-0", "")],
)
def test_the_review_expects_the_bid_that_is_taught(hand, bids):
    view = south(hand, bids)
    assert method.taught(view) == (method.THIRTY_ONE,)
    assert not judge(view, "31").is_mistake


def test_where_an_exception_does_better_the_taught_bid_is_neither_faulted_nor_called_close(
    monkeypatch,
):
    view = south(GOOD)
    for module in (hints, reviews):
        monkeypatch.setattr(module, "assess", lambda view: finding(view, parse_action("35")))
    taught, other = judge(view, "31"), judge(view, "32")
    assert (taught.is_mistake, taught.grade, warning(view, "31")) == (False, "by the book", None)
    assert "an exception" in taught.why
    assert "to shut out" in taught.why
    assert other.is_mistake
    assert warning(view, "32")


@pytest.mark.parametrize(
    ("hand", "bids"),
    [("6-6 6-5 6-0 5-0 4-2 3-1 0-0", "31 pass"), ("5-2 4-4 4-0 3-1 2-2 2-0 0-0", "pass 31 pass")],
)
def test_a_partners_bid_is_left_alone_and_the_hint_says_whose_it_is(hand, bids):
    advice = hint(south(hand, bids))
    assert advice.action == PASS
    assert "your partner's 31" in advice.why


@pytest.mark.parametrize(
    ("bids", "rules", "said"),
    [
        ("pass", HALL, "seldom hides four trumps with the double"),
        ("31 pass", HALL, "not worth more than 31"),
        ("31 pass pass", HALL, "Passing a partner's bid shows little"),
        ("36 pass", HALL, "Passing over 36 shows little"),
        ("30", HALL, "a fair hand"),
        ("31 32", HALL, "a good hand"),
        ("30 35", HALL, "shut the other side out"),
        ("30 pass 31", HALL, "from a partner"),
        ("pass pass pass 30", HALL, "stuck"),
        ("pass pass pass 30", Rules.parse("tournament"), "a fair hand"),
        ("2m", HALL, "hardly an off."),
        ("1m", FAMILY, "Nel-O or Sevens"),
        ("plunge:4m", FAMILY, "four doubles"),
    ],
)
def test_what_a_bid_shows_is_one_sentence_that_later_bids_do_not_change(bids, rules, said):
    made = tuple(map(parse_action, bids.split()))
    seat = Seat.W.after(len(made))
    told = shows(Auction(Seat.W, made), rules, seat)
    assert said in told
    assert told.count(".") == 1
    assert shows(Auction(Seat.W, (*made, PASS, PASS, PASS)[:4]), rules, seat) == told
    assert shows(Auction(Seat.W, made[:-1]), rules, seat) is None
