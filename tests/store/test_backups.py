"""Backing up and restoring, within a database and from one kind to the other."""

import asyncio
import os
import sqlite3
from pathlib import PureWindowsPath

import pytest

from texas42.app.store import Entry, Outcome, StoreError
from texas42.server.store import Store, backups, locate
from texas42.server.store.sqlite import uri

pytestmark = pytest.mark.anyio


async def test_a_backup_taken_during_play_is_of_one_moment(store, tmp_path):
    tables = [(await store.create_table("game", "ann")).id for _ in range(20)]
    file, moves = tmp_path / "backup.db", 0

    async def move():
        nonlocal moves
        entries, summary = [Entry({})] * 30, {"entries": (moves + 1) * 30}
        await asyncio.gather(
            *(store.commit(t, version=moves * 30, entries=entries, summary=summary) for t in tables)
        )
        moves += 1

    for _ in range(3):
        await move()
    backing_up = asyncio.create_task(asyncio.to_thread(backups.back_up, store.database, file))
    while not backing_up.done():
        await move()
    await backing_up
    with Store.open(tmp_path, f"sqlite:///{file}") as copy:
        for table in tables:
            row, entries = await copy.load(table)
            assert row.version == row.summary["entries"] == len(entries) >= 90


@pytest.mark.parametrize("into", ["sqlite", "postgres"])
async def test_a_backup_restores_into_either_database(store, tmp_path, into, postgres):
    ann, token = await store.create_player("Ann")
    table = (await store.create_table("game", ann.id, entries=[Entry({"n": 1}, ann.id, "a")])).id
    await store.update_document(ann.id, "progress", lambda _: {"solved": 3})
    backups.back_up(store.database, tmp_path / "backup.db")

    folder, url = tmp_path / "elsewhere", postgres.new_database() if into == "postgres" else None
    with Store.open(folder, url) as there:
        replaced = (await there.create_table("game", "bob")).id
    kept = backups.restore(tmp_path / "backup.db", locate(folder, url), folder)

    with Store.open(folder, url) as there, Store.open(folder, f"sqlite:///{kept}") as before:
        assert await there.player_for(token) == ann
        assert await there.document(ann.id, "progress") == {"solved": 3}
        row, entries = await there.load(table)
        assert entries[0] == (await store.load(table))[1][0]
        assert await there.load(replaced) is None
        assert await before.load(replaced)
        assert await there.commit(table, version=1, entries=[Entry({})]) is Outcome.CONFLICT
        assert await there.commit(table, version=row.version, entries=[Entry({})]) is Outcome.DONE


async def test_a_restore_voids_links_but_finishes_a_merge_that_had_begun(store, tmp_path):
    (ann, token), (phone, its_token) = [await store.create_player(name) for name in ("Ann", "")]
    await store.begin_merge(phone, ann, "Ann")
    await store.sign_out_others(ann.id, token)
    code = await store.create_move_code(ann.id)
    backups.back_up(store.database, tmp_path / "backup.db")
    folder = tmp_path / "elsewhere"
    Store.open(folder).close()
    backups.restore(tmp_path / "backup.db", locate(folder, None), folder)
    with Store.open(folder) as there:
        assert await there.mover(code) is None
        assert await there.departures() == [(phone, ann)]
        assert await there.why_revoked(its_token) == "signed-out"


async def test_a_damaged_database_can_be_restored_over(tmp_path):
    with Store.open(tmp_path) as store:
        table = (await store.create_table("game", "ann")).id
        backups.back_up(store.database, tmp_path / "backup.db")
    (tmp_path / "texas42.db").write_text("scribble " * 1000)
    kept = backups.restore(tmp_path / "backup.db", store.database, tmp_path)
    assert kept.read_text() == "scribble " * 1000
    with Store.open(tmp_path) as store:
        assert await store.load(table)


async def test_a_database_in_use_is_not_restored_over(store, tmp_path):
    table = (await store.create_table("game", "ann")).id
    backups.back_up(store.database, tmp_path / "backup.db")
    with pytest.raises(StoreError, match="Stop every server"):
        backups.restore(tmp_path / "backup.db", store.database, tmp_path)
    assert (await store.load(table))[0].version == 0


@pytest.mark.parametrize("contents", [None, b"", b"Dear diary, " * 500])
async def test_what_is_not_a_backup_restores_nothing(tmp_path, contents):
    with Store.open(tmp_path) as store:
        await store.create_player("Ann")
    before = (tmp_path / "texas42.db").read_bytes()
    if contents is not None:
        (tmp_path / "backup.db").write_bytes(contents)
    with pytest.raises(StoreError, match=r"backup\.db"):
        backups.restore(tmp_path / "backup.db", store.database, tmp_path)
    assert (tmp_path / "texas42.db").read_bytes() == before


async def test_a_backup_overwrites_nothing_and_needs_something_to_copy(tmp_path):
    with pytest.raises(StoreError, match="nothing to back up"):
        backups.back_up(locate(tmp_path, None), tmp_path / "backup.db")
    with Store.open(tmp_path) as store, pytest.raises(StoreError, match="already there"):
        backups.back_up(store.database, tmp_path / "texas42.db")


@pytest.mark.skipif(os.name == "nt", reason="There these would be real places")
@pytest.mark.parametrize(
    "windows", [r"\\nas\share\42.db", r"\\?\UNC\nas\share\42.db", r"C:\Users\Peña\100% #1.db"]
)
def test_sqlite_is_handed_a_windows_path_just_as_it_is(windows, tmp_path, monkeypatch):
    """Here a backslash is only a letter, so the file's name shows what Windows would be given."""
    monkeypatch.chdir(tmp_path)
    sqlite3.connect(uri(PureWindowsPath(windows), "rwc"), uri=True).close()
    assert [file.name for file in tmp_path.iterdir()] == [windows]
