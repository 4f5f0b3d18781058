"""What the lexicon says of one word: its own counts, its affixes, its other spellings and its stem."""

from typing import Any, NamedTuple

import numpy as np

from tagwright.arrays import Array, record
from tagwright.kernels.compiling import inline, kernel, stage
from tagwright.kernels.hashing import (
    BEGINNING,
    CASELESS,
    ENDING,
    PREFIX,
    ROOT,
    SEED,
    STEM,
    SUFFIX,
    VECTOR,
    WORD,
    Index,
    find,
    hash_span,
    mix,
    prefetch_key,
    word_end,
)

# Character classes. Any other character is a class of its own.
LOWER, UPPER, DIGIT, OTHER = range(4)
# Rows of a word's evidence, each with a value for every tag. The first is P(tag | word).
PROBABILITY, BY_SUFFIX, BY_PREFIX, BY_CASE, BY_STEM, BY_SHAPE, COUNTS = range(7)
EVIDENCE = 7

LONGEST_AFFIX = 6
SHORTEST_STEM = 2
STEMS = 6
# A stem is a stretch of the word, after so many endings were `stripped`, with a `head` and a `tail` put back.
STEM_PARTS = record(start="i8", stop="i8", stripped="i8", head="i8", tail="i8")
_CHAINED_ENDINGS = 3
# A word seen fewer times than this is rare. Its longest beginnings that are known roots are looked for, so many.
RARE, ROOTS = 5, 2
_LONGEST_ROOT = 24
# The guesser's steps: the row that each fills, its keys, and how many observations the step before counts as.
_STEPS = ((BY_SHAPE, 1, 2), (BY_SUFFIX, LONGEST_AFFIX, 4), (BY_PREFIX, LONGEST_AFFIX, 12))
# The same word in another letter case, or in untagged text, says far more than affixes do.
_CASE_WEIGHT = np.float32(12)
LONGEST_ADDITION = 4
# Tags that a word was not seen with add up to less than one observation, so they never outvote one that it was.
_BORROW = 0.5
# Where `word_keys` puts each hash. A word's counts are filed under the first FILED_KEYS, and the rest are only read.
EXACT_KEY, CASELESS_KEY, SHAPE_KEY, SUFFIX_KEYS = range(4)
PREFIX_KEYS = SUFFIX_KEYS + LONGEST_AFFIX
STEM_KEYS = PREFIX_KEYS + LONGEST_AFFIX
FILED_KEYS = VECTOR_KEY = STEM_KEYS + STEMS
SHORTER_KEYS = VECTOR_KEY + 1
KEYS = SHORTER_KEYS + 2 * LONGEST_ADDITION


class Spelling(NamedTuple):
    """How words are taken apart. `classes` [code points] has the class of each character.

    `edges` holds the `endings` and `beginnings` that are stripped to find a stem, and `lengths` the longest of each.
    An edge's value n numbers what is put in its place: `letters[bounds[n] : bounds[n + 1]]`, which for 0 is nothing.
    """

    classes: Array
    edges: Index
    lengths: Array
    letters: Array
    bounds: Array


class Lexicon(NamedTuple):
    """What training saw of words.

    `table` gives tag counts by word, affix, stem and root, and each word's row in `vectors` [words, dimensions].
    `guess` [tags] is the tag distribution of rare words. `companions` [tags, tags] says how often a word that bears one
    tag bears another too. Unless it is `smoothed`, unknown words take `guess` as it is and known words only the tags
    that they were seen with. An unknown word counts as seen `unknown_count` times.
    """

    spelling: Spelling
    table: Index
    vectors: Array
    guess: Array
    companions: Array
    has_roots: bool
    dotless: bool
    smoothed: bool
    unknown_count: float


@inline
def character_class(classes: Array, point: int) -> int:
    return classes[min(point, len(classes) - 1)]


@inline
def word_class(classes: Array, key: Array) -> int:
    """Words are guessed from others of their class: plain, capitalised, capitals, with digits, or with no letter."""
    found = 0
    for point in key:
        found |= 1 << character_class(classes, point)
    if found & 1 << DIGIT:
        return 4 if found & (1 << LOWER | 1 << UPPER) else 3
    if not found & 1 << LOWER:
        return 2 if found & 1 << UPPER else 5
    return 1 if found & 1 << UPPER else 0


@inline
def _find_stems(edges: Index, lengths: Array, lower: Array, stems: Array) -> int:
    """Fill `stems` [STEMS], the whole word first. Returns their number."""
    if lengths[ENDING] + lengths[BEGINNING] == 0:
        return 0
    found, current = _add_stem(stems, 0, 0, len(lower), 0, 0, 0), 0
    while current < found:
        stem, current = stems[current], current + 1
        for kind in range(ENDING, BEGINNING + 1):
            if (stem.stripped == _CHAINED_ENDINGS or stem.tail > 0) if kind == ENDING else stem.start + stem.head > 0:
                continue
            edge = SEED
            for length in range(1, min(lengths[kind], stem.stop - stem.start - SHORTEST_STEM) + 1):
                piece = stem.stop - length
                edge = mix(edge, lower[np.uint64(piece if kind == ENDING else length - 1)])
                entry, entry_end = find(edges, mix(edge, kind))
                for i in range(entry, entry_end):
                    original = np.int64(edges.entries[i].value)
                    if kind == ENDING:
                        found = _add_stem(stems, found, stem.start, piece, stem.stripped + 1, stem.head, original)
                    else:
                        found = _add_stem(stems, found, length, stem.stop, stem.stripped, original, stem.tail)
    return found


@inline
def _add_stem(stems: Array, found: int, start: int, stop: int, stripped: int, head: int, tail: int) -> int:
    is_new = found < STEMS
    for i in range(found):
        is_new &= stems[i].start != start or stems[i].stop != stop or stems[i].head != head or stems[i].tail != tail
    if is_new:
        stem = stems[found]
        stem.start, stem.stop, stem.stripped, stem.head, stem.tail = start, stop, stripped, head, tail
    return found + is_new


@inline
def _hash_stem(spelling: Spelling, lower: Array, stem: Any) -> np.uint64:
    state = SEED
    for i in range(spelling.bounds[stem.head], spelling.bounds[stem.head + 1]):
        state = mix(state, spelling.letters[i])
    for i in range(stem.start, stem.stop):
        state = mix(state, lower[i])
    for i in range(spelling.bounds[stem.tail], spelling.bounds[stem.tail + 1]):
        state = mix(state, spelling.letters[i])
    return mix(state, STEM)


@stage
def word_keys(spelling: Spelling, key: Array, lower: Array, stems: Array, keys: Array) -> None:
    """Fill `keys` [KEYS] with the word's hashes, or 0 where it is too short to have one."""
    size, shape = len(lower), word_class(spelling.classes, key)
    for i in range(KEYS):
        keys[i] = 0
    keys[EXACT_KEY], keys[SHAPE_KEY] = hash_span(key, 0, len(key), WORD), mix(mix(SEED, SUFFIX), shape)
    head = tail = SEED
    for length in range(1, size + 1):
        head = mix(head, lower[length - 1])
        if length <= LONGEST_AFFIX:
            tail = mix(tail, lower[size - length])
            keys[SUFFIX_KEYS + length - 1] = mix(mix(tail, SUFFIX), shape)
            keys[PREFIX_KEYS + length - 1] = mix(mix(head, PREFIX), shape)
        # The word without its last, or first, few characters.
        if 0 < size - length <= LONGEST_ADDITION and length > SHORTEST_STEM:
            keys[SHORTER_KEYS + size - length - 1] = mix(head, CASELESS)
            keys[SHORTER_KEYS + LONGEST_ADDITION + size - length - 1] = hash_span(lower, size - length, size, CASELESS)
    keys[CASELESS_KEY], keys[VECTOR_KEY] = mix(head, CASELESS), mix(head, VECTOR)
    for stem in range(_find_stems(spelling.edges, spelling.lengths, lower, stems)):
        keys[STEM_KEYS + stem] = _hash_stem(spelling, lower, stems[stem])


@kernel
def lexicon_keys(spelling: Spelling, keys: Array, lowers: Array, stems: Array, found: Array) -> None:
    """Fill `found` [words, KEYS] for words that are spelt as `keys`, and in lower case as `lowers`."""
    key_start = lower_start = 0
    for word in range(len(found)):
        key = keys[key_start : word_end(keys, key_start)]
        lower = lowers[lower_start : word_end(lowers, lower_start)]
        key_start, lower_start = key_start + len(key) + 1, lower_start + len(lower) + 1
        word_keys(spelling, key, lower, stems, found[word])


@inline
def _add_counts(index: Index, key: np.uint64, counts: Array) -> float:
    total = 0.0
    start, stop = find(index, key)
    for i in range(start, stop):
        counts[index.entries[i].value] += index.entries[i].weight
        total += index.entries[i].weight
    return total


@inline
def interpolate(index: Index, keys: Array, strength: float, before: Array, after: Array) -> None:
    """Move a distribution towards each key's counts in turn; what it held counts as `strength` observations.

    Working from the last key back, each key takes its share of what the later ones left.
    """
    for tag in range(len(after)):
        after[tag] = 0
    left = np.float32(1)
    for level in range(len(keys) - 1, -1, -1):
        start, stop = find(index, keys[level])
        if start == stop:
            continue
        total = np.float32(strength)
        for i in range(start, stop):
            total += index.entries[np.uint64(i)].weight
        share = left / total
        for i in range(start, stop):
            entry = index.entries[np.uint64(i)]
            after[entry.value] += share * entry.weight
        left = share * np.float32(strength)
    for tag in range(len(after)):
        after[tag] += left * before[tag]


@inline
def _find_roots(index: Index, lower: Array, longest: int, roots: Array) -> None:
    """Fill `roots` [ROOTS] with the lengths of the word's longest beginnings that a known word shares with a lemma."""
    roots[0] = roots[1] = 0
    head = ahead = SEED
    for length in range(longest):
        ahead = mix(ahead, lower[length])
        prefetch_key(index, mix(ahead, ROOT))
    for length in range(1, longest + 1):
        head = mix(head, lower[length - 1])
        start, stop = find(index, mix(head, ROOT))
        if start < stop and length >= SHORTEST_STEM:
            roots[0], roots[1] = length, roots[0]


@inline
def _normalise(values: Array) -> None:
    total = np.float32(1e-30)
    for tag in range(len(values)):
        total += values[tag]
    for tag in range(len(values)):
        values[tag] /= total


@inline
def gather_evidence(lexicon: Lexicon, lower: Array, keys: Array, roots: Array, evidence: Array) -> tuple[float, int]:
    """Fill `evidence` [EVIDENCE, tags]; PROBABILITY gets the guess for a word not seen before. Fill `roots` too.

    Returns how often the word was seen, and which of its stems it shares with a known word, or -1.
    """
    index, tags = lexicon.table, evidence.shape[1]
    for tag in range(tags):
        evidence[COUNTS, tag] = evidence[BY_CASE, tag] = evidence[BY_STEM, tag] = 0
    count = _add_counts(index, keys[EXACT_KEY], evidence[COUNTS])
    if not lexicon.smoothed:
        for tag in range(tags):
            evidence[PROBABILITY, tag] = lexicon.guess[tag]
        return count, -1

    first = SHAPE_KEY
    for row, levels, strength in _STEPS:
        before = lexicon.guess if row == BY_SHAPE else evidence[BY_SHAPE]
        interpolate(index, keys[first : first + levels], strength, before, evidence[row])
        first += levels

    others = _add_counts(index, keys[CASELESS_KEY], evidence[BY_CASE]) - count
    relatives, stem = 0.0, -1
    for candidate in range(STEMS if count == 0 else 0):
        relatives = _add_counts(index, keys[STEM_KEYS + candidate], evidence[BY_STEM])
        if relatives > 0:
            stem = candidate
            break
    _find_roots(index, lower, min(len(lower), _LONGEST_ROOT) if lexicon.has_roots and count < RARE else 0, roots)
    if count == relatives == 0 and roots[0] > SHORTEST_STEM:
        relatives = _add_counts(index, hash_span(lower, 0, roots[0], ROOT), evidence[BY_STEM])

    for tag in range(tags):
        in_other_cases = max(evidence[BY_CASE, tag] - evidence[COUNTS, tag], np.float32(0))
        evidence[BY_CASE, tag] = in_other_cases * np.float32(1 / (others + 1))
        evidence[BY_STEM, tag] *= np.float32(1 / (relatives + 1))
        # Suffix and prefix are taken as independent witnesses.
        evidence[PROBABILITY, tag] = (
            evidence[BY_SUFFIX, tag] * evidence[BY_PREFIX, tag] / (evidence[BY_SHAPE, tag] + np.float32(1e-12))
        )
    _normalise(evidence[PROBABILITY])
    for tag in range(tags):
        evidence[PROBABILITY, tag] += _CASE_WEIGHT * evidence[BY_CASE, tag] + evidence[BY_STEM, tag]
    _normalise(evidence[PROBABILITY])
    return count, stem


@inline
def tag_probabilities(lexicon: Lexicon, listed: Array, count: float, evidence: Array) -> None:
    """Turn the guess in `evidence[PROBABILITY]` into P(tag | word), by the word's counts and its `listed` tags."""
    probabilities, counts = evidence[PROBABILITY], evidence[COUNTS]
    if len(listed):
        for tag in range(len(probabilities)):
            probabilities[tag] = 0
        for place in range(len(listed)):
            probabilities[listed[place]] = counts[listed[place]] + 1 / (1 + place) ** 2
    elif count > 0:
        # A rare word may take tags it was not seen with: those guessed for it, and those that go with its own.
        borrow = np.float32(_BORROW / np.sqrt(count) if lexicon.smoothed else 0)
        for tag in range(len(probabilities)):
            probabilities[tag] = counts[tag] + borrow * probabilities[tag]
        for seen in range(len(probabilities) if lexicon.smoothed else 0):
            share = np.float32(_BORROW * counts[seen] / count)
            for tag in range(len(probabilities) if share > 0 else 0):
                probabilities[tag] += share * lexicon.companions[seen, tag]
    _normalise(probabilities)
