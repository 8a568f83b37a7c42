"""Lets Numba compile the engine's own feature code, so that training and play cannot differ."""

from inspect import getmembers, isfunction
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload, overload_method, register_jitable

from engine.ai import features, holding, masks


def teach_numba() -> None:
    overload_method(types.Integer, "bit_count")(lambda number: lambda number: _ones(number))
    overload_method(types.Integer, "bit_length")(
        lambda number: lambda number: 64 - _leading_zeros(number)
    )
    overload(features.put)(lambda row, at, values: lambda row, at, values: _put(row, at, values))
    register_jitable(masks.of_same_rank)
    for module in (features, holding):
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__ and function is not features.put:
                # Counting references to the arrays in a `Memory` would cost more than the work.
                register_jitable(_nrt=False, error_model="numpy", forceinline=True)(function)


@intrinsic
def _ones(_: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def _leading_zeros(_: Any, number: Any) -> Any:
    zero_is_poison = ir.IntType(1)(0)
    return types.int64(types.int64), lambda _, b, __, args: b.ctlz(args[0], zero_is_poison)


@intrinsic
def _put(_: Any, row: Any, at: Any, values: Any) -> Any:
    """Numba cannot assign a tuple of mixed types to a slice."""

    def build(context: Any, builder: Any, _: Any, args: Any) -> Any:
        data, index = context.make_array(row)(context, builder, args[0]).data, args[1]
        for place, kind in enumerate(values):
            value = context.cast(builder, builder.extract_value(args[2], place), kind, row.dtype)
            builder.store(value, builder.gep(data, [index]))
            index = builder.add(index, index.type(1))
        return index

    return types.int64(row, types.int64, values), build
