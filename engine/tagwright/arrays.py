"""Small pieces of NumPy that the whole engine shares."""

import mmap
from codecs import utf_32_le_encode
from contextlib import suppress
from math import prod
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]
Tables = TypeVar("Tables")

_LARGE, _HUGE = 1 << 18, 1 << 22


def record(**fields: str) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


def room_for(kind: DTypeLike, *shape: int) -> Array:
    """Zeros, of which only the pages that are written take memory.

    `np.zeros` promises that only at first: once large arrays have been freed, it hands out their pages and clears all.
    """
    if (size := prod(shape) * np.dtype(kind).itemsize) < _LARGE:
        return np.zeros(shape, kind)
    pages = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if size >= _HUGE:
        with suppress(AttributeError, OSError):  # Huge pages are quicker, where the system has them.
            pages.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(pages, kind).reshape(shape)


def ranges(starts: Array, counts: Array) -> Array:
    """The numbers in each range, one range after another."""
    return np.repeat(starts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())  # type: ignore[no-any-return]


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(utf_32_le_encode(text, "surrogatepass")[0], np.uint32)


def within(values: Array, low: float, high: float) -> bool:
    return bool(((values >= low) & (values <= high)).all())


def read_only(tables: Tables) -> Tables:
    """Nested named tuples of arrays, as views that cannot be written. A kernel that tried would not compile."""
    if isinstance(tables, np.ndarray):
        view = tables.view()
        view.flags.writeable = False
        return cast(Tables, view)
    return cast(Tables, tables._make(map(read_only, tables))) if hasattr(tables, "_make") else tables  # type: ignore[call-overload]
