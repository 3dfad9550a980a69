"""NetworkX as the browser gets it: its own graph and its own matching, and none of the rest.

`import networkx` would bring hundreds of modules, and the means to hand work to other libraries.
"""

from __future__ import annotations

from pathlib import Path

_FILES = {
    "__init__.py": """
from networkx.exception import *
def _dispatchable(function=None, **_): return function or _dispatchable
def _clear_cache(graph): pass
from networkx.classes.graph import Graph
from networkx.algorithms.matching import max_weight_matching
""",
    "utils/__init__.py": "def not_implemented_for(*_): return lambda function: function",
    "algorithms/__init__.py": "",
    "classes/__init__.py": "",
    "convert.py": "",
}


def slim(networkx: Path) -> None:
    for name, source in _FILES.items():
        (networkx / name).write_text(source, "utf-8")
