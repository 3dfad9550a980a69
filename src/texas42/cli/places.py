"""The options that say where games are kept."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", envvar="TEXAS42_DATA", help="The folder that games are kept in."
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="TEXAS42_DATABASE",
        help="Keep games in PostgreSQL: postgresql://USER:PASSWORD@HOST/NAME.",
    ),
]
