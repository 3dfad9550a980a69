"""SQLite: one file, in WAL mode, flushed to disk at every commit."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from filelock import FileLock
from sqlalchemy import Connection, event
from sqlalchemy.exc import DatabaseError, OperationalError
from sqlalchemy.pool import ConnectionPoolEntry

from texas42.app.store import DamagedError, Head, StoreError, UnavailableError
from texas42.server.store.database import Database, cause, make_engine, table_names, transaction
from texas42.server.store.folder import put_in_place
from texas42.server.store.turns import Turns
from texas42.stored import Json

PATIENCE = 5.0
DRAFT = ".draft-"
_FULL = "Nothing can be saved just now: the disk may be full."
_ROOM = 65_536


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < (3, 35):
            raise StoreError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Texas 42 needs 3.35 or "
                "later. A Python installed with `uv python install` has it."
            )
        self.name = str(path)
        self._given = path
        self.path = path.resolve()
        self._lock = self._part(".lock")
        self.engine = make_engine("sqlite://", creator=self._open_to_write)
        self._read_only = make_engine("sqlite://", creator=lambda: self._open("ro"))
        event.listen(self.engine, "close", _close_turns)

    def _part(self, ending: str) -> Path:
        return Path(f"{self.path}{ending}")

    def _open(self, mode: str) -> sqlite3.Connection:
        address = uri(self.path, mode)
        raw = sqlite3.connect(address, uri=True, timeout=PATIENCE, isolation_level=None)
        raw.text_factory = _text_or_bytes
        return raw

    def _open_to_write(self) -> sqlite3.Connection:
        raw = self._open("rw")
        raw.execute("PRAGMA journal_mode = WAL")
        raw.execute("PRAGMA synchronous = FULL")
        raw.execute("PRAGMA fullfsync = ON")
        raw.execute("PRAGMA secure_delete = ON")
        return raw

    def inspect(self) -> Connection:
        return self._read_only.connect()

    def reading(self, db: Connection) -> AbstractContextManager[None]:
        return transaction(db, "BEGIN")

    @contextmanager
    def writing(self, db: Connection) -> Iterator[None]:
        if "turns" not in db.info:
            db.info["turns"] = Turns(self._lock, PATIENCE)
        with db.info["turns"].mine():
            with transaction(db, "BEGIN IMMEDIATE"):
                yield
            if db.info.get("scrub"):
                db.info["scrub"] = not _empty_wal(db)

    def publish(self, db: Connection, message: Json) -> None:
        """Only one server uses a file, so there is nobody to tell."""

    def changes(self, db: Connection) -> list[Head | Json] | None:
        """SQLite counts other connections' commits by itself."""
        before = db.info.get("seen")
        db.info["seen"] = db.exec_driver_sql("PRAGMA data_version").scalar()
        return [] if before == db.info["seen"] else None

    def is_new(self) -> bool:
        """Whether there is no file, and no sign that there has been one."""
        parts = (self.path, self._part("-wal"), self._lock)
        return not (self._given.is_symlink() or any(part.exists() for part in parts))

    def leave_sign(self) -> None:
        """The lock outlasts the database, and so tells one that is lost from one not yet made."""
        if not self._lock.exists():
            self._lock.touch(mode=0o600)

    def is_blank(self) -> bool:
        """Asked before opening, since SQLite deletes the WAL of an empty file."""
        return not self.path.exists() or not self.path.stat().st_size

    def check(self, *, indexes: bool = False) -> None:
        """Read the whole file, and raise `DamagedError` unless it is there and sound."""
        if self.is_blank():
            raise self._lost()
        pragma = "integrity_check" if indexes else "quick_check"
        with self.explained(), self.inspect() as db:
            try:
                if db.exec_driver_sql(f"PRAGMA {pragma}(1)").scalar() != "ok":
                    raise self._damaged()
            except OperationalError as error:  # Such as "unsupported file format".
                if code_of(error) == sqlite3.SQLITE_ERROR:
                    raise self._damaged() from error
                raise
            if not table_names(db):
                raise self._lost()

    def is_sound(self, *, indexes: bool = False) -> bool:
        try:
            self.check(indexes=indexes)
        except DamagedError:
            return False
        return True

    def check_room(self) -> None:
        """A small commit can succeed on a full disk, by using the WAL again."""
        try:
            with tempfile.TemporaryFile(dir=self.path.parent) as file:
                file.write(bytes(_ROOM))
        except OSError as error:
            raise UnavailableError(_FULL) from error

    def has_other_users(self) -> bool:
        """A file in WAL mode can be had alone only when no other connection is open."""
        if self.is_blank():
            return False
        with closing(self._open("rw")) as raw:
            try:
                raw.execute("PRAGMA busy_timeout = 0")
                raw.execute("PRAGMA locking_mode = EXCLUSIVE")
                raw.execute("BEGIN EXCLUSIVE")
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                return code_of(error) == sqlite3.SQLITE_BUSY
        return False

    def copy_to(self, other: "Sqlite") -> None:
        with self.explained(), closing(self._open("ro")) as old, closing(other._open("rw")) as new:
            old.backup(new)

    def copy_files_to(self, other: "Sqlite") -> None:
        """Byte for byte. A database copied by hand has its latest moves beside it."""
        for ending in ("", "-wal"):
            if self._part(ending).exists():
                shutil.copyfile(self._part(ending), other._part(ending))

    def seal(self) -> None:
        """Make this one self-contained file, which can be read even from a read-only disk."""
        with self.session() as db:
            db.exec_driver_sql("PRAGMA journal_mode = DELETE").all()

    def move_to(self, path: Path) -> Path | None:
        """Move whatever there is of the database, as it is. None if there is nothing."""
        self._part("-shm").unlink(missing_ok=True)
        endings = [ending for ending in ("-wal", "") if self._part(ending).exists()]
        for ending in endings:
            shutil.move(self._part(ending), f"{path}{ending}")
        return Path(f"{path}{endings[-1]}") if endings else None

    def adopt(self, made: "Sqlite") -> None:
        """Take a finished draft as the file, which is thus never there but half made."""
        put_in_place(made.path, self.path)
        self.leave_sign()

    def explain(self, error: BaseException) -> StoreError | None:
        if isinstance(error, OSError):
            return StoreError(f"{self.name} cannot be used: {error.strerror}.")
        if is_damage(error):
            return self._damaged()
        match code_of(error):
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return UnavailableError(_FULL)
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
                return UnavailableError("Another program is holding the saved games just now.")
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
                return UnavailableError("The file of saved games cannot be opened for writing.")
        return None

    def _damaged(self) -> DamagedError:
        return DamagedError(
            f"{self.name} is damaged, or is not a database. It has been left as it is. Keep what "
            "can be read with `texas42 repair`, or restore a backup with `texas42 restore FILE`. "
            + self._afresh()
        )

    def _lost(self) -> DamagedError:
        return DamagedError(
            f"{self.name} is {'empty' if self.path.exists() else 'missing'}, and it is where "
            "games were kept. Put it back, or restore a backup with `texas42 restore FILE`. "
            + self._afresh()
        )

    def _afresh(self) -> str:
        return f"To start afresh, move away every file there whose name begins {self._given.name}."

    def setup_lock(self) -> AbstractContextManager[object]:
        return FileLock(self._given.with_name("setup.lock"))


def uri(path: PurePath, mode: str) -> str:
    """All of the path is escaped. SQLite refuses `as_uri`'s host name for a Windows share."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"


@contextmanager
def draft(folder: Path) -> Iterator[Sqlite]:
    """A private, empty database beside where it is wanted, so that moving it there is atomic."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=DRAFT, dir=folder) as scratch:
            path = Path(scratch, "copy.db")
            path.touch(mode=0o600)
            yield Sqlite(path)
    except OSError as error:
        raise StoreError(f"{error.filename or folder}: {error.strerror}.") from None


def _close_turns(_: object, closed: ConnectionPoolEntry) -> None:
    """SQLite checkpoints on closing only if it can lock every other connection out of the file."""
    if turns := closed.info.pop("turns", None):
        turns.close()


def _empty_wal(db: Connection) -> bool:
    """False if a long reader, such as a backup, is in the way."""
    db.exec_driver_sql("PRAGMA busy_timeout = 50").all()
    try:
        return not db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
    except DatabaseError:
        return False
    finally:
        db.exec_driver_sql(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}").all()


def _text_or_bytes(stored: bytes) -> str | bytes:
    """Damaged text is given as its bytes, so that it does not fail the rows read with it."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def code_of(error: BaseException) -> int:
    return getattr(cause(error), "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    """SQLite's message may quote the damaged bytes, which the driver then fails to decode."""
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return code_of(error) in damage or isinstance(error, UnicodeDecodeError)
