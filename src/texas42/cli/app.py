"""Gathers the modules of `commands` into one program."""

from __future__ import annotations

import importlib
import pkgutil
from typing import Any

import typer
from typer.core import TyperOption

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
    command.params.append(
        TyperOption(
            param_decls=["--version"],
            is_flag=True,
            is_eager=True,
            expose_value=False,
            callback=_show_version,
            help="Show the version and exit.",
        )
    )
    return command


def _show_version(_context: object, _option: object, wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"texas42 {version('texas42')}")
        raise typer.Exit
