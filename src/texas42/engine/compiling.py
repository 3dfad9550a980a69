"""How kernels are compiled, and the processor's own instructions for masks."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

__all__ = ["highest", "kernel", "lowest", "part", "size"]

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls. It frees the GIL and is kept on disk where it can be.

    It may not allocate, and may not be recursive: Numba cannot load that back from its cache.
    """
    options = {"nogil": True, "no_cfunc_wrapper": True, "_nrt": False}
    try:
        return cast(_Function, njit(cache=True, **options)(function))
    except RuntimeError:  # No folder can be written to.
        return cast(_Function, njit(**options)(function))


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
