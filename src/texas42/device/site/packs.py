"""The three downloads: the interpreter, the app, and the engine that the stronger bots need.

Each is gzipped, the last two as tars. The page unpacks them itself, so the host need not
compress anything or know its type.
"""

from __future__ import annotations

import gzip
import hashlib
import io
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from filelock import FileLock

from texas42.device.site import slim_networkx
from texas42.device.site.slim_numpy import slim
from texas42.device.site.supplies import SUPPLIES, cache
from texas42.device.site.tools import run

PACKAGE = Path(__file__).parents[2]
NAMES = ("python", "app", "engine")

_HERE = Path(__file__).parent
_NOT_FOR_THE_BROWSER = ("page", "server", "cli", "lab")
_BUILDS_KEPT = 8


def packs(supplies: Mapping[str, Path]) -> Path:
    """A folder that holds `NAME.pack` for each. It is made again only if a source has changed."""
    digest = hashlib.sha256()
    for file in _sources():
        digest.update(f"{file.relative_to(PACKAGE).as_posix()}\0".encode() + file.read_bytes())
    builds = cache() / "packs"
    kept = builds / digest.hexdigest()
    builds.mkdir(parents=True, exist_ok=True)
    with FileLock(cache() / "packs.lock"), tempfile.TemporaryDirectory(dir=cache()) as work:
        if not kept.is_dir():
            _make(supplies, Path(work)).rename(kept)
    kept.touch()
    for old in sorted(builds.iterdir(), key=lambda each: -each.stat().st_mtime)[_BUILDS_KEPT:]:
        shutil.rmtree(old, ignore_errors=True)
    return kept


def _sources() -> Iterator[Path]:
    for file in sorted(PACKAGE.rglob("*")):
        parts = file.relative_to(PACKAGE).parts
        if file.is_file() and parts[0] not in _NOT_FOR_THE_BROWSER and "__pycache__" not in parts:
            yield file


def _make(supplies: Mapping[str, Path], work: Path) -> Path:
    pyodide, lib = supplies["pyodide"], work / "lib"
    shutil.unpack_archive(pyodide / "python_stdlib.zip", lib)
    for supply in SUPPLIES:
        if supply.registry == "pip":
            shutil.copytree(supplies[supply.name], lib, dirs_exist_ok=True)
    slim(lib / "numpy")
    slim_networkx.slim(lib / "networkx")
    kernels = lib / "texas42" / "engine" / "kernels.wasm"
    for file in _sources():
        _copy(file, lib / file.relative_to(PACKAGE.parent))
    run("compile the kernels", sys.executable, "-m", "texas42.engine.webassembly", kernels)
    run("compile the browser's Python", "node", _HERE / "bytecode.mjs", pyodide, work)
    for file in filter(Path.is_file, (lib / "texas42").rglob("*")):
        if file.suffix not in (".py", ".mjs"):
            pack = "engine" if kernels.parent in file.parents else "app"
            _copy(file, work / pack / file.relative_to(lib))
    made = work / "packs"
    made.mkdir()
    contents = (
        (pyodide / "pyodide.asm.wasm").read_bytes(),
        _tar(work / "app"),
        _tar(work / "engine"),
    )
    for pack, content in zip(NAMES, contents, strict=True):
        (made / f"{pack}.pack").write_bytes(gzip.compress(content, mtime=0))
    return made


def _copy(file: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, to)


def _tar(folder: Path) -> bytes:
    """With no times or owners, so that the same files always make the same bytes."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = tarfile.TarInfo(file.relative_to(folder).as_posix())
            entry.size = file.stat().st_size
            with file.open("rb") as content:
                tar.addfile(entry, content)
    return packed.getvalue()
