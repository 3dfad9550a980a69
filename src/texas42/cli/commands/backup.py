"""`texas42 backup`, `texas42 restore` and `texas42 repair`.

The store is slow to load, so it is loaded only when one of them is run.
"""

from pathlib import Path
from typing import Annotated

import typer

from texas42.cli.places import Data, DatabaseUrl

Target = Annotated[
    Path | None,
    typer.Argument(
        metavar="[FILE]",
        help="A new file, or a folder to put one in. Default: backups/ in the data folder.",
    ),
]
Source = Annotated[Path, typer.Argument(metavar="FILE", help="A file that `backup` wrote.")]
KeepDays = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=36_500,
        metavar="N",
        help="Once this backup is checked, remove the dated ones beside it over N days old.",
    ),
]


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)
    app.command()(repair)


def backup(
    file: Target = None, keep_days: KeepDays = None, data: Data = None, database: DatabaseUrl = None
) -> None:
    """Copy every game, pad, tournament and player to one file. Safe while the server is running."""
    from texas42.cli import keeping

    keeping.backup(file, keep_days, data, database)


def restore(file: Source, data: Data = None, database: DatabaseUrl = None) -> None:
    """Put a backup in place of the saved games, keeping a copy of what it replaces."""
    from texas42.cli import keeping

    keeping.restore(file, data, database)


def repair(data: Data = None, database: DatabaseUrl = None) -> None:
    """Keep all that can be read of a damaged database, and set the damaged file aside."""
    from texas42.cli import keeping

    keeping.repair(data, database)
