"""Files a model's counts by word, affix and stem: the lexicon, and the guesser for unknown words."""

from functools import cache

import numpy as np
import regex

from tagwright.errors import TagwrightError
from tagwright.kernels import evidence
from tagwright.kernels.arrays import Lexicon, Rules
from tagwright.kernels.hashing import VECTOR, Array, build_index, hash_words, spell
from tagwright.models.model import Model, Tally
from tagwright.models.options import Options

K = dict(
    shape=2,
    suffix=4,
    prefix=8,
    case=4,
    stem=1,
    kin=0.1,
    vec=1 / 127,
    listed=1,
    floor=1e-3,
    margin=0,
    r_sparse=1,
    r_dense=1,
    r_pair=1,
    r_tied=1,
    r_trans=1,
    skip=0.01,
    rare=0.5,
    borrow=0.7,
    least=1e-3,
    beam=9,
    rate=0.1,
    epochs=10,
    drop=0.3,
    sq=0.1,
    folds=10,
    tied0=0.5,
    bits=0,
    exp=0.5,
    pairs=0.1,
    rounds=3,
    dims=46,
    ctx=300,
    mask=-1,
    rounds_jk=1,
    dropn=0.3,
    dropp=0.3,
)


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
        character_classes(), rules.forms, rules.lengths, spell(joined), spell(joined.lower()), stems, keys
    )
    return keys[tally.counts["word"]]


def _as_types(tally: Tally) -> Array:
    """Each count's weight as a guide to unknown words: a word counts once at most, and less the commoner it is."""
    totals = tally.by_word()[tally.counts["word"]]
    return tally.counts["count"] / np.maximum(totals, 1) ** (1 + K["rare"])  # type: ignore[no-any-return]


def _unknown_guess(model: Model, options: Options, tags: tuple[str, ...]) -> Array | None:
    """The counts that stand for every unknown word, unless the guesser is to judge each one."""
    size = len(tags) + 1
    if fixed := options.fixed_unknown():
        if fixed[0] not in tags:
            raise TagwrightError(
                f"unknown words cannot take the tag {fixed[0]!r}: the tags are {' '.join(sorted(tags))}"
            )
        return np.eye(1, size, tags.index(fixed[0]) + 1)[0]
    if options.unknown == "hapax":
        totals = model.seen.by_word()[model.seen.counts["word"]]
        rarest = model.seen.counts[totals <= totals.min(initial=np.inf)]
        return np.bincount(rarest["tag"], rarest["count"], size).astype(np.float64)
    return None


def build_lexicon(model: Model, options: Options, tags: tuple[str, ...], rules: Rules) -> tuple[Lexicon, float]:
    """The lexicon over `tags`, which begin with the model's, and the count that an unknown word is given."""
    size = len(tags) + 1
    tallies = (model.seen, model.listed, model.expected)
    seen, listed, expected = types = [_as_types(tally) for tally in tallies]
    listed_tags = model.listed.counts["tag"]
    guess = np.zeros(size)
    guess += np.bincount(model.seen.counts["tag"], seen, size) + np.bincount(
        model.expected.counts["tag"], expected, size
    )
    # A word list teaches the guesser only as far as its tags are open: no more than unlisted words bear them.
    unlisted = ~np.isin(hash_words(model.seen.words, 0), hash_words(model.listed.words, 0))[model.seen.counts["word"]]
    seen *= np.where(unlisted, 1, 0.1)
    open_tags = np.bincount(model.seen.counts["tag"], seen * unlisted, size) + np.bincount(
        model.expected.counts["tag"], expected, size
    )
    openness = np.minimum(1, open_tags / np.maximum(np.bincount(listed_tags, listed, size), 1))
    listed *= openness[listed_tags]
    guess = (
        np.bincount(model.seen.counts["tag"], seen, size)
        + np.bincount(model.expected.counts["tag"], expected, size)
        + 0.0
    )
    guess[1 : len(model.tags) + 1] += 0.01

    parts = [
        (
            hash_words(model.vectors.words, VECTOR),
            np.arange(len(model.vectors.words)),
            np.ones(len(model.vectors.words)),
        )
    ]
    for tally, as_types in zip(tallies, types, strict=True):
        keys = _keys(tally, rules)
        weights = np.empty(keys.shape, np.float32)
        weights[:, : evidence.AFFIX_KEYS] = tally.counts["count"][:, None]
        weights[:, evidence.AFFIX_KEYS : evidence.STEM_KEYS] = as_types[:, None]
        weights[:, evidence.STEM_KEYS :] = (
            tally.counts["count"] / np.maximum(tally.by_word(), 1)[tally.counts["word"]]
        )[:, None]
        if tally is not model.seen:
            keys[:, 0] = 0  # Only the tagged corpus makes a word known.
        used = (keys != 0) & (weights > 0)
        parts.append((keys[used], np.broadcast_to(tally.counts["tag"][:, None], keys.shape)[used], weights[used]))
    index = build_index(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    alike = None if options.backend == "crf" else _unknown_guess(model, options, tags)
    guess = guess if alike is None else alike
    unknown_count = 1.0 if alike is None else max(float(alike.sum()), 1.0)
    if alike is not None and (fixed := options.fixed_unknown()):
        unknown_count = fixed[1] * max(float(model.seen.by_tag(size) @ alike), 0.5)
    lexicon = Lexicon(
        index=index,
        vectors=model.vectors.values,
        guess=(guess / max(guess.sum(), 1e-9)).astype(np.float32),
        classes=character_classes(),
        learned=alike is None,
        borrow=float(K["borrow"]) if alike is None else 0.0,
        least_belief=float(K["least"]) if alike is None else 0.0,
        knobs=np.array(list(K.values())[:16], np.float32),
    )
    return lexicon, unknown_count
