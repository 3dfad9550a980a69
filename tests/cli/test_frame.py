"""What every command shares: the loop over files, and ending without a traceback."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from operator import attrgetter
from threading import Event

import pytest
import typer

from tests.support.records import SAMPLE
from tests.support.server import environment
from texas42.cli import files
from texas42.cli.commands import replay

TEXAS42 = [sys.executable, "-m", "texas42"]


def test_version(texas42):
    assert texas42("--version") == (0, f"texas42 {version('texas42')}\n", "")


def test_an_unknown_command(texas42):
    status, _, err = texas42("replya")
    assert status == 2
    assert "No such command" in err


@pytest.mark.parametrize(
    ("fault", "status", "said"),
    [(ZeroDivisionError, 1, "of its own"), (KeyboardInterrupt, 130, "")],
)
def test_a_fault_or_ctrl_c_ends_without_a_traceback(
    texas42, saved, monkeypatch, fault, status, said
):
    def fail(_record):
        raise fault

    monkeypatch.setattr(replay, "tell", fail)
    ended, _, err = texas42("replay", *saved(SAMPLE))
    assert ended == status
    assert said in err
    assert "Traceback" not in err


@pytest.mark.parametrize("spread", [None, "threads", "processes"])
def test_files_are_answered_in_order(saved, capsys, monkeypatch, spread):
    monkeypatch.setattr(files, "cores", lambda: 2)
    paths = [str(path) for path in saved("One", "Two\nPlya: 6-4", "Three")]
    with pytest.raises(typer.Exit):
        files.run_on_files(paths, attrgetter("title"), as_json=True, show=str, spread=spread)
    one, two, three = map(json.loads, capsys.readouterr().out.splitlines())
    assert (one, two["error"]["line"], three) == ("One", 2, "Three")


def test_spread_files_run_at_once(saved, capsys, monkeypatch):
    monkeypatch.setattr(files, "cores", lambda: 2)
    second_began = Event()

    def answer(record):
        return second_began.wait(60) if record.title == "One" else second_began.set()

    paths = [str(path) for path in saved("One", "Two")]
    files.run_on_files(paths, answer, as_json=True, show=str, spread="threads")
    assert capsys.readouterr().out == "true\nnull\n"


def test_a_narrow_console_reading_standard_input_with_nothing_heavy_loaded():
    ended = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "texas42", "replay", "-"],
        input=f"Zo\u00eb\u2019s\n{SAMPLE}".encode("utf-16"),
        capture_output=True,
        env=environment(PYTHONIOENCODING="ascii"),
    )
    assert (ended.returncode, ended.stdout.splitlines()[0]) == (0, b"Zo??s")
    loaded = {line.rpartition("|")[2].strip() for line in ended.stderr.decode().splitlines()}
    assert "texas42.records" in loaded
    assert loaded.isdisjoint({"numba", "numpy", "sqlalchemy", "fastapi"})


def test_a_closed_pipe_ends_quietly(saved):
    reading, writing = os.pipe()
    os.close(reading)
    ended = subprocess.run(
        [*TEXAS42, "replay", *saved(SAMPLE)], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (1, b"")
