"""A tournament on a server: its director, its tables, its followers, its pads and its file."""

import base64
import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.hall import Director, names, teams
from tests.support.pads import Keeper
from tests.support.saving import carry, edited, get, offer, save
from tests.support.tables import House
from texas42.app.saving import file
from texas42.server.store import backups, locate
from texas42.tournament import changes, reports, storing


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with House(tmp_path_factory.mktemp("hall")) as house:
        yield house


def report(hall, table, key, match, *games, id="one", **more):
    body = {"id": id, "key": key, "match": match["id"], "games": games} | more
    return hall.guest.house.http.post(f"{hall.path}/tables/{table}/reports", json=body)


def test_a_whole_event_with_only_the_fields_of_the_manual(house):
    ann = house.guest()
    view = ann.post(
        "/api/tournaments", title="Fair", format="swiss", entrants=[*"ABCDE"], rounds=2
    ).json()
    path = f"/api/tournaments/{view['id']}/changes"
    assert (view["status"], view["matches"], len(view["standings"])) == ("entering", [], 5)
    for round in (1, 2):
        view = ann.post(path, id=f"draw {round}", type="draw").json()
        assert ann.post(path, id=f"draw {round}", type="draw").json() == view
        for match in view["matches"][-2:]:
            assert (match["round"], match["marks"], view["status"]) == (round, None, "playing")
            view = ann.post(
                path, id=match["id"], type="result", match=match["id"], marks=[7, 4]
            ).json()
    house.restart()
    assert get(ann, f"/tournaments/{view['id']}") == view
    assert (view["status"], sum(row["won"] for row in view["standings"])) == ("over", 4)
    assert [it["title"] for it in get(ann, "/tournaments")["tournaments"]] == ["Fair"]


def test_others_may_follow_and_only_follow(house):
    hall = Director(house.guest(), "knockout", 4)
    hall.draw()
    other = Director(house.guest(), id=hall.id)
    assert other.send("finish").status_code == other.guest.get(hall.path).status_code == 404
    assert other.guest.post(f"{hall.path}/cards").status_code == 404
    board = house.http.get(f"{hall.path}/board").json()
    assert house.http.get(f"{hall.path}/board?unless={board['version']}").status_code == 204
    assert (
        house.http.get(f"{hall.path}/entrants/3").json()["entrant"]["says"]
        == "Table 1, against T1."
    )
    hall.change("discard")
    assert house.http.get(f"{hall.path}/board").status_code == 404


def test_a_correction_that_needs_a_choice_is_a_409_with_the_choices(house):
    hall = Director(house.guest(), "knockout", 4)
    slip = hall.play_round()[0]
    hall.draw()
    answer = hall.send("result", match=slip["id"], marks=[0, 7])
    assert (answer.status_code, answer.json()["choices"][0]["later"]) == (409, "redraw")
    assert answer.json()["affects"] == ["Round 2: T1 against T2 (not played yet)"]


def test_a_card_reports_only_its_own_tables_present_match(house):
    hall = Director(house.guest(), "round-robin", 4)
    keys, (first, second) = hall.keys(), hall.draw()
    assert keys == hall.keys()
    assert keys[1] not in hall.guest.get(hall.path).text + house.http.get(f"{hall.path}/board").text
    assert report(hall, 2, keys[1], second, [7, 0]).status_code == 403
    assert report(hall, 1, keys[1], second, [7, 0]).status_code == 409
    assert report(hall, 1, keys[1], first, [7, 2]).json()["match"]["marks"] == [7, 2]
    hall.result(second, 7, 0)
    hall.draw()
    before = hall.view()
    assert report(hall, 1, keys[1], first, [7, 2]).status_code == 200
    assert report(hall, 1, keys[1], first, [7, 2], id="other phone").status_code == 200
    assert report(hall, 1, keys[1], first, [2, 7], id="late").json()["code"] == "not-this-match"
    assert hall.view() == before
    hall.guest.request("DELETE", f"{hall.path}/cards")
    assert house.http.get(f"{hall.path}/tables/1?key={keys[1]}").status_code == 403
    assert hall.keys()[1] != keys[1]


def test_a_phone_mends_its_own_slip_and_the_director_settles_a_disagreement(house):
    hall = Director(house.guest(), "round-robin", 3)
    key, [match] = hall.keys()[1], hall.draw()
    report(hall, 1, key, match, [7, 2], id="a", phone="Ann's")
    report(hall, 1, key, match, [7, 3], id="b", phone="Ann's")
    assert (hall.view()["matches"][0]["marks"], hall.view()["disputes"]) == ([7, 3], [])
    assert report(hall, 1, key, match, [3, 7], id="c", phone="Bo's").json()["match"]["disputed"]
    assert len(hall.view()["disputes"][0]["versions"]) == 2
    assert hall.send("draw").json()["code"] == "disputed"
    view = hall.change("settle", match=match["id"], version=1)
    assert (view["matches"][0]["marks"], view["disputes"]) == ([3, 7], [])
    assert report(hall, 1, key, match, [7, 3], id="b", phone="Ann's").json()["match"]["marks"] == [
        3,
        7,
    ]
    assert hall.view()["disputes"] == []


def test_64_tables_behind_one_address_report_at_once_and_twice(house):
    hall = Director(house.guest(), "knockout")
    hall.keys()  # While there is only one QR code to draw.
    hall.change("enter", entrants=teams(128))
    matches = hall.draw()
    row, entries = house.run(house.store.load, hall.id)
    t, version = storing.read([it.body for it in entries], {}), row.version
    keys = {table: reports.table_key(t, table) for table in range(1, 65)}
    with ThreadPoolExecutor(16) as phones:
        sent = phones.map(
            lambda it: report(hall, it["table"], keys[it["table"]], it, [7, 1]), matches * 2
        )
        assert {answer.status_code for answer in sent} == {200}
    assert (hall.open(), hall.view()["version"]) == ([], version + 64)


def test_a_mended_name_or_result_shows_at_once_in_matches_already_shown(house):
    hall = Director(house.guest(), "swiss", ["Ann", "Bo", "Cy", "Di"])
    match = hall.draw()[0]
    hall.result(match, 7, 1)
    assert hall.result(match, 7, 2)["matches"][0]["marks"] == [7, 2]
    view = hall.change("entrant", entrant=names(match)[0], name="Flo")
    assert view["matches"][0]["says"].startswith("Flo beat")
    house.restart()
    assert hall.view() == view


def test_a_backup_restored_plays_on_with_the_same_cards(tmp_path):
    with House(tmp_path / "before") as house:
        hall = Director(house.guest(), "pools", 6)
        hall.play_round()
        keys, matches = hall.keys(), hall.draw()
        backups.back_up(house.store.database, tmp_path / "backup.db")
    backups.restore(tmp_path / "backup.db", locate(tmp_path, None), tmp_path)
    with House(tmp_path) as hall.guest.house:
        assert hall.open() == matches
        assert report(hall, 1, keys[1], matches[0], [7, 0]).json()["match"]["marks"] == [7, 0]
        hall.guest.house.restart()
        assert (hall.open(), hall.view()["damaged"]) == (matches[1:], 0)
        assert hall.play_out()["status"] == "over"


def test_two_servers_on_one_database_see_each_others_changes(tmp_path):
    with House(tmp_path) as one, House(tmp_path) as other:
        here = Director(one.guest(), "swiss", 4)
        there = Director(type(here.guest)(other, here.guest.token), id=here.id)
        first, second = here.draw()
        there.result(first, 7, 0)
        here.result(second, 7, 1)
        assert here.view() == there.view()
        there.undo()
        assert here.open() == [second]


def helper_of(hall, guest):
    key = hall.guest.post(f"{hall.path}/invitation").json()["link"].partition("#")[2]
    assert guest.post(f"{hall.path}/helpers", key="guess").status_code == 403
    assert guest.post(f"{hall.path}/helpers", key=key).json()["yours"] is False
    return Director(guest, id=hall.id), key


def test_a_helper_runs_it_until_dismissed(house):
    hall = Director(house.guest(), "knockout", 4)
    helper, key = helper_of(hall, house.guest("Bo"))
    assert len(helper.draw()) == 2
    assert [it["yours"] for it in get(helper.guest, "/tournaments")["tournaments"]] == [False]
    assert (
        helper.send("discard").status_code
        == helper.guest.post(f"{hall.path}/invitation").status_code
        == 403
    )
    assert hall.guest.request("DELETE", f"{hall.path}/helpers").json()["helpers"] == 0
    assert helper.send("finish").status_code == 404
    assert helper.guest.post(f"{hall.path}/helpers", key=key).status_code == 403
    assert get(helper.guest, "/tournaments")["tournaments"] == []


def test_merging_carries_a_director_and_a_helper_and_deleting_takes_the_tournament(house):
    hall = Director(house.guest(), "knockout", 4)
    helper, _ = helper_of(hall, house.guest("Bo"))
    for former, yours in ((helper, False), (hall, True)):
        heir = house.guest("Heir")
        heir.post("/api/players/me/merge", token=former.guest.token).raise_for_status()
        assert Director(heir, id=hall.id).view()["yours"] is yours
    assert get(heir, "/players/me/holdings")["tournaments"] == 1
    heir.request("DELETE", "/api/players/me").raise_for_status()
    assert house.http.get(f"{hall.path}/board").status_code == 404


def keeper_of(guest, answer):
    keeper = Keeper.__new__(Keeper)
    keeper.guest, keeper.path = guest, f"/api/pads/{answer.raise_for_status().json()['id']}"
    return keeper


def test_a_matchs_pad_has_its_names_and_rules_and_feeds_it(house):
    entrants = ["Ann & Bo", {"name": "Aces", "players": ["Cy", "Ann"]}, "Kings", "Jacks"]
    hall = Director(
        house.guest(),
        "knockout",
        [entrants[0], *entrants[2:], entrants[1]],
        rules="family game=2m",
        best_of=3,
    )
    match = hall.draw()[0]
    pad = keeper_of(hall.guest, hall.guest.post(f"{hall.path}/matches/{match['id']}/pad"))
    assert (
        keeper_of(hall.guest, hall.guest.post(f"{hall.path}/matches/{match['id']}/pad")).path
        == pad.path
    )
    assert pad.view()["names"] == {"N": "Ann 1", "E": "Cy", "S": "Bo", "W": "Ann 2"}
    assert pad.view()["rules"] == "family game=2m"
    assert pad.write("N 2m made")["sent"].endswith("so far.")
    won = pad.write("E 30 made", "E 2m set")
    assert hall.match_of("Aces")["games"] == [[2, 0], [2, 1]]
    assert (hall.match_of("Aces")["winner"], won["match_over"], won["calls"]) == (0, True, [])
    pad.change("undo", target=won["undo"]["target"])
    assert hall.match_of("Aces")["marks"] is None
    hall.change("result", match=match["id"], games=[[0, 2], [0, 2]])
    assert get(hall.guest, f"{pad.path[4:]}/match")["says"].startswith(
        "The director has another result: Aces beat Ann & Bo"
    )
    assert "disagree" in pad.write("E 2m set")["sent"]
    assert hall.match_of("Aces")["winner"] == 1
    assert hall.id.encode() not in save(hall.guest)


def test_a_tables_pad_ends_its_match_at_the_call(house):
    hall, bo = Director(house.guest(), "mixer", 4, minutes=20), house.guest("Bo")
    [match], key = hall.draw(), hall.keys()[1]
    pad = keeper_of(bo, bo.post(f"{hall.path}/tables/1/pad", key=key, match=match["id"]))
    assert [pad.view()["names"][seat] for seat in "NSEW"] == names(match)
    pad.write("N 30 made")
    pad.change("time")
    pad.write("E 30 made")
    assert hall.open()
    pad.write("E 2m made")
    assert (hall.view()["matches"][0]["marks"], hall.view()["matches"][0]["called"]) == (
        [1, 3],
        True,
    )


def test_a_matchs_pad_tells_the_time_and_says_when_its_match_has_gone(house):
    hall, bo = Director(house.guest(), "knockout", 4, minutes=20), house.guest("Bo")
    match, key = hall.draw()[0], hall.keys()[1]
    pad = keeper_of(bo, bo.post(f"{hall.path}/tables/1/pad", key=key, match=match["id"]))

    def news():
        return bo.get(f"{pad.path}/match").json()

    assert pad.view()["sides"] == {"NS": "T1 1 and T1 2", "EW": "T4 1 and T4 2"}
    assert news() == {"says": "", "clock": "", "table": 1, "directing": False}
    hall.change("clock", do="start")
    house.clock.now += 19 * 60 + 1
    assert news()["clock"] == "1 minute left."
    house.clock.now += 59
    assert news()["clock"].startswith("Time is up. At the call, finish the hand")
    hall.change("swap", entrants=["T1", "T2"])
    assert "no longer in the draw" in pad.write("N 4m made", "N 3m made")["sent"]
    assert (pad.view()["winner"], len(hall.open())) == ("NS", 2)
    assert hall.guest.get(f"{pad.path}/match").status_code == 404


def test_a_pad_can_be_watched_by_its_link(house):
    pad = Keeper(house.guest())
    assert house.guest().post(f"{pad.path}/link").status_code == 404
    path = (
        "/api/watched-pads/" + pad.guest.post(f"{pad.path}/link").json()["link"].rpartition("/")[2]
    )
    version = pad.write("N 30 made")["version"]
    assert house.http.get(path).json()["score"] == {"NS": 1, "EW": 0}
    assert house.http.get(f"{path}?unless={version}").status_code == 204
    pad.change("discard")
    assert house.http.get(path).status_code == house.http.get(f"{path}x").status_code == 404


def test_only_its_keeper_cancels_a_pads_links_and_a_new_one_revives_none(house):
    pad = Keeper(house.guest())

    def link():
        return pad.guest.post(f"{pad.path}/link").json()["link"].rpartition("/")[2]

    def looks(*codes):
        return [house.http.get(f"/api/watched-pads/{code}").status_code for code in codes]

    old = link(), link()
    assert house.guest().request("DELETE", f"{pad.path}/link").status_code == 404
    assert looks(*old) == [200, 200]
    assert pad.guest.request("DELETE", f"{pad.path}/link").status_code == 204
    assert looks(*old, link()) == [404, 404, 200]


def test_cancelling_the_cards_stops_the_pads_opened_by_them(house):
    hall, bo = Director(house.guest(), "knockout", 4), house.guest("Bo")
    (first, second), key = hall.draw(), hall.keys()[1]
    his = keeper_of(bo, bo.post(f"{hall.path}/tables/1/pad", key=key, match=first["id"]))
    own = keeper_of(hall.guest, hall.guest.post(f"{hall.path}/matches/{second['id']}/pad"))
    house.clock.now += 1
    hall.guest.request("DELETE", f"{hall.path}/cards")
    cy, key = house.guest("Cy"), hall.keys()[1]
    assert "cards have been cancelled" in his.write("N 4m made", "N 3m made")["sent"]
    own.write("N 4m made", "N 3m made")
    assert hall.open() == [first]
    house.clock.now += 1
    fresh = keeper_of(cy, cy.post(f"{hall.path}/tables/1/pad", key=key, match=first["id"]))
    fresh.write("N 4m made", "N 3m made")
    assert hall.open() == []


def test_club_nights_add_up_to_a_ladder_and_the_regulars(house):
    ann = house.guest()
    for season, people in (
        ("Fall", "Ann Bo Cy Di"),
        ("Spring", "Ann Bo Cy Di"),
        ("spring", "ANN Bo Cy Flo"),
    ):
        house.clock.now += 86400
        night = Director(ann, "mixer", people.split(), season=season)
        night.play_out(
            lambda match: [7, 1] if "ann" in map(str.lower, match["sides"][0]) else [1, 7]
        )
    ladder = get(ann, "/ladder")
    assert (ladder["seasons"], ladder["nights"]) == (["spring", "Fall"], 2)
    rows = [(row["name"], row["place"], row["nights"], row["won"]) for row in ladder["rows"]]
    assert rows == [
        ("ANN", 1, 2, 6),
        ("Bo", 2, 2, 2),
        ("Cy", 2, 2, 2),
        ("Di", 4, 1, 1),
        ("Flo", 4, 1, 1),
    ]
    assert ann.get("/api/ladder.csv?season=fall").text.splitlines()[1] == "Ann,1,1,3,0,0,21,3,7.0"
    regulars = [
        (it["name"], it["times"], it["last_time"]) for it in get(ann, "/entrants")["players"]
    ]
    assert regulars[2:] == [("Cy", 3, True), ("Di", 2, False), ("Flo", 1, True)]


def test_no_cell_runs_as_a_formula(house):
    hall = Director(
        house.guest(),
        "pools",
        [{"name": name, "division": "=A"} for name in ("=1+1", "@x", "Peña;-2")],
    )
    hall.play_out(lambda match: [7, 4])
    for of in ("standings", "matches"):
        text = hall.guest.get(f"{hall.path}/results.csv?of={of}").content.decode("utf-8-sig")
        cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
        assert {"'=1+1", "Peña;'-2"} <= set(cells)
        assert not [cell for cell in cells if cell.startswith(("=", "@", "+", "-"))]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheets_file_is_read(house, encoding):
    def read(data):
        return (
            house.guest()
            .post("/api/entrants/read", format="mixer", data=base64.b64encode(data).decode())
            .json()
        )

    assert read("Name;Paid\r\nPeña;x\r\nZoë;\r\n".encode(encoding))["entrants"] == [
        {"name": "Peña"},
        {"name": "Zoë"},
    ]
    assert "save it as CSV" in read(b"PK\3\4\0\0" + bytes(range(256)))["message"]


def test_a_tournament_may_be_larger_than_any_game_or_pad(house, monkeypatch):
    hall = Director(house.guest(), "round-robin", 12)
    hall.play_round()
    monkeypatch.setattr(file, "LARGEST_PART", 1000)
    assert len(save(hall.guest)) > 1500
    assert carry(hall.guest, house.guest(), "tournaments") == {"added": 1}


def test_a_full_log_of_tables_reports_would_fit_in_the_file(house):
    house.clock.now += 0.1234567
    hall = Director(house.guest(), "round-robin", 4, best_of=3)
    keys, before = hall.keys(), len(save(hall.guest))
    for match in hall.draw():
        for played in (1, 2, 3):
            table, games = match["table"], [[7, 4], [4, 7], [7, 4]][:played]
            report(hall, table, keys[table], match, *games, id=f"{played:024}", phone="Ann's")
    assert hall.open() == []
    each = (len(save(hall.guest)) - before) / 6
    assert each * changes.MAX_ENTRIES < file.LARGEST_TOURNAMENT


def test_a_tournament_goes_to_another_host_and_back(house, tmp_path):
    hall = Director(house.guest(), "pools", 6)
    hall.play_round()
    key = hall.keys()[1]
    helper_of(hall, house.guest())
    assert b"access" not in save(hall.guest)
    with House(tmp_path) as away:
        there = away.guest()
        assert carry(hall.guest, there, "tournaments") == {"added": 1}
        copy = Director(there, id=get(there, "/tournaments")["tournaments"][0]["id"])
        assert copy.view()["standings"] == hall.view()["standings"]
        copy.play_round()
        assert carry(hall.guest, there, "tournaments") == {"already": 1}
        assert carry(there, hall.guest, "tournaments") == {"further": 1}
        assert (hall.view()["matches"], hall.keys()[1]) == (copy.view()["matches"], key)
        hall.draw()
        copy.change("finish")
        assert carry(there, hall.guest, "tournaments") == {"both": 1}
        copy.change("discard")
        assert carry(hall.guest, there, "tournaments") == {"added": 1, "removed": 1}

        def spoil(saved):
            saved["tournaments"][0]["log"][1]["matches"][0]["slot"] = "final-x"

        answer = offer(away.guest(), edited(save(hall.guest), spoil))
        assert (answer.status_code, answer.json()["code"]) == (422, "damaged-file")
