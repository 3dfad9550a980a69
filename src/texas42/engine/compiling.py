"""How kernels are compiled, and the processor's own instructions for masks."""

from __future__ import annotations

import inspect
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

__all__ = ["cached", "highest", "kernel", "lowest", "part", "size"]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_ENGINE = Path(__file__).parent


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls. It frees the GIL and is kept on disk where it can be.

    It may not allocate, and may not be recursive: Numba cannot load that back from its cache.
    """
    return cached(nogil=True, no_cfunc_wrapper=True, _nrt=False)(function)


def cached(**options: Any) -> Callable[[_Function], _Function]:
    """Compile with these options of Numba's, and again once the engine or a neighbour changes."""

    def compiled(function: _Function) -> _Function:
        # Numba names its cache after the function and watches only that function's own file.
        files = {*_ENGINE.rglob("*.py"), *Path(inspect.getfile(function)).parent.glob("*.py")}
        sources = b"".join(sorted(path.read_bytes() for path in files))
        function.__qualname__ += f"_{zlib.crc32(sources):08x}"
        try:
            return cast(_Function, njit(cache=True, **options)(function))
        except RuntimeError:  # No folder can be written to.
            return cast(_Function, njit(**options)(function))

    return compiled


def part(function: _Function) -> _Function:
    """Compile a function that only kernels call."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(_Function, njit(forceinline=True, error_model="numpy", **options)(function))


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
