"""What a kernel gets where it calls an operation of `machine`.

LLVM's vectors keep a network's sums in registers, whatever width the processor's are.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from texas42.engine import machine

_PART = 64
"""A wide layer is summed a part at a time: this many items fit in a browser's registers."""


def _on_a_mask(build: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    def typed(_context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, args: build(builder, args[0])

    instruction = intrinsic(typed)
    return lambda mask: instruction(mask)


class _Vectors:
    """Reads and writes the array arguments of an intrinsic as whole vectors."""

    def __init__(self, context: Any, builder: Any, signature: Any, args: Any) -> None:
        self.builder = builder
        self.kinds = [context.get_data_type(kind.dtype) for kind in signature.args[:4]]
        self.data = [
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:4], args, strict=False)
        ]

    def _at(self, argument: int, width: int, row: Any, part: int) -> Any:
        row = cgutils.intp_t(row) if isinstance(row, int) else row
        offset = self.builder.mul(row, cgutils.intp_t(width))
        first = self.builder.gep(self.data[argument], [offset], inbounds=True)
        first = self.builder.gep(first, [cgutils.intp_t(part * width)], inbounds=True)
        return self.builder.bitcast(first, ir.VectorType(self.kinds[argument], width).as_pointer())

    def read(self, argument: int, width: int, row: Any = 0, part: int = 0) -> Any:
        return self.builder.load(self._at(argument, width, row, part), align=2)

    def write(self, argument: int, value: Any, part: int = 0) -> None:
        self.builder.store(value, self._at(argument, value.type.count, 0, part), align=2)

    def item(self, argument: int, index: Any) -> Any:
        return self.builder.load(self.builder.gep(self.data[argument], [index], inbounds=True))


def _count_down(builder: Any, count: Any, total: Any, advance: Callable[..., Any]) -> Any:
    """Advance a count and a total until the count is zero, and return the total.

    They are carried in registers: LLVM breaks up a vector that goes through memory.
    """
    starts = count, total
    before = builder.block
    test, body, after = (builder.append_basic_block() for _ in range(3))
    builder.branch(test)
    builder.position_at_end(test)
    carried = [builder.phi(start.type) for start in starts]
    builder.cbranch(cgutils.is_not_null(builder, carried[0]), body, after)
    builder.position_at_end(body)
    for value, start, end in zip(carried, starts, advance(*carried), strict=True):
        value.add_incoming(start, before)
        value.add_incoming(end, body)
    builder.branch(test)
    builder.position_at_end(after)
    return carried[1]


def _add_rows(_context: Any, out: Any, start: Any, table: Any, rows: Any, n: Any) -> Any:
    parts = out.shape[0] // _PART

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vectors = _Vectors(context, builder, signature, args)

        def advance(part: int, left: Any, total: Any) -> Iterator[Any]:
            row = builder.sext(vectors.item(3, builder.sub(args[4], left)), cgutils.intp_t)
            first = builder.mul(row, cgutils.intp_t(parts))
            yield builder.sub(left, left.type(1))
            yield builder.add(total, vectors.read(2, _PART, first, part))

        for part in range(parts):
            total = vectors.read(1, _PART, part=part)
            vectors.write(0, _count_down(builder, args[4], total, partial(advance, part)), part)

    return types.void(out, start, table, rows, types.intp), generate


def _layer(_context: Any, out: Any, start: Any, table: Any, inputs: Any) -> Any:
    """Most inputs are negative, so only the rows of the others are visited."""
    width, height = out.shape[0], inputs.shape[0]

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vectors = _Vectors(context, builder, signature, args)
        given = vectors.read(3, height)
        first = vectors.read(1, width)
        zero = ir.Constant(first.type, None)

        def every_other_row(odd: int, total: Any) -> Any:
            def advance(rest: Any, total: Any) -> Iterator[Any]:
                pair = builder.cttz(rest, cgutils.true_bit)
                row = builder.add(builder.add(pair, pair), rest.type(odd))
                item = context.cast(builder, vectors.item(3, row), inputs.dtype, types.float32)
                one = builder.insert_element(zero, item, cgutils.int32_t(0))
                scale = builder.shuffle_vector(one, one, _lanes([0] * width))
                term = builder.fmul(scale, vectors.read(2, width, row), flags=["contract"])
                yield builder.and_(rest, builder.sub(rest, rest.type(1)))
                yield builder.fadd(total, term, flags=["contract"])

            return _count_down(builder, _positive(builder, given, odd), total, advance)

        # Two running totals, so that one multiply need not wait for the one before.
        vectors.write(0, builder.fadd(every_other_row(0, first), every_other_row(1, zero)))

    return types.void(out, start, table, inputs), generate


def _positive(builder: Any, given: Any, odd: int) -> Any:
    """A mask with a bit for each of the even items, or of the odd: set if it is over zero."""
    items = builder.shuffle_vector(given, given, _lanes(range(odd, given.type.count, 2)))
    whole = isinstance(given.type.element, ir.IntType)
    compare = builder.icmp_signed if whole else builder.fcmp_ordered
    over = compare(">", items, ir.Constant(items.type, None))
    return builder.zext(builder.bitcast(over, ir.IntType(items.type.count)), cgutils.intp_t)


def _lanes(numbers: Sequence[int]) -> Any:
    return ir.Constant(ir.VectorType(cgutils.int32_t, len(numbers)), list(numbers))


_rows_added, _layer_done = intrinsic(_add_rows), intrinsic(_layer)

INSTRUCTIONS: dict[Callable[..., Any], Callable[..., Any]] = {
    machine.how_many: _on_a_mask(lambda builder, mask: builder.ctpop(mask)),
    machine.lowest: _on_a_mask(lambda builder, mask: builder.cttz(mask, cgutils.true_bit)),
    machine.highest: _on_a_mask(
        lambda builder, mask: builder.xor(builder.ctlz(mask, cgutils.true_bit), mask.type(63))
    ),
    machine.add_rows: lambda out, start, table, rows, n: _rows_added(out, start, table, rows, n),
    machine.layer: lambda out, start, table, inputs: _layer_done(out, start, table, inputs),
}
