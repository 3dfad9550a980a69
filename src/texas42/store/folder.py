"""The data folder: the database, its backups and this computer's own player."""

import os
import secrets
from pathlib import Path

import platformdirs

from texas42.store.errors import StoreError

DATABASE_FILE = "texas42.db"
_SECRET_FILE = "player.secret"
_SHORTEST_SECRET = 32


def data_folder(chosen: Path | str | None = None) -> Path:
    """The folder chosen, else $TEXAS42_DATA, else the usual place. It is made if missing."""
    chosen = chosen or os.environ.get("TEXAS42_DATA")
    folder = Path(chosen or platformdirs.user_data_dir("texas42", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except FileExistsError:
        raise StoreError(f"{folder} is a file, and games are kept in a folder.") from None
    except OSError as error:
        raise StoreError(f"Games cannot be kept in {folder}: {error.strerror}.") from None
    return folder


def write_private(path: Path, text: str) -> None:
    """Write a file that only its owner can read, whole or not at all."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise StoreError(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)


def local_secret(folder: Path) -> str:
    """The token that makes the terminal and the browser on this computer one player."""
    from filelock import FileLock

    path = folder / _SECRET_FILE
    try:
        with FileLock(folder / "setup.lock"):
            secret = path.read_text("utf-8", "replace").strip() if path.exists() else ""
            if len(secret) < _SHORTEST_SECRET:
                secret = secrets.token_urlsafe(32)
                write_private(path, secret + "\n")
    except OSError as error:
        raise StoreError(f"{path} cannot be read: {error.strerror}.") from None
    return secret
