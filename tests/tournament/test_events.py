"""Real halls' events, each from its preset, and the faults that other programs have had."""

import shutil
import subprocess
import sys
from collections import Counter
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.support.hall import Clipboard, favourite, names, preset, teams
from tests.support.pads import as_json
from texas42.device.site import slim_networkx
from texas42.tournament import matching, schedules, words
from texas42.tournament.settings import HallSettings


def event(id, entrants, seed=1, **more):
    return Clipboard(entrants=entrants, seed=seed, **preset(id) | {"seeding": "listed"} | more)


def by_chance(seed):
    chance = Random(seed)
    return lambda match: chance.sample([7, chance.randrange(7)], 2)


def winning(*winners):
    return lambda match: [7, 3] if names(match)[0] in winners else [3, 7]


def test_four_pools_send_two_each_and_a_winner_meets_anothers_runner_up():
    hall = event("timed-pools", 16)
    for _ in range(3):
        hall.play_round()
    pools = [[row["name"] for row in group["standings"]] for group in hall.view()["groups"]]
    assert [len(pool) for pool in pools] == [4] * 4
    at = {
        name: (number, place)
        for number, pool in enumerate(pools)
        for place, name in enumerate(pool)
    }
    assert [sorted(at[name][1] for name in names(match)) for match in hall.draw()] == [[0, 1]] * 4
    boxes = hall.view()["groups"][-1]["bracket"][0]["slots"]
    for half in (boxes[:2], boxes[2:]):
        assert len({at[name][0] for box in half for name in box["names"]}) == 4
    assert hall.play_out()["heading"] == "Won by T1"


def pool_of_four(marks):
    """Each team scores its own number of marks in every game but those it wins, at the call."""
    hall = event("timed-pools", 4)
    for _ in range(3):
        for match in hall.draw():
            a, b = names(match)
            hall.result(match, *marks.get((a, b)) or marks[b, a][::-1])
    return hall


GAMES = {("T1", "T4"): (7, 0), ("T2", "T4"): (7, 0), ("T3", "T4"): (7, 0)}


def test_a_tie_for_first_is_drawn_for_and_marks_past_seven_do_not_count():
    hall = pool_of_four(GAMES | {("T1", "T2"): (9, 6), ("T1", "T3"): (6, 1), ("T2", "T3"): (7, 1)})
    rows = hall.view()["standings"]
    assert [(row["marks_for"], row["decided_by"]) for row in rows[:2]] == [(20, "lot")] * 2
    assert rows[0]["note"] == "On drawing lots"
    assert hall.view()["can"]["draw"] == "Draw the knockout"


def test_a_tie_for_second_plays_one_hand():
    hall = pool_of_four(GAMES | {("T1", "T2"): (7, 2), ("T1", "T3"): (7, 3), ("T2", "T3"): (7, 6)})
    [hand] = hall.draw()
    assert (sorted(names(hand)), hand["playoff"]) == (["T2", "T3"], True)
    hall.result(hand, *((1, 0) if names(hand)[0] == "T3" else (0, 1)))
    second = hall.view()["standings"][1]
    assert (second["name"], second["marks_for"], second["decided_by"]) == ("T3", 16, "one-hand")
    assert sorted(names(hall.draw()[0])) == ["T1", "T3"]


def test_of_three_level_for_first_one_is_drawn_and_two_play():
    hall = pool_of_four(GAMES | {("T1", "T2"): (7, 3), ("T1", "T3"): (3, 7), ("T2", "T3"): (7, 3)})
    [hand] = hall.draw()
    hall.result(hand, 0, 2)
    [drawn] = set(teams(3)) - set(names(hand))
    assert [*hall.standings()] == [drawn, *names(hand)[::-1], "T4"]


@pytest.mark.parametrize("size", [6, 8, 11, 13, 20])
def test_a_fresh_draw_keeps_winners_together_and_gives_no_second_bye(size):
    hall, marks = event("fresh-draw", size), by_chance(size)
    while hall.status() != "over":
        lost, had = hall.standings("lost"), hall.standings("byes")
        alive = [name for name in lost if lost[name] < 2]
        matches = hall.draw()
        resting = set(alive).difference(*map(names, matches))
        assert all(not had[name] for name in resting) or all(had[name] for name in alive)
        mixed = sum(len({lost[name] for name in names(match)}) > 1 for match in matches)
        assert mixed <= 1
        assert hall.t.round != 2 or not mixed
        assert {match["best_of"] for match in matches} == {3}
        hall.play_round(marks)


def test_divisions_are_played_apart_and_the_call_needs_a_leader():
    entrants = [{"name": name, "division": "AB"[n % 2]} for n, name in enumerate(teams(8))]
    hall = event("divisions", entrants)
    first = hall.draw()[0]
    assert hall.refused("result", match=first["id"], marks=[4, 4]).code == "level"
    hall.result(first, 5, 4)
    assert hall.match_of("T1")["says"] == "T1 beat T7 5\N{EN DASH}4 at the call"
    view = hall.play_out()
    assert all(len({int(name[1:]) % 2 for name in names(it)}) == 1 for it in view["matches"])
    assert [(it["name"], it["standings"][0]["name"]) for it in view["groups"]] == [
        ("A", "T1"),
        ("B", "T2"),
    ]


def test_best_of_five_and_then_three_with_a_forfeit_for_lateness():
    hall = event("long-knockout", 8)
    first = hall.draw()[0]
    hall.change("clock", do="start")
    assert hall.view()["clock"]["forfeit_at"] == hall.now + 300
    hall.change("forfeit", match=first["id"], side=0)
    view = hall.play_out()
    assert [match["best_of"] for match in view["matches"]] == [5] * 4 + [3] * 3
    assert view["matches"][0]["says"] == "T8 beat T1 by forfeit"
    assert "best of three games, but best of five games in the knockout's first" in view["terms"][2]


def test_five_games_each_and_then_all_64_go_on():
    hall = event("all-go-on", 64)
    for _ in range(5):
        for match in hall.draw():
            hall.result(match, *favourite(match))
    rows = hall.view()["standings"]
    assert {row["won"] + row["lost"] for row in rows} == {5}
    matches = hall.draw()
    assert (len(matches), names(matches[0])) == (32, [rows[0]["name"], rows[-1]["name"]])


def test_marks_past_seven_count():
    hall = event("every-mark", 4)
    first, second = hall.draw()
    hall.result(first, 7, 0)
    hall.result(second, 10, 6)
    assert [*hall.standings("marks_for").items()][:2] == [
        (names(second)[0], 10),
        (names(first)[0], 7),
    ]


def test_qualifying_by_wins_then_marks_and_then_brackets():
    hall, marks = event("brackets", 16), by_chance(3)
    for _ in range(4):
        hall.play_round(marks)
    rows = hall.view()["standings"]
    keys = [(row["won"], row["marks_for"], -row["marks_against"]) for row in rows]
    assert keys == sorted(keys, reverse=True)
    view = hall.play_out(marks)
    assert [group["name"] for group in view["groups"]] == ["", "Bracket A", "Bracket B"]
    assert {row["name"] for row in view["standings"][:8]} == {row["name"] for row in rows[:8]}


@pytest.mark.parametrize(
    ("size", "rounds"), [(4, 3), (5, 5), (6, 6), (8, 7), (9, 9), (12, 11), (14, 10)]
)
def test_club_night_partners_never_repeat_and_sitting_out_is_even(size, rounds):
    hall, partners = event("club-night", size, rounds=rounds), Counter()
    for _ in range(rounds):
        partners.update(frozenset(side) for match in hall.play_round() for side in match["sides"])
        rests = hall.standings("byes").values()
        assert max(rests) - min(rests) <= 1
    assert set(partners.values()) == {1}


def test_club_night_opponents_vary():
    matches = event("club-night", 32).play_out()["matches"]
    met = Counter(frozenset(pair) for match in matches for pair in product(*match["sides"]))
    assert max(met.values()) == 1


def test_the_unbeaten_team_that_loses_the_final_plays_again():
    hall = Clipboard("double-knockout", 4)
    for _ in range(3):
        hall.play_round()
    hall.play_round(winning("T2"))
    [again] = hall.draw()
    assert (again["title"], sorted(names(again))) == ("Deciding final", ["T1", "T2"])
    assert (
        Clipboard("double-knockout", 4).play_out()["groups"][0]["bracket"][-1]["slots"][0]["state"]
        == "unneeded"
    )


def test_a_bye_on_the_losers_side_carries_through():
    hall = Clipboard("double-knockout", 5)
    assert [names(match) for match in hall.play_round()] == [["T4", "T5"]]
    hall.play_round()
    assert ["T3", "T5"] in [sorted(names(match)) for match in hall.draw()]
    assert hall.play_out()["standings"][-1]["lost"] == 2


def test_a_withdrawal_leaves_no_hole_on_the_losers_side():
    hall = Clipboard("double-knockout", 4)
    hall.play_round()
    hall.change("withdraw", entrant="T3")
    view = hall.play_out()
    assert [sorted(names(match)) for match in view["matches"][2:]] == [
        ["T1", "T2"],
        ["T2", "T4"],
        ["T1", "T2"],
    ]
    assert hall.standings() == {"T1": 1, "T2": 2, "T4": 3, "T3": 4}


@pytest.mark.parametrize(("size", "seed"), [*product((5, 6, 8), range(4))])
def test_a_swiss_repeats_no_match_even_with_every_round_played(size, seed):
    matches = Clipboard("swiss", size, seed, rounds=size - 1).play_out(by_chance(seed))["matches"]
    assert len({frozenset(names(match)) for match in matches}) == len(matches)


def test_a_swiss_brings_the_unbeaten_together():
    view = Clipboard("swiss", 32).play_out(by_chance(1))
    assert Counter(row["won"] for row in view["standings"]) == {
        5: 1,
        4: 5,
        3: 10,
        2: 10,
        1: 5,
        0: 1,
    }


@pytest.mark.parametrize("format", ["mixer", "pools"])
def test_a_printed_schedule_is_what_is_then_drawn(format):
    hall = Clipboard(format, 10)
    planned = as_json(schedules.schedule(hall.t))["rounds"]
    assert len(planned) == (5 if format == "mixer" else 3)
    for round in planned:
        assert [it["sides"] for it in round["matches"]] == [it["sides"] for it in hall.play_round()]


def test_a_seed_gives_its_own_draw():
    one, same, other = (Clipboard("swiss", 16, seed).draw() for seed in (1, 1, 2))
    assert one == same != other


def test_every_setting_has_its_words():
    assert sorted(it.name for it in words.CHOICES.settings) == sorted(
        HallSettings.__struct_fields__
    )


def test_the_browsers_cut_down_library_pairs_as_the_whole_one_does(tmp_path):
    shutil.copytree(Path(find_spec("networkx").origin).parent, tmp_path / "networkx")
    slim_networkx.slim(tmp_path / "networkx")
    program = "from texas42.tournament.matching import cheapest; import networkx as nx;"
    program += "print(cheapest(range(21), lambda a, b: a * b % 13)); nx.DiGraph"
    ran = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert ran.stdout.strip() == str(matching.cheapest(range(21), lambda a, b: a * b % 13))
    assert "has no attribute 'DiGraph'" in ran.stderr
