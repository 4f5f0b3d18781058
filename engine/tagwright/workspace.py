"""The scratch space of one call: a lattice, and all that has been worked out for the words met so far."""

from codecs import utf_32_le_decode, utf_32_le_encode
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from tagwright.arrays import Array, code_points, read_only, record
from tagwright.backends.backend import Backend
from tagwright.backends.candidates import MOST_CANDIDATES, Words, describe_word, empty_words, hash_word
from tagwright.kernels.compiling import inline, kernel, prefetch, stage
from tagwright.kernels.hashing import SEED, mix, word_end
from tagwright.lattice.lattice import BOUNDARY, Lattice, empty_lattice, make_boundary
from tagwright.limits import TOKEN_LENGTH
from tagwright.rules.matching.arrays import Matches, Rules, empty_matches
from tagwright.rules.matching.matcher import match_word
from tagwright.rules.matching.tables import RuleTables
from tagwright.sentences import Sentences, check_words
from tagwright.text.keys import lower_case

# Distinct words that are kept; half as many for a large tagset, whose rows are long. When the tables fill they start
# afresh, which changes no tag, since a row depends on its word alone.
_ROWS, _LARGE_TAGSET = 130_000, 32
_ROOM_A_WORD = 8
_TOKENS, _AT_A_TIME = 1 << 16, 4_000
# Why a kernel could not finish.
_TABLES_FULL, _LATTICE_FULL, _TEXT_FULL, _BAD_WORD = -1, -2, -3, -4
_SIZES = record(words="i8", described="i8", points="i8", sentences="i8")
_POINTS, _SENTENCES = 2, 3
_SPELLING = record(key="u8", start="i8", stop="i8")
# A word's slot is fetched from memory this many tokens before it is needed.
_AHEAD = 16


class Vocabulary(NamedTuple):
    """`slots` [n, 2] is a hash table from a spelling to its row, and `new` has the code points of rows yet to fill.

    Python puts the code points of NUL-joined words in `text`, and the number of words of each sentence in `lengths`.
    `spellings` is room for each token's hash and place in the text.
    """

    slots: Array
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


class KnownWords(NamedTuple):
    """The first rows of a workspace's tables, worked out once for all workspaces.

    The bytes in `rows` are copied to the start of the arrays that `_rows` names, and `slots` to their `places` in
    the vocabulary's. `features` and `inputs` are read where they lie.
    """

    rows: tuple[Array, ...]
    places: Array
    slots: Array
    features: Array
    inputs: Array


def _rows(arrays: Arrays) -> list[tuple[Array, int]]:
    """The arrays that hold what is known of words, each with how much of it is in use."""
    vocabulary, words, matches = arrays.vocabulary, arrays.words, arrays.matches
    by_word = words.table, words.crf.traits, words.crf.as_neighbour, matches.words, matches.sieve
    whole = vocabulary.sizes, words.used, matches.sizes
    return [
        *((array, vocabulary.sizes["words"][0]) for array in by_word),
        *((array, len(array)) for array in whole),
        (words.candidates, words.used[0]),
        (matches.marks, matches.sizes["marks"][0]),
    ]


def _bytes(array: Array) -> Array:
    """NumPy copies bytes at once, and records field by field."""
    return array.reshape(-1).view(np.uint8)


class _Bound(dict[tuple[Any, ...], Callable[[], Any]]):
    """`bound[kernel, *numbers]` is the kernel, ready to be called on a workspace's arrays and those numbers."""

    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    def __missing__(self, key: tuple[Any, ...]) -> Callable[[], Any]:
        return self.setdefault(key, key[0].bound(self._arrays, *key[1:]))


class Workspace:
    """One call uses it at a time. After an exception it is in no certain state, and must be dropped."""

    def __init__(self, backend: Backend, rules: RuleTables, known: KnownWords | None = None) -> None:
        self._backend, self._rules, self._known = backend, rules, known
        self._adjustment: tuple[list[int], float] = [], 1
        self._rows, self._room = _usual_rows(backend), _ROOM_A_WORD
        self._tokens, self._nodes, self._letters = _TOKENS, 4 * _TOKENS, 16 * _TOKENS
        self._start_afresh()

    def _start_afresh(self) -> None:
        words = empty_words(self._backend, self._rows, self._room)
        if known := self._known:
            words = words._replace(crf=words.crf._replace(shared_features=known.features, shared_inputs=known.inputs))
        text = np.empty(self._letters, np.uint32)
        self.arrays = _allocate(self._backend, self._rules, words, self._room, self._tokens, self._nodes, text)
        vocabulary, self.bound = self.arrays.vocabulary, _Bound(self.arrays)
        # For a few items, memory views are quicker than NumPy.
        self._new, self._text, self._lengths = vocabulary.new.data, text.data.cast("B"), vocabulary.lengths.data
        self._sizes, self.tags = vocabulary.sizes.view(np.int64).data, self.arrays.lattice.tags.data
        if known:
            for (array, _), rows in zip(_rows(self.arrays), known.rows, strict=True):
                _bytes(array)[: len(rows)] = rows
            vocabulary.slots.put(known.places, known.slots)
        self.adjust_rules(*self._adjustment)
        if not known:
            vocabulary.sizes["words"] = 1
            self._run_on(_describe, "\0\0\0\0")  # Word 0 is the boundary.

    def adjust_rules(self, off: list[int], weight_scale: float) -> None:
        """Switch off the rules with these numbers, and scale the weights of the probable ones."""
        matches, self._adjustment = self.arrays.matches, (off, weight_scale)
        matches.enabled[:], matches.sizes["weight_scale"] = True, weight_scale
        matches.enabled[off] = False

    def grow(self, tokens: int = 0) -> None:
        """Make more room in the lattice. The sentences must then be read again."""
        self._tokens, self._nodes = max(tokens, self._tokens), 2 * self._nodes
        self._start_afresh()

    def read(self, sentences: Sentences) -> None:
        """Lay the sentences out as the lattice's tokens, and describe the words that are new."""
        try:
            joined = "\0".join(sentences[0] if len(sentences) == 1 else map("\0".join, filter(None, sentences)))
        except TypeError:
            joined = "\0".join(check_words(sentences))  # This names the word that is no string.
        retried = False
        while status := self._try_to_read(sentences, joined):
            tokens = sum(map(len, sentences)) + len(sentences) + 2
            if status in (_BAD_WORD, _TEXT_FULL):
                joined = "\0".join(check_words(sentences))
            elif status == _TABLES_FULL and retried:
                self._rows, self._room, self._known = max(tokens, self._rows), 2 * self._room, None
            if status == _LATTICE_FULL:
                self.grow(tokens)
            else:
                self._start_afresh()
            retried = True

    def _try_to_read(self, sentences: Sentences, joined: str) -> int:
        """Returns 0, or why it could not."""
        if (count := len(sentences)) == 1:
            self._lengths[0] = len(sentences[0])
        elif count < self._tokens:
            self.arrays.vocabulary.lengths[:count] = np.fromiter(map(len, sentences), np.int64, count)
        else:
            return _LATTICE_FULL
        self._sizes[_SENTENCES] = count
        if (status := self._run_on(_look_up, joined)) <= 0:
            return status
        keys = self._rules.key_of(utf_32_le_decode(self._new[:status], "surrogatepass")[0])
        return self._run_on(_describe, _spellings(self._backend, self._rules, keys))

    def _run_on(self, step: "kernel[[Arrays], int]", text: str) -> int:
        if (size := len(text)) > self._letters:
            self._letters = 2 * size
            return _TEXT_FULL
        self._text[: 4 * size], self._sizes[_POINTS] = utf_32_le_encode(text, "surrogatepass")[0], size
        status: int = self.bound[step,]()
        return status


def _usual_rows(backend: Backend) -> int:
    return _ROWS >> (len(backend.log_prior) - 1 > _LARGE_TAGSET)


def describe_known(backend: Backend, rules: RuleTables, words: list[str]) -> KnownWords | None:
    """The rows of these words, or of as many as leave half the tables to others. None if they are too long for that."""
    space = Workspace(backend, rules)
    arrays, words = space.arrays, words[: _usual_rows(backend) // 2]
    for start in range(0, len(words), _AT_A_TIME):
        space.read([words[start : start + _AT_A_TIME]])
        if space.arrays is not arrays:
            return None
    count, crf = arrays.vocabulary.sizes["words"][0], arrays.words.crf
    rows = tuple(_bytes(array[:used]) for array, used in _rows(arrays))
    places = np.flatnonzero(slots := arrays.vocabulary.slots)
    return read_only(KnownWords(rows, places, slots.take(places), crf.features[:count], crf.inputs[:count]))


def describe_keys(rules: RuleTables, backend: Backend, words: Words, first: int, keys: list[str]) -> None:
    """For training, which keeps a table of its own: fill the rows of `words` from `first` on with these lookup keys."""
    text = code_points(_spellings(backend, rules, "".join(key + "\0" for key in keys))).copy()
    arrays = _allocate(backend, rules, words, MOST_CANDIDATES, 0, 0, text)
    arrays.vocabulary.sizes[0] = first + len(keys), first, len(text), 0
    _describe(arrays)


def _allocate(
    backend: Backend, rules: RuleTables, words: Words, room: int, tokens: int, nodes: int, text: Array
) -> Arrays:
    rows = len(words.table)
    slots = np.zeros((1 << (2 * rows).bit_length(), 2), np.uint64)
    return Arrays(
        backend,
        rules.arrays,
        Vocabulary(
            slots,
            text,
            np.zeros(tokens, np.int64),
            np.empty(tokens, _SPELLING),
            np.zeros(nodes, np.uint32),
            np.zeros(1, _SIZES),
        ),
        words,
        empty_matches(rules.arrays, rows, room, tokens, nodes),
        empty_lattice(tokens, nodes, len(backend.log_prior)),
    )


def _spellings(backend: Backend, rules: RuleTables, keys: str) -> str:
    """For `_describe`: NUL-ended keys, the same in the lexicon's lower case and the rules', and their patterns."""
    lowers = rules.lower(keys)
    return keys + lower_case(keys, backend.lexicon.dotless) + lowers + rules.patterns_matched(keys, lowers)


@kernel
def _look_up(arrays: Arrays) -> int:
    """Turn sentences of NUL-joined words into tokens. Returns how many code points of new words are in `new`."""
    vocabulary, words, lattice = arrays.vocabulary, arrays.words, arrays.lattice
    slots, new, spellings, sizes = vocabulary.slots, vocabulary.new, vocabulary.spellings, vocabulary.sizes[0]
    tokens, mask, lengths = lattice.tokens, np.uint64(len(slots) - 1), vocabulary.lengths[: sizes.sentences]
    count = 0
    for length in lengths:
        count += length
    if count + len(lengths) + 2 > len(tokens):
        return _LATTICE_FULL
    if not _hash_spellings(vocabulary.text[: sizes.points], spellings[:count]):
        return _BAD_WORD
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
                if sizes.words == len(words.table):
                    return _TABLES_FULL
                if spelt + stop - start >= len(new):
                    return _LATTICE_FULL
                slots[place, 0], slots[place, 1] = key, sizes.words
                sizes.words += 1
                for i in range(start, stop):
                    new[spelt + i - start] = vocabulary.text[i]
                new[spelt + stop - start] = 0
                spelt += stop - start + 1
            word, position = word + 1, position + 1
            tokens[position].word = slots[place, 1]
            prefetch(words.table, slots[place, 1])
        position += 1
        tokens[position].word = BOUNDARY
    lattice.sizes[0].tokens = position + 1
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
def _describe(arrays: Arrays) -> int:
    """Fill in the rows of new words, from their `_spellings`."""
    backend, words, rules, matches = arrays.backend, arrays.words, arrays.rules, arrays.matches
    vocabulary = arrays.vocabulary
    sizes = vocabulary.sizes[0]
    points = vocabulary.text[: sizes.points]
    at_key, count = 0, sizes.words - sizes.described
    at_lower = _skip(points, at_key, count)
    at_rules_lower = _skip(points, at_lower, count)
    at_patterns = _skip(points, at_rules_lower, count)
    for word in range(sizes.described, sizes.words):
        if words.used[0] + MOST_CANDIDATES >= len(words.candidates):
            return _TABLES_FULL
        if matches.sizes[0].marks + len(rules.table) + len(rules.passes) > len(matches.marks):
            return _TABLES_FULL
        key, lower = points[at_key : word_end(points, at_key)], points[at_lower : word_end(points, at_lower)]
        rules_lower = points[at_rules_lower : word_end(points, at_rules_lower)]
        patterns = points[at_patterns : word_end(points, at_patterns)]
        at_key, at_lower = at_key + len(key) + 1, at_lower + len(lower) + 1
        at_rules_lower, at_patterns = at_rules_lower + len(rules_lower) + 1, at_patterns + len(patterns) + 1
        hash_word(backend, words, key, lower)
        listed = match_word(rules, matches, word, key, rules_lower, patterns)
        of_paradigm = listed > 0 and rules.table[matches.words[word].listing].of_paradigm
        describe_word(backend, words, word, key, lower, matches.listed, listed, of_paradigm)
        sizes.described += 1
    return 0


@stage
def _skip(points: Array, start: int, words: int) -> int:
    for _ in range(words):
        start = word_end(points, start) + 1
    return start


@stage
def open_lattice(words: Words, lattice: Lattice) -> None:
    """Make the tokens that were read ready for the two phases: each is known or unknown, and all are undecided."""
    sizes = lattice.sizes[0]
    sizes.nodes, sizes.full = 1, False
    for token in lattice.tokens[: sizes.tokens]:
        token.undecided = token.word != BOUNDARY
        token.known = token.word == BOUNDARY or words.table[token.word].known
        if token.word == BOUNDARY:
            make_boundary(token)
