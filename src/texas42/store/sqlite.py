"""SQLite: one file, in WAL mode, flushed to disk at every commit."""

import sqlite3
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from texas42.store.database import Connection, Database, Row
from texas42.store.errors import StoreError, UnavailableError
from texas42.store.values import Head, Json

if TYPE_CHECKING:
    import sqlalchemy

_PATIENCE = 5.0
# Checking a file reads all of it, so a larger one is trusted until a read fails.
_LARGEST_CHECKED = 20_000_000


class SqliteConnection(Connection):
    def __init__(self, raw: sqlite3.Connection) -> None:
        self._raw = raw
        self._seen: Row | None = None

    def run(self, sql: str, values: Sequence[Any] = ()) -> int:
        return self._raw.execute(sql, values).rowcount

    def rows(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        return self._raw.execute(sql, values).fetchall()

    def begin(self, *, write: bool) -> None:
        self.run("BEGIN IMMEDIATE" if write else "BEGIN")

    def rollback(self) -> None:
        self._raw.rollback()

    def announce(self, sender: str, table_ids: Sequence[str]) -> None:
        """SQLite counts other connections' commits by itself."""

    def publish(self, sender: str, message: Json) -> None:
        """Only one server uses a file, so there is nobody to tell."""

    def changes(self, listener: str) -> list[Head | Json] | None:
        before, self._seen = self._seen, self.row("PRAGMA data_version")
        return [] if before == self._seen else None

    def table_names(self) -> set[str]:
        found = self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name for (name,) in found if not name.startswith("sqlite_")}

    def is_alive(self) -> bool:
        return True

    def close(self) -> None:
        self._raw.close()


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)

    def _open(self, mode: str) -> sqlite3.Connection:
        address = f"{self.path.as_uri()}?mode={mode}"
        return sqlite3.connect(address, uri=True, timeout=_PATIENCE, isolation_level=None)

    def _open_to_write(self) -> sqlite3.Connection:
        raw = self._open("rw")
        raw.execute("PRAGMA journal_mode = WAL")
        raw.execute("PRAGMA synchronous = FULL")
        raw.execute("PRAGMA fullfsync = ON")
        return raw

    def connect(self) -> Connection:
        return SqliteConnection(self._open_to_write())

    def inspect(self) -> Connection:
        if not self.path.exists():
            self.path.touch(mode=0o600)
        raw = self._open("ro")
        try:
            small = self.path.stat().st_size < _LARGEST_CHECKED
            if small and raw.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self._damaged()
        except BaseException:
            raw.close()
            raise
        return SqliteConnection(raw)

    def explain(self, error: BaseException) -> StoreError | None:
        if isinstance(error, OSError):
            return StoreError(f"{self.path} cannot be used: {error.strerror}.")
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return self._damaged()
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return UnavailableError("Nothing can be saved just now: the disk may be full.")
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
                return UnavailableError("Another program is holding the saved games just now.")
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
                return UnavailableError("The file of saved games cannot be opened for writing.")
        return None

    def _damaged(self) -> StoreError:
        return StoreError(
            f"{self.path} is damaged, or is not a database. It has been left as it is. "
            "Restore a backup with `texas42 restore FILE`, or move it aside to start afresh."
        )

    def setup_lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(self.path.with_name("setup.lock"))

    def engine(self) -> "sqlalchemy.Engine":
        import sqlalchemy

        engine = sqlalchemy.create_engine(
            "sqlite://", creator=self._open_to_write, poolclass=sqlalchemy.NullPool
        )
        sqlalchemy.event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN IMMEDIATE"))
        return engine
