"""The coach over HTTP, against a real server."""

from datetime import date, timedelta

import pytest

from tests.support.crowd import command
from tests.support.server import Server, wait_for
from texas42 import records
from texas42.coach import track
from texas42.coach.puzzles import shipped

BOTS = dict.fromkeys("NEW", "beginner")
ONE_MARK = "Contract: S 1m fours\nS: 4-4 6-4 5-4 4-0 6-6 5-5 3-3\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach")) as running:
        yield running


@pytest.fixture
def ann(server):
    return server.player("Ann")


def get(player, path, **query):
    return player.get(f"/api{path}", params=query).raise_for_status().json()


def post(player, path, **body):
    return player.post(f"/api{path}", json=body).raise_for_status().json()


def new_table(player, **setup):
    return "/tables/" + post(player, "/tables", bots=BOTS, seat="S", **setup)["id"]


def my_turn(player, table):
    return wait_for(lambda: (view := get(player, table))["turn"] in ("S", None) and view)


def send(player, table, view, action=None):
    return post(player, f"{table}/actions", **command(view, action))


def finish_hand(player, table):
    while (view := my_turn(player, table))["turn"]:
        send(player, table, view)
    return view


def test_help_at_a_table_is_the_same_as_for_the_seats_hand_alone(ann):
    table = new_table(ann, record=ONE_MARK)
    before = my_turn(ann, table)
    hint = post(ann, f"{table}/hint")
    assert hint == post(ann, "/hint", record=ann.get(f"/api{table}/record").text)
    assert get(ann, f"{table}/tracker")["trumps"] == ["4-3", "4-2", "4-1"]
    assert post(ann, f"{table}/warning") == {"warn": False, "message": None, "hint": None}
    assert post(ann, f"{table}/warning", action="four-blank")["warn"]
    assert not post(ann, f"{table}/warning", action=hint["action"])["warn"]
    assert get(ann, table)["version"] == before["version"]


def test_help_is_refused_to_a_watcher_and_where_the_table_forbids_it(server, ann):
    table, strict = new_table(ann), new_table(ann, settings={"hints": False})
    for player, where, code in ((server.player(), table, "not-seated"), (ann, strict, "no-hints")):
        assert player.post(f"/api{where}/hint").json()["code"] == code
        assert player.post(f"/api{where}/warning", json={"action": "30"}).json()["code"] == code
        assert player.get(f"/api{where}/tracker").json()["code"] == code
    assert server.client().post(f"/api{table}/hint").status_code == 401


def test_a_hand_is_reviewed_in_pieces_and_only_once_it_is_over(ann):
    table = new_table(ann, seed=4)
    assert ann.get(f"/api{table}/review").status_code == 404
    over = finish_hand(ann, table)
    send(ann, table, over, "shake")
    assert ann.get(f"/api{table}/review", params={"hand": 2}).status_code == 404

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


def test_trying_again_gives_credit_or_shows_the_punishment(ann):
    record = post(ann, "/review", record=ONE_MARK + "Play: 4-0")["record"]
    wrong = post(ann, "/review/try", record=record, step=0, action="4-0")
    assert wrong["mistake"]
    assert wrong["punishment"]["scene"]["result"]["made"] is False
    assert wrong["best"] in wrong["punishment"]["instead"]
    assert wrong["tracker"]["trumps"] == ["4-3", "4-2", "4-1"]
    right = post(ann, "/review/try", record=record, step=0, action=wrong["best"])
    assert (right["verdict"], right["punishment"]) == ("best", None)


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/hint", {"record": ""}, None),
        ("/hint", {"record": ONE_MARK, "step": 3}, "no-such-step"),
        ("/hint", {"record": "Contract: S 30 fours"}, "hand-unknown"),
        ("/review", {"record": ONE_MARK, "hand": 2}, "no-such-hand"),
        ("/review", {"record": "Contract: S 30 fours\nS: 9-5"}, "no-such-domino"),
        ("/review/step", {"record": ONE_MARK, "step": 0}, "no-such-step"),
        ("/review/try", {"record": ONE_MARK, "step": 0, "action": "0-0"}, "not-in-hand"),
        ("/daily", {"day": "9999-01-01"}, "no-such-day"),
        ("/daily", {"day": "0001-01-01"}, "no-such-day"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(ann, path, body, code):
    answer = ann.post(f"/api{path}", json=body)
    assert answer.status_code == 422
    assert code in (None, answer.json()["code"])


@pytest.mark.parametrize(
    "record",
    [
        "Contract: N 31\nResult: made",
        "Rules: tournament\nShaker: N\nBids: pass pass pass pass",
        "Shaker: N\nBids: 30",
        "Contract: S 1m fours\nS: 4-4 6-4 5-4 4-3 4-2 6-6 5-5\nPlay: lay-down",
    ],
)
def test_any_part_of_a_hand_has_an_outline(ann, record):
    outline = post(ann, "/review", record=record)
    assert len(outline["scenes"]) == len(outline["steps"]) + 1
    assert outline["yours"] is None
    for step in outline["todo"].get("S", ()):
        assert not post(ann, "/review/step", record=outline["record"], step=step)["mistake"]


def test_puzzles_hide_their_answers_and_rate_only_a_first_try(ann):
    asked = get(ann, "/puzzles/next", theme="giving-count")
    assert asked == get(ann, "/puzzles/next", theme="giving-count")
    assert asked["scene"]["shown"] == {}
    assert asked["tracker"] == track(shipped()[asked["id"]].view).as_json()
    puzzle, path = shipped()[asked["id"]], f"/puzzles/{asked['id']}/answer"
    assert ann.post(f"/api{path}", json={"action": "pass"}).status_code == 422

    wrong = post(ann, path, action=str(puzzle.options[-1].action))
    assert not wrong["right"]
    assert wrong["change"] < 0
    assert wrong["punishment"]["scene"]["result"]["winner"] != puzzle.view.seat.side
    again = post(ann, path, action=wrong["hint"]["action"])
    assert (again["right"], again["change"]) == (True, 0)

    following = get(ann, "/puzzles/next")["id"]
    assert post(ann, f"/puzzles/{following}/answer", action=str(shipped()[following].answer))[
        "right"
    ]
    overview = get(ann, "/puzzles")
    assert (overview["learner"]["tried"], sum(t["solved"] for t in overview["themes"])) == (2, 1)
    assert ann.get("/api/puzzles/nothing").status_code == 404


def test_the_deal_of_the_day_is_the_same_for_all_and_compared_only_when_played(server, ann):
    day = (date.today() - timedelta(days=1)).isoformat()
    assert get(ann, "/daily", day=day)["status"] == "new"
    endings = []
    for player in (ann, server.player("Bo")):
        started = post(player, "/daily", day=day)
        assert (started["status"], started["champion"]) == ("playing", None)
        assert started["streak"] == 0
        table = f"/api/tables/{started['table']}"
        assert player.put(f"{table}/seats/E/bot", json={"level": "beginner"}).status_code == 422
        assert player.patch(table, json={"settings": {"take_backs": True}}).status_code == 422
        assert post(player, "/daily", day=day)["table"] == started["table"]
        finish_hand(player, f"/tables/{started['table']}")
        endings.append(get(player, "/daily", day=day))
    mine, theirs = endings
    assert (mine["status"], mine["streak"]) == ("done", 1)
    assert (mine["you"], mine["champion"]) == (theirs["you"], theirs["champion"])
    deals = {records.parse(mine[who]["record"]).rounds[0].deal for who in ("you", "champion")}
    assert len(deals) == 1


def test_progress_leaves_out_hands_with_hints_or_take_backs(ann):
    table = new_table(ann)
    my_turn(ann, table)
    get(ann, f"{table}/tracker")
    honest = finish_hand(ann, table)

    hinted = new_table(ann)
    my_turn(ann, hinted)
    post(ann, f"{hinted}/hint")
    finish_hand(ann, hinted)

    undone = new_table(ann)
    view = my_turn(ann, undone)
    send(ann, undone, view)
    send(ann, undone, my_turn(ann, undone), "take-back")
    finish_hand(ann, undone)

    before = get(ann, "/progress")
    assert (before["hands"], before["left_out"], before["waiting"]) == (1, 2, 1)
    assert before["won"] == (honest["result"]["winner"] == "NS")
    assert before["bids"]["taken"] == (honest["bidder"] == "S")
    after = post(ann, "/progress/review")
    assert after == post(ann, "/progress/review") == get(ann, "/progress")
    (point,) = after["series"]
    assert (after["waiting"], f"/tables/{point['table']}") == (0, table)
    assert after["lost"] == {"lately": point["lost"], "before": None}

    send(ann, table, honest, "take-back")
    finish_hand(ann, table)
    assert get(ann, "/progress")["series"] == []
