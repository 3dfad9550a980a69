"""The evening as it really goes: slips, comings and goings, too few tables, and the clock."""

import pytest

from tests.support.hall import Clipboard, names, teams
from texas42.names import look_alike
from texas42.rules import Rules, Texas42Error
from texas42.rules.bids import winning_bids
from texas42.tournament import storing
from texas42.tournament.pages import Pages

DASH = "\N{EN DASH}"


def pairs(matches):
    return sorted(sorted(names(match)) for match in matches)


@pytest.mark.parametrize(
    ("result", "code"),
    [
        ({"marks": [7, 7]}, "impossible-score"),
        ({"marks": [8, 7]}, "impossible-score"),
        ({"marks": [77, 4]}, "impossible-score"),
        ({"marks": [5, 3]}, "game-not-over"),
        ({"marks": [3, 3], "called": True}, "level"),
        ({"games": [[7, 1], [7, 2]]}, "too-many-games"),
        ({}, "incomplete-result"),
    ],
)
def test_a_result_that_cannot_be_is_refused(result, code):
    hall = Clipboard("round-robin", 4)
    assert hall.refused("result", match=hall.draw()[0]["id"], **result).code == code


def test_the_highest_bid_of_all_may_end_a_game():
    rules = "family plunge=4"
    most = 6 + winning_bids(Rules.parse(rules))[-1].marks
    hall = Clipboard("knockout", 3, rules=rules)
    hall.result(hall.draw()[0], most, 6)
    assert hall.match_of("T2")["marks"] == [13, 6]


def test_a_level_game_may_stand_outside_a_knockout():
    hall = Clipboard("pools", 4, minutes=20, level="stands")
    match = hall.draw()[0]
    hall.result(match, 4, 4)
    assert [hall.standings("drawn")[name] for name in names(match)] == [1, 1]
    for _ in range(3):
        hall.play_round()
    assert hall.refused("result", match=hall.draw()[0]["id"], marks=[4, 4]).code == "level"


def test_a_long_match_is_entered_game_by_game():
    hall = Clipboard("knockout", 4, best_of=3)
    match = hall.draw()[0]
    hall.result(match, 7, 2)
    hall.result(match, 0, 7)
    assert hall.match_of("T1")["marks"] is None
    hall.result(match, 7, 6, game=2)
    assert hall.match_of("T1")["says"] == f"T1 beat T4 7{DASH}2, 7{DASH}6"
    assert hall.refused("result", match=match["id"], marks=[7, 0]).code == "too-many-games"


def test_there_is_no_draw_until_every_result_is_in_or_with_too_few():
    assert (
        Clipboard("mixer", 3).refused("draw").message
        == "It takes at least 4 players, and the list has 3."
    )
    hall = Clipboard("swiss", 4)
    hall.draw()
    assert (
        hall.view()["can"]["why_no_draw"]
        == hall.refused("draw").message
        == "2 matches still need a result."
    )


def knockout_with_a_slip():
    hall = Clipboard("knockout", 8)
    slip = hall.play_round()[0]
    hall.play_round()
    hall.draw()
    return hall, {"match": slip["id"], "marks": [2, 7]}


def test_a_correction_that_changes_who_went_on_asks_first():
    hall, correction = knockout_with_a_slip()
    before, asked = hall.view(), hall.refused("result", **correction)
    assert asked.message.startswith("T8 would have won this match, but T1 went on from it.")
    assert asked.affects == [
        f"Round 2: T1 beat T4 7{DASH}4",
        "Round 3: T1 against T2 (not played yet)",
    ]
    assert [choice.later for choice in asked.choices] == ["redraw", "keep"]
    assert hall.view() == before
    hall.change("result", match=correction["match"], marks=[7, 6])
    assert pairs(hall.open()) == [["T1", "T2"]]


def test_drawing_again_touches_only_what_followed_and_can_be_undone():
    hall, correction = knockout_with_a_slip()
    before = hall.view()
    hall.change("result", **correction, later="redraw")
    assert pairs(hall.open()) == [["T4", "T8"]]
    assert hall.view()["set_aside"] == [f"Round 2: T1 beat T4 7{DASH}4"]
    assert hall.match_of("T2")["marks"] == [7, 6]
    hall.undo()
    assert hall.view() == before


def test_letting_the_draw_stand_records_the_result_and_the_same_teams_play_on():
    hall, correction = knockout_with_a_slip()
    hall.change("result", **correction, later="keep")
    view = hall.play_out()
    assert (view["standings"][0]["name"], view["standings"][0]["lost"], view["set_aside"]) == (
        "T1",
        1,
        [],
    )


def test_a_correction_in_a_pool_says_who_should_have_gone_on():
    hall = Clipboard("pools", 4)
    played = [match for _ in range(3) for match in hall.play_round()]
    slip = next(match for match in played if sorted(names(match)) == ["T2", "T3"])
    hall.draw()
    correction = {"match": slip["id"], "marks": [7, 0] if names(slip)[0] == "T3" else [0, 7]}
    assert hall.refused("result", **correction).message.startswith(
        "T3 should have gone on to the knockout, and not T2."
    )
    hall.change("result", **correction, later="redraw")
    assert pairs(hall.open()) == [["T1", "T3"]]
    hall.change("clear", match=slip["id"], later="redraw")
    assert pairs(hall.open()) == [["T2", "T3"]]
    assert len(hall.view()["groups"]) == 1


def test_an_earlier_result_is_undone_back_to_what_it_replaced():
    hall = Clipboard("swiss", 4)
    first, second = hall.draw()
    hall.result(first, 7, 1)
    hall.result(first, 2, 7, id="slip")
    hall.result(second, 7, 0)
    drawn = hall.draw()
    hall.change("undo", target="slip")
    assert (hall.view()["matches"][0]["marks"], hall.open()) == ([7, 1], drawn)


def test_taking_a_draw_back_asks_if_it_has_results_and_never_uses_an_id_again():
    hall = Clipboard("round-robin", 4)
    first = hall.draw()[0]
    hall.result(first, 7, 1)
    assert hall.refused("undraw").code == "affects-played"
    hall.change("undraw", later="redraw")
    assert hall.view()["status"] == "entering"
    assert names(hall.draw()[0]) == names(first)
    assert hall.refused("result", match=first["id"], marks=[7, 1]).code == "no-such-match"


def test_a_no_show_is_not_in_the_standings_and_may_still_turn_up():
    hall = Clipboard("round-robin", 5)
    hall.change("withdraw", entrant="t5")
    hall.play_round()
    assert "T5" not in hall.standings()
    hall.change("return", entrant="T5")
    assert len({frozenset(names(match)) for match in hall.play_out()["matches"]}) == 10


@pytest.mark.parametrize("size", [5, 6, 9, 10])
def test_a_late_team_makes_up_its_round_robin_with_little_delay(size):
    hall = Clipboard("round-robin", size)
    hall.play_round()
    hall.change("enter", entrants=["T99"])
    view = hall.play_out()
    assert (
        len({frozenset(names(it)) for it in view["matches"]})
        == len(view["matches"])
        == size * (size + 1) // 2
    )
    assert view["round"] <= size + 2


def test_a_late_team_fills_a_bye_if_there_is_one():
    hall = Clipboard("knockout", 3)
    hall.draw()
    hall.change("enter", entrants=["T4"])
    assert (pairs(hall.open()), hall.view()["sitting_out"]) == ([["T1", "T4"], ["T2", "T3"]], [])
    assert hall.refused("enter", entrants=["T5"]).code == "bracket-full"


def test_club_night_comings_and_goings():
    hall = Clipboard("mixer", 7)
    [first] = hall.draw()
    hall.change("enter", entrants=["T8"])
    assert hall.view()["can"]["seat"]
    hall.change("seat")
    assert sorted(name for match in hall.open() for name in names(match)) == teams(8)
    hall.change("substitute", entrant=names(first)[0], name="T9")
    assert names(hall.open()[0]) == ["T9", *names(first)[1:]]
    hall.change("withdraw", entrant="T9")
    assert sorted(hall.view()["sitting_out"]) == sorted(names(first)[1:])
    hall.play_round()
    assert set(names(first)[1:]) <= set(names(hall.draw()[0]))


def test_a_leavers_chair_goes_to_someone_new_to_the_partner():
    hall = Clipboard("mixer", 7)
    had = [set(side) for _ in range(3) for side in hall.play_round()[0]["sides"]]
    [match] = hall.draw()
    for leaver in names(match):
        hall.change("withdraw", entrant=leaver)
        assert not [side for side in hall.open()[0]["sides"] if set(side) in had]
        hall.undo()


def test_someone_who_comes_late_plays_at_once_and_does_not_make_up_for_sitting_out():
    hall = Clipboard("mixer", 6, rounds=12)
    for _ in range(6):
        hall.play_round()
    hall.change("enter", entrants=["T7"])
    played = ["T7" in names(hall.play_round()[0]) for _ in range(6)]
    assert played[0]
    assert sum(played) >= 3


def test_those_who_cannot_move_keep_their_tables():
    keepers = [{"name": "T20", "keeps": 3}, {"name": "T21", "keeps": 1}]
    matches = Clipboard("mixer", [*teams(11), *keepers], rounds=8).play_out()["matches"]
    for keeper in keepers:
        assert {it["table"] for it in matches if keeper["name"] in names(it)} == {keeper["keeps"]}


def test_nobody_comes_back_to_a_table_that_another_now_keeps():
    hall = Clipboard("mixer", [*teams(6), {"name": "T7", "keeps": 1}])
    hall.change("withdraw", entrant="T7")
    hall.change("entrant", entrant="T1", keeps=1)
    assert hall.refused("return", entrant="T7").code == "table-kept"
    hall.change("entrant", entrant="T7", keeps=2)
    hall.change("return", entrant="T7")
    assert "T7" in hall.standings()


@pytest.mark.parametrize("how", ["swap", "withdraw", "substitute"])
def test_a_match_that_a_keeper_comes_into_goes_to_the_kept_table(how):
    hall = Clipboard("mixer", 8)
    first, second = hall.draw()
    hall.change("enter", entrants=[{"name": "T9", "keeps": 2}])
    out = names(first)[0]
    hall.change(how, entrant=out, entrants=[out, "T9"], name="T9")
    assert (hall.match_of("T9")["table"], hall.match_of(names(second)[0])["table"]) == (2, 1)


def test_with_too_few_tables_a_match_waits_for_the_first_that_is_free():
    hall = Clipboard("knockout", 8, tables=2)
    matches = hall.draw()
    assert [match["table"] for match in matches] == [1, 2, None, None]
    assert hall.view()["entrants"][1]["says"] == "Waiting for a table, against T7."
    hall.result(matches[1], 7, 0)
    assert hall.view()["entrants"][1]["says"] == "Table 2, against T7."
    assert len(Clipboard("mixer", 13, tables=2).draw()) == 2


def test_a_swap_makes_new_matches_and_the_bracket_follows():
    hall = Clipboard("knockout", 3)
    [drawn] = hall.draw()
    hall.change("swap", entrants=["T1", "T3"])
    [swapped] = hall.open()
    assert (names(swapped), hall.view()["sitting_out"]) == (["T2", "T1"], ["T3"])
    assert swapped["id"] != drawn["id"]
    assert pairs(hall.play_out()["matches"]) == [["T1", "T2"], ["T1", "T3"]]


def test_a_team_keeps_its_record_through_a_substitute():
    hall = Clipboard("round-robin", ["Ann & Bo", "Cy and Di", "Aces"])
    hall.play_round(lambda match: [7, 0])
    hall.change("substitute", entrant="Cy and Di", player="di", name="Flo")
    won = [*hall.standings("won").items()]
    hall.change("substitute", entrant=won[0][0], name="Kings")
    assert hall.standings("won")["Kings"] == 1
    hall.undo()
    assert [it["players"] for it in hall.view()["entrants"]] == [["Ann", "Bo"], ["Cy", "Flo"], []]


def test_the_clock_runs_stops_and_is_set_afresh_by_a_draw():
    hall = Clipboard("swiss", 4, minutes=25)
    hall.draw()
    hall.change("clock", do="start")
    hall.now += 100
    hall.change("clock", do="pause")
    hall.now += 999
    hall.change("clock", do="add", minutes=1)
    hall.change("clock", do="resume")
    assert hall.view()["clock"]["ends"] == hall.now + 1460
    hall.play_round()
    hall.draw()
    assert (hall.view()["clock"]["state"], hall.view()["can"]["clock"]) == ("ready", ["start"])


def test_another_round_can_be_added_but_not_another_format():
    hall = Clipboard("mixer", 8, rounds=1)
    view = hall.play_out()
    assert (
        hall.refused("settings", settings=view["settings"] | {"format": "swiss"}).code
        == "already-drawn"
    )
    hall.change("settings", settings=view["settings"] | {"rounds": view["can"]["another_round"]})
    assert hall.view()["can"]["draw"] == "Draw round 2"
    hall.change("finish")
    assert hall.view()["status"] == "over"


def test_a_bracket_says_where_each_team_is_to_come_from():
    hall = Clipboard("knockout", 6, third_place=True)
    hall.draw()
    columns = hall.view()["groups"][0]["bracket"]
    assert [it["title"] for it in columns] == [
        "Quarter-final",
        "Semi-final",
        "Final",
        "Third place",
    ]
    assert columns[0]["slots"][0]["labels"] == ["T1", "Bye"]
    assert columns[1]["slots"][0]["labels"] == ["T1", "Winner of match 1"]
    assert columns[3]["slots"][0]["labels"] == ["Loser of match 3", "Loser of match 4"]
    hall.play_out()
    assert [*hall.standings().values()] == [1, 2, 3, 4, 5, 5]


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Jose Pena", "José Peña", True),
        ("Ann & Bo", "Bo and Ann", True),
        ("Mary Smith", "Mary S.", True),
        ("Mary Ann", "Maryann", True),
        ("Katherine", "Kathrine", True),
        ("Brian", "Brain", True),
        ("Jan", "Dan", False),
        ("Team 1", "Team 2", False),
        ("Bob S", "Bob T", False),
        ("Team A", "Team B", False),
    ],
)
def test_names_that_look_alike(one, other, alike):
    assert look_alike(one, other) == look_alike(other, one) == alike


def test_look_alikes_are_asked_about_once_and_the_same_name_is_refused():
    hall = Clipboard("mixer", ["Ann", "Anne"])
    [asked] = hall.view()["look_alikes"]
    hall.change("distinct", names=asked["names"])
    assert hall.view()["look_alikes"] == []
    assert hall.refused("enter", entrants=[" ANN "]).code == "same-name"
    with pytest.raises(Texas42Error, match="needs a name"):
        Clipboard("mixer", ["\u200b \u200d"])


def test_a_name_pasted_with_unseen_letters_can_be_asked_for_as_it_is_shown():
    hall = Clipboard("mixer", ["Mary \u200b Ann\u200d"])
    hall.change("withdraw", entrant=hall.view()["entrants"][0]["name"])
    assert [(it["name"], it["withdrawn"]) for it in hall.view()["entrants"]] == [("Mary Ann", True)]


@pytest.mark.parametrize("format", ["pools", "double-knockout", "mixer"])
def test_with_any_one_entry_damaged_it_opens_and_says_so(format):
    hall = Clipboard(format, 6)
    hall.play_out()
    bodies = [storing.written(entry) for entry in (hall.t.start, *hall.t.log)]
    listed = storing.written(storing.summary(hall.t))
    for lost in range(len(bodies)):
        harmed = [body | {"at": 5.0} if n == lost else body for n, body in enumerate(bodies)]
        assert Pages(storing.read(harmed, listed)).director(0).damaged


def test_a_misspelt_division_is_warned_of():
    spelt = zip(teams(4), ("Open", "OPEN", "open", "Opne"), strict=True)
    hall = Clipboard("knockout", [{"name": name, "division": its} for name, its in spelt])
    assert "alone in its pool or division" in hall.view()["estimate"]["warnings"][0]
