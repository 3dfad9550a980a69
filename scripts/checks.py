"""Every check of the project: lint, types, import rules and the tests."""

from __future__ import annotations

import os
import shutil
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.environment import ROOT, prepare, program, say, succeeds, uv

_PYTHON_CHECKS = {
    "ruff": [program("ruff"), "check", ".", "run", "test"],
    "formatting": [program("ruff"), "format", "--check", ".", "run", "test"],
    "mypy": [program("mypy")],
    "import rules": [program("lint-imports"), "--no-logo"],
}
_COMPILE_KERNELS = "from texas42 import bots; bots.warm_up()"
# One worker more than there are cores, since tests spend time waiting on browsers and servers.
_WORKERS = min((os.cpu_count() or 1) + 1, 6)
_ALL_TESTS = ["-q", "-rfEs", f"-n{_WORKERS}", "--dist=loadfile", "--no-loadscope-reorder"]


def _on_path(*names: str) -> Callable[[], bool]:
    return lambda: any(shutil.which(name) for name in names)


def _has_postgresql() -> bool:
    return _on_path("initdb")() or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))


def _has_arial() -> bool:
    """The layout tests need type as wide as a phone's, and Linux's usual stand-in is far wider."""
    return sys.platform != "linux" or any(Path("/usr/share/fonts").rglob("LiberationSans*"))


# By Debian package: how to tell that it is there.
_PROGRAMS = {
    "chromium": _on_path("chromium", "chromium-browser", "google-chrome"),
    "fonts-liberation": _has_arial,
    "npm": _on_path("npm"),
    "postgresql": _has_postgresql,
    "nginx-light": _on_path("nginx", "/usr/sbin/nginx"),
    "openssl": _on_path("openssl"),
    "git": _on_path("git"),
}


def _missing() -> list[str]:
    return [package for package, present in _PROGRAMS.items() if not present()]


def _install_programs() -> list[str]:
    """Install the outside programs that the tests drive, and return those still missing."""
    if _missing() and shutil.which("apt-get"):
        say(f"Installing {', '.join(_missing())} with apt-get")
        as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        succeeds(*apt, "update")
        succeeds(*apt, "install", "-y", "--no-install-recommends", *_missing())
    missing = _missing()
    if "chromium" in missing and succeeds(program("playwright"), "install", "chromium"):
        missing.remove("chromium")
    return missing


def _install_node_packages(npm: str) -> None:
    installed = ROOT / "node_modules" / ".package-lock.json"
    lock = ROOT / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        succeeds(npm, "ci", "--silent")


def _failures(checks: dict[str, list[str]]) -> list[str]:
    failed = []
    for name, command in checks.items():
        say(f"== {name}")
        started = time.monotonic()
        if not succeeds(*command):
            failed.append(name)
        say(f"== {name}: {time.monotonic() - started:.0f} s")
    return failed


def main(pytest_arguments: list[str]) -> int:
    """With arguments, only pytest runs, and they are passed to it."""
    prepare("test", "-e", ".[postgres,pettingzoo]", "--group", "dev")
    os.environ["PATH"] += os.pathsep + str(Path(uv()).parent)
    with ThreadPoolExecutor() as meanwhile:
        installing = meanwhile.submit(_install_programs)
        if not pytest_arguments:
            # Otherwise each server that a test starts would begin compiling for itself.
            meanwhile.submit(succeeds, program("python"), "-c", _COMPILE_KERNELS)
        failed = [] if pytest_arguments else _failures(_PYTHON_CHECKS)
    missing, npm = installing.result(), shutil.which("npm") or "npm"
    _install_node_packages(npm)
    if not pytest_arguments:
        failed += _failures({"browser code": [npm, "run", "--silent", "lint"]})
    failed += _failures({"tests": [program("pytest"), *(pytest_arguments or _ALL_TESTS)]})
    if missing:
        say(f"Could not install {', '.join(missing)}, so the checks that need them did not run.")
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed or missing else 0
