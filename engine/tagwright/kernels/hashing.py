"""Words as numbers: hashes of their code points, and a read-only table from a hash to several values.

A saved model's feature weights are addressed by these hashes, so they are part of the model format.
"""

from typing import Any, NamedTuple

import numpy as np

from tagwright.arrays import Array, code_points
from tagwright.kernels.compiling import inline, kernel, prefetch

# What a hash is the hash of.
WORD, CASELESS, STEM, VECTOR, SUFFIX, PREFIX, ENDING, BEGINNING, PATTERN, ROOT, INFIX = range(1, 12)

SEED = np.uint64(0xCBF29CE484222325)
_ODD = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)
_GAP = np.uint64(2**64 - 1)

ENTRY = np.dtype([("key", "u8"), ("value", "u4"), ("weight", "f4")], align=True)


class Index(NamedTuple):
    """`entries` (ENTRY) in order of key. A key lies at or soon after `key >> shift`; gaps hold the highest key."""

    entries: Array
    shift: np.uint64


def build_index(keys: Array, values: Array, weights: Array) -> Index:
    """Weights of equal keys and values are added up."""
    # The value stands in the key's low bits for one sort, which is several times faster than sorting by two columns.
    low = np.uint64((1 << int(values.max(initial=0)).bit_length()) - 1)
    order = np.argsort(keys & ~low | values.astype(np.uint64))
    keys, values = keys[order], values[order]
    starts = np.flatnonzero(np.r_[True, (keys[1:] != keys[:-1]) | (values[1:] != values[:-1])][: len(keys)])
    keys, steps = keys[starts], np.arange(len(starts))
    bits = max((2 * len(keys)).bit_length(), 10)
    shift = np.uint64(64 - bits)
    places = np.maximum.accumulate((keys >> shift).astype(np.intp) - steps) + steps
    entries = np.zeros(max(1 << bits, places.max(initial=0) + 1) + 1, ENTRY)
    entries["key"] = _GAP
    entries["key"][places], entries["value"][places] = keys, values[starts]
    entries["weight"][places] = np.add.reduceat(weights[order], starts)
    return Index(entries, shift)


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
    """Where the word that starts there ends, in NUL-joined code points."""
    while start < len(points) and points[np.uint64(start)] != 0:
        start += 1
    return start


@inline
def find(index: Index, key: np.uint64) -> tuple[int, int]:
    """The range of entries that hold a key; empty if there is none."""
    start = np.int64(key >> index.shift)
    while index.entries[np.uint64(start)].key < key:
        start += 1
    stop = start
    while index.entries[np.uint64(stop)].key == key and key != _GAP:
        stop += 1
    return start, stop


@inline
def prefetch_key(index: Index, key: np.uint64) -> None:
    """Say that a key is about to be looked up."""
    prefetch(index.entries, np.int64(key >> index.shift))


@kernel
def _hash_words(points: Array, kinds: Array, hashes: Array) -> None:
    start = 0
    for word in range(len(hashes)):
        stop = word_end(points, start)
        hashes[word] = hash_span(points, start, stop, kinds[word])
        start = stop + 1


def hash_words(words: list[str], kinds: list[int] | int) -> Array:
    hashes = np.empty(len(words), np.uint64)
    _hash_words(code_points("\0".join(words)), np.full(len(words), kinds, np.int64), hashes)
    return hashes


def index_of_forms(forms: list[str], kinds: list[int], values: list[int]) -> tuple[Index, Array]:
    """An index from each form, as its kind, to its values; and the length of the longest form of each kind.

    Suffixes and endings are hashed from their last letter back, so that one pass over a word gives all of its own.
    """
    forms = [form[::-1] if kind in (SUFFIX, ENDING) else form for form, kind in zip(forms, kinds, strict=True)]
    lengths = np.zeros(PATTERN + 1, np.int64)
    np.maximum.at(lengths, np.array(kinds, np.intp), np.fromiter(map(len, forms), np.int64))
    return build_index(hash_words(forms, kinds), np.array(values, np.int32), np.ones(len(values))), lengths
