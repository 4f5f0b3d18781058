"""The scratch space of one call: a lattice, and all that has been worked out for the words met so far."""

from codecs import utf_32_le_decode, utf_32_le_encode
from collections.abc import Callable
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from tagwright.arrays import Array, code_points, read_only
from tagwright.backends.backend import Backend
from tagwright.backends.candidates import MOST_CANDIDATES, Words, empty_words
from tagwright.backends.crf.scoring import score_as_neighbours
from tagwright.kernels.compiling import kernel, stage
from tagwright.lattice.lattice import BOUNDARY, Lattice, empty_lattice, make_boundary
from tagwright.rules.matching.arrays import empty_matches
from tagwright.rules.matching.tables import RuleTables
from tagwright.sentences import Sentences, check_words
from tagwright.vocabulary import (
    BAD_WORD,
    DESCRIBED,
    LATTICE_FULL,
    POINTS,
    SENTENCES,
    TABLES_FULL,
    TEXT_FULL,
    WORDS,
    Arrays,
    describe_words,
    empty_vocabulary,
    look_up,
    spelt_for_kernel,
)

# Distinct words that are kept; half as many for a large tagset, whose rows are long. When the tables fill they start
# afresh, which changes no tag, since a row depends on its word alone.
_ROWS, _LARGE_TAGSET = 130_000, 32
# Beside the model's own words, fewer others need room: they are rare.
_NEW_ROWS = 24_000
_ROOM_A_WORD = 8
_TOKENS, _AT_A_TIME = 1 << 14, 2_000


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
    whole = vocabulary.counts, words.used, matches.used
    return [
        *((array, vocabulary.counts["words"][0]) for array in by_word),
        *((array, len(array)) for array in whole),
        (words.candidates, words.used[0]),
        (matches.marks, matches.used[0]),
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
        self._rows, self._room = len(known.features) + _NEW_ROWS if known else _usual_rows(backend), _ROOM_A_WORD
        self._tokens, self._nodes, self._letters = _TOKENS, 4 * _TOKENS, 16 * _TOKENS
        self._start_afresh()

    def _start_afresh(self) -> None:
        words = empty_words(self._backend, self._rows, self._room)
        if known := self._known:
            words = words._replace(crf=words.crf._replace(shared_features=known.features, shared_inputs=known.inputs))
        self._use(_allocate(self._backend, self._rules, words, self._room, self._tokens, self._nodes, self._letters))
        vocabulary = self.arrays.vocabulary
        if known:
            for (array, _), rows in zip(_rows(self.arrays), known.rows, strict=True):
                _bytes(array)[: len(rows)] = rows
            vocabulary.slots.put(known.places, known.slots)
        self.adjust_rules(*self._adjustment)
        if not known:
            vocabulary.sizes["words"] = vocabulary.counts["words"] = 1
            self._run_on(describe_words, "\0\0\0\0")  # Word 0 is the boundary.

    def _use(self, arrays: Arrays) -> None:
        self.arrays, self.bound, vocabulary = arrays, _Bound(arrays), arrays.vocabulary
        # For a few items, memory views are quicker than NumPy.
        self._new, self._text = vocabulary.new.data, vocabulary.text.data.cast("B")
        self._lengths, self._sizes = vocabulary.lengths.data, vocabulary.sizes.view(np.int64).data
        self.tags, self._counts = arrays.lattice.tags.data, vocabulary.counts.view(np.int64).data

    @property
    def is_sound(self) -> bool:
        """Whether every word that has a row has been described."""
        return self._counts[WORDS] == self._counts[DESCRIBED]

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
            if status in (BAD_WORD, TEXT_FULL):
                joined = "\0".join(check_words(sentences))
            elif status == TABLES_FULL and retried:
                self._rows, self._room, self._known = max(tokens, self._rows), 2 * self._room, None
            if status == LATTICE_FULL:
                self.grow(tokens)
            else:
                self._start_afresh()
            retried = True

    def _try_to_read(self, sentences: Sentences, joined: str) -> int:
        """Returns 0, or why it could not."""
        status = self._look_up(sentences, joined)
        return status if status <= 0 else self._run_on(describe_words, self._new_words(status))

    def _look_up(self, sentences: Sentences, joined: str) -> int:
        if (count := len(sentences)) == 1:
            self._lengths[0] = len(sentences[0])
        elif count < self._tokens:
            self.arrays.vocabulary.lengths[:count] = np.fromiter(map(len, sentences), np.int64, count)
        else:
            return LATTICE_FULL
        self._sizes[SENTENCES] = count
        return self._run_on(look_up, joined)

    def _new_words(self, size: int) -> str:
        keys = self._rules.key_of(utf_32_le_decode(self._new[:size], "surrogatepass")[0])
        return spelt_for_kernel(self._backend, self._rules, keys)

    def _run_on(self, step: "kernel[[Arrays], int]", text: str) -> int:
        if (size := len(text)) > self._letters:
            self._letters = 2 * size
            return TEXT_FULL
        self._text[: 4 * size], self._sizes[POINTS] = utf_32_le_encode(text, "surrogatepass")[0], size
        status: int = self.bound[step,]()
        return status


class Teammate(Workspace):
    """For one of a call's threads. It shares the rows of the `leader`'s words, so that none is described twice.

    Teammates take turns at `looking` words up, and then, in the same order, at `describing` the new ones. Tagging reads
    only rows that are finished, so it needs no turn. The `first` takes the leader's lattice too, and starts at once.
    """

    def __init__(self, leader: Workspace, looking: Lock, describing: Lock, first: bool = False) -> None:
        vars(self).update(vars(leader))
        self._looking, self._describing = looking, describing
        if first:
            return
        backend, _, vocabulary, words, matches, _ = leader.arrays
        own = _allocate(backend, self._rules, empty_words(backend, 0, 0), 0, self._tokens, self._nodes, self._letters)
        self._use(
            own._replace(
                vocabulary=own.vocabulary._replace(slots=vocabulary.slots, counts=vocabulary.counts),
                words=own.words._replace(
                    table=words.table, candidates=words.candidates, used=words.used, crf=words.crf
                ),
                matches=own.matches._replace(
                    words=matches.words, marks=matches.marks, used=matches.used, sieve=matches.sieve
                ),
            )
        )
        self.adjust_rules(*self._adjustment)

    def _try_to_read(self, sentences: Sentences, joined: str) -> int:
        with self._looking:
            first, status = self._counts[WORDS], self._look_up(sentences, joined)
            new = self._new_words(status) if status > 0 else ""
            self._describing.acquire()
        try:
            if self._counts[DESCRIBED] != first:  # Another has failed, and left rows empty.
                return TABLES_FULL
            return self._run_on(describe_words, new) if new else status
        finally:
            self._describing.release()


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
    count, crf = arrays.vocabulary.counts["words"][0], arrays.words.crf
    score_as_neighbours(backend.crf, crf, count)
    rows = tuple(_bytes(array[:used]) for array, used in _rows(arrays))
    places = np.flatnonzero(slots := arrays.vocabulary.slots)
    return read_only(KnownWords(rows, places, slots.take(places), crf.features[:count], crf.inputs[:count]))


def describe_keys(rules: RuleTables, backend: Backend, words: Words, first: int, keys: list[str]) -> None:
    """For training, which keeps a table of its own: fill the rows of `words` from `first` on with these lookup keys."""
    text = code_points(spelt_for_kernel(backend, rules, "".join(key + "\0" for key in keys)))
    arrays = _allocate(backend, rules, words, MOST_CANDIDATES, 0, 0, len(text))
    arrays.vocabulary.text[:], arrays.vocabulary.counts["described"] = text, first
    arrays.vocabulary.sizes[0] = len(text), 0, first + len(keys)
    describe_words(arrays)


def _allocate(
    backend: Backend, rules: RuleTables, words: Words, room: int, tokens: int, nodes: int, letters: int
) -> Arrays:
    rows = len(words.table)
    return Arrays(
        backend,
        rules.arrays,
        empty_vocabulary(max(rows, _usual_rows(backend)), tokens, letters),
        words,
        empty_matches(rules.arrays, rows, room, tokens, nodes),
        empty_lattice(tokens, nodes, len(backend.log_prior)),
    )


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
