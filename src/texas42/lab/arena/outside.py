"""Another program as a player, spoken to as `texas42 engine` is."""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, Queue
from typing import IO, Any

from texas42.lab import versions
from texas42.lab.arena.questions import fault, question
from texas42.lab.players import Choice, bad_answer, checked
from texas42.rules import DOMINOES, Deal, MalformedError, Round, Texas42Error, View
from texas42.rules.errors import quoted

_LONGEST_LINE = 65536
_TIME_TO_LEAVE = 2
_WINDOWS_WORD = re.compile(r"""'([^']*)'(?!\S)|((?:"[^"]*"|[^\s"])+)|(")""")

starting = threading.Lock()
"""Held from starting a player until whatever will end it knows of it."""


def command_words(command: str, built_in: Sequence[str] = ()) -> list[str]:
    """The program's path and its arguments, split as a shell would, though no shell runs it."""
    try:
        name, *arguments = (windows_words if os.name == "nt" else shlex.split)(command) or [""]
    except ValueError:
        raise MalformedError(
            "no-such-player", f"The quoting in the command {quoted(command)} is not closed."
        ) from None
    if not (program := shutil.which(name)):
        choices = f" Choose {', '.join(built_in)}, a module:function, or a command."
        raise MalformedError(
            "no-such-player",
            f"There is no player, and no program to run, called {quoted(name)}."
            + (choices if built_in else ""),
        )
    return [program, *arguments]


def windows_words(command: str) -> list[str]:
    """Quotes group words and are dropped. A backslash, or an apostrophe in a word, is kept."""
    words = _WINDOWS_WORD.findall(command)
    if any(stray for _, _, stray in words):
        raise ValueError("No closing quotation")
    return [single or double.replace('"', "") for single, double, _ in words]


class OutsidePlayer:
    """A running command. Whatever it does wrong becomes an error that says what, and where."""

    def __init__(self, command: str, timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self.stated: versions.Version = {}
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command_words(command), stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise self._fault(f"could not be started: {error.strerror}.") from None
        self._answers: Queue[bytes] = Queue(maxsize=16)
        self._complaints: deque[bytes] = deque(maxlen=4)
        _read_lines(self._process.stdout, self._answers.put)
        self._listener = _read_lines(self._process.stderr, self._complaints.append)

    def greeted(self) -> OutsidePlayer:
        """Ask a first question off the clock, so that starting up is not counted as thinking."""
        view = Round.contracted("N", "30", "sixes", Deal.drawn_from(DOMINOES[::-1])).view()
        _, answer = self._ask(view, 0, opening=True)
        self.stated = versions.stated(answer.get("version"))
        return self

    def __call__(self, view: View, seed: int) -> Choice:
        return self._ask(view, seed)[0]

    def close(self) -> None:
        """End its input, and then end it and anything it started."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_TIME_TO_LEAVE)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def _ask(self, view: View, seed: int, **more: bool) -> tuple[Choice, dict[str, Any]]:
        assert self._process.stdin
        with suppress(OSError):  # If it has gone, its output ends too, and that is reported.
            self._process.stdin.write(json.dumps(question(view, seed) | more).encode() + b"\n")
            self._process.stdin.flush()
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            what = f"gave no answer in {self._timeout:g} seconds."
            raise self._fault(f"{what} Does it flush each line it prints?", view) from None
        if not line:
            raise self._fault(self._how_it_ended(), view)
        try:
            answer = _answer_in(line)
            return checked(view, answer["action"], answer.get("chance")), answer
        except Texas42Error as error:
            raise self._fault(error.message, view) from None

    def _how_it_ended(self) -> str:
        try:
            how = f"stopped, with status {self._process.wait(_TIME_TO_LEAVE)}, before it answered."
        except subprocess.TimeoutExpired:
            how = "closed its output before it answered."
        self._listener.join(_TIME_TO_LEAVE)
        said = b"".join(list(self._complaints)).decode(errors="replace").strip()[-600:]
        return f"{how} The last it said was:\n{said}" if said else how

    def _fault(self, what: str, view: View | None = None) -> Texas42Error:
        return fault(f'command "{self._command}"', what, view)


def _read_lines(stream: IO[bytes] | None, keep: Callable[[bytes], None]) -> threading.Thread:
    """Hand on each line as it comes, and an empty one at the end."""

    def read() -> None:
        assert stream
        with stream:
            while line := stream.readline(_LONGEST_LINE):
                keep(line)
        keep(b"")

    reader = threading.Thread(target=read, daemon=True)
    reader.start()
    return reader


def _answer_in(line: bytes) -> dict[str, Any]:
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        answer = None
    if isinstance(answer, dict) and isinstance(answer.get("action"), str):
        return answer
    if isinstance(answer, dict) and "error" in answer:
        error = answer["error"]
        why = error.get("message", error) if isinstance(error, dict) else error
        raise bad_answer(f"answered with an error: {str(why)[:300]}")
    said = quoted(line.decode(errors="replace").strip())
    raise bad_answer(f'printed {said}. Each answer is one line of JSON, like {{"action": "6-4"}}.')
