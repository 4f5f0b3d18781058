"""How kernels are compiled and called."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import RLock
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, event, types
from numba.core.types.misc import unliteral
from numba.experimental import structref
from numba.extending import intrinsic

from tagwright.kernels.cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Sums may be reordered so that they vectorise, but infinities and NaN keep their meaning.
_OPTIONS = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz", "arcp"}, "no_cfunc_wrapper": True}
_SETTINGS_LOCK = RLock()


@contextmanager
def numba_settings(cache_folder: str = "") -> Iterator[None]:
    """Numba's settings are the whole process's, so ours hold only for a moment. Kernels cannot run uncompiled."""
    with _SETTINGS_LOCK:
        theirs = numba.config.CACHE_DIR, numba.config.DISABLE_JIT
        numba.config.CACHE_DIR, numba.config.DISABLE_JIT = cache_folder, False
        try:
            yield
        finally:
            numba.config.CACHE_DIR, numba.config.DISABLE_JIT = theirs


def _inner(function: Function, **options: bool) -> Function:
    with numba_settings():
        compiled = numba.njit(function, _nrt=False, no_cpython_wrapper=True, **options, **_OPTIONS)
    # Numba would compile the function again for each constant that it is called with.
    template = compiled.get_call_template
    compiled.get_call_template = lambda arguments, names: template(tuple(map(unliteral, arguments)), names)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """A step that only other kernels call. It is merged into its caller.

    It counts no references, so it can neither make an array nor return one.
    """
    return _inner(function, forceinline=True)


def stage(function: Function) -> Function:
    """A loop that only other kernels call, long enough to be worth a call."""
    return _inner(function)


@cache
def _announce(kept: bool) -> None:
    """Say, once, why the first run pauses."""
    once, always = " for this machine, once; this takes some seconds", "; set NUMBA_CACHE_DIR to a writable folder"
    print(f"tagwright: compiling kernels{once if kept else always + ' to keep them'}", file=sys.stderr)


class _Announcer(event.Listener):  # type: ignore[misc]
    def __init__(self, kept: bool) -> None:
        self._kept = kept

    def on_start(self, _: object) -> None:
        _announce(self._kept)

    def on_end(self, _: object) -> None:
        pass


def _kind(value: Any) -> Any:
    """Tells apart all that Numba's types do. `numba.typeof` takes a millisecond over a tuple of record arrays."""
    if isinstance(value, np.ndarray):
        return (
            value.dtype,
            value.ndim,
            (flags := value.flags).c_contiguous,
            flags.f_contiguous,
            flags.writeable,
            flags.aligned,
        )
    if isinstance(value, tuple):
        return type(value), *map(_kind, value)
    return numba.typeof(value) if isinstance(value, Box) else type(value)


class kernel(Generic[Arguments, Result]):
    """A function that Python calls. Other threads run meanwhile, and its machine code is kept on disk."""

    def __init__(self, function: Callable[Arguments, Result]) -> None:
        self._function = function
        self._compiled: dict[tuple[Any, ...], Callable[Arguments, Result]] = {}

    def __call__(self, *arguments: Arguments.args, **_: Arguments.kwargs) -> Result:
        return self.compiled_for(*arguments)(*arguments, **_)

    def compiled_for(self, *arguments: Any) -> Callable[Arguments, Result]:
        """The machine code for arguments of exactly these types. Calling it skips the check of their types."""
        kinds = tuple(map(_kind, arguments))
        if kinds not in self._compiled:
            self._compiled[kinds] = self._compile(tuple(map(numba.typeof, arguments)))
        return self._compiled[kinds]

    def _compile(self, signature: tuple[Any, ...]) -> Any:
        stored = KernelCache(self._function, signature)
        with numba_settings(str(stored.folder)), event.install_listener("numba:compile", _Announcer(stored.usable)):
            dispatcher = numba.njit(self._function, cache=stored.usable, nogil=True, **_OPTIONS)
            try:
                dispatcher.compile(signature)
                if dispatcher.stats.cache_misses:
                    stored.seal()
            except OSError:
                pass  # The disk is full. The code is compiled before it is stored, so it is in memory all the same.
            return dispatcher.compile(signature)


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start fetching an array's item or row, so that waits for memory overlap."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        view = context.make_array(array)(context, builder, arguments[0])
        offset = builder.mul(builder.extract_value(view.strides, 0), arguments[1])
        item = cgutils.pointer_add(builder, view.data, offset, cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for_reading, keep_close, data = map(cgutils.int32_t, (0, 3, 1))
        builder.call(function, [item, for_reading, keep_close, data])

    return numba.void(array, numba.intp), generate


@structref.register
class _BoxType(types.StructRef):  # type: ignore[misc, name-defined]
    pass


class Box(structref.StructRefProxy):  # type: ignore[misc]
    """Hands many arrays to a kernel as one pointer, since Numba converts each array anew on every call."""

    contents: Any


structref.define_proxy(Box, _BoxType, ["contents"])


@kernel
def box(contents: Any) -> Any:
    return Box(contents)
