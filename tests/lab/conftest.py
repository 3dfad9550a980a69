import io
import sys
from typing import NamedTuple

import pytest

from texas42.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def bots_folder(tmp_path, monkeypatch):
    """The current folder, empty. Whatever is imported from it is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    before = set(sys.modules)
    yield tmp_path
    for name in set(sys.modules) - before:
        if str(tmp_path) in repr(sys.modules[name]):
            del sys.modules[name]


@pytest.fixture
def texas42(capsys, monkeypatch):
    """Run a command in this process, which spares it the cost of starting."""

    def run(*args, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ending:
            main([str(arg) for arg in args])
        return Ran(ending.value.code, *capsys.readouterr())

    return run
