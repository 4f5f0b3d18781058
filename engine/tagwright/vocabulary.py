"""The kernels that find each token's row among the words met so far, and fill in the rows of new words."""

from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array, record, room_for
from tagwright.backends.backend import Backend
from tagwright.backends.candidates import MOST_CANDIDATES, Words, describe_word, hash_word
from tagwright.kernels.compiling import inline, kernel, prefetch, stage
from tagwright.kernels.hashing import SEED, mix, word_end
from tagwright.lattice.lattice import BOUNDARY, Lattice
from tagwright.limits import TOKEN_LENGTH
from tagwright.rules.matching.arrays import Matches, Rules
from tagwright.rules.matching.matcher import match_word
from tagwright.rules.matching.tables import RuleTables
from tagwright.text.keys import lower_case

# Why a kernel could not finish.
TABLES_FULL, LATTICE_FULL, TEXT_FULL, BAD_WORD = -1, -2, -3, -4
_COUNTS, _SIZES = record(words="i8", described="i8"), record(points="i8", sentences="i8", words="i8")
WORDS, DESCRIBED = POINTS, SENTENCES = range(2)
_SPELLING = record(key="u8", start="i8", stop="i8")
# A word's slot is fetched from memory this many tokens before it is needed.
_AHEAD = 16


class Vocabulary(NamedTuple):
    """`slots` [n, 2] is a hash table from a spelling to its row. It `counts` the rows, and those that are described.

    The rest is for one batch. Python puts the code points of NUL-joined words in `text`, and each sentence's number of
    words in `lengths`. `spellings` is room for each token's hash and place, and `new` for the words that are new.
    `sizes` says how much of `text` and `lengths` is in use, and how many rows there were after the batch was looked up.
    """

    slots: Array
    counts: Array
    text: Array
    lengths: Array
    spellings: Array
    new: Array
    sizes: Array


class Arrays(NamedTuple):
    """All that the kernels work on. The first two are read-only and shared; the rest belong to one workspace."""

    backend: Backend
    rules: Rules
    vocabulary: Vocabulary
    words: Words
    matches: Matches
    lattice: Lattice


def empty_vocabulary(rows: int, tokens: int, letters: int) -> Vocabulary:
    slots, counts = room_for(np.uint64, 1 << (2 * rows).bit_length(), 2), np.zeros(1, _COUNTS)
    text, new, lengths = np.empty(letters, np.uint32), np.empty(letters + 1, np.uint32), np.zeros(tokens, np.int64)
    return Vocabulary(slots, counts, text, lengths, np.empty(tokens, _SPELLING), new, np.zeros(1, _SIZES))


def spelt_for_kernel(backend: Backend, rules: RuleTables, keys: str) -> str:
    """For `describe_words`: NUL-ended keys, the same in the lexicon's lower case and the rules', and their patterns."""
    lowers = rules.lower(keys)
    return keys + lower_case(keys, backend.lexicon.dotless) + lowers + rules.patterns_matched(keys, lowers)


@kernel
def look_up(arrays: Arrays) -> int:
    """Turn sentences of NUL-joined words into tokens. Returns how many code points of new words are in `new`."""
    vocabulary, words, lattice = arrays.vocabulary, arrays.words, arrays.lattice
    slots, new, spellings, sizes = vocabulary.slots, vocabulary.new, vocabulary.spellings, vocabulary.sizes[0]
    tokens, mask, lengths = lattice.tokens, np.uint64(len(slots) - 1), vocabulary.lengths[: sizes.sentences]
    count, counts = 0, vocabulary.counts[0]
    for length in lengths:
        count += length
    if count + len(lengths) + 2 > len(tokens):
        return LATTICE_FULL
    if not _hash_spellings(vocabulary.text[: sizes.points], spellings[:count]):
        return BAD_WORD
    word = spelt = position = 0
    tokens[0].word = BOUNDARY
    for length in lengths:
        for _ in range(length):
            prefetch(slots, spellings[min(word + _AHEAD, count - 1)].key & mask)
            key, start, stop = spellings[word].key, spellings[word].start, spellings[word].stop
            place = key & mask
            while slots[place, 0] != key and slots[place, 1] != 0:
                place = (place + np.uint64(1)) & mask
            if slots[place, 1] == 0:
                if counts.words == len(words.table):
                    return TABLES_FULL
                slots[place, 0], slots[place, 1] = key, counts.words
                counts.words += 1
                for i in range(start, stop):
                    new[spelt + i - start] = vocabulary.text[i]
                new[spelt + stop - start] = 0
                spelt += stop - start + 1
            word, position = word + 1, position + 1
            tokens[position].word = slots[place, 1]
            prefetch(words.table, slots[place, 1])
        position += 1
        tokens[position].word = BOUNDARY
    lattice.sizes[0].tokens, sizes.words = position + 1, counts.words
    return spelt


@inline
def _hash_spellings(points: Array, spellings: Array) -> bool:
    """Returns False if the NUL-joined words are not as many as the `spellings`, or one is empty or too long."""
    start = 0
    for spelling in spellings:
        stop, key = start, SEED
        while stop < len(points) and points[np.uint64(stop)] != 0:
            key = mix(key, points[np.uint64(stop)])
            stop += 1
        if stop == start or stop - start > TOKEN_LENGTH:
            return False
        spelling.key, spelling.start, spelling.stop, start = key, start, stop, stop + 1
    return start >= len(points) + (len(spellings) > 0)


@kernel
def describe_words(arrays: Arrays) -> int:
    """Fill in the rows of new words, from their `spelt_for_kernel`."""
    backend, words, rules, matches = arrays.backend, arrays.words, arrays.rules, arrays.matches
    vocabulary = arrays.vocabulary
    sizes, counts = vocabulary.sizes[0], vocabulary.counts[0]
    points = vocabulary.text[: sizes.points]
    at_key, count = 0, sizes.words - counts.described
    at_lower = _skip(points, at_key, count)
    at_rules_lower = _skip(points, at_lower, count)
    at_patterns = _skip(points, at_rules_lower, count)
    for word in range(counts.described, sizes.words):
        if words.used[0] + MOST_CANDIDATES >= len(words.candidates):
            return TABLES_FULL
        if matches.used[0] + len(rules.table) + len(rules.passes) > len(matches.marks):
            return TABLES_FULL
        key, lower = points[at_key : word_end(points, at_key)], points[at_lower : word_end(points, at_lower)]
        rules_lower = points[at_rules_lower : word_end(points, at_rules_lower)]
        patterns = points[at_patterns : word_end(points, at_patterns)]
        at_key, at_lower = at_key + len(key) + 1, at_lower + len(lower) + 1
        at_rules_lower, at_patterns = at_rules_lower + len(rules_lower) + 1, at_patterns + len(patterns) + 1
        hash_word(backend, words, key, lower)
        listed = match_word(rules, matches, word, key, rules_lower, patterns)
        of_paradigm = listed > 0 and rules.table[matches.words[word].listing].of_paradigm
        describe_word(backend, words, word, key, lower, matches.listed, listed, of_paradigm)
        counts.described += 1
    return 0


@stage
def _skip(points: Array, start: int, words: int) -> int:
    for _ in range(words):
        start = word_end(points, start) + 1
    return start
