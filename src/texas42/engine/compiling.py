"""How kernels are compiled, and the processor's own instructions for masks."""

from __future__ import annotations

import inspect
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, is_jitted

__all__ = ["highest", "kernel", "lowest", "part", "size"]

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls. It frees the GIL and is kept on disk where it can be.

    It may not allocate, and may not be recursive: Numba cannot load that back from its cache.
    """
    options = {"nogil": True, "no_cfunc_wrapper": True, "_nrt": False}
    # Numba names its cache after the function and watches only that function's own file.
    sources = b"".join(sorted(path.read_bytes() for path in _files_of_parts(function)))
    function.__qualname__ += f"_{zlib.crc32(sources):08x}"
    try:
        return cast(_Function, njit(cache=True, **options)(function))
    except RuntimeError:  # No folder can be written to.
        return cast(_Function, njit(**options)(function))


def part(function: _Function) -> _Function:
    """Compile a function that only kernels call."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(_Function, njit(forceinline=True, error_model="numpy", **options)(function))


def _files_of_parts(function: Callable[..., Any]) -> set[Path]:
    """The other files whose compiled functions this one's file imports, directly or not."""
    files: set[Path] = set()
    for value in function.__globals__.values():
        if is_jitted(value) and value.py_func.__module__ != function.__module__:
            files |= {Path(inspect.getfile(value.py_func)), *_files_of_parts(value.py_func)}
    return files


def _instruction(build: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, args: build(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


size = _instruction(lambda builder, mask: builder.ctpop(mask))
"""How many dominoes a mask holds."""

lowest = _instruction(lambda builder, mask: builder.cttz(mask, cgutils.true_bit))
"""The number of the lowest bit of a mask that is not empty."""

highest = _instruction(
    lambda builder, mask: builder.xor(builder.ctlz(mask, cgutils.true_bit), mask.type(63))
)
"""The number of the highest bit of a mask that is not empty."""
