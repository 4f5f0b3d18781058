"""How Python hands a kernel its arguments: as one row of 64-bit words, which `numba_types` reads back.

A number is one word, an array is its address and then its shape, and a tuple is its items in turn.
"""

import struct
from functools import cache
from typing import Any, NamedTuple

import numpy as np

_FLOAT, _WORD = struct.Struct("d"), struct.Struct("Q")
# A kernel's name in the cache holds its kinds in words, and NumPy is slow to spell a record's.
_spelt = cache(repr)


class ArrayKind(NamedTuple):
    dtype: np.dtype[Any]
    dimensions: int
    writable: bool

    def __repr__(self) -> str:
        return f"{_spelt(self.dtype)}, {self.dimensions}, {self.writable}"


Kind = ArrayKind | type | tuple[Any, ...]
"""What machine code depends on: an `ArrayKind`, a number's type, or a tuple's field names and its items' kinds."""


def pack(arguments: tuple[Any, ...]) -> tuple[Kind, bytes]:
    """The row holds addresses, so the arguments must outlive it."""
    words: list[int] = []
    kind = _add(arguments, words)
    return kind, struct.pack(f"{len(words)}Q", *words)


def _add(value: Any, words: list[int]) -> Kind:
    if isinstance(value, np.ndarray):
        if not ((flags := value.flags).c_contiguous and flags.aligned):
            raise TypeError("a kernel takes contiguous arrays only")
        words += (value.ctypes.data, *value.shape)
        return ArrayKind(value.dtype, value.ndim, flags.writeable)
    if isinstance(value, tuple):
        return getattr(value, "_fields", ()), *[_add(item, words) for item in value]
    words += _WORD.unpack(_FLOAT.pack(value)) if isinstance(value, float | np.floating) else [int(value) % 2**64]
    return type(value)
