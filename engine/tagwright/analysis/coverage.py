"""What each rule does to a corpus, measured against the same tagger without that rule."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice

import numpy as np

from tagwright.analysis.column_effects import ColumnEffect, ColumnEffects
from tagwright.analysis.concordance import Line, concordance_line, in_turns, lines_of
from tagwright.analysis.edits import Edit, soften
from tagwright.analysis.evaluation import retrain
from tagwright.analysis.gold import ENOUGH_TO_CROSS_VALIDATE, AnyCorpus, gold_document, share_of_training
from tagwright.analysis.scores import share
from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.explanation import describe
from tagwright.lattice.lattice import NONE
from tagwright.rules.ruleset import Rule
from tagwright.tagger import Tagger
from tagwright.trace import Trace

_FOLDS = 5
_CROSS_VALIDATED = (
    "The model was trained on this corpus, so the figures are cross-validated: each of {} parts was tagged by a model "
    "trained on the other parts alone, with the pack's rule weights."
)
_MISLEADING = (
    "This corpus looks like training data of the model's. Rules for unknown words cannot fire on that, so these "
    "figures mislead. Use held-out text, or cross-validate on the whole training corpus."
)
_SEEN_TEXT = (
    "The model knows every word of this text, which may be its training data. Rules for unknown words cannot fire on "
    "it, so these figures mislead. Use new text, or the tagged corpus, which can be cross-validated."
)


@dataclass(frozen=True)
class RuleLine(Line):
    """Whether the word is among those that the rule `matched`, and that it `decided`."""

    matched: bool
    decided: bool


@dataclass(frozen=True)
class RuleCoverage:
    """Counts of words. Those that need gold tags are None on untagged text.

    The rule fired on `matched` words. It `decided` those whose tag it fixed or, being probable, tipped; `right` of them
    have the gold tag. `precision` is the share of matched words whose gold tag is one that the rule speaks for
    (for a context rule about features, whose gold features agree with it). `changed`, `mended` and `broken` compare
    all words' tags, neighbours' too, with the tagger that lacks this rule: in `lines`, `before` is that tagger's tag.
    `columns` has the same for "feats" and "lemma", if the rule settles any. `edit` is set for a firm rule that breaks
    more tags than it mends. A probable rule has its `weight`, and `weakened` says why, if training left that low.
    """

    id: str
    says: str
    kind: str
    firm: bool
    file: str
    line: int
    lines: list[RuleLine]
    matched: int
    decided: int
    changed: int
    right: int | None = None
    precision: float | None = None
    mended: int | None = None
    broken: int | None = None
    edit: Edit | None = None
    weight: float | None = None
    weakened: str = ""
    columns: dict[str, ColumnEffect] = field(default_factory=dict)


@dataclass(frozen=True)
class Unreached:
    """An unknown word that no rule reached, with the commonest of the tags that it got and of its gold tags."""

    word: str
    count: int
    tag: str
    gold: str
    lines: list[Line]


@dataclass(frozen=True)
class Coverage:
    """Some rule, other than a last resort with no test, fired on `reached` of the `unknown` words.

    `share` is their ratio, or None if no word is unknown. `dead` are the ids of rules that never acted. `folds` is 0
    unless the figures are cross-validated, and `note` says why they are, or why they are `misleading`.
    """

    words: int
    unknown: int
    reached: int
    share: float | None
    accuracy: float | None
    rules: list[RuleCoverage]
    dead: list[str]
    unreached: list[Unreached]
    folds: int
    misleading: bool
    note: str

    def shortfall(self, percent: float) -> str:
        """Why rules cannot be said to reach this share of the unknown words, or "" if they do."""
        if self.misleading:
            return "Coverage cannot be measured on the model's training data as it stands. Use held-out text."
        if 100 * self.reached < percent * self.unknown:
            return f"Rules reach {self.share:.2%} of the unknown words, which is under the floor of {percent:g}%."
        return ""


@dataclass
class _Effect:
    """The numbers of the words that a rule matched and decided, and the tags that others would have without it."""

    matched: list[int] = field(default_factory=list)
    decided: list[int] = field(default_factory=list)
    otherwise: dict[int, str] = field(default_factory=dict)


def coverage(
    tagger: Tagger,
    corpus: AnyCorpus,
    *,
    lines: int = 5,
    cross_validate: bool = True,
    progress: Callable[[float], None] = lambda share: None,
) -> Coverage:
    """Measure every rule on sentences of (word, tag), or of plain words, keeping so many concordance `lines` of each.

    On the model's own training data, models are trained on parts of it, unless `cross_validate` is off.
    """
    text = gold_document(corpus, tagger)
    size, sentence_of = text.size, np.repeat(np.arange(len(text.words)), np.diff(text.bounds))
    tags, known, reached = np.empty(size, object), np.zeros(size, bool), np.zeros(size, bool)
    effects: dict[Rule, _Effect] = defaultdict(_Effect)
    further = ColumnEffects(text)

    def measure(tagger: Tagger, sentences: range) -> None:
        words, found = (
            text.word_numbers(sentences),
            tagger.trace(text.forms[sentences.start : sentences.stop], feats=True),
        )
        tags[words], known[words] = found.tags, found.known
        further.measure(tagger, sentences, found.tags)
        for rule, matched, fixed in _matches(found):
            # A last resort reaches every word, and would hide those that the other rules miss.
            reached[words[matched]] |= rule.column == "tag" and not rule.is_last_resort
            again = np.unique(sentence_of[words[matched]]).tolist()
            around, otherwise = text.word_numbers(again), _tags_without(tagger, rule, [text.forms[at] for at in again])
            changed = otherwise != tags[around]
            effect = effects[rule]
            effect.otherwise.update(zip(around[changed].tolist(), otherwise[changed], strict=True))
            effect.matched += words[matched].tolist()
            effect.decided += words[matched[fixed | np.isin(words[matched], around[changed])]].tolist()

    trained_on = share_of_training(tagger, text)
    parts = text.folds(_FOLDS if cross_validate and trained_on >= ENOUGH_TO_CROSS_VALIDATE else 1)
    folds = len(parts) if len(parts) > 1 else 0
    for part in parts:
        measure(
            _trained_on(tagger, text.without(part), lambda share: progress(share / folds)) if folds else tagger, part
        )

    rules = [
        replace(_summary(rule, effects[rule], tagger, text, tags, lines), columns=further.of(rule, lines))
        for rule in tagger.ruleset.rules
    ]
    unknown, missed = int((~known).sum()), np.flatnonzero(~known & ~reached)
    note = _CROSS_VALIDATED.format(folds) if folds else _MISLEADING if trained_on else ""
    if size and not (unknown or text.tags.any()) and tagger.model.tags:
        note = _SEEN_TEXT
    scored = text.tags != ""
    return Coverage(
        words=size,
        unknown=unknown,
        reached=unknown - len(missed),
        share=share(unknown - len(missed), unknown),
        accuracy=share(int((tags == text.tags)[scored].sum()), int(scored.sum())),
        rules=rules,
        dead=[row.id for row in rules if not (row.matched or row.columns)],
        unreached=_unreached(missed, text, tags, tagger.key_of, lines),
        folds=folds,
        misleading=bool(note) and not folds,
        note=note,
    )


def _matches(found: Trace) -> Iterator[tuple[Rule, Array, Array]]:
    """Each rule that acted, with the words that it matched and whether it fixed the tag of each."""
    for number in np.unique(found.fired_rules).tolist():
        words = found.fired_words[found.fired_rules == number]
        if isinstance(rule := found.rules[number], Rule):
            yield rule, words, found.fixed_by[words] == number
    for number in np.unique(found.listing[found.listing != NONE]).tolist():
        if isinstance(rule := found.rules[number], Rule):
            words = np.flatnonzero(found.listing == number)
            yield rule, words, found.fixed_by[words] == NONE


def _tags_without(tagger: Tagger, rule: Rule, sentences: list[list[str]]) -> Array:
    if rule.overrides:
        # The entry that this one replaced is not in the tagger's tables, so no switch can bring it back.
        rules = tuple(rule.overrides if other is rule else other for other in tagger.ruleset.rules)
        return Tagger(tagger.model, replace(tagger.ruleset, rules=rules), tagger.options).trace(sentences).tags
    return tagger.trace(sentences, without=[rule]).tags


def _trained_on(tagger: Tagger, corpus: Document, progress: Callable[[float], None]) -> Tagger:
    """A model of `corpus` alone, with the tagger's rules and weights. Learning those again would take far longer."""
    ruleset = replace(tagger.ruleset, tags=tagger.tags)
    tags = dict.fromkeys(filter(None, corpus.tags), "") | ruleset.tags
    plain = Tagger(tagger.model, replace(ruleset.only_words(), tags=tags), tagger.options)
    speak = any(rule.has_feats or rule.has_lemma for rule in ruleset.rules)
    columns = {name: corpus.column(name) for name in ("tag", *("feats", "lemma") * speak)}
    model = replace(
        retrain(plain, Document(corpus.words, corpus.forms, columns), progress=progress).model,
        rule_weights=tagger.model.rule_weights,
    )
    return Tagger(model, ruleset, tagger.options)


def _summary(rule: Rule, effect: _Effect, tagger: Tagger, text: Document, tags: Array, lines: int) -> RuleCoverage:
    gold, otherwise = text.tags, effect.otherwise
    mended = [word for word in otherwise if gold[word] and tags[word] == gold[word]]
    broken = [word for word, tag in otherwise.items() if gold[word] and tag == gold[word]]
    shown = islice(dict.fromkeys(chain(in_turns(broken, mended), otherwise, effect.matched[:lines])), lines)
    matched, decided = set(effect.matched), set(effect.decided)

    def line(word: int) -> RuleLine:
        plain = concordance_line(text, word, otherwise.get(word, str(tags[word])), str(tags[word]))
        return RuleLine(**vars(plain), matched=word in matched, decided=word in decided)

    described = describe(rule, tagger.model.rule_weights.get(tagger.options.backend, {}), tagger.model.rule_records)
    row = RuleCoverage(
        rule.id,
        rule.says,
        rule.kind,
        rule.firm,
        rule.place.file,
        rule.place.line,
        lines=list(map(line, shown)),
        matched=len(effect.matched),
        decided=len(effect.decided),
        changed=len(otherwise),
        weight=described.weight,
        weakened=described.weakened,
    )
    if not text.tags.any():
        return row
    wanted = Counter(filter(None, gold[effect.matched]))
    missed = [tag for tag, _ in wanted.most_common() if tag in tagger.tags]
    return replace(
        row,
        right=sum(tags[word] == gold[word] != "" for word in effect.decided),
        precision=_precision(rule, text, effect.matched),
        mended=len(mended),
        broken=len(broken),
        edit=soften(rule, tagger.ruleset, missed) if rule.firm and len(broken) > len(mended) else None,
    )


def _precision(rule: Rule, text: Document, matched: list[int]) -> float | None:
    gold = [value for value in text.column(rule.column)[matched] if value]
    if rule.column == "tag":
        return share(sum(map(rule.speaks_for, gold)), len(gold))
    given, bundles = {each for bundle in rule.feats for each in bundle.split("|")}, (set(v.split("|")) for v in gold)
    return share(sum(given <= bundle and bundle.isdisjoint(rule.removed) for bundle in bundles), len(gold))


def _unreached(words: Array, text: Document, tags: Array, key_of: Callable[[str], str], lines: int) -> list[Unreached]:
    by_key = defaultdict(list)
    for word in words.tolist():
        by_key[key_of(text.all_words[word])].append(word)

    def commonest(column: Array, words: list[int]) -> str:
        values = [value for word in words if (value := column[word])]
        return max(dict.fromkeys(values), key=values.count, default="")

    return [
        Unreached(
            text.all_words[same[0]],
            len(same),
            commonest(tags, same),
            commonest(text.tags, same),
            lines_of(text, same[:lines], tags),
        )
        for same in sorted(by_key.values(), key=len, reverse=True)
    ]
