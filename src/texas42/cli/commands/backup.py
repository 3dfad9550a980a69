"""`texas42 backup` and `texas42 restore`."""

from pathlib import Path
from typing import Annotated

import typer

from texas42.cli.output import harmless
from texas42.cli.places import Data, DatabaseUrl

Target = Annotated[
    Path | None,
    typer.Argument(
        metavar="[FILE]",
        help="A new file, or a folder to put one in. Default: backups/ in the data folder.",
    ),
]
Source = Annotated[Path, typer.Argument(metavar="FILE", help="A file that `backup` wrote.")]


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)


def backup(file: Target = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """Copy every game, pad and player to one file. Safe while the server is running."""
    from texas42.store import backups, data_folder, locate

    folder = data_folder(data)
    if file is None or file.is_dir():
        file = backups.dated(file or folder / backups.FOLDER, "texas42")
    backups.back_up(locate(folder, database), file)
    print(harmless(f"Backed up to {file}"))


def restore(file: Source, data: Data = None, database: DatabaseUrl = None) -> None:
    """Put a backup in place of the saved games, keeping a copy of what it replaces."""
    from texas42.store import StoreError, backups, data_folder, locate
    from texas42.tables.live import KIND
    from texas42.web.launch import running_servers

    folder = data_folder(data)
    target = locate(folder, database)
    if servers := running_servers(folder, target.name):
        raise StoreError(f"Stop the server at {servers[0].address} first, then restore.")
    kept = backups.restore(file, target, folder, marked=[KIND])
    print(harmless(f"Restored {file}"))
    if kept:
        print(harmless(f"What it replaced is in {kept}"))
