"""Files a model's counts by word, affix and stem: the lexicon, and the guesser for unknown words."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import regex

from tagwright.arrays import Array, code_points, read_only
from tagwright.backends.lexicon import lookup
from tagwright.backends.lexicon.counts import Counts, Tally
from tagwright.backends.lexicon.lookup import Lexicon, Spelling
from tagwright.backends.options import Options
from tagwright.errors import TagwrightError
from tagwright.kernels.hashing import (
    BEGINNING,
    ENDING,
    ROOT,
    VECTOR,
    WORD,
    Index,
    build_index,
    hash_words,
    index_of_forms,
)
from tagwright.text.keys import lower_case

# A corpus word that is also listed says little about unknown words, which are never listed.
_LISTED_SHARE = 0.1
# Every tag that training saw is possible for an unknown word.
_LEAST_GUESS = 0.01


@cache
def character_classes() -> Array:
    """The class of each code point in the first two planes; the last, a letter's, stands for all beyond."""
    points = np.arange(0x20001, dtype=np.uint32)
    everything = points.tobytes().decode("utf-32-le", "surrogatepass")
    classes = np.full(len(points), lookup.LOWER, np.uint8)
    members = {lookup.UPPER: r"[\p{Lu}\p{Lt}]+", lookup.DIGIT: r"\p{N}+", lookup.OTHER: r"[\p{P}\p{S}\p{Z}]+"}
    for kind, pattern in members.items():
        for run in regex.finditer(pattern, everything):
            classes[run.start() : run.end()] = kind
    return classes


def build_spelling(endings: Sequence[str | tuple[str, str]], beginnings: Sequence[str | tuple[str, str]]) -> Spelling:
    """Each edge is stripped or, if it is a pair, changed from the first spelling back to the second."""
    pairs = [(edge, "") if isinstance(edge, str) else edge for edge in (*endings, *beginnings)]
    originals = {text: number for number, text in enumerate(dict.fromkeys(["", *(text for _, text in pairs)]))}
    kinds = [ENDING] * len(endings) + [BEGINNING] * len(beginnings)
    index, lengths = index_of_forms([edge.lower() for edge, _ in pairs], kinds, [originals[text] for _, text in pairs])
    letters, bounds = code_points("".join(originals)), np.cumsum([0, *map(len, originals)])
    return read_only(Spelling(character_classes(), index, lengths, letters, bounds))


def _keys(tally: Tally, spelling: Spelling, dotless: bool) -> Array:
    """For each row of the tally's counts, the hashes it is filed under, or 0."""
    joined = "\0".join(tally.words)
    keys, stems = np.zeros((len(tally.words), lookup.KEYS), np.uint64), np.empty(lookup.STEMS, lookup.STEM_PARTS)
    lookup.lexicon_keys(spelling, code_points(joined), code_points(lower_case(joined, dotless)), stems, keys)
    return keys[tally.rows["word"], : lookup.FILED_KEYS]


def _totals(tally: Tally) -> Array:
    """For each row of the tally's counts, how often its word occurs in all, or 1 if less."""
    return np.maximum(tally.by_word(), 1)[tally.rows["word"]]  # type: ignore[no-any-return]


def _guesser_weights(counts: Counts, size: int) -> tuple[list[Array], Array]:
    """How much each seen, listed and expected count teaches the guesser; and the tags that unknown words take.

    A word counts once at most, and less the commoner it is.
    """
    seen, listed, expected = (
        tally.rows["count"] / _totals(tally) ** 1.5 for tally in (counts.seen, counts.listed, counts.expected)
    )

    is_listed = np.isin(hash_words(counts.seen.words, WORD), hash_words(counts.listed.words, WORD))
    in_list = is_listed[counts.seen.rows["word"]]
    unlisted = counts.seen.by_tag(size, seen * ~in_list) + counts.expected.by_tag(size, expected)
    # A word list teaches the guesser only as far as its tags are open: no more than unlisted words bear them.
    listed *= np.minimum(1, unlisted / np.maximum(counts.listed.by_tag(size, listed), 1))[counts.listed.rows["tag"]]
    seen[in_list] *= _LISTED_SHARE
    guess = unlisted + counts.seen.by_tag(size, seen * in_list)
    guess[1 : len(counts.tags) + 1] += _LEAST_GUESS
    return [seen, listed, expected], guess


def _index(counts: Counts, weights_of_rows: list[Array], spelling: Spelling) -> Index:
    rows = np.arange(len(counts.vectors.words))
    parts = [(hash_words(counts.vectors.words, VECTOR), rows, np.ones(len(rows), np.float32))]
    for tally, guesser_weight in zip((counts.seen, counts.listed, counts.expected), weights_of_rows, strict=True):
        keys, times = _keys(tally, spelling, counts.dotless), tally.rows["count"]
        weights = np.empty(keys.shape, np.float32)
        weights[:, : lookup.SHAPE_KEY] = times[:, None]
        weights[:, lookup.SHAPE_KEY : lookup.STEM_KEYS] = guesser_weight[:, None]
        weights[:, lookup.STEM_KEYS :] = (times / _totals(tally))[:, None]
        if tally is not counts.seen:
            keys[:, lookup.EXACT_KEY] = 0  # Only the tagged corpus gives a word counts of its own.
        used = (keys != 0) & (weights > 0)
        parts.append((keys[used], np.broadcast_to(tally.rows["tag"][:, None], keys.shape)[used], weights[used]))
    if counts.roots.size:
        lowers = lower_case("\0".join(counts.seen.words), counts.dotless).split("\0")
        pairs = zip(counts.seen.rows["word"].tolist(), counts.roots.tolist(), strict=True)
        roots = hash_words([lowers[word][:length] for word, length in pairs], ROOT)
        parts.append((roots, counts.seen.rows["tag"], counts.seen.rows["count"] / _totals(counts.seen)))
    return build_index(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def _companions(seen: Tally, size: int) -> Array:
    """[tags, tags]: among words seen twice or more with one tag, the share that also bear another."""
    totals = _totals(seen)
    shares = seen.rows["count"] / totals
    bearers = seen.by_tag(size, shares * (totals > 1))
    mixed = seen.rows[shares < 1]
    words = np.unique(mixed["word"], return_inverse=True)[1]
    table = np.zeros((words.max(initial=0) + 1, size), np.float32)
    table[words, mixed["tag"]] = shares[shares < 1]
    together = table.T @ (table > 0)
    np.fill_diagonal(together, 0)
    together /= np.maximum(bearers + 2, together.sum(1))[:, None]
    return together


def _unknown_guess(counts: Counts, options: Options, tags: tuple[str, ...]) -> Array | None:
    """The counts that stand for every unknown word, unless the guesser is to judge each one."""
    size = len(tags) + 1
    if fixed := options.fixed_unknown():
        if fixed[0] not in tags:
            raise TagwrightError(
                f"unknown words cannot take the tag {fixed[0]!r}: the tags are {' '.join(sorted(tags))}"
            )
        return np.eye(1, size, tags.index(fixed[0]) + 1).ravel()
    if options.unknown == "hapax":
        totals = counts.seen.by_word()[counts.seen.rows["word"]]
        rarest = counts.seen.rows[totals <= totals.min(initial=np.inf)]
        return np.bincount(rarest["tag"], rarest["count"], size).astype(np.float64)
    return None


def build_lexicon(counts: Counts, options: Options, tags: tuple[str, ...], spelling: Spelling) -> Lexicon:
    """The lexicon over `tags`, which begin with those that were counted."""
    size = len(tags) + 1
    weights_of_rows, guess = _guesser_weights(counts, size)
    alike = None if options.backend == "crf" else _unknown_guess(counts, options, tags)
    unknown_count = 1.0
    if alike is not None:
        guess, fixed = alike, options.fixed_unknown()
        unknown_count = fixed[1] * max(float(counts.seen.by_tag(size) @ alike), 0.5) if fixed else max(alike.sum(), 1)
    return Lexicon(
        spelling=spelling,
        table=_index(counts, weights_of_rows, spelling),
        vectors=counts.vectors.values,
        guess=(guess / max(guess.sum(), 1e-9)).astype(np.float32),
        companions=_companions(counts.seen, size),
        has_roots=counts.roots.size > 0,
        dotless=counts.dotless,
        smoothed=alike is None,
        unknown_count=float(unknown_count),
    )
