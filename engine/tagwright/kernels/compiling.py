"""How kernels are marked and called. Their machine code is cached, so only a first run imports Numba.

A kernel and the functions that it calls work in the arrays that they are given: they cannot make one.
"""

import ctypes
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, Generic, ParamSpec, TypeVar

from tagwright.arrays import Array
from tagwright.cache import Entry, digest
from tagwright.kernels import machine_code
from tagwright.kernels.arguments import Kind, pack

Function = TypeVar("Function", bound=Callable[..., Any])
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# What a kernel returns in place of an exception.
FAILED = -(2**63)
# The functions that kernels may call, and whether each is merged into its caller.
STEPS: dict[Callable[..., Any], bool] = {}


def inline(function: Function) -> Function:
    """A step that only other kernels call. It is merged into its caller."""
    STEPS[function] = True
    return function


def stage(function: Function) -> Function:
    """A loop that only other kernels call, long enough to be worth a call."""
    STEPS[function] = False
    return function


def prefetch(array: Array, index: int) -> None:
    """Start fetching an array's item or row, so that waits for memory overlap."""


def lowest_bit(bits: Any) -> int:
    """The place of the lowest bit that is set."""
    return (int(bits) & -int(bits)).bit_length() - 1


class kernel(Generic[Arguments, Result]):
    """A function that Python calls, which returns nothing or a whole number. Other threads run meanwhile."""

    def __init__(self, function: Callable[Arguments, Result]) -> None:
        self.function = function
        self._compiled: dict[Kind, Any] = {}

    def __call__(self, *arguments: Arguments.args, **_: Arguments.kwargs) -> Result:
        return self.bound(*arguments, **_)()

    def bound(self, *arguments: Arguments.args, **_: Arguments.kwargs) -> Callable[[], Result]:
        """The kernel with these arguments, to be called as often as wished at next to no cost."""
        kind, row = pack(arguments)
        if kind not in self._compiled:
            self._compiled[kind] = self._load(kind)
        call = partial(self._compiled[kind], row)
        call.arguments = arguments  # type: ignore[attr-defined]  # Keeps the arrays alive.
        return call

    def ingredients(self) -> Iterator[Any]:
        """The functions that it calls, and the code and constants of all."""
        functions: list[Any] = [self.function]
        for function in functions:
            code = function.__code__
            yield code.co_code, code.co_consts, code.co_names, function.__defaults__, STEPS.get(function)
            for value in map(function.__globals__.get, code.co_names):
                if not callable(value):
                    yield value
                elif value in STEPS and value not in functions:
                    functions.append(value)
                    yield value

    def version(self) -> str:
        return digest(*(each.__name__ if callable(each) else each for each in self.ingredients()))

    def _load(self, kind: Kind) -> Any:
        entry = Entry("kernels", machine_code.host(), kind, self.version())
        if (code := entry.read()) is None:
            from tagwright.kernels.compiler import compiled

            _announce(entry.can_be_written())
            entry.write(code := compiled(self, kind))
        loaded = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_char_p)(machine_code.load(code))
        loaded.errcheck = _checked
        return loaded


def _checked(result: Any, _function: Any, _arguments: Any) -> Any:
    if result == FAILED:
        raise RuntimeError("a kernel raised an exception")
    return result


@cache
def _announce(kept: bool) -> None:
    """Say, once, why the first run pauses."""
    once, always = " for this machine, once; this takes some seconds", "; set NUMBA_CACHE_DIR to a writable folder"
    print(f"tagwright: compiling kernels{once if kept else always + ' to keep them'}", file=sys.stderr)
