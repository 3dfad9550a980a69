"""Set up what `run` and `test` need, starting from nothing but Python.

This runs on whatever Python the machine has, so it uses the standard library alone.
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PINS = ROOT / "constraints.txt"
TOOLS = ROOT / ".tools"
_BIN = "Scripts" if os.name == "nt" else "bin"
_CAUSES = {
    r"no usable wheels|no wheels with a matching|Wheels are required": (
        "One of them is not built for this kind of computer, or for this build of Python, such as "
        "a 32-bit one. README.md lists those on which Texas 42 installs."
    ),
    r"No space left|not enough space|[Qq]uota exceeded": "The disk is full.",
    r"Permission denied|Access is denied|Read-only file|used by another process": (
        "A file could not be written. Stop Texas 42 if it is running, and keep it in a folder of "
        "your own."
    ),
    r"invalid peer certificate": (
        "This network's certificate is not trusted. Check the computer's date, or try another "
        "network."
    ),
    r"Failed to (fetch|download)|error sending request|network (was|is) disabled": (
        "They could not be fetched. Is this computer online?"
    ),
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        words = [str(word) for word in command]
        return subprocess.call(words, cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def program(name: str) -> str:
    """A command of the project's environment."""
    return str(VENV / _BIN / name)


def uv() -> str:
    """The uv on PATH, or else one kept in the checkout."""
    folders = os.pathsep.join(str(TOOLS / name) for name in (_BIN, "bin"))
    if not (shutil.which("uv") or shutil.which("uv", path=folders)):
        say("Fetching uv, the installer, into .tools/")
        install = ("-m", "pip", "install", "--quiet", "uv")
        if succeeds(sys.executable, "-m", "venv", TOOLS, quiet=True):
            succeeds(TOOLS / _BIN / "python", *install)
        else:
            succeeds(sys.executable, *install, "--upgrade", "--target", TOOLS)
    found = shutil.which("uv") or shutil.which("uv", path=folders)
    if not found:
        sys.exit(
            "Could not fetch uv. That needs an internet connection, and Python's venv or pip "
            "(on Debian and Ubuntu: apt install python3-venv)."
        )
    return found


def prepare(purpose: str, *packages: str) -> None:
    """Install into .venv, unless the same request was met there before."""
    # Containers often set this, and then every start would compile all the libraries afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    request = [str(ROOT).encode(), (ROOT / "pyproject.toml").read_bytes(), PINS.read_bytes()]
    wanted = hashlib.sha256(b"\0".join(request)).hexdigest()
    stamp = VENV / f"{purpose}.stamp"
    has_python = shutil.which("python", path=VENV / _BIN)
    if has_python and stamp.exists() and stamp.read_text() == wanted:
        return
    say("Setting up in .venv/. This is needed only once.")
    installer = uv()
    minors = pythons(sys.platform, platform.machine())
    if not has_python or _minor_of_venv() not in minors:
        _make_venv(installer, minors)
    # Building a package from source would take a compiler, and for Numba, LLVM.
    install = [installer, "pip", "install", "-q", "-p", str(VENV), "--only-binary", ":all:"]
    done = subprocess.run([*install, "-c", PINS.name, *packages], cwd=ROOT, stderr=subprocess.PIPE)
    if done.returncode:
        complaint = done.stderr.decode(errors="replace")
        sys.exit(f"{complaint}\nCould not install the packages. {cause(complaint)}")
    stamp.write_text(wanted)


def pythons(system: str, machine: str) -> range:
    """Each N for which all the pinned packages are built for Python 3.N on such a computer."""
    fewer = {("darwin", "x86_64"): range(11, 14), ("win32", "ARM64"): range(13, 15)}
    return fewer.get((system, machine), range(11, 16))


def cause(complaint: str) -> str:
    """Why the installer gave up, from what it said."""
    words = " ".join(complaint.split())
    found = (why for sign, why in _CAUSES.items() if re.search(sign, words))
    return next(found, "The installer's reason is above.")


def _minor_of_venv() -> int | None:
    settings = (VENV / "pyvenv.cfg").read_text("utf-8", "replace")
    version = re.search(r"^version\w* = 3\.(\d+)", settings, re.MULTILINE)
    return int(version[1]) if version else None


def _make_venv(installer: str, minors: range) -> None:
    """With this Python if it will do. Otherwise uv finds one that will, or fetches it."""
    suits = sys.version_info.minor in minors
    python = sys.executable if suits else f">=3.{minors.start},<3.{minors.stop}"
    if not succeeds(installer, "venv", "-q", "--clear", "-p", python, VENV):
        needs = (
            f" On this computer Texas 42 needs Python 3.{minors[0]} to 3.{minors[-1]}, and this is "
            f"{platform.python_version()}. Install one of those from python.org, and try again."
        )
        sys.exit("Could not make an environment in .venv/." + ("" if suits else needs))
