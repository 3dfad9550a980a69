"""The rules in words follow the options, and a player's choice is remembered."""

import json
import re

import pytest
from hypothesis import given, settings
from msgspec import to_builtins

from tests.support.play import any_rules
from tests.support.tables import House, refusal
from texas42.rules import OPTIONS, PRESETS, Rules
from texas42.scenes.rulebook import choices, describe, sheet, words

HOUSE_SECTIONS = {
    "doubles": "Doubles as trumps",
    "follow-me": "Follow-me",
    "nello": "Nel-O",
    "sevens": "Sevens",
    "plunge": "Plunge",
    "splash": "Splash",
}


@pytest.fixture
def house(tmp_path):
    with House(tmp_path) as house:
        yield house


def sections(rules):
    whole = to_builtins(sheet(Rules.parse(rules)))
    return {section["title"]: section["body"] for section in whole["front"] + whole["back"]}


def test_every_preset_option_and_value_is_offered_with_its_words():
    offered = to_builtins(choices())
    assert [each["preset"] for each in offered["presets"]] == list(PRESETS)
    values = {o["option"]: tuple(v["value"] for v in o["values"]) for o in offered["options"]}
    assert values == dict(OPTIONS)
    assert all(each["about"].endswith(".") for each in offered["presets"] + offered["options"])


@settings(derandomize=True, deadline=None, max_examples=60)
@given(any_rules)
def test_a_house_rule_is_on_the_sheet_and_in_force_just_when_it_can_come_up(rules):
    never_stuck = rules.nello == "stuck" and rules.all_pass == "reshake"
    played = {o for o in HOUSE_SECTIONS if rules.options[o] != "no"} - {"nello" * never_stuck}
    on_sheet = {section.title for section in sheet(rules).back if section.house_rule}
    assert on_sheet == {HOUSE_SECTIONS[option] for option in played}
    described = describe(rules)
    assert {rule.option for rule in described.in_force} & set(HOUSE_SECTIONS) == played
    assert Rules.parse(described.rules) == rules


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ("hall", "the shaker is *stuck*", "Nel-O"),
        ("tournament", "If all four pass", "stuck"),
        ("hall game=250", "what they took plus the bid", "ALL"),
        ("hall game=11m", "first side to 11 marks", "ALL"),
        ("hall game=1m", "first side to 1 mark wins", "1 marks"),
        ("hall plunge=2", "Plunge for two marks", "Splash"),
        ("hall splash=2 plunge-lead=bidder", "names trumps and you lead", "Plunge"),
        ("hall nello=stuck", "A stuck shaker who bids", "high or low"),
        ("hall nello=yes doubles-choice=yes", "high or low", "Follow-me"),
    ],
)
def test_the_sheet_follows_the_options(rules, said, unsaid):
    text = json.dumps(sections(rules))
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize(
    ("title", "marked"),
    [
        ("5. Lead and follow", ["6-3"]),
        ("6. Take the trick", ["6-3", "4-0"]),
        ("Nel-O", ["6-1"]),
        ("Sevens", ["6-1"]),
    ],
)
def test_the_pictures_show_what_their_captions_say(title, marked):
    tiles = [tile for part in sections("family")[title] for tile in part.get("dominoes", ())]
    assert [tile["domino"] for tile in tiles if tile["marked"]] == marked


def test_an_option_with_no_effect_says_why():
    assert describe(Rules.parse("hall")).idle["plunge-lead"] == (
        "Only matters with Plunge or Splash."
    )
    assert describe(Rules.parse("family")).idle == {}


def test_anyone_may_read_the_rules(house):
    described = house.http.get("/api/rules?rules=family splash=2 sevens=no").json()
    assert described["name"] == "Family rules, with 2 changes"
    assert described["not_played"] == ["Sevens"]
    assert refusal(house.http.get("/api/rules/sheet?rules=hall plunge=9")) == (422, "no-such-value")


def test_the_choice_is_remembered_for_its_player_alone(house):
    ann, bo = house.guest("Ann"), house.guest("Bo")
    ann.request("PUT", "/api/house-rules", {"rules": "Family Splash=2"}).raise_for_status()
    wrong = ann.request("PUT", "/api/house-rules", {"rules": "poker"})
    assert refusal(wrong) == (422, "no-such-preset")
    house.restart()
    assert ann.get("/api/house-rules").json() == {"rules": "family splash=2"}
    assert bo.get("/api/house-rules").json() == {"rules": None}


@pytest.mark.parametrize(
    ("rules", "word", "says"),
    [
        ("hall", "stuck", "must bid at least 30. Some tables shake again"),
        ("tournament", "stuck", "Here nobody is stuck"),
        ("hall game=5m", "mark", "The game is to 5 marks."),
        ("hall game=250", "ALL", "Here the game is to 250 points instead."),
        ("tournament", "trump", "may also name the doubles, or no trumps."),
        ("family plunge=2 plunge-lead=bidder", "Plunge", "two marks.*you lead"),
        ("family nello=stuck", "Nel-O", "played here. A stuck shaker"),
        ("family nello=stuck all-pass=reshake", "Nel-O", "not played here"),
        ("hall", "Sevens", "not played here.*nearest seven"),
    ],
)
def test_a_game_word_means_what_the_house_rules_make_it(rules, word, says):
    assert re.search(says, words(Rules.parse(rules)).meanings[word])
