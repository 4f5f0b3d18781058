"""Words as numbers: hashes of their code points, and a read-only table from a hash to several values.

A saved model's feature weights are addressed by these hashes, so they are part of the model format.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tagwright.kernels.compiling import inline, kernel

Array = NDArray[Any]

# What a hash is the hash of.
WORD, CASELESS, STEM, VECTOR, SUFFIX, PREFIX, ENDING, BEGINNING, PATTERN = range(1, 10)

SEED = np.uint64(0xCBF29CE484222325)
_ODD = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)

ENTRY = np.dtype([("key", "u8"), ("value", "i4"), ("weight", "f4")], align=True)


class Index(NamedTuple):
    """`entries` (ENTRY) are sorted by key; `buckets[key >> shift]` is the first that may hold a key."""

    buckets: Array
    entries: Array
    shift: np.uint64


def spell(joined: str) -> Array:
    """The code points of words that each end in a NUL."""
    return np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), np.uint32)


def build_index(keys: Array, values: Array, weights: Array) -> Index:
    """Weights of equal keys and values are added up."""
    # The value stands in the key's low bits for one sort, which is several times faster than sorting by two columns.
    low = np.uint64((1 << int(values.max(initial=0)).bit_length()) - 1)
    order = np.argsort(keys & ~low | values.astype(np.uint64))
    keys, values = keys[order], values[order]
    starts = np.flatnonzero(np.r_[True, (keys[1:] != keys[:-1]) | (values[1:] != values[:-1])][: len(keys)])
    entries = np.empty(len(starts), ENTRY)
    entries["key"], entries["value"] = keys[starts], values[starts]
    entries["weight"] = np.add.reduceat(weights[order], starts)
    bits = len(entries).bit_length() + 1
    shift = np.uint64(64 - bits)
    buckets = np.zeros((1 << bits) + 1, np.int32)
    np.cumsum(np.bincount((entries["key"] >> shift).astype(np.intp), minlength=1 << bits), out=buckets[1:])
    return Index(buckets, entries, shift)


@inline
def mix(state: Any, value: Any) -> np.uint64:
    product: np.uint64 = (np.uint64(state) ^ np.uint64(value)) * _ODD
    return product ^ (product >> _HALF)


@inline
def hash_span(points: Array, start: int, stop: int, kind: int) -> np.uint64:
    state = SEED
    for i in range(start, stop):
        state = mix(state, points[np.uint64(i)])
    return mix(state, kind)


@inline
def word_end(points: Array, start: int) -> int:
    while start < len(points) and points[np.uint64(start)] != 0:
        start += 1
    return start


@inline
def find(index: Index, key: np.uint64) -> tuple[int, int]:
    """The range of entries that hold a key; empty if there is none."""
    bucket = np.int64(key >> index.shift)
    start, limit = np.int64(index.buckets[bucket]), np.int64(index.buckets[bucket + 1])
    while start < limit and index.entries[start].key != key:
        start += 1
    stop = start
    while stop < limit and index.entries[stop].key == key:
        stop += 1
    return start, stop  # type: ignore[return-value]


@kernel
def _hash_words(points: Array, kinds: Array, hashes: Array) -> None:
    start = 0
    for word in range(len(hashes)):
        stop = word_end(points, start)
        hashes[word] = hash_span(points, start, stop, kinds[word])
        start = stop + 1


def hash_words(words: list[str], kinds: list[int] | int) -> Array:
    hashes = np.empty(len(words), np.uint64)
    _hash_words(spell("\0".join(words)), np.full(len(words), kinds, np.int64), hashes)
    return hashes
