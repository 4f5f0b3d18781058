"""Teaches Numba to read a kernel's arguments from their row of words.

A named tuple stays in the row, and functions pass on a pointer to it. Numba would otherwise copy its hundreds of
numbers at every call, which takes most of the time of compiling.
"""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, intrinsic, lower_getattr_generic, models, register_model

from tagwright.cache import digest
from tagwright.kernels.arguments import ArrayKind, Kind

ROW = types.CPointer(types.int64)
_WORD = ir.IntType(64)


class _Fields(types.Type):  # type: ignore[misc]
    """A named tuple in the row. `fields` has the kind of each field, and how many words come before it."""

    def __init__(self, kind: tuple[Any, ...]) -> None:
        self.fields = dict(zip(kind[0], _places(kind), strict=True))
        super().__init__(f"Fields_{digest(kind)}")


@register_model(_Fields)
class _FieldsModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _WORD.as_pointer())


@infer_getattr
class _FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = _Fields

    def generic_resolve(self, owner: _Fields, name: str) -> Any:
        return _numba_type(owner.fields[name][0]) if name in owner.fields else None


@lower_getattr_generic(_Fields)  # type: ignore[untyped-decorator]
def _field(context: Any, builder: Any, owner: _Fields, row: Any, name: str) -> Any:
    return _read(context, builder, row, *owner.fields[name])


def unpacking(kind: Kind) -> Any:
    """A function for compiled code, which gives the tuple of arguments that a row holds."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _read(context, builder, values[0], kind, 0)

    return intrinsic(lambda _, row: (_numba_type(kind)(row), generate))


def _numba_type(kind: Kind) -> Any:
    if isinstance(kind, ArrayKind):
        return types.Array(numba.from_dtype(kind.dtype), kind.dimensions, "C", readonly=not kind.writable)
    if isinstance(kind, tuple):
        return _Fields(kind) if kind[0] else types.Tuple(list(map(_numba_type, kind[1:])))
    return numba.from_dtype(np.dtype(kind))


def _size(kind: Kind) -> int:
    if isinstance(kind, ArrayKind):
        return 1 + kind.dimensions
    return sum(map(_size, kind[1:])) if isinstance(kind, tuple) else 1


def _places(kind: tuple[Any, ...]) -> list[tuple[Kind, int]]:
    return [(item, sum(map(_size, kind[1:at]))) for at, item in enumerate(kind[1:], 1)]


def _read(context: Any, builder: Any, row: Any, kind: Kind, place: int) -> Any:
    """Emit the code that gives the value at a place in the row."""

    def word(at: int) -> Any:
        loaded = builder.load(builder.gep(row, [_WORD(place + at)]))
        # No kernel writes to the row, so the load may be moved out of any loop.
        loaded.set_metadata("invariant.load", builder.module.add_metadata([]))
        return loaded

    wanted = _numba_type(kind)
    if isinstance(wanted, _Fields):
        return builder.gep(row, [_WORD(place)])
    if isinstance(kind, ArrayKind):
        array, shape = context.make_array(wanted)(context, builder), [word(1 + at) for at in range(kind.dimensions)]
        strides = [size := _WORD(kind.dtype.itemsize)]
        for length in shape[:0:-1]:
            strides.insert(0, builder.mul(strides[0], length))
        data = builder.inttoptr(word(0), array.data.type)
        context.populate_array(array, data=data, shape=shape, strides=strides, itemsize=size, meminfo=None)
        return array._getvalue()
    if isinstance(kind, tuple):
        items = [_read(context, builder, row, item, place + at) for item, at in _places(kind)]
        return context.make_tuple(builder, wanted, items)
    if isinstance(wanted, types.Float):
        return context.cast(builder, builder.bitcast(word(0), ir.DoubleType()), types.float64, wanted)
    return context.cast(builder, word(0), types.int64, wanted)
