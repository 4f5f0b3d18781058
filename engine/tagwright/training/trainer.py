"""`train`: from tagged sentences, rules and untagged text to a tagger."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from operator import index
from typing import Any

import numpy as np

from tagwright import limits
from tagwright.backends.crf.training import QUICK, THOROUGH, USUAL, Describe, train_crf
from tagwright.backends.crf.vectors import learn_vectors
from tagwright.backends.hmm.baum_welch import baum_welch, expected_if_unknown
from tagwright.backends.lexicon.building import build_spelling
from tagwright.backends.lexicon.counts import Counts, Tally, Vectors
from tagwright.backends.lexicon.lookup import Spelling
from tagwright.backends.options import BACKENDS, Options
from tagwright.document import Document
from tagwright.encoder.stored import EncoderModel
from tagwright.errors import TagError, TagwrightError
from tagwright.formats.sentence_ends import sentence_spans
from tagwright.formats.tagnames import match_case
from tagwright.morphology.training import annotated_features, train_morphology
from tagwright.packs.folder import Location, RuleSources, rule_layers
from tagwright.packs.model import Model
from tagwright.rules.matching.tables import RuleTables
from tagwright.rules.problems import suggest
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import RuleSet
from tagwright.sentences import Sentences, as_sentences, check_words
from tagwright.tagger import Tagger, load
from tagwright.text.keys import KeyMaker
from tagwright.text.learning.learner import learn_cutting
from tagwright.trace import Trace
from tagwright.training.bootstrap import bootstrap
from tagwright.training.heads import ENOUGH_FOR_BALANCE, Heads, find_encoder
from tagwright.training.rule_weights import learn_rule_weights, learnable
from tagwright.training.student import check_same_tagset, interleaved, tagged_by
from tagwright.workspace import describe_keys

Tagged = Iterable[Iterable[tuple[str, str]]] | Document
Progress = Callable[[float], None]

_LONG, _PART = 200, 30
_RULE_FOLDS = 5
_LEAST_FOR_VECTOR = 5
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
    encoder: Location | EncoderModel | None = None,
    teacher: Location | Tagger | Document | None = None,
    morphology: Tagged = (),
    seed: int = 0,
    progress: Callable[[float], None] = lambda share: None,
) -> Tagger:
    """Learn from sentences of (word, tag), where "" marks a word left untagged, and from `raw` sentences of words.

    The backend is the CRF, or the HMM when nothing is tagged. `rules` are YAML files, folders or packs.
    `encoder` is a pretrained encoder's hub name or folder, or a pack that has one. A `teacher`, a tagger or a pack,
    tags the `raw` sentences, which are then learned beside the corpus; a `Document` is what a teacher has tagged.
    `morphology` is a further corpus for lemmas, features and XPOS, whose tags the backend does not learn.
    `progress` is told each further share of the work that is done; the shares add up to 1.
    """
    if index(seed) < 0:
        raise TagwrightError(f"the seed is {seed}; choose a whole number from 0 up")
    document = own = Document.of(corpus)
    pretrained = None if encoder is None else find_encoder(encoder)
    taught = teacher if isinstance(teacher, Document) else Document([], [])
    if teacher is not None and not isinstance(teacher, Document):
        teacher = teacher if isinstance(teacher, Tagger) else load(teacher)
        check_same_tagset(own, teacher)
        progress = partial(half, progress)
        taught, raw = tagged_by(teacher, _raw_sentences(raw), progress), None
    document = interleaved(own, taught) if taught else own
    tags = Counter(filter(None, document.tags.tolist()))
    ruleset = rules if isinstance(rules, RuleSet) else load_rules(rule_layers(rules), tags)
    spelling = check_tags(tags, ruleset)
    if ruleset is not rules and any(tag != spelling[tag] for tag in tags):
        ruleset = load_rules(ruleset.layers, set(spelling.values()))
    untagged = as_keys(_raw_sentences(raw), ruleset)
    options = Options(backend="crf" if tags else "hmm")
    options = options.updated(backend=backend, guess=guess, order=order, smoothing=smoothing, unknown=unknown)
    if options.backend == "unigram" and untagged.size:
        raise TagwrightError("untagged text has no effect on the unigram backend; leave it out, or choose crf or hmm")

    if pretrained and not tags:
        raise TagwrightError(
            "an encoder learns from tagged words, and there are none",
            "Give some, or let a pack that has an encoder be the teacher of a new one.",
        )

    ranked = sorted(tags, key=lambda tag: (-tags[tag], tag))
    names = tuple(dict.fromkeys(map(spelling.__getitem__, ranked))) or _tags_without_corpus(ruleset, untagged, options)
    tagged, further = (_as_learned(each, ruleset) for each in (document, Document.of(morphology)))
    model = Model(options, dict(ruleset.text.folds), Counts(names, listed=_tally_listings(ruleset, names)))
    model = replace(
        model, cutting=learn_cutting(own) if own else teacher.model.cutting if isinstance(teacher, Tagger) else None
    )
    heads = None
    if pretrained:
        progress = partial(half, progress)
        heads = Heads(pretrained, tagged, ruleset, seed, progress)
    if options.backend == "crf" and (text := Document.join([untagged, as_keys(taught.forms, ruleset)])):
        # All the teacher's words are known. If the rare ones had vectors, training would expect unknown words to.
        vectors = learn_vectors(text, model.counts.with_corpus(tagged).dotless, 1 if untagged else _LEAST_FOR_VECTOR)
        model = replace(model, counts=replace(model.counts, vectors=vectors))
    model = _learn(model, tagged, untagged, ruleset, seed, progress, heads, student=bool(taught))
    model = replace(model, morphology=train_morphology(Document.join([tagged, further]), seed))
    if heads:
        model = replace(model, encoder=heads.final(features=bool(set(annotated_features(tagged)) - {"", "_"})))
    return Tagger(model, ruleset, options)


def beside_word_list(ruleset: RuleSet, counts: Counts) -> tuple[tuple[str, ...], Spelling, Describe]:
    """The CRF learns beside the word list. The other rules get their weights afterwards, on top of it."""
    listed = ruleset.only_words()
    tags, spelling = listed.tagset(counts.tags), build_spelling([*ruleset.endings, *counts.endings], ruleset.beginnings)
    return tags, spelling, partial(describe_keys, RuleTables(listed, tags, {}, guess=True))


def half(progress: Progress, share: float) -> None:
    progress(share / 2)


def as_keys(sentences: Sentences, ruleset: RuleSet) -> Document:
    """The words as lookup keys. Learning takes a step a sentence, and folds hold whole ones, so long ones are cut."""
    words, key_of = list(check_words(sentences)), KeyMaker(ruleset.text.folds)
    # A word made only of joiners has an empty key, which would pass for a boundary, so it keeps its spelling.
    keys = iter(map({word: key_of(word) or word for word in set(words)}.__getitem__, words))
    parts: list[list[str]] = []
    for sentence in (list(islice(keys, len(sentence))) for sentence in sentences):
        for start, end in sentence_spans(sentence) if len(sentence) > _LONG else [(0, len(sentence))]:
            step = _PART if end - start > _LONG else _LONG
            parts += [sentence[at : min(at + step, end)] for at in range(start, end, step)]
    return Document(parts, parts)


def _as_learned(corpus: Document, ruleset: RuleSet) -> Document:
    """With lookup keys for words, and with tags as the rules spell them."""
    spelling = check_tags(Counter(filter(None, corpus.tags.tolist())), ruleset)
    respelt = np.array([spelling.get(tag, "") for tag in corpus.tags.tolist()], object)
    return as_keys(corpus.forms, ruleset).with_columns(**{**corpus.columns, "tag": respelt})


def _raw_sentences(raw: Any) -> Sentences:
    try:
        return as_sentences(() if raw is None else raw)
    except TypeError as error:
        error.add_note("raw is a list of sentences, each a list of words, not running text")
        raise


def check_tags(counts: Counter[str], ruleset: RuleSet) -> dict[str, str]:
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


def _tags_without_corpus(ruleset: RuleSet, untagged: Document, options: Options) -> tuple[str, ...]:
    given = [tag for entries in (ruleset.listings, ruleset.rules) for entry in entries for tag in entry.tags]
    if not given or not untagged.size:
        raise TagwrightError(
            "there are no tagged words to learn from; give some, or give rules, a word list and untagged text"
        )
    if options.backend != "hmm":
        raise TagwrightError(
            f"the {options.backend} backend needs tagged words; only hmm can learn from untagged text alone"
        )
    return tuple(dict.fromkeys([*given, *ruleset.tags]))


def _tally_listings(ruleset: RuleSet, names: tuple[str, ...]) -> Tally:
    entries, numbers = ruleset.listings, {tag: number for number, tag in enumerate(names, 1)}
    rows = [(i, numbers.get(tag, 0), 1 / len(entry.tags)) for i, entry in enumerate(entries) for tag in entry.tags]
    words, tags, shares = np.array(rows).reshape(-1, 3).T
    return Tally.of([entry.word for entry in entries], words.astype(int), tags.astype(int), shares)


def _learn(
    model: Model,
    tagged: Document,
    raw: Document,
    ruleset: RuleSet,
    seed: int,
    progress: Progress,
    heads: Heads | None,
    student: bool,
) -> Model:
    def tag_by_hmm(model: Model, order: int, counts: Counts, text: Document) -> Trace:
        tagger = Tagger(replace(model, counts=counts), ruleset, Options("hmm", order, model.options.smoothing))
        return tagger.trace(text.forms, probabilities=True)

    if not (tagged.tags != "").any():
        model = bootstrap(model, ruleset, raw)
        # With no tagged counts to hold it, further rounds drift towards classes that fit the text and not the grammar.
        return replace(model, counts=baum_welch(model.counts, raw, partial(tag_by_hmm, model, 1), progress, rounds=1))

    backend = model.options.backend
    folds = tagged.folds(_RULE_FOLDS) if learnable(ruleset) or heads else []
    enough = _ENOUGH_HELD_OUT if learnable(ruleset) else ENOUGH_FOR_BALANCE
    folds = [fold for fold in folds if len(folds) > 1 and tagged.bounds[fold.start] + fold.start < enough]
    steps = (backend == "crf" and raw.size > 0) + len(folds) + 1

    def advance(share: float) -> None:
        progress(share / steps)

    if backend == "crf" and raw.size:
        counted = replace(model.counts, vectors=Vectors()).with_corpus(tagged)
        expected = expected_if_unknown(counted, raw, partial(tag_by_hmm, model, 1), advance)
        model = replace(model, counts=replace(model.counts, expected=expected))

    def fit(corpus: Document, model: Model) -> Model:
        counts, crf = model.counts.with_corpus(corpus), None
        if backend == "crf":
            tags, spelling, describe = beside_word_list(ruleset, counts)
            effort = QUICK if corpus is not tagged else THOROUGH if student else USUAL
            crf = train_crf(corpus, counts, tags, spelling, describe, seed, advance, effort)
        elif raw.size:
            counts = baum_welch(counts, raw, partial(tag_by_hmm, model, model.options.order), advance)
        else:
            advance(1)
        return replace(model, counts=counts, crf=crf)

    models: Iterable[Model] = (fit(tagged.without(fold), model) for fold in folds)
    models = heads.for_folds(list(models), folds) if heads else models
    held_out = zip(models, map(tagged.take, folds), strict=True) if learnable(ruleset) else iter(())
    backends = [name for name in BACKENDS if name != "crf" or backend == "crf"]
    weights, records = learn_rule_weights(held_out, ruleset, backends)
    return fit(tagged, replace(model, rule_weights=weights, rule_records=records))
