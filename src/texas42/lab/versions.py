"""What a bot is made of, as checksums, so that two versions of it are never taken for one."""

from __future__ import annotations

import ast
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from importlib.util import resolve_name
from pathlib import Path

Version = dict[str, str]
"""A checksum for each part, under the name by which a person knows that part."""

_OURS = Path(__file__).parents[1]
_LEARNED = ("rules", "bots", "engine")
_FOLDERS = {
    "random": ("rules",),
    "beginner": ("rules", "bots/beginner"),
    "club": _LEARNED,
    "champion": _LEARNED,
    "sampler": ("rules", "lab/baselines", "engine"),
}
_INSTALLED = ("site-packages", "dist-packages")


def of_built_in(name: str) -> Version:
    folders = [_OURS / folder for folder in _FOLDERS[name]]
    version = {"code": _checksum(file for folder in folders for file in folder.rglob("*.py"))}
    if _FOLDERS[name] is _LEARNED:
        version["weights"] = _checksum((_OURS / "engine").rglob("*.npz"))
    return version


def of_module(name: str, root: Path) -> Version:
    """A module under `root`, and those that it imports from there, however indirectly."""
    only = name.partition(".")[0] if root.name in _INSTALLED else None
    version: Version = {}
    waiting = [name]
    while waiting:
        parts = waiting.pop().split(".")
        if parts[:2] == ["texas42", "bots"]:
            version |= {f"texas42's {k}": v for k, v in of_built_in("champion").items()}
        elif only in (None, parts[0]):
            for file in _files_of(parts, root):
                if (part := file.relative_to(root).as_posix()) not in version:
                    version[part] = _checksum([file])
                    waiting += _imports(file, ".".join(file.relative_to(root).parts[:-1]))
    return version


def of_command(words: Sequence[str]) -> Version:
    """The program, each file on its command line but a log, and what its Python imports."""
    version: Version = {}
    for before, word in zip(("", *words), words, strict=False):
        if before == "-m":
            version |= of_module(f"{word}.__main__", Path.cwd())
        for file in map(Path, (word, word.partition("=")[2])):
            with suppress(OSError, ValueError):  # Most words are no path at all.
                if file.is_file() and file.suffix != ".log":
                    version[file.name] = version.get(file.name, "") + _checksum([file])
                    if file.suffix == ".py":
                        version = of_module(file.stem, file.parent) | version
    return version


def stated(version: object) -> Version:
    """What a bot says of itself, which can cover what no checksum here does."""
    return {} if version is None else {"stated version": str(version)[:200]}


def _files_of(parts: Sequence[str], root: Path) -> Iterator[Path]:
    """What importing a dotted name would run."""
    for end in range(1, len(parts) + 1):
        stem = root.joinpath(*parts[:end])
        yield from filter(Path.is_file, (Path(f"{stem}.py"), stem / "__init__.py"))


def _imports(file: Path, package: str) -> Iterator[str]:
    with suppress(SyntaxError, ValueError, ImportError):  # Running it will say what is wrong.
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from (f"{module}.{alias.name}".removesuffix(".*") for alias in node.names)


def _checksum(files: Iterable[Path]) -> str:
    whole = hashlib.sha256()
    for path in sorted(files):
        with path.open("rb") as file:
            whole.update(hashlib.file_digest(file, "sha256").digest())
    return whole.hexdigest()[:12]
