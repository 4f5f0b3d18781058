"""The arrays that the matcher reads, and those that it writes."""

from typing import NamedTuple

import numpy as np

from tagwright.arrays import Array, record, room_for
from tagwright.kernels.hashing import Index
from tagwright.rules.ruleset import KINDS

WORD_RULE, PATTERN_RULE = map(KINDS.index, ("word", "pattern"))
# The sieve for context rules looks this far from the target.
REACH = 2

# A rule names ranges of `Rules.tags`, and of `Rules.steps`: its target's, then each side's from the far end inwards.
# It is `sieved` if passing the sieve proves that its sides match, and likewise its target. It gives its tags, unless
# it `removes` them. A paradigm's listed words may take other tags than its own, and a phrase `overrules` the word list.
RULE = record(
    kind="i1", firm="?", weight="f4", tags="i4", tags_end="i4",
    target="i4", left="i4", right="i4", end="i4", known_too="?", sieved="?", target_sieved="?",
    has_gap="?", pass_="u1", removes="?", of_paradigm="?", overrules="?",
)  # fmt: skip
# `feats` is the test's column in `Matches.feats`, and `also` a further step that the same word must pass, or -1.
STEP = record(test="u4", feats="i4", also="i4", asks_form="?", negated="?", optional="?", repeated="?")
# A word's entry in a word list, and its ranges of `Matches.marks`: all its entries from `first` on, other rules from
# `rules` on, and tests from `tests` to `end`.
_WORD = record(listing="i4", first="i4", rules="i4", tests="i4", end="i4")
_FIRING = record(token="i4", rule="i4")
_SCAN = record(number="i8", position="i8", state="i8")
_SIZES = record(firings="i8", scans="i8", weight_scale="f4")


class Rules(NamedTuple):
    """Compiled rules, read-only. A rule's number is its place in the order of precedence.

    `forms` maps a word, affix or pattern to marks: a rule's number, or `len(table)` plus the number of a test.
    `lengths` [kinds] is the longest form of each kind, and `passes` [tests, tags + 1] says which tags pass a test.

    A sieve of bits picks the context rules worth trying. Rule `contexts[i]` has bit i, modulo the bits in all the
    64-bit lanes. It is tried if its bit is in `by_scope` [passes, unknown or known, lanes] and, at every offset
    from the target, in `by_tag` [tags + 1, lanes, offsets] or `by_test` [tests, lanes, offsets] for the word there.

    So many of the tests ask for features (`feature_tests`), and so many of the tags, from 1, were `trained`.
    """

    forms: Index
    lengths: Array
    table: Array
    tags: Array
    steps: Array
    passes: Array
    by_scope: Array
    by_tag: Array
    by_test: Array
    contexts: Array
    feature_tests: int
    trained: int
    guess: bool


class Matches(NamedTuple):
    """What matched: `words`, `marks` and `sieve` [words, lanes, offsets] for each distinct word, `firings` for a batch.

    A caller may switch rules off in `enabled` [rules], or weigh all probable rules by `sizes.weight_scale`. Before a
    pass that asks for features, it says in `feats` [tokens, feature tests] which tokens have them. `listed` [tags] is
    room for one word's listed tags, and `used` counts the `marks`.
    """

    words: Array
    marks: Array
    used: Array
    sieve: Array
    firings: Array
    scans: Array
    enabled: Array
    feats: Array
    listed: Array
    sizes: Array


def empty_matches(rules: Rules, rows: int, room: int, tokens: int, firings: int) -> Matches:
    """For so many words, with `room` marks for an average one."""
    return Matches(
        words=room_for(_WORD, rows),
        marks=room_for(np.int32, rows * room + len(rules.table) + len(rules.passes)),
        used=np.zeros(1, np.int64),
        sieve=room_for(np.uint64, rows, *rules.by_tag.shape[1:]),
        firings=np.zeros(firings, _FIRING),
        scans=np.zeros(len(rules.table), _SCAN),
        enabled=np.ones(len(rules.table), np.bool_),
        feats=np.zeros((tokens, rules.feature_tests), np.bool_),
        listed=np.zeros(rules.passes.shape[1], np.int32),
        sizes=np.zeros(1, _SIZES),
    )
