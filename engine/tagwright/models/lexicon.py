"""Files a model's counts by word, affix and stem: the lexicon, and the guesser for unknown words."""

from functools import cache

import numpy as np
import regex

from tagwright.errors import TagwrightError
from tagwright.kernels import evidence
from tagwright.kernels.arrays import Lexicon, Rules
from tagwright.kernels.hashing import VECTOR, WORD, Array, Index, build_index, hash_words
from tagwright.models.model import Model, Tally
from tagwright.models.options import Options
from tagwright.text.passage import code_points

# A corpus word that is also listed says little about unknown words, which are never listed.
_LISTED_SHARE = 0.1
# Every tag that training saw is possible for an unknown word.
_LEAST_GUESS = 0.01


@cache
def character_classes() -> Array:
    """The class of each code point in the first two planes; the last, a letter's, stands for all beyond."""
    points = np.arange(0x20001, dtype=np.uint32)
    everything = points.tobytes().decode("utf-32-le", "surrogatepass")
    classes = np.full(len(points), evidence.LOWER, np.uint8)
    members = {evidence.UPPER: r"[\p{Lu}\p{Lt}]+", evidence.DIGIT: r"\p{N}+", evidence.OTHER: r"[\p{P}\p{S}\p{Z}]+"}
    for kind, pattern in members.items():
        for run in regex.finditer(pattern, everything):
            classes[run.start() : run.end()] = kind
    return classes


def _keys(tally: Tally, rules: Rules) -> Array:
    """For each row of the tally's counts, the hashes it is filed under, or 0."""
    joined = "\0".join(tally.words)
    keys = np.zeros((len(tally.words), evidence.KEYS), np.uint64)
    stems = np.empty((evidence.STEMS, 3), np.int64)
    evidence.lexicon_keys(
        character_classes(), rules.forms, rules.lengths, code_points(joined), code_points(joined.lower()), stems, keys
    )
    return keys[tally.counts["word"], : evidence.FILED_KEYS]


def _totals(tally: Tally) -> Array:
    """For each row of the tally's counts, how often its word occurs in all, or 1 if less."""
    return np.maximum(tally.by_word(), 1)[tally.counts["word"]]  # type: ignore[no-any-return]


def _guides(model: Model, size: int) -> tuple[list[Array], Array]:
    """How far each seen, listed and expected count is a guide to unknown words; and the tags these words take.

    A word counts once at most, and less the commoner it is.
    """
    seen, listed, expected = (
        tally.counts["count"] / _totals(tally) ** 1.5 for tally in (model.seen, model.listed, model.expected)
    )

    in_list = np.isin(hash_words(model.seen.words, WORD), hash_words(model.listed.words, WORD))[
        model.seen.counts["word"]
    ]
    unlisted = model.seen.by_tag(size, seen * ~in_list) + model.expected.by_tag(size, expected)
    # A word list teaches the guesser only as far as its tags are open: no more than unlisted words bear them.
    listed *= np.minimum(1, unlisted / np.maximum(model.listed.by_tag(size, listed), 1))[model.listed.counts["tag"]]
    seen[in_list] *= _LISTED_SHARE
    guess = unlisted + model.seen.by_tag(size, seen * in_list)
    guess[1 : len(model.tags) + 1] += _LEAST_GUESS
    return [seen, listed, expected], guess


def _index(model: Model, guides: list[Array], rules: Rules) -> Index:
    rows = np.arange(len(model.vectors.words))
    parts = [(hash_words(model.vectors.words, VECTOR), rows, np.ones(len(rows), np.float32))]
    for tally, guide in zip((model.seen, model.listed, model.expected), guides, strict=True):
        keys, counts = _keys(tally, rules), tally.counts["count"]
        weights = np.empty(keys.shape, np.float32)
        weights[:, : evidence.SHAPE_KEY] = counts[:, None]
        weights[:, evidence.SHAPE_KEY : evidence.STEM_KEYS] = guide[:, None]
        weights[:, evidence.STEM_KEYS :] = (counts / _totals(tally))[:, None]
        if tally is not model.seen:
            keys[:, evidence.EXACT_KEY] = 0  # Only the tagged corpus gives a word counts of its own.
        used = (keys != 0) & (weights > 0)
        parts.append((keys[used], np.broadcast_to(tally.counts["tag"][:, None], keys.shape)[used], weights[used]))
    return build_index(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def _companions(seen: Tally, size: int) -> Array:
    """[tags, tags]: among words seen twice or more with one tag, the share that also bear another."""
    totals = _totals(seen)
    shares = seen.counts["count"] / totals
    bearers = seen.by_tag(size, shares * (totals > 1))
    mixed = seen.counts[shares < 1]
    words = np.unique(mixed["word"], return_inverse=True)[1]
    table = np.zeros((words.max(initial=0) + 1, size), np.float32)
    table[words, mixed["tag"]] = shares[shares < 1]
    together = table.T @ (table > 0)
    np.fill_diagonal(together, 0)
    together /= np.maximum(bearers + 2, together.sum(1))[:, None]
    return together


def _unknown_guess(model: Model, options: Options, tags: tuple[str, ...]) -> Array | None:
    """The counts that stand for every unknown word, unless the guesser is to judge each one."""
    size = len(tags) + 1
    if fixed := options.fixed_unknown():
        if fixed[0] not in tags:
            raise TagwrightError(
                f"unknown words cannot take the tag {fixed[0]!r}: the tags are {' '.join(sorted(tags))}"
            )
        return np.eye(1, size, tags.index(fixed[0]) + 1).ravel()
    if options.unknown == "hapax":
        totals = model.seen.by_word()[model.seen.counts["word"]]
        rarest = model.seen.counts[totals <= totals.min(initial=np.inf)]
        return np.bincount(rarest["tag"], rarest["count"], size).astype(np.float64)
    return None


def build_lexicon(model: Model, options: Options, tags: tuple[str, ...], rules: Rules) -> tuple[Lexicon, float]:
    """The lexicon over `tags`, which begin with the model's, and the count that an unknown word is given."""
    size = len(tags) + 1
    guides, guess = _guides(model, size)
    alike = None if options.backend == "crf" else _unknown_guess(model, options, tags)
    unknown_count = 1.0
    if alike is not None:
        guess, fixed = alike, options.fixed_unknown()
        unknown_count = fixed[1] * max(float(model.seen.by_tag(size) @ alike), 0.5) if fixed else max(alike.sum(), 1)
    lexicon = Lexicon(
        table=_index(model, guides, rules),
        vectors=model.vectors.values,
        guess=(guess / max(guess.sum(), 1e-9)).astype(np.float32),
        companions=_companions(model.seen, size),
        classes=character_classes(),
        learned=alike is None,
    )
    return lexicon, float(unknown_count)
