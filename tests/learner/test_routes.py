"""The coach, lessons and practice over HTTP."""

import pytest

from tests.support.tables import BOTS, House, hand_over, play, refusal
from texas42 import records
from texas42.coach import track
from texas42.coach.lessons import drill
from texas42.coach.puzzles import shipped

ONE_MARK = "Contract: S 1m fours\nS: 4-4 6-4 5-4 4-0 6-6 5-5 3-3\n"


@pytest.fixture
def ann(tmp_path):
    with House(tmp_path) as house:
        yield house.guest()


def get(player, path, **query):
    return player.request("GET", f"/api{path}", params=query).raise_for_status().json()


def post(player, path, **body):
    return player.post(f"/api{path}", **body).raise_for_status().json()


def answer(player, path, *answers):
    return post(player, path, answers=answers)


def new_table(player, **setup):
    return "/tables/" + player.open(bots=BOTS, seat="S", **setup)


def test_help_at_a_table_is_the_same_as_for_the_seats_hand_alone(ann):
    table = new_table(ann, record=ONE_MARK)
    before = ann.my_turn()
    hint = post(ann, f"{table}/hint")
    assert hint == post(ann, "/hint", record=ann.get(f"/api{table}/record").text)
    assert get(ann, f"{table}/tracker")["trumps"] == ["4-3", "4-2", "4-1"]
    assert post(ann, f"{table}/warning") == {"warn": False, "message": None, "hint": None}
    assert post(ann, f"{table}/warning", action="four-blank")["warn"]
    assert not post(ann, f"{table}/warning", action=hint["action"])["warn"]
    assert get(ann, table)["version"] == before["version"]


def test_help_is_refused_to_a_watcher_and_where_the_table_forbids_it(ann):
    table, strict = new_table(ann), new_table(ann, settings={"hints": False})
    for player, where, why in (
        (ann.house.guest("Bo"), table, (422, "not-seated")),
        (ann, strict, (403, "no-hints")),
    ):
        assert refusal(player.post(f"/api{where}/hint")) == why
        assert refusal(player.post(f"/api{where}/warning", action="30")) == why
        assert refusal(player.get(f"/api{where}/tracker")) == why
    assert ann.house.http.post(f"/api{table}/hint").status_code == 401


def test_a_hand_is_reviewed_in_pieces_and_only_once_it_is_over(ann):
    table = new_table(ann, seed=4)
    assert ann.get(f"/api{table}/review").status_code == 404
    over = play(ann, hand_over)
    ann.act("shake")
    assert ann.get(f"/api{table}/review?hand=2").status_code == 404

    outline = get(ann, f"{table}/review")
    assert (outline["hand"], outline["seat"], outline["names"]) == (1, "S", {"S": "Ann"})
    assert outline["yours"] == "S"
    assert len(records.parse(outline["record"]).rounds) == len(outline["hands"]) == 1
    assert len(outline["scenes"]) == len(outline["hindsight"]) == len(outline["steps"]) + 1
    assert set(outline["scenes"][0]["shown"]) == set("NEW")
    assert outline["outcome"] == over["result"]["made"] == outline["hindsight"][-1]["made"]
    for step in outline["todo"]["S"]:
        decision = post(ann, "/review/step", record=outline["record"], step=step)
        assert decision.items() >= outline["steps"][step].items()
        assert decision["scene"]["shown"] == {}
        assert (decision["bidders_chance"] is None) == (step < 4)

    assert (outline["game"], outline["hands"][0]["yours"]) == (outline["record"], "S")
    found = post(ann, "/review/hand", record=outline["game"], hand=1, seat="S")
    choices = sum(outline["steps"][step]["choice"] for step in outline["todo"]["S"])
    assert post(ann, "/review/game", hands=[found, found])["choices"] == 2 * choices
    assert ann.post("/api/review/game", hands=[]).status_code == 422
    assert ann.post("/api/review/hand", record=outline["game"], hand=2, seat="S").status_code == 422


def test_what_the_bids_show_is_told_of_any_legal_auction(ann):
    told = post(ann, "/bids/shown", shaker="S", bids=["pass", "pass", "pass", "30"])["bids"]
    assert [bid["seat"] for bid in told] == list("WNES")
    assert "stuck" in told[-1]["shows"]
    assert ann.post("/api/bids/shown", shaker="S", bids=["31", "30"]).status_code == 422
    assert ann.get("/api/partner?level=wizard").status_code == 422


def test_a_record_is_hinted_and_reviewed_and_tried_again(ann):
    record = post(ann, "/review", record=ONE_MARK + "Play: 4-0")["record"]
    best = post(ann, "/hint", record=record, step=0)["action"]
    assert post(ann, "/review/step", record=record, step=0)["best"] == best
    assert post(ann, "/review/try", record=record, step=0, action=best)["verdict"] == "best"
    late = ann.post("/api/review/step", record=record, step=1)
    assert late.status_code == 422


def test_puzzles_rate_only_a_first_try(ann):
    asked = get(ann, "/puzzles/next", theme="giving-count")
    assert asked == get(ann, "/puzzles/next", theme="giving-count")
    assert asked["tracker"] == track(shipped()[asked["id"]].view).as_json()
    puzzle, path = shipped()[asked["id"]], f"/puzzles/{asked['id']}/answer"
    assert ann.post(f"/api{path}", action="pass").status_code == 422

    wrong = post(ann, path, action=str(puzzle.options[-1].action))
    assert not wrong["right"]
    assert wrong["change"] < 0
    again = post(ann, path, action=wrong["hint"]["action"])
    assert (again["right"], again["change"]) == (True, 0)

    following = get(ann, "/puzzles/next")["id"]
    assert post(ann, f"/puzzles/{following}/answer", action=str(shipped()[following].answer))[
        "right"
    ]
    overview = get(ann, "/puzzles")
    assert (overview["learner"]["tried"], sum(t["solved"] for t in overview["themes"])) == (2, 1)
    assert ann.get("/api/puzzles/nothing").status_code == 404


def test_the_deal_of_the_day_is_the_same_for_all_and_compared_only_when_played(ann):
    day = "2025-04-02"
    assert get(ann, "/daily", day=day)["status"] == "new"
    endings = []
    for player in (ann, ann.house.guest("Bo")):
        started = post(player, "/daily", day=day)
        assert (started["status"], started["champion"]) == ("playing", None)
        assert started["streak"] == 0
        table = f"/api/tables/{started['table']}"
        assert (
            player.request("PUT", f"{table}/seats/E/bot", {"level": "beginner"}).status_code == 422
        )
        assert player.request("PATCH", table, {"settings": {"take_backs": True}}).status_code == 422
        assert post(player, "/daily", day=day)["table"] == started["table"]
        player.table = started["table"]
        play(player, hand_over)
        endings.append(get(player, "/daily", day=day))
    mine, theirs = endings
    assert (mine["status"], mine["streak"]) == ("done", 1)
    assert (mine["you"], mine["champion"]) == (theirs["you"], theirs["champion"])
    deals = {records.parse(mine[who]["record"]).rounds[0].deal for who in ("you", "champion")}
    assert len(deals) == 1


def test_progress_leaves_out_hands_with_hints_or_take_backs(ann):
    table = new_table(ann)
    ann.my_turn()
    get(ann, f"{table}/tracker")
    honest = play(ann, hand_over)

    hinted = new_table(ann)
    ann.my_turn()
    post(ann, f"{hinted}/hint")
    play(ann, hand_over)

    new_table(ann)
    ann.act(ann.my_turn()["legal"][0])
    ann.my_turn()
    ann.act("take-back")
    play(ann, hand_over)

    before = get(ann, "/progress")
    assert (before["hands"], before["left_out"], before["waiting"]) == (1, 2, 1)
    assert before["won"] == (honest["result"]["winner"] == "NS")
    assert before["bids"]["taken"] == (honest["bidder"] == "S")
    after = post(ann, "/progress/review")
    assert after == post(ann, "/progress/review") == get(ann, "/progress")
    (point,) = after["series"]
    assert (after["waiting"], f"/tables/{point['table']}") == (0, table)
    assert after["lost"] == {"lately": point["lost"], "before": None}

    ann.table = point["table"]
    ann.act("take-back")
    play(ann, hand_over)
    assert get(ann, "/progress")["series"] == []


def test_how_far_a_lesson_has_got_is_kept_for_each_player(ann):
    bob = ann.house.guest("Bob")
    answer(ann, "/lessons/tricks/steps/1", "6-5")
    answer(ann, "/lessons/tricks/steps/2", "4-4")
    assert answer(ann, "/lessons/leading/steps/1", "twos")["outcome"] == "wrong"
    answer(ann, "/lessons/leading/steps/1", "fives")

    kept = get(ann, "/lessons")
    _, tricks, leading, *_ = kept["courses"][0]["lessons"]
    assert (tricks["finished"], leading["finished"], leading["reached"]) == (True, False, 1)
    assert (kept["next"], get(bob, "/lessons")["next"]) == ("leading", "the-table")
    assert [idea["id"] for idea in kept["drills"]["missed"]] == ["suit-led"]
    assert get(ann, "/lessons/leading")["reached"] == 1
    assert get(bob, "/lessons/leading")["reached"] == 0


def test_a_missed_drill_is_owed(ann):
    posed = get(ann, "/drills/next", idea="suit-led")
    (wrong,) = set(posed["step"]["options"]) - set(drill("suit-led", posed["seed"]).right)
    assert answer(ann, f"/drills/suit-led/{posed['seed']}", wrong)["outcome"] == "wrong"
    again = get(ann, "/drills/next", idea="suit-led")
    assert again["again"]
    assert again["seed"] != posed["seed"]


def test_a_senseless_answer_is_not_held_against_anyone(ann):
    refused = ann.post("/api/lessons/leading/steps/1", answers=["sixes"])
    assert refusal(refused) == (422, "not-an-answer")
    assert get(ann, "/lessons")["drills"]["missed"] == []
