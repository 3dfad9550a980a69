"""Writing to a terminal of any kind, with people's text kept as text."""

from __future__ import annotations

import io
import os
import sys
import unicodedata

_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def prepare_streams() -> None:
    """A closed stream, or a console that lacks a character, must not stop the program."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r" if name == "stdin" else "w"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def harmless(text: str) -> str:
    """Somebody's text as one line, with nothing in it that a terminal would obey."""
    return "".join(
        "?" if unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_CONTROLS else c
        for c in " ".join(text.split())
    )


def complain(message: str) -> None:
    """Say what went wrong, on standard error."""
    print("\n".join(map(harmless, message.split("\n"))), file=sys.stderr, flush=True)


def is_refusal(error: Exception) -> bool:
    """The rules' errors and the store's both carry a `code` and a `message` written for people."""
    return hasattr(error, "code") and hasattr(error, "message")


def explain(error: Exception) -> str:
    """Any fault as a sentence."""
    if is_refusal(error):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return (
        f"texas42 met a fault of its own ({type(error).__name__}: {error}). "
        "Run it again with TEXAS42_DEBUG=1 to see where."
    )
