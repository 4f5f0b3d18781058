"""The arrays that kernels share.

Tag 0 is the sentence boundary, the tagset follows, and the number after it stands for "untagged". Word 0 is the
boundary too: a batch is one row of tokens, with a boundary before, between and after its sentences.
"""

from typing import NamedTuple

import numpy as np

from tagwright.kernels.hashing import Array, Index

UNIGRAM, HMM, CRF = range(3)
BOUNDARY = 0
NONE = -1


def _record(**fields: str) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


class Lexicon(NamedTuple):
    """What training saw of words.

    `table` gives tag counts by word, affix and stem, and each word's row in `vectors` [words, dimensions].
    `guess` [tags] is the tag distribution of rare words, and `classes` [code points] holds character classes.
    `companions` [tags, tags] says how often a word that bears one tag bears another too.
    With `learned` off, unknown words take `guess` as it is and known words only the tags they were seen with.
    """

    table: Index
    vectors: Array
    guess: Array
    companions: Array
    classes: Array
    learned: bool


class Weights(NamedTuple):
    """How a backend scores a tag for a word.

    HMM: `log_prior` [tags], `log_tokens` and `unknown_count` turn P(tag | word) into P(word | tag).
    CRF: `sparse` [slots] times `scale` is addressed by feature hash, `dense` [roles, trained tags, inputs] meets a
    word's inputs up to `widths` [roles], and `tied` [frequency bands, 3] weighs a tag's own evidence.
    Tags that fall more than `beams` behind the best are dropped: by the word alone, with its neighbours, and in full.
    """

    backend: int
    log_prior: Array
    log_tokens: float
    unknown_count: float
    sparse: Array
    scale: float
    dense: Array
    dense_scale: float
    widths: Array
    tied: Array
    columns: int
    dimensions: int
    beams: tuple[float, float, float]


class Chain(NamedTuple):
    """Scores of tag sequences: `transitions` [histories, tags].

    At order 1 a tag is its own history. At order 2, `histories` [tags, tags] gives the row for the last two tags.
    """

    order: int
    transitions: Array
    histories: Array


PATTERN_RULE, SUFFIX_RULE, PREFIX_RULE, CONTEXT_RULE, WORD_RULE = range(5)
REACH = 2  # the sieve for context rules looks this far from the target

RULE = _record(
    kind="i1", firm="?", enabled="?", weight="f4", gives="i4", gives_end="i4",
    target="i4", left="i4", right="i4", end="i4", known_too="?", sieved="?", has_gap="?",
    scan="i8", scan_position="i8", scan_state="i8",
)  # fmt: skip
STEP = _record(test="u4", asks_form="?", negated="?", optional="?", repeated="?")


class Rules(NamedTuple):
    """Compiled rules. Their numbers are their ranks: word-list entries first, then the rest in order of precedence.

    `forms` maps a word, affix or pattern to marks: a rule's number, or `len(table)` plus the number of a test.
    `lengths` [kinds] is the longest form of each kind. A RULE names ranges of `gives` (its tags) and of `steps`
    (its target's, then each side's from the far end inwards). `passes` [tests, tags + 1] says which tags pass a test.

    A sieve of bits picks the context rules worth trying. Rule `sifted[i]` has bit i, modulo the bits in all the 64-bit
    lanes. It is tried if its bit is in `by_scope` [unknown or known, lanes] and, at every offset from the target, in
    `by_tag` [tags + 1, lanes, offsets] or `by_test` [tests, lanes, offsets] for the word there.
    """

    forms: Index
    lengths: Array
    table: Array
    gives: Array
    steps: Array
    passes: Array
    by_scope: Array
    by_tag: Array
    by_test: Array
    sifted: Array
    guess: bool


WORD_ROW = _record(
    first="i4", count="i2", known="?", band="i1", marks="i4", tests="i4", marks_end="i4", listing="i4",
    form="u4", kin="u4", best="u4", shape="u4", ending="u4", log_count="f4", stem="i2", stem_end="i2",
)  # fmt: skip
CANDIDATE = _record(tag="u4", belief="f4", score="f4")
WORD_SIZES = _record(words="i8", described="i8", candidates="i8", marks="i8")


class Words(NamedTuple):
    """All that depends on a word alone, worked out once for each distinct word.

    `slots` [n, 2] is a hash table from spelling to row. A WORD_ROW names ranges of `candidates` and of `marks`
    (rules, then tests). `features` [words, FEATURES] and `inputs` [words, inputs] are what the CRF sees, and
    `lent` [words, 4, tags] remembers what a word adds to each neighbour's tags, once that was needed.
    `sieve` [words, lanes, offsets] is `Rules.by_test` for the tests that the word passes.
    `keys` [KEYS], `stems` [STEMS, 3] and `evidence` [EVIDENCE, tags] are room to weigh one word in.
    """

    slots: Array
    table: Array
    candidates: Array
    marks: Array
    features: Array
    inputs: Array
    lent: Array
    sieve: Array
    keys: Array
    stems: Array
    evidence: Array
    sizes: Array


TOKEN = _record(word="u4", first="u4", count="i2", tag="u2", seen="u2", fixer="i4", fired="i4", known="?", stale="?")
NODE = _record(tag="u4", score="f4", share="f4")
STATE = _record(best="f8", total="f8", share="f8", node="u4", row="u4", back="u4", source="u4", source_end="u4")
FIRING = _record(token="i4", rule="i4", next="i4")
WORK_SIZES = _record(tokens="i8", nodes="i8", states="i8", last_states="i8", firings="i8", spelt="i8", scans="i8")


class Work(NamedTuple):
    """One batch. `tokens` name ranges of `nodes`, which make up the lattice, and chains of `firings`.

    `states` is the trellis of the last sentence decoded, `spelt` holds the code points of new words, and `pairs`
    [tokens, PAIRS] the features that join several words, for each token in `queue`.
    """

    tokens: Array
    nodes: Array
    states: Array
    firings: Array
    spelt: Array
    queue: Array
    pairs: Array
    sizes: Array


class Engine(NamedTuple):
    lexicon: Lexicon
    weights: Weights
    chain: Chain
    rules: Rules
    words: Words
    work: Work
