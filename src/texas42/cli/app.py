"""Gathers the modules of `commands` into one program."""

from __future__ import annotations

import importlib
import pkgutil
from typing import Any

import typer

from texas42.cli import commands


def build_command() -> Any:
    """The whole command line. One module may register the callback, which is `texas42` alone."""
    app = typer.Typer(
        help="Learn and play Texas 42. With no command, it opens a table in your browser.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    command = typer.main.get_group(app)
    command.params += _version_option()
    return command


def _version_option() -> list[Any]:
    """`--version`, declared apart so that it does not use up the program's one callback."""
    holder = typer.Typer(add_completion=False)

    @holder.command()
    def _hold(
        version: bool = typer.Option(
            False,
            "--version",
            is_eager=True,
            expose_value=False,
            callback=_show_version,
            help="Show the version and exit.",
        ),
    ) -> None: ...

    return list(typer.main.get_command(holder).params)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"texas42 {version('texas42')}")
        raise typer.Exit
