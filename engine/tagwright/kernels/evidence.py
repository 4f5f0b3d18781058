"""What the lexicon says of one word: its own counts, its affixes, its other spellings and its stem."""

import numpy as np

from tagwright.kernels.arrays import Lexicon, Rules
from tagwright.kernels.compiling import inline, kernel, stage
from tagwright.kernels.hashing import (
    BEGINNING,
    CASELESS,
    ENDING,
    PREFIX,
    STEM,
    SUFFIX,
    WORD,
    Array,
    Index,
    find,
    hash_span,
    mix,
    word_end,
)

# Character classes. Any other character is a class of its own.
LOWER, UPPER, DIGIT, OTHER = range(4)
# Rows of `Words.evidence`, each a value for every tag.
BELIEF, BY_SUFFIX, BY_PREFIX, BY_CASE, BY_STEM, BY_SHAPE, COUNTS = range(7)
EVIDENCE = 7

LONGEST_AFFIX = 6
SHORTEST_STEM = 2
STEMS = 6
_CHAINED_ENDINGS = 3
# Columns of `lexicon_keys`.
AFFIX_KEYS = 2
STEM_KEYS = AFFIX_KEYS + 1 + 2 * LONGEST_AFFIX
KEYS = STEM_KEYS + STEMS


@inline
def character_class(classes: Array, point: int) -> int:
    return classes[min(point, len(classes) - 1)]  # type: ignore[no-any-return]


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
def _affix_key(lower: Array, length: int, kind: int, shape: int) -> np.uint64:
    start = len(lower) - length if kind == SUFFIX else 0
    return mix(hash_span(lower, start, start + length, kind), shape)


@stage
def find_stems(forms: Index, lengths: Array, lower: Array, stems: Array) -> int:
    """Fill `stems` [STEMS, 3] with start, stop and endings stripped, the whole word first. Returns their number."""
    if lengths[ENDING] + lengths[BEGINNING] == 0:
        return 0
    stems[0, 0], stems[0, 1], stems[0, 2] = 0, len(lower), 0
    found, current = 1, 0
    while current < found:
        start, stop, stripped = stems[current, 0], stems[current, 1], stems[current, 2]
        current += 1
        for kind in range(ENDING, BEGINNING + 1):
            if (stripped == _CHAINED_ENDINGS) if kind == ENDING else start > 0:
                continue
            for length in range(1, min(lengths[kind], stop - start - SHORTEST_STEM) + 1):
                piece = stop - length if kind == ENDING else 0
                entry, entry_end = find(forms, hash_span(lower, piece, piece + length, kind))
                new_start, new_stop = (start, piece) if kind == ENDING else (length, stop)
                is_new = entry < entry_end and found < STEMS
                for other in range(found):
                    is_new &= stems[other, 0] != new_start or stems[other, 1] != new_stop
                if is_new:
                    stems[found, 0], stems[found, 1], stems[found, 2] = new_start, new_stop, stripped + (kind == ENDING)
                    found += 1
    return found


@kernel
def lexicon_keys(
    classes: Array, forms: Index, lengths: Array, keys: Array, lowers: Array, stems: Array, found: Array
) -> None:
    """Fill `found` [words, KEYS], zeroed, with the hashes under which each word's counts are filed."""
    key_start = lower_start = 0
    for word in range(len(found)):
        key = keys[key_start : word_end(keys, key_start)]
        lower = lowers[lower_start : word_end(lowers, lower_start)]
        key_start, lower_start = key_start + len(key) + 1, lower_start + len(lower) + 1
        shape = word_class(classes, key)
        found[word, 0] = hash_span(key, 0, len(key), WORD)
        found[word, 1] = hash_span(lower, 0, len(lower), CASELESS)
        for length in range(min(LONGEST_AFFIX, len(lower)) + 1):
            found[word, AFFIX_KEYS + length] = _affix_key(lower, length, SUFFIX, shape)
            if length:
                found[word, AFFIX_KEYS + LONGEST_AFFIX + length] = _affix_key(lower, length, PREFIX, shape)
        for stem in range(find_stems(forms, lengths, lower, stems)):
            found[word, STEM_KEYS + stem] = hash_span(lower, stems[stem, 0], stems[stem, 1], STEM)


@stage
def _add_counts(index: Index, key: np.uint64, counts: Array) -> float:
    total = 0.0
    start, stop = find(index, key)
    for i in range(start, stop):
        counts[index.entries[i].value] += index.entries[i].weight
        total += index.entries[i].weight
    return total


@stage
def _refine(index: Index, key: np.uint64, strength: float, belief: Array) -> bool:
    """Move a distribution towards a key's counts; what it held before counts as `strength` observations."""
    start, stop = find(index, key)
    if start == stop:
        return False
    total = strength
    for i in range(start, stop):
        total += index.entries[i].weight
    for tag in range(len(belief)):
        belief[tag] *= np.float32(strength / total)
    for i in range(start, stop):
        belief[index.entries[i].value] += index.entries[i].weight / total
    return True


@inline
def normalise(values: Array) -> None:
    total = np.float32(1e-30)
    for tag in range(len(values)):
        total += values[tag]
    for tag in range(len(values)):
        values[tag] /= total


@inline
def weigh_word(
    lexicon: Lexicon, rules: Rules, key: Array, lower: Array, evidence: Array, stems: Array
) -> tuple[float, int]:
    """Fill `evidence` [EVIDENCE, tags]; BELIEF gets the guess for a word not seen before.

    Returns how often the word was seen, and the row of `stems` that it shares with a known word, or -1.
    """
    index, tags, knobs = lexicon.index, evidence.shape[1], lexicon.knobs
    for tag in range(tags):
        evidence[BY_SHAPE, tag] = lexicon.guess[tag]
        evidence[COUNTS, tag] = evidence[BY_CASE, tag] = evidence[BY_STEM, tag] = 0
    count = _add_counts(index, hash_span(key, 0, len(key), WORD), evidence[COUNTS])
    if not lexicon.learned:
        for tag in range(tags):
            evidence[BELIEF, tag] = lexicon.guess[tag]
        return count, -1

    shape = word_class(lexicon.classes, key)
    _refine(index, _affix_key(lower, 0, SUFFIX, shape), knobs[0], evidence[BY_SHAPE])
    for row in range(BY_SUFFIX, BY_PREFIX + 1):
        for tag in range(tags):
            evidence[row, tag] = evidence[BY_SHAPE, tag]
        for length in range(1, min(LONGEST_AFFIX, len(lower)) + 1):
            affix = _affix_key(lower, length, SUFFIX if row == BY_SUFFIX else PREFIX, shape)
            if not _refine(index, affix, knobs[row], evidence[row]):
                break

    others = _add_counts(index, hash_span(lower, 0, len(lower), CASELESS), evidence[BY_CASE]) - count
    relatives, stem = 0.0, -1
    for candidate in range(find_stems(rules.forms, rules.lengths, lower, stems) if count == 0 else 0):
        relatives = _add_counts(
            index, hash_span(lower, stems[candidate, 0], stems[candidate, 1], STEM), evidence[BY_STEM]
        )
        if relatives > 0:
            stem = candidate
            break

    for tag in range(tags):
        evidence[BY_CASE, tag] = max(evidence[BY_CASE, tag] - evidence[COUNTS, tag], 0) / (others + 1)
        evidence[BY_STEM, tag] /= relatives + 1
        # Suffix and prefix are taken as independent witnesses.
        evidence[BELIEF, tag] = evidence[BY_SUFFIX, tag] * evidence[BY_PREFIX, tag] / (evidence[BY_SHAPE, tag] + 1e-12)
    normalise(evidence[BELIEF])
    for tag in range(tags):
        evidence[BELIEF, tag] += knobs[3] * evidence[BY_CASE, tag] + knobs[4] * evidence[BY_STEM, tag]
    normalise(evidence[BELIEF])
    return count, stem
