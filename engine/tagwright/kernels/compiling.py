"""How kernels are compiled, cached and called."""

import contextlib
import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from llvmlite import ir
from numba.core import cgutils
from numba.core.types.misc import unliteral
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered so that they vectorise, but infinities and NaN keep their meaning.
_OPTIONS = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz", "arcp"}, "no_cfunc_wrapper": True}


def _cache_folder() -> Path | None:
    """A writable folder named after all the kernels' source, as Numba notices changes to one file only."""
    source = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("tagwright"))
    folder = root / f"kernels-{hashlib.sha256(source).hexdigest()[:16]}"
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return folder
    return None


_CACHE = _cache_folder()


def _inner(function: Function, **options: bool) -> Function:
    compiled = numba.njit(function, _nrt=False, no_cpython_wrapper=True, **options, **_OPTIONS)
    # Numba would compile the function again for each constant that it is called with.
    template = compiled.get_call_template
    compiled.get_call_template = lambda arguments, names: template(tuple(map(unliteral, arguments)), names)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """A step that only other kernels call. It counts no references and is merged into its caller."""
    return _inner(function, forceinline=True)


def stage(function: Function) -> Function:
    """A loop that only other kernels call, long enough to be worth a call."""
    return _inner(function)


def kernel(function: Function) -> Function:
    """A function that Python calls. Its machine code is kept on disk where there is somewhere to write."""
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE)
    try:
        return cast(Function, numba.njit(function, cache=_CACHE is not None, **_OPTIONS))
    finally:
        numba.config.CACHE_DIR = theirs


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


def entry_point(function: Function, *arguments: Any) -> Function:
    """The kernel's machine code for arguments of exactly these types. Calling it skips Numba's type dispatch."""
    return cast(Function, function.compile(tuple(map(numba.typeof, arguments))))  # type: ignore[attr-defined]


def announce_first_run() -> None:
    """Say why the first run pauses."""
    if _CACHE is None:
        print("tagwright: compiling kernels; set NUMBA_CACHE_DIR to a writable folder to keep them", file=sys.stderr)
    elif not any(_CACHE.glob("*/*.nbi")):
        print("tagwright: compiling kernels for this machine, once; this takes some seconds", file=sys.stderr)
