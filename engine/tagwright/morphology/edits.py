"""The kernels that find an unknown word's lemma: they list the edits that fit it, and score each.

An edit replaces a beginning and an ending of the word in lower case. A saved model depends on every hash made here.
"""

from typing import Any, NamedTuple

import numpy as np

from tagwright.arrays import Array, record
from tagwright.kernels.compiling import inline, kernel, stage
from tagwright.kernels.hashing import (
    BEGINNING,
    CASELESS,
    ENDING,
    SEED,
    STEM,
    WORD,
    Index,
    find,
    hash_span,
    mix,
    word_end,
)

MOST_EDITS = 96
# The first of a word's single features, such as `Tense=Past`, that edits are joined with.
PARTS = 6
FEATURES = 30 + PARTS
# An ending that was never seen whole is treated like those that start with the same letters, so many.
OPENING = 2
LONGEST_BEGINNING, _LONGEST_ENDING = 12, 24

# The word loses what is before `start` and from `stop` on, and gains the additions numbered `head` and `tail`.
EDIT = record(start="i4", stop="i4", head="i4", tail="i4")
# Hashes of what is known of a word besides its letters. `tag` is a number.
CONTEXT = np.dtype([("tag", "u8"), ("given", "u8"), ("shape", "u8"), ("parts", "u8", PARTS)], align=True)


class Edits(NamedTuple):
    """Addition n is `letters[bounds[n] : bounds[n + 1]]`, and addition 0 is empty.

    `index` leads from a BEGINNING, an ENDING or an ending's opening (STEM) to the additions that replaced it, and from
    a known lemma (WORD) or word form (CASELESS) to its tags. Its weights count different words.
    """

    index: Index
    letters: Array
    bounds: Array


def room_for_edits(edits: Edits, points: Array) -> tuple[Array, Array, Array]:
    """For a kernel that works on these words: room for one word's edits, one edit's features, and its result."""
    lemma = np.empty(len(points) + 2 * len(edits.letters), np.uint32)
    return np.empty(MOST_EDITS, EDIT), np.empty(FEATURES, np.uint64), lemma


@stage
def list_edits(edits: Edits, word: Array, found: Array) -> int:
    """Fill `found` (EDIT) with the edits that fit a word, the one that changes nothing first. Returns their number."""
    index, size, count = edits.index, len(word), 0
    for start in range(min(size, LONGEST_BEGINNING) + 1):
        head, heads_end = find(index, hash_span(word, 0, start, BEGINNING))
        for i in range(head - (start == 0), heads_end):
            addition = 0 if i < head else np.int64(index.entries[i].value)
            for stop in range(size, max(start, size - _LONGEST_ENDING) - 1, -1):
                first = count
                if stop > start and (stop == size or addition == start == 0):
                    count = _add(found, first, count, start, stop, addition, 0)
                for kind in (ENDING, STEM):
                    end = size if kind == ENDING else min(size, stop + OPENING)
                    tail, tails_end = find(index, hash_span(word, stop, end, kind))
                    for j in range(
                        tail, tails_end if kind == ENDING or (stop > start and start == addition == 0) else 0
                    ):
                        if stop > start or index.entries[j].value:
                            count = _add(found, first, count, start, stop, addition, np.int64(index.entries[j].value))
    return count


@inline
def _add(found: Array, first: int, count: int, start: int, stop: int, head: int, tail: int) -> int:
    for i in range(first, count):
        if found[i].tail == tail:
            return count
    if count < len(found):
        found[count].start, found[count].stop, found[count].head, found[count].tail = start, stop, head, tail
    return min(count + 1, len(found))


@inline
def _spell(edits: Edits, word: Array, edit: Any, lemma: Array) -> int:
    """Write the result of an edit to `lemma`, and return its length."""
    size = 0
    for i in range(edits.bounds[edit.head], edits.bounds[edit.head + 1]):
        lemma[size], size = edits.letters[i], size + 1
    for i in range(edit.start, edit.stop):
        lemma[size], size = word[i], size + 1
    for i in range(edits.bounds[edit.tail], edits.bounds[edit.tail + 1]):
        lemma[size], size = edits.letters[i], size + 1
    return size


@inline
def _band(index: Index, key: np.uint64, value: int) -> tuple[int, int]:
    """How often the key has this value, and how often others: 0, 1, a few times or many."""
    entry, entry_end = find(index, key)
    same = others = np.float32(0)
    for i in range(entry, entry_end):
        if index.entries[i].value == value:
            same += index.entries[i].weight
        else:
            others += index.entries[i].weight
    return (same > 0) + (same > 1) + (same > 4), np.int64(others > 0)


@stage
def edit_features(edits: Edits, word: Array, context: Any, edit: Any, lemma: Array, features: Array) -> int:
    """Fill `features` [FEATURES], spell the edit's result in `lemma`, and return its length."""
    size, stop, tag, given = len(word), edit.stop, context.tag, context.given
    length = _spell(edits, word, edit, lemma)
    removed = hash_span(word, stop, size, ENDING)
    tail, head = mix(removed, edit.tail), mix(hash_span(word, 0, edit.start, BEGINNING), edit.head)
    as_lemma, as_other_lemma = _band(edits.index, hash_span(lemma, 0, length, WORD), tag)
    as_form, as_other_form = _band(edits.index, hash_span(lemma, 0, length, CASELESS), tag)
    known = as_lemma + 4 * as_other_lemma
    attested = _band(edits.index, removed, edit.tail)[0]
    unchanged = (stop == size and edit.tail == 0) + 2 * (edit.start == 0 and edit.head == 0)
    for n in range(1, 4):
        features[n - 1] = mix(hash_span(word, stop, min(size, stop + n), edit.tail), tag)
        features[n + 2] = mix(hash_span(word, max(stop - n, 0), stop, ENDING), tail)
        features[n + 5] = mix(hash_span(lemma, max(length - n, 0), length, ENDING), tag)
    features[9], features[10], features[11] = tail, mix(tail, tag), mix(tail, given)
    features[12] = mix(mix(given, size - stop), edit.tail + 64)
    features[13] = mix(hash_span(lemma, max(length - 4, 0), length, ENDING), tag)
    features[14] = hash_span(word, max(stop - 1, 0), min(size, stop + 1), edit.tail)
    features[15] = hash_span(word, max(stop - 2, 0), min(size, stop + 2), edit.tail)
    features[16], features[17] = mix(mix(SEED, tag), min(length, 12)), mix(mix(SEED, tag), known)
    features[18], features[19] = known + 8 * min(length, 7), known + 8 * attested + 32 * unchanged
    features[20] = mix(mix(SEED, tag), (as_form > 0) + 2 * as_other_form + 4 * (known > 0) + 8 * unchanged)
    features[21], features[22] = mix(mix(context.shape, tag), unchanged), mix(given, unchanged)
    features[23], features[24], features[25] = mix(head, tag), mix(head, given), mix(head, known)
    features[26] = mix(head, hash_span(word, edit.start, min(size, edit.start + 2), BEGINNING))
    features[27] = mix(hash_span(lemma, 0, min(length, 2), BEGINNING), tag)
    features[28], features[29] = mix(head, context.shape), mix(tail, known)
    for i in range(PARTS):
        features[30 + i] = mix(tail, context.parts[i])
    for i in range(FEATURES):
        features[i] = mix(mix(SEED, min(i, 30)), features[i])
    return length


@kernel
def best_edits(edits: Edits, weights: Array, points: Array, contexts: Array, room: Any, best: Array) -> None:
    """Fill `best` (EDIT) for NUL-joined words."""
    (found, features, lemma), mask, start = room, np.uint64(len(weights) - 1), 0
    for number in range(len(best)):
        word = points[start : word_end(points, start)]
        start, top = start + len(word) + 1, -np.inf
        for edit in found[: list_edits(edits, word, found)]:
            edit_features(edits, word, contexts[number], edit, lemma, features)
            score = 0
            for feature in features:
                score += weights[feature & mask]
            if score > top:
                top, best[number] = score, edit
