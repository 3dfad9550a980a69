"""A Python function as a player, named as `module:function`."""

from __future__ import annotations

import inspect
import pkgutil
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path

from texas42.lab import versions
from texas42.lab.arena.questions import fault
from texas42.lab.players import Choice, bad_answer, checked
from texas42.rules import Action, MalformedError, Texas42Error, View
from texas42.rules.errors import quoted

NAME = r"[^\W\d][\w.]*:[^\W\d][\w.]*"

_LAST_FRAMES = 3


class FunctionPlayer:
    """What it prints goes to standard error, so that the report is alone on standard output."""

    def __init__(self, name: str) -> None:
        self._name, self._module = name, name.partition(":")[0]
        if self._module.endswith(".py"):
            raise self._refusal(f"Leave out the .py: {name.replace('.py:', ':')}.")
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, here)
        try:
            with redirect_stdout(sys.stderr):
                self._function = pkgutil.resolve_name(name)
        except (Exception, SystemExit) as error:
            raise self._refusal(_traced(error)) from None
        try:
            signature = inspect.signature(self._function)
            self._takes_seed = "seed" in signature.parameters
            signature.bind(None, **self._extras(0))
        except (TypeError, ValueError):
            raise self._refusal("It must take a view, and may also take a seed.") from None

    def version(self) -> versions.Version:
        module = sys.modules[self._module]
        file = Path(module.__file__ or "")
        depth = self._module.count(".") + (file.stem == "__init__")
        version = versions.of_module(self._module, file.parents[depth]) if file.name else {}
        return version | versions.stated(getattr(self._function, "version", None))

    def __call__(self, view: View, seed: int) -> Choice:
        who = f'function "{self._name}"'
        try:
            with redirect_stdout(sys.stderr):
                answer = self._function(view, **self._extras(seed))
        except (Exception, SystemExit) as error:
            raise fault(who, f"failed.\n{_traced(error)}", view) from None
        try:
            return _choice(answer, view)
        except Texas42Error as error:
            raise fault(who, error.message, view) from None

    def _extras(self, seed: int) -> dict[str, int]:
        return {"seed": seed} if self._takes_seed else {}

    def _refusal(self, why: str) -> MalformedError:
        return MalformedError("no-such-player", f"{quoted(self._name)} cannot play. {why}")


def _choice(answer: object, view: View) -> Choice:
    if isinstance(answer, Action | str):
        return checked(view, answer, None)
    if isinstance(answer, tuple) and len(answer) == 2 and isinstance(answer[0], Action | str):
        return checked(view, *answer)
    raise bad_answer(f"returned {quoted(repr(answer))}. Return an action, or (action, chance).")


def _traced(error: BaseException) -> str:
    """The error, after the last places that it passed through in the bot's own code."""
    loaders = (
        __file__,
        pkgutil.__file__,
        "<frozen",
        str(Path(inspect.__file__).parent / "importlib"),
    )
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(loaders)]
    lines = traceback.format_list(own[-_LAST_FRAMES:]) + traceback.format_exception_only(error)
    return "".join(lines).rstrip()
