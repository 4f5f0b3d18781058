"""`train`: from tagged sentences, rules and untagged text to a tagger."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import index
from typing import Any

import numpy as np

from tagwright import limits
from tagwright.decoding.sentences import Sentences, as_sentences, check_words, split_tagged
from tagwright.errors import TagError, TagwrightError
from tagwright.formats.sentence_ends import sentence_spans
from tagwright.formats.tagnames import match_case
from tagwright.models.model import Model, Tally
from tagwright.models.options import BACKENDS, Options
from tagwright.pack import RuleSources, rule_layers
from tagwright.rules.loader import load_rules
from tagwright.rules.problems import suggest
from tagwright.rules.ruleset import RuleSet
from tagwright.tagger import Tagger
from tagwright.text.keys import KeyFolder
from tagwright.training.baum_welch import baum_welch, second_opinions
from tagwright.training.bootstrap import bootstrap
from tagwright.training.corpus import Corpus, tally
from tagwright.training.crf import train_crf
from tagwright.training.rule_weights import learn_rule_weights, learnable
from tagwright.training.vectors import learn_vectors

Tagged = Iterable[Iterable[tuple[str, str]]]

_LONG, _PART = 200, 30
_RULE_FOLDS = 5
# Folds are held out until they hold this many tokens: more would cost time and teach the rule weights little.
_ENOUGH_HELD_OUT = 40_000


def train(
    corpus: Tagged,
    *,
    backend: str | None = None,
    rules: RuleSources | RuleSet = None,
    raw: Iterable[Iterable[str]] | None = None,
    guess: bool | None = None,
    order: int | None = None,
    smoothing: str | None = None,
    unknown: str | None = None,
    seed: int = 0,
    progress: Callable[[float], None] = lambda share: None,
) -> Tagger:
    """Learn from sentences of (word, tag), where "" marks a word left untagged, and from `raw` sentences of words.

    The backend is the CRF, or the HMM when nothing is tagged. `rules` are YAML files, folders or packs.
    `progress` is told each further share of the work that is done; the shares add up to 1.
    """
    if index(seed) < 0:
        raise TagwrightError(f"the seed is {seed}; choose a whole number from 0 up")
    words, tags = split_tagged(corpus)
    counts = Counter(filter(None, tags))
    ruleset = rules if isinstance(rules, RuleSet) else load_rules(rule_layers(rules), counts)
    spelling = _check_tags(counts, ruleset)
    if ruleset is not rules and any(tag != spelling[tag] for tag in counts):
        ruleset = load_rules(ruleset.layers, set(spelling.values()))
    fold = KeyFolder(ruleset.text.folds)
    untagged = Corpus.of(_raw_sentences(raw), fold)
    options = Options(backend="crf" if counts else "hmm")
    options = options.updated(backend=backend, guess=guess, order=order, smoothing=smoothing, unknown=unknown)
    if options.backend == "unigram" and len(untagged.words) > 1:
        raise TagwrightError("untagged text has no effect on the unigram backend; leave it out, or choose crf or hmm")

    ranked = sorted(counts, key=lambda tag: (-counts[tag], tag))
    names = tuple(dict.fromkeys(map(spelling.__getitem__, ranked))) or _tags_without_corpus(ruleset, untagged, options)
    numbers = {tag: number for number, tag in enumerate(names, 1)}
    by_spelling = {tag: numbers[spelling[tag]] for tag in counts} | {"": 0}
    tagged = Corpus.of(_in_parts(words), fold, list(map(by_spelling.__getitem__, tags)))
    model = Model(names, dict(ruleset.text.folds), options, listed=_tally_listings(ruleset, numbers))
    tagger = Tagger(_learn(model, tagged, untagged, ruleset, seed, progress), ruleset, options)
    tagger.decoder.warm(tagger.model)
    return tagger


def _in_parts(sentences: Sentences) -> Sentences:
    """Long sentences cut at their ends, or else evenly. Learning takes a step a sentence, and folds hold whole ones."""
    deque(check_words(sentences), maxlen=0)  # A bad word is reported by its place in the corpus as it was given.
    parts: list[Sequence[str]] = []
    for words in sentences:
        for start, end in sentence_spans(words) if len(words) > _LONG else [(0, len(words))]:
            step = _PART if end - start > _LONG else _LONG
            parts += [words[at : min(at + step, end)] for at in range(start, end, step)]
    return parts


def _raw_sentences(raw: Any) -> Sentences:
    try:
        return as_sentences(() if raw is None else raw)
    except TypeError as error:
        error.add_note("raw is a list of sentences, each a list of words, not running text")
        raise


def _check_tags(counts: Counter[str], ruleset: RuleSet) -> dict[str, str]:
    """Each corpus tag in the spelling that the rules declare."""
    if spaced := [tag for tag in counts if tag.split() != [tag]]:
        raise TagwrightError(f"the tag {spaced[0]!r} has white space in it; give each word one tag")
    if len(counts) > limits.TAGS:
        raise TagwrightError(
            f"the corpus has {len(counts):,} different tags and the limit is {limits.TAGS:,}; "
            "check that words and tags are not swapped, or merge tags with a tag map"
        )
    if not ruleset.tags:
        _refuse_two_cases(counts)
    spelling = match_case(counts, ruleset.tags)
    if strange := [tag for tag, _ in counts.most_common() if ruleset.tags and spelling[tag] not in ruleset.tags]:
        shown = ", ".join(f"{tag} ({counts[tag]:,})" for tag in strange[:10]) + ", ..." * (len(strange) > 10)
        error = TagError(
            f"the corpus has tags that the rules do not declare: {shown}. "
            + suggest(strange[0], ruleset.tags, "Check the spelling.")
            + " If they are meant, add them under tags:, or convert them with a tag map (--tag-map)."
        )
        error.tag = strange[0]
        raise error
    return spelling


def _refuse_two_cases(counts: Counter[str]) -> None:
    """`noun` beside `NOUN` is most often a slip, and would be learned as a tag of its own."""
    commonest: dict[str, str] = {}
    for tag, _ in counts.most_common():
        if (usual := commonest.setdefault(tag.casefold(), tag)) != tag:
            error = TagError(
                f"the tag {tag!r} differs from {usual!r} only in letter case; nothing was trained. If they are one "
                "tag, correct the corpus, or list the tagset under `tags:` in the rules. If they are two, list both."
            )
            error.tag = tag
            raise error


def _tags_without_corpus(ruleset: RuleSet, untagged: Corpus, options: Options) -> tuple[str, ...]:
    given = [tag for entries in (ruleset.listings, ruleset.rules) for entry in entries for tag in entry.tags]
    if not given or len(untagged.words) == 1:
        raise TagwrightError(
            "there are no tagged words to learn from; give some, or give rules, a word list and untagged text"
        )
    if options.backend != "hmm":
        raise TagwrightError(
            f"the {options.backend} backend needs tagged words; only hmm can learn from untagged text alone"
        )
    return tuple(dict.fromkeys([*given, *ruleset.tags]))


def _tally_listings(ruleset: RuleSet, numbers: dict[str, int]) -> Tally:
    entries = ruleset.listings
    rows = [
        (i, numbers[tag], 1 / len(entry.tags))
        for i, entry in enumerate(entries)
        for tag in entry.tags
        if tag in numbers
    ]
    words, tags, shares = np.array(rows).reshape(-1, 3).T
    return tally([entry.word for entry in entries], words.astype(int), tags.astype(int), shares)


def _counted(model: Model, corpus: Corpus) -> Model:
    return replace(model, seen=corpus.count_words(), trigrams=corpus.count_trigrams())


def _learn(
    model: Model, tagged: Corpus, untagged: Corpus, ruleset: RuleSet, seed: int, progress: Callable[[float], None]
) -> Model:
    backend, has_raw = model.options.backend, len(untagged.words) > 1
    if not tagged.tags.any():
        model = bootstrap(model, ruleset, untagged)
        progress(1)
        return model
    folds = tagged.folds(_RULE_FOLDS) if learnable(ruleset) else []
    splits = [tagged.split(start, stop) for start, stop in folds if start < _ENOUGH_HELD_OUT]
    splits = [(others, held) for others, held in splits if others.tags.any()]

    reads_raw = backend == "crf" and has_raw

    def advance(share: float) -> None:
        progress(share / (reads_raw + len(splits) + 1))

    if reads_raw:
        opinions = second_opinions(_counted(model, tagged), ruleset, untagged, advance)
        model = replace(model, vectors=learn_vectors(untagged), expected=opinions)

    def fit(corpus: Corpus, model: Model) -> Model:
        model = _counted(model, corpus)
        if backend == "crf":
            return replace(model, crf=train_crf(corpus, model, ruleset, seed, advance, quick=corpus is not tagged))
        if backend == "hmm" and has_raw:
            return baum_welch(model, ruleset, untagged, advance)
        advance(1)
        return model

    held_out = ((fit(others, model), held) for others, held in splits)
    backends = [name for name in BACKENDS if name != "crf" or backend == "crf"]
    return fit(tagged, replace(model, rule_weights=learn_rule_weights(held_out, ruleset, backends)))
