"""Every check of the project: lint, types, import rules and the tests."""

from __future__ import annotations

import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from scripts.environment import ROOT, prepare, program, say, succeeds, uv


def _on_path(*names: str) -> Callable[[], bool]:
    return lambda: any(shutil.which(name) for name in names)


def _has_postgresql() -> bool:
    return _on_path("initdb")() or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))


# By Debian package: how to tell that it is there.
_PROGRAMS = {
    "chromium": _on_path("chromium", "chromium-browser", "google-chrome"),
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


def main(pytest_arguments: list[str]) -> int:
    """With arguments, only pytest runs, and they are passed to it."""
    prepare("test", "-e", ".[postgres,pettingzoo]", "--group", "dev")
    os.environ["PATH"] += os.pathsep + str(Path(uv()).parent)
    missing = _install_programs()
    npm = shutil.which("npm") or "npm"
    _install_node_packages(npm)
    checks = {
        "ruff": [program("ruff"), "check", ".", "run", "test"],
        "formatting": [program("ruff"), "format", "--check", ".", "run", "test"],
        "mypy": [program("mypy")],
        "import rules": [program("lint-imports")],
        "browser code": [npm, "run", "--silent", "lint"],
        "tests": [program("pytest"), "-q", "-rs", "-n", "auto", "--dist", "loadfile"],
    }
    if pytest_arguments:
        checks = {"tests": [program("pytest"), *pytest_arguments]}
    failed = []
    for name, command in checks.items():
        say(f"== {name}")
        started = time.monotonic()
        if not succeeds(*command):
            failed.append(name)
        say(f"== {name}: {time.monotonic() - started:.0f} s")
    if missing:
        say(f"Could not install {', '.join(missing)}, so the checks that need them did not run.")
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed or missing else 0
