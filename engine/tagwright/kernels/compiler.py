"""Runs the compiler in a process of its own.

Numba would optimise each function again inside every caller. Told to optimise nothing, it leaves that to one pass at
the end, which halves the wait. But its settings are the whole process's, and the program may use Numba itself.
"""

import atexit
import gc
import os
import pickle
import sys
from contextlib import suppress
from importlib import import_module
from subprocess import DEVNULL, PIPE, Popen
from threading import Timer
from typing import TYPE_CHECKING, Any

from tagwright.kernels.arguments import Kind

if TYPE_CHECKING:
    from tagwright.kernels.compiling import kernel

_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from tagwright.kernels.compiler import serve; serve()"
_IDLE_SECONDS = 30
# Compilers that are waiting for work, by the process that started them. One keeps the functions that it has compiled.
_idle: dict[int, list["Popen[bytes]"]] = {}


def compiled(step: "kernel[..., Any]", kind: Kind) -> bytes:
    """The object file of a kernel, for arguments of this kind."""
    idle = _idle.setdefault(os.getpid(), [])
    try:
        compiler = _take(idle)
        assert compiler.stdin and compiler.stdout
        try:
            compiler.stdin.write(pickle.dumps((step.function.__module__, step.function.__name__, step.version(), kind)))
            compiler.stdin.flush()
            code: bytes = pickle.load(compiler.stdout)
        except BaseException:
            _stop(compiler)
            raise
    except (OSError, EOFError, pickle.UnpicklingError):
        # An embedded Python cannot start another. And if the kernel has a mistake, this shows it.
        return _compile(step, kind)
    idle.append(compiler)
    return code


def serve() -> None:
    gc.set_threshold(200_000)  # Compiling makes a great many objects.
    while True:
        # It ends with the program, which closes the pipe, or when it has long had no work.
        (waiting := Timer(_IDLE_SECONDS, os._exit, [0])).daemon = True
        waiting.start()
        module, name, version, kind = pickle.load(sys.stdin.buffer)
        waiting.cancel()
        if (step := getattr(import_module(module), name)).version() != version:
            return  # The source has changed since the program imported it.
        sys.stdout.buffer.write(pickle.dumps(_compile(step, kind)))
        sys.stdout.buffer.flush()


def _compile(step: "kernel[..., Any]", kind: Kind) -> bytes:
    from tagwright.kernels.numba_bridge import compile_kernel

    return compile_kernel(step, kind)


def _take(idle: list["Popen[bytes]"]) -> "Popen[bytes]":
    with suppress(IndexError):
        while (compiler := idle.pop()).poll() is not None:
            _stop(compiler)
        return compiler
    settings = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")} | {"NUMBA_OPT": "0"}
    return Popen([sys.executable or "", "-c", _SERVE, *sys.path], stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=settings)


def _stop(compiler: "Popen[bytes]") -> None:
    compiler.kill()
    compiler.communicate()


@atexit.register
def _stop_all() -> None:
    for compiler in _idle.pop(os.getpid(), []):
        _stop(compiler)
