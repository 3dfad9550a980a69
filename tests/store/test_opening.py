"""Opening a database: new, old, too new, damaged, or somebody else's."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from texas42.store import Entry, Store, StoreError, locate, schema

OPEN = "import sys; from texas42.store import Store; Store.open(*sys.argv[1:]).close()"
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{latest}"

def upgrade():
    op.create_table("trophies", sa.Column("id", sa.Text))
    {then}
"""


def add_migration(tmp_path, monkeypatch, then):
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    text = NEXT_MIGRATION.format(latest=schema.revisions()[-1], then=then)
    (migrations / "versions" / "9999_trophies.py").write_text(text)
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)


def saved_game(folder, database):
    with Store.open(folder, database) as store:
        return asyncio.run(store.create_table("game", "ann", entries=[Entry({"n": 1})])).id


def test_processes_starting_together_make_one_database(tmp_path, database):
    command = [sys.executable, "-c", OPEN, tmp_path, database or ""]
    starts = [subprocess.Popen(command) for _ in range(3)]
    assert [start.wait() for start in starts] == [0, 0, 0]
    assert schema.revision_of(locate(tmp_path, database)) == schema.revisions()[-1]
    assert not (tmp_path / "backups").exists()


def test_a_current_database_opens_without_the_slow_imports(tmp_path):
    saved_game(tmp_path, None)
    check = "; assert not {'alembic', 'sqlalchemy', 'psycopg'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", OPEN + check, tmp_path], check=True)


def test_sqlite_flushes_every_commit(tmp_path):
    with Store.open(tmp_path) as store, store.database.session() as db:
        assert (db.row("PRAGMA journal_mode"), db.row("PRAGMA synchronous")) == (("wal",), (2,))


def test_an_older_database_is_backed_up_and_then_migrated(tmp_path, database, monkeypatch):
    table, before = saved_game(tmp_path, database), schema.revisions()[-1]
    add_migration(tmp_path, monkeypatch, "pass")
    with Store.open(tmp_path, database) as store:
        assert asyncio.run(store.load(table))[1][0].body == {"n": 1}
        assert schema.revision_of(store.database) == "9999"
    (backup,) = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("SELECT * FROM texas42_version").fetchall() == [(before,)]
        assert db.execute("SELECT id FROM tables").fetchall() == [(table,)]


def test_a_migration_that_fails_changes_nothing(tmp_path, database, monkeypatch):
    saved_game(tmp_path, database)
    add_migration(tmp_path, monkeypatch, "raise ZeroDivisionError")
    with pytest.raises(ZeroDivisionError):
        Store.open(tmp_path, database)
    with locate(tmp_path, database).session() as db:
        assert "trophies" not in db.table_names()


def test_a_newer_database_is_refused_untouched(tmp_path, database):
    saved_game(tmp_path, database)
    with locate(tmp_path, database).session() as db:
        db.run("UPDATE texas42_version SET version_num = '9999'")
    before = {path: path.read_bytes() for path in tmp_path.glob("*.db")}
    with pytest.raises(StoreError, match="newer Texas 42"):
        Store.open(tmp_path, database)
    assert before == {path: path.read_bytes() for path in tmp_path.glob("**/*.db")}
    with locate(tmp_path, database).session() as db:
        assert db.rows("SELECT * FROM texas42_version") == [("9999",)]


def test_another_programs_database_is_refused_untouched(tmp_path, database):
    (tmp_path / "texas42.db").touch()
    with locate(tmp_path, database).session() as db:
        db.run("CREATE TABLE recipes (name TEXT)")
    with pytest.raises(StoreError, match="some other program"):
        Store.open(tmp_path, database)
    with locate(tmp_path, database).session() as db:
        assert db.table_names() == {"recipes"}


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Dear diary, " * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
    ],
    ids=["not a database", "cut short", "overwritten"],
)
def test_a_damaged_file_is_refused_untouched(tmp_path, damage):
    saved_game(tmp_path, None)
    file = tmp_path / "texas42.db"
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    with pytest.raises(StoreError, match="damaged"):
        Store.open(tmp_path)
    assert file.read_bytes() == damaged


@pytest.mark.parametrize("url", ["games", "mysql://", "sqlite://", "postgresql://a:hush@[oops"])
def test_a_bad_address_is_explained_without_its_password(tmp_path, url):
    with pytest.raises(StoreError, match="looks like postgresql://") as refusal:
        Store.open(tmp_path, url)
    assert "hush" not in refusal.value.message


def test_a_database_that_is_not_there_is_named(tmp_path, postgres):
    url = postgres.url("nowhere")
    with pytest.raises(StoreError, match='"nowhere" does not exist') as refusal:
        Store.open(tmp_path, url)
    assert url.split(":")[2].split("@")[0] not in refusal.value.message


def test_a_file_is_not_a_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="is a file"):
        Store.open(tmp_path / "file")
