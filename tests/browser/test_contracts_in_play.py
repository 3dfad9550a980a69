"""House rules at the table: what is on can be chosen, and what decides a trick is named."""

import pytest
from playwright.sync_api import expect

from tests.support.table_page import HANDS, TO_FOLLOW, TO_LEAD, TO_SIT_OUT, wait_for_turn
from texas42.rules import Declaration

FOUR_DOUBLES = HANDS.replace("2-1", "x").replace("1-1", "2-1").replace("x", "1-1")
OVER_31 = "Rules: family\nShaker: W{}Bids: pass 31"


def test_plunge_can_be_bid_with_four_doubles(sit):
    me = sit(OVER_31.format(FOUR_DOUBLES))
    me.button("Plunge").click()
    me.button("Bid Plunge for four marks").click()
    expect(me.page.locator(".seat[data-seat=S] .said")).to_have_text("Plunge 4")
    assert me.view["bid"] == "plunge:4m"


def test_plunge_with_three_doubles_is_refused_with_the_reason(sit):
    me = sit(OVER_31.format(HANDS))
    me.button("Plunge").click()
    expect(me.prompt).to_have_text("A Plunge takes at least 4 doubles, and this hand has 3.")
    assert me.view["bid"] == "31"


def test_every_contract_can_be_named(sit):
    record = f"Rules: family doubles-choice=yes\nShaker: W{HANDS}Bids: pass pass 1m pass"
    me = sit(record, prefs={"waitForTap": True})
    for declaration in Declaration:
        me.tap(declaration)
        expect(me.page.locator(".contract")).to_contain_text(declaration.spoken, ignore_case=True)
        me.button("Take back").click()


def test_a_contract_that_needs_a_mark_bid_says_so(sit):
    me = sit(f"Rules: family\nShaker: W{HANDS}Bids: pass pass 31 pass")
    me.tap("nello")
    expect(me.prompt).to_contain_text("Nel-O takes a plain bid of one mark or more")


def test_the_house_rule_that_decided_a_trick_is_named(sit):
    record = """Rules: family
        Shaker: S
        N: 6-6 5-5 4-1 5-0 3-1 2-0 1-1
        E: 6-5 6-2 6-3 5-3 2-2 1-0 0-0
        S: 4-4 6-0 5-4 4-2 4-3 3-3 2-1
        W: 4-0 3-2 6-1 6-4 5-2 5-1 3-0
        Bids: 1m pass pass pass
        Trumps: nello
    """
    me = sit(record + "Play: 6-1 6-6", prefs={"waitForTap": True})
    me.tap("6-0")
    expect(me.page.locator(".slot.winning .tile")).to_have_attribute("data-domino", "6-1")
    expect(me.prompt).to_contain_text("House rule: In Nel-O, doubles are a suit of their own.")


def test_a_nello_partner_sits_out_and_may_watch_the_hands(sit):
    me = sit(TO_SIT_OUT, prefs={"waitForTap": True})
    me.tap("pass")
    expect(me.page.locator(".seat[data-seat=S] .plate")).to_contain_text("Sits out")
    expect(me.button("Go on")).to_be_visible()
    expect(me.page.locator(".pile.ours")).to_have_text("We 0 tricksmust lose all")
    expect(me.page.locator(".coin")).to_have_count(0)
    open_dominoes = me.page.locator(".rack .tile")
    expect(open_dominoes).to_have_count(0)
    me.button("Watch the hands").click()
    expect(open_dominoes).to_have_count(18)
    me.control("6-6").click()
    expect(open_dominoes).to_have_count(15)


def test_a_sure_hand_can_be_laid_down(sit):
    record = TO_LEAD.replace("pass 30 31", "pass 30 1m").replace(HANDS, FOUR_DOUBLES)
    me = sit(record)
    me.button("Lay down").click()
    expect(me.page.get_by_role("heading", name="You bid one mark and made it.")).to_be_visible()
    assert me.view["result"]["points"] == {"NS": 42, "EW": 0}


@pytest.mark.parametrize(
    ("game", "ours", "strokes"), [("250", 134, 0), ("11m", 6, 6), ("21m", 17, 0)]
)
def test_the_score_suits_the_length_of_the_game(sit, game, ours, strokes):
    me = sit(f"Rules: hall game={game}\nScore: NS {ours} EW 0\n{TO_FOLLOW}")
    wait_for_turn(me.page)
    goal = f"{game[:-1]} marks" if game.endswith("m") else f"{game} points"
    expect(me.page.get_by_role("img", name=f"{ours} of {goal}")).to_be_visible()
    expect(me.page.locator(".score .stroke")).to_have_count(strokes)
