"""Every release's database still opens, with the same games, pads and progress, and plays on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.saved.answers import kept, within
from tests.support.tables import Guest, House

RELEASES = sorted(Path(__file__).with_name("saved").glob("*.sql"))
assert RELEASES


@pytest.mark.parametrize("dump", RELEASES, ids=lambda dump: dump.stem)
def test_a_saved_database_opens_and_plays_on(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "texas42.db")) as db:
        db.executescript(dump.read_text("utf-8"))
    movers = []
    with House(tmp_path) as house:
        for saved in json.loads(dump.with_suffix(".json").read_text("utf-8")):
            guest = Guest(house, saved["token"], saved["path"].rpartition("/")[2])
            answer = guest.get(saved["path"]).raise_for_status().json()
            assert within(saved["answer"], kept(answer, saved["answer"])) == saved["answer"]
            if answer.get("legal"):
                movers.append((guest, answer))
        assert len(movers) == 2
        for guest, view in movers:
            assert guest.table in [game["id"] for game in guest.get("/api/tables").json()["games"]]
            assert guest.act(view["legal"][0])["version"] == view["version"] + 1
