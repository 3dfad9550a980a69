"""Chooses and compiles the modules that the browser needs. It runs in Pyodide, under Node.

`/build/lib` holds every source, the standard library too. `/build/app` gets what the first worker
can import, and `/build/engine` what only the thinking worker can.
"""

from __future__ import annotations

import ast
import py_compile
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import resolve_name
from operator import attrgetter
from pathlib import Path

_LIB = Path("/build/lib")
_ON_DEMAND = """
    _strptime encodings.ascii encodings.cp1252 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
""".split()  # noqa: SIM905
"""Imported late, and by name or from C, so that neither starting nor reading shows it."""
_THINKING_ONLY = ("numpy", "texas42.engine")
_NEVER = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb cmd configparser difflib doctest email
    ftplib getopt gettext http mimetypes multiprocessing netrc optparse pdb pydoc rlcompleter
    smtplib tarfile tracemalloc unittest urllib.request webbrowser xml
    concurrent.futures.process concurrent.futures.interpreter concurrent.interpreters
    asyncio.windows_events asyncio.windows_utils pyodide.console pyodide.http
    numpy.char numpy.core numpy.ctypeslib numpy.f2py numpy.fft numpy.ma numpy.polynomial
    numpy.testing numpy.matlib
""".split()  # noqa: SIM905
"""What libraries name only in code that a game does not run: debuggers, other systems."""


def _file(module: str) -> Path | None:
    stem = _LIB.joinpath(*module.split("."))
    native = stem.parent.glob(f"{stem.name}.*.so")
    found = (stem / "__init__.py", *native, stem.with_name(f"{stem.name}.py"))
    return next(filter(Path.is_file, found), None)


def _imports(module: str, file: Path) -> Iterator[str]:
    """Every name that it may import, inside functions too."""
    package = module if file.name == "__init__.py" else module.rpartition(".")[0]
    waiting: list[ast.AST] = [ast.parse(file.read_bytes())]
    while waiting:
        match node := waiting.pop():
            case ast.Import():
                yield from (each.name for each in node.names)
            case ast.ImportFrom():
                source = resolve_name("." * node.level + (node.module or ""), package)
                yield from (source, *(f"{source}.{each.name}" for each in node.names))
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                waiting += node.orelse
            case _:
                waiting += (n for n in ast.iter_child_nodes(node) if not isinstance(n, ast.expr))


def _within(module: str, packages: Iterable[str]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def _reached(roots: Iterable[str], elsewhere: Iterable[str]) -> dict[str, Path]:
    waiting, seen, found = list(roots), {""}, {}
    while waiting:
        module = waiting.pop()
        if module in seen or _within(module, elsewhere):
            continue
        seen.add(module)
        if file := _file(module):
            found[module] = file
            unwanted = () if _within(module, ["texas42"]) else _NEVER
            named = _imports(module, file) if file.suffix == ".py" else ()
            waiting += [name for name in named if not _within(name, unwanted)]
            waiting.append(module.rpartition(".")[0])
    return found


def _ship(modules: dict[str, Path], folder: Path) -> None:
    for module, file in modules.items():
        name = file.relative_to(_LIB)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if file.suffix == ".so":
            shutil.copyfile(file, folder / name)
            continue
        py_compile.compile(
            str(file),
            str(folder / name.with_suffix(".pyc")),
            str(name),
            doraise=True,
            optimize=0 if _within(module, ["texas42"]) else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )


def _started(module: str) -> list[str]:
    """All that is loaded once it is, which also shows that it loads."""
    import_module(module)
    return list(sys.modules)


def _check_numpy(modules: dict[str, Path]) -> None:
    """A name that `slim_numpy` has left out stops the build, and not somebody's game."""
    ours = (file for module, file in modules.items() if _within(module, ["texas42"]))
    for file in ours:
        for name in re.findall(r"\bnp\.(\w+(?:\.\w+)?)", file.read_text("utf-8")):
            attrgetter(name)(sys.modules["numpy"])


def main() -> None:
    sys.path.append(str(_LIB))
    roots = (*_started("networkx"), *_started("texas42.device.host"), *_ON_DEMAND)
    app = _reached(roots, _THINKING_ONLY)
    _ship(app, Path("/build/app"))
    engine = _reached(_started("texas42.device.searching"), ())
    _check_numpy(engine)
    _ship({name: file for name, file in engine.items() if name not in app}, Path("/build/engine"))


if __name__ == "__main__":
    main()
