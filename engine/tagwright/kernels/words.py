"""Looks tokens up among the words met so far, and works out all that a new word needs."""

import numpy as np

from tagwright.kernels.arrays import BOUNDARY, CRF, NONE, REACH, WORD_RULE, Lexicon, Rules, Weights, Words
from tagwright.kernels.boxing import Box
from tagwright.kernels.compiling import inline, kernel, prefetch, stage
from tagwright.kernels.crf_layout import ROLES
from tagwright.kernels.evidence import BELIEF, COUNTS, EXACT_KEY, KEYS, normalise, weigh_word, word_keys
from tagwright.kernels.features import FEATURES, SEEN, extract_features
from tagwright.kernels.hashing import (
    PATTERN,
    PREFIX,
    SEED,
    SUFFIX,
    WORD,
    Array,
    Index,
    expect,
    find,
    hash_span,
    mix,
    word_end,
)
from tagwright.kernels.scores import EVERY_FEATURE, FORGOTTEN, own_score, slot
from tagwright.limits import TOKEN_LENGTH

# What a kernel returns when it cannot finish.
WORDS_FULL, WORK_FULL, BAD_WORD = -1, -2, -3
MOST_CANDIDATES = 16
# A candidate is at least this likely beside the word's likeliest tag. A common word's counts can be trusted further.
_LEAST_BELIEF, _COMMON, _LEAST_SHARE = 0.002, 50, 0.005
# Tags that a word was not seen with add up to less than one observation, so they never outvote one that it was.
_BORROW = 0.5


@kernel
def look_up(box: Box, points: Array, lengths: Array) -> int:
    """Turn sentences of NUL-ended words into tokens. Returns how many code points of new words are in `work.spelt`."""
    words, work = box.engine.words, box.engine.work
    slots, tokens, sizes = words.slots, work.tokens, words.sizes[0]
    mask = np.uint64(len(slots) - 1)
    start = spelt = position = 0
    tokens[0].word = BOUNDARY
    for length in lengths:
        if position + length + 2 > len(tokens):
            return WORK_FULL
        for _ in range(length):
            stop, key = start, SEED
            while stop < len(points) and points[np.uint64(stop)] != 0:
                key = mix(key, points[np.uint64(stop)])
                stop += 1
            if stop == start or stop - start > TOKEN_LENGTH:
                return BAD_WORD
            place = key & mask
            while slots[place, 0] != key and slots[place, 1] != 0:
                place = (place + np.uint64(1)) & mask
            if slots[place, 1] == 0:
                if sizes.words == len(words.table):
                    return WORDS_FULL
                if spelt + stop - start >= len(work.spelt):
                    return WORK_FULL
                slots[place, 0], slots[place, 1] = key, sizes.words
                sizes.words += 1
                for i in range(start, stop):
                    work.spelt[spelt + i - start] = points[i]
                work.spelt[spelt + stop - start] = 0
                spelt += stop - start + 1
            position += 1
            tokens[position].word = slots[place, 1]
            prefetch(words.table, slots[place, 1])
            start = stop + 1
        position += 1
        tokens[position].word = BOUNDARY
    work.sizes[0].tokens = position + 1
    return spelt if start >= len(points) + (position > len(lengths)) else BAD_WORD


@stage
def _mark(forms: Index, key: np.uint64, marks: Array, start: int, stop: int) -> int:
    """Merge a form's marks into the sorted `marks[start:stop]`, and return their new end."""
    entry, entry_end = find(forms, key)
    for i in range(entry, entry_end):
        mark, place = np.int64(forms.entries[i].value), stop
        while place > start and marks[place - 1] > mark:
            place -= 1
        if place == start or marks[place - 1] != mark:
            for later in range(stop, place, -1):
                marks[later] = marks[later - 1]
            marks[place] = mark
            stop += 1
    return stop


@inline
def _match_forms(rules: Rules, words: Words, word: int, key: Array, lower: Array, patterns: Array) -> None:
    """Note the word's entry in a word list, the rules that its form matches and the tests that it passes."""
    row, marks = words.table[word], words.marks
    start = stop = words.sizes[0].marks
    for i in range(len(patterns)):
        stop = _mark(rules.forms, hash_span(patterns, i, i + 1, PATTERN), marks, start, stop)
    cased = words.keys[EXACT_KEY] != hash_span(lower, 0, len(lower), WORD)
    for attempt in range(1 + cased):
        form = lower if attempt else key
        size = len(form)
        stop = _mark(rules.forms, hash_span(form, 0, size, WORD), marks, start, stop)
        for length in range(1, min(rules.lengths[SUFFIX], size - 1) + 1):
            stop = _mark(rules.forms, hash_span(form, size - length, size, SUFFIX), marks, start, stop)
        for length in range(1, min(rules.lengths[PREFIX], size - 1) + 1):
            stop = _mark(rules.forms, hash_span(form, 0, length, PREFIX), marks, start, stop)
    row.listing, row.marks, row.tests, row.marks_end = NONE, start, start, stop
    for i in range(start, stop):
        if marks[i] >= len(rules.table):
            for lane in range(words.sieve.shape[1]):
                for offset in range(2 * REACH + 1):
                    words.sieve[word, lane, offset] |= rules.by_test[marks[i] - len(rules.table), lane, offset]
        else:
            row.tests = i + 1
            if rules.table[marks[i]].kind == WORD_RULE:
                row.marks = i + 1
                if row.listing == NONE and rules.table[marks[i]].enabled:
                    row.listing = marks[i]
    words.sizes[0].marks = stop


@inline
def _believe(lexicon: Lexicon, rules: Rules, listing: int, count: float, evidence: Array) -> None:
    """Turn the guess in `evidence[BELIEF]` into P(tag | word), by the word's counts and its listed tags."""
    belief, counts = evidence[BELIEF], evidence[COUNTS]
    if listing != NONE:
        entry = rules.table[listing]
        for tag in range(len(belief)):
            belief[tag] = 0
        for i in range(entry.gives, entry.gives_end):
            belief[rules.gives[i]] = counts[rules.gives[i]] + 1 / (1 + i - entry.gives) ** 2
    elif count > 0:
        # A rare word may take tags it was not seen with: those guessed for it, and those that go with its own.
        borrow = np.float32(_BORROW / np.sqrt(count) if lexicon.learned else 0)
        for tag in range(len(belief)):
            belief[tag] = counts[tag] + borrow * belief[tag]
        for seen in range(len(belief) if lexicon.learned else 0):
            share = np.float32(_BORROW * counts[seen] / count)
            for tag in range(len(belief) if share > 0 else 0):
                belief[tag] += share * lexicon.companions[seen, tag]
    normalise(belief)


@inline
def _choose_candidates(belief: Array, least: float, candidates: Array) -> int:
    """Write the likeliest tags to `candidates` [MOST_CANDIDATES + 1], best first, and return their number."""
    most = np.float32(0)
    for tag in range(1, len(belief)):
        most = max(most, belief[tag])
    count = 0
    for tag in range(1, len(belief)):
        if belief[tag] > least * most:
            place = count
            while place > 0 and candidates[place - 1].belief < belief[tag]:
                candidates[place].tag, candidates[place].belief = (
                    candidates[place - 1].tag,
                    candidates[place - 1].belief,
                )
                place -= 1
            candidates[place].tag, candidates[place].belief = tag, belief[tag]
            count = min(count + 1, MOST_CANDIDATES)
    if count == 0:
        candidates[0].tag, candidates[0].belief = 1, 1
    return max(count, 1)


@inline
def _score_candidates(weights: Weights, words: Words, word: int) -> None:
    row = words.table[word]
    candidates = words.candidates[row.first : row.first + row.count]
    best = -np.inf
    for candidate in candidates:
        candidate.score = own_score(weights, words, word, candidate.tag, candidate.belief, EVERY_FEATURE)
        best = max(best, candidate.score)
    row.count = 0
    for candidate in candidates:
        if not candidate.score < best - weights.beams[0]:
            kept = candidates[row.count]
            kept.tag, kept.belief, kept.score = candidate.tag, candidate.belief, candidate.score
            row.count += 1


@kernel
def describe(box: Box, points: Array) -> int:
    """Fill in the rows of new words. `points` spells their keys, those in lower case, the same for rules, patterns."""
    lexicon, weights, _, rules, words, _ = box.engine
    sizes = words.sizes[0]
    key_start = lower_start = small_start = pattern_start = 0
    for i in range(3 * (sizes.words - sizes.described)):
        pattern_start = word_end(points, pattern_start) + 1
        if i < sizes.words - sizes.described:
            lower_start = pattern_start
        if i < 2 * (sizes.words - sizes.described):
            small_start = pattern_start
    for word in range(sizes.described, sizes.words):
        if sizes.candidates + MOST_CANDIDATES >= len(words.candidates):
            return WORDS_FULL
        if sizes.marks + len(rules.table) + len(rules.passes) > len(words.marks):
            return WORDS_FULL
        key = points[key_start : word_end(points, key_start)]
        lower = points[lower_start : word_end(points, lower_start)]
        patterns = points[pattern_start : word_end(points, pattern_start)]
        key_start, lower_start = key_start + len(key) + 1, lower_start + len(lower) + 1
        small = points[small_start : word_end(points, small_start)]
        small_start, pattern_start = small_start + len(small) + 1, pattern_start + len(patterns) + 1

        row = words.table[word]
        word_keys(lexicon.classes, rules.forms, rules.lengths, key, lower, words.stems, words.keys)
        for i in range(KEYS):
            expect(lexicon.table, words.keys[i])
        _match_forms(rules, words, word, key, small, patterns)
        count, stem = weigh_word(lexicon, words.keys, words.evidence)
        _believe(lexicon, rules, row.listing, count, words.evidence)
        row.known = count > 0 or row.listing != NONE
        row.log_count = np.log(count if count > 0 else weights.unknown_count)
        row.stem, row.stem_end = (words.stems[stem, 0], words.stems[stem, 1]) if stem >= 0 else (0, 0)
        row.first = sizes.candidates
        least = (_LEAST_BELIEF if count < _COMMON else _LEAST_SHARE) * lexicon.learned
        row.count = _choose_candidates(words.evidence[BELIEF], least, words.candidates[row.first :])
        if weights.backend == CRF:
            extract_features(lexicon, words, word, key, lower, count, weights.columns)
            for i in range(FEATURES):
                prefetch(weights.sparse, slot(weights, words.features[word, i], 0, 0))
            for i in range(SEEN[1]):
                prefetch(weights.sparse, slot(weights, words.features[word, i], ROLES - 1, 0))
            for role in range(words.lent.shape[1]):
                for tag in range(words.lent.shape[2]):
                    words.lent[word, role, tag] = FORGOTTEN
        _score_candidates(weights, words, word)
        sizes.candidates += row.count
        sizes.described += 1
    return 0
