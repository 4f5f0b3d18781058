"""Compiles a kernel, by Numba, to a C function of the row of words that `arguments.pack` makes."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, register_jitable, type_callable

from tagwright.kernels.arguments import Kind
from tagwright.kernels.compiling import FAILED, STEPS, kernel, lowest_bit, prefetch
from tagwright.kernels.machine_code import assemble
from tagwright.kernels.numba_types import ROW, unpacking

# Sums may be reordered so that they vectorise, but infinities and NaN keep their meaning. Without Numba's run time,
# no references are counted, and the code needs nothing of Numba's when it runs.
_OPTIONS = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz", "arcp"}, "_nrt": False}
_NO_WRAPPERS = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_BYTES, _INT32 = ir.IntType(8).as_pointer(), ir.IntType(32)
_registered: set[Callable[..., Any]] = set()


def compile_kernel(step: "kernel[..., Any]", kind: Kind) -> bytes:
    """The object file of a kernel."""
    called = {each: STEPS[each] for each in step.ingredients() if callable(each)}
    for each in called.keys() - _registered:
        register_jitable(**_NO_WRAPPERS, **_OPTIONS)(each)
        _registered.add(each)
    compiled = numba.cfunc(types.int64(ROW), **_OPTIONS)(_entry(step.function, kind))
    stages = [each.__name__ for each, merged in called.items() if not merged]
    return assemble(compiled.inspect_llvm(), compiled.native_name, stages)


def _entry(function: Any, kind: Kind) -> Callable[[Any], Any]:
    body, unpack = numba.njit(function, **_NO_WRAPPERS, **_OPTIONS), unpacking(kind)

    def with_result(row: Any) -> Any:
        try:
            return body(*unpack(row))
        except Exception:
            return FAILED

    def without_result(row: Any) -> Any:
        try:
            body(*unpack(row))
        except Exception:
            return FAILED
        return 0

    return without_result if function.__annotations__["return"] is None else with_result


type_callable(prefetch)(lambda _: lambda array, index: types.void)
type_callable(lowest_bit)(lambda _: lambda bits: types.int64)


@lower_builtin(prefetch, types.Array, types.Integer)  # type: ignore[untyped-decorator]
def _prefetch(context: Any, builder: Any, signature: Any, values: Any) -> None:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    index = context.cast(builder, values[1], signature.args[1], types.intp)
    offset = builder.mul(builder.extract_value(array.strides, 0), index)
    kind = ir.FunctionType(ir.VoidType(), [_BYTES, _INT32, _INT32, _INT32])
    for_reading, keep_close, data = map(_INT32, (0, 3, 1))
    item = builder.gep(builder.bitcast(array.data, _BYTES), [offset])
    builder.call(builder.module.declare_intrinsic("llvm.prefetch.p0", (), kind), [item, for_reading, keep_close, data])


@lower_builtin(lowest_bit, types.uint64)  # type: ignore[untyped-decorator]
def _lowest_bit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.cttz(values[0], ir.IntType(1)(1))
