"""`teach`: adds corrected sentences to what a pack knows.

A taught model is always made anew from the model that teaching began from and all the batches. So the order of
teaching leaves no trace, and removing a batch takes it back.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tagwright.backends.crf.tuning import tune_crf
from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.files import unify_line_ends
from tagwright.formats.tagnames import likeness, match_case
from tagwright.lattice.lattice import NONE
from tagwright.morphology.stored import Revisions
from tagwright.morphology.teaching import teach_morphology
from tagwright.packs.folder import Location, Pack, find_pack
from tagwright.packs.model import Model
from tagwright.packs.taught import Taught
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import Listing, RuleSet
from tagwright.rules.taught import as_taught
from tagwright.tagger import Tagger
from tagwright.training.exceptions import with_exceptions
from tagwright.training.trainer import Progress, Tagged, as_keys, beside_word_list, check_tags, train


@dataclass(frozen=True)
class Lesson:
    """`batch` is the file that was added, if any sentence was new, and `added` its sentences.

    `taught` holds all that the pack has been taught. `changed` is false if the model knew it all already.
    """

    tagger: Tagger
    batch: Path | None
    added: int
    taught: Document
    changed: bool


def teach(
    pack: Location | Pack,
    corpus: Tagged = (),
    *,
    name: str = "batch",
    texts: Iterable[str] = (),
    progress: Progress = lambda share: None,
) -> Lesson:
    """Keep these sentences and running `texts` in a pack's folder, and bring its model up to date with all it keeps."""
    if isinstance(texts, str):
        raise TypeError("texts is a list of running texts, not one string")
    found = pack if isinstance(pack, Pack) else find_pack(pack)
    kept, batch, texts = Taught(found), Document.of(corpus), list(texts)
    kept.check_own()
    start = kept.start()
    if batch.size and not batch.tags.any():
        raise TagwrightError("there are no tagged words to learn from", option="Check --column and --format.")
    earlier = set(kept.sentences().tags)
    rules = load_rules(found.layers(), {*start.tags, *earlier, *batch.tags} - {""})
    batch = kept.news(_respelt(batch, start, rules))
    if start.tags:
        _refuse_strange_tags(batch, {*rules.tagset(start.tags), *earlier})
    path = kept.add(batch, name, rules.tagset(start.tags)) if batch else None
    for text in texts:
        kept.add_text(name, unify_line_ends(text))
    # Taken first, so that a sentence which is accepted meanwhile is not marked as learned.
    digest, changed, taught = kept.digest(), not kept.is_learned(), kept.sentences()
    model = learn(start, taught, rules, kept, progress) if changed else found.model()
    tagger = Tagger(model, load_rules(found.layers(), model.tags), model.options, found)
    if changed:
        kept.save(model, digest)
    return Lesson(tagger, path, len(batch.words), taught, changed)


def _respelt(corpus: Document, start: Model, rules: RuleSet) -> Document:
    """With its tags in the pack's letter case. Where the rules declare the tags, any other is refused."""
    spelling = match_case(set(corpus.tags), rules.tagset(start.tags))
    tags = [spelling[tag] for tag in corpus.tags.tolist()]
    check_tags(Counter(filter(None, tags)), rules)
    return corpus.with_columns(tag=np.array(tags, object))


def _refuse_strange_tags(batch: Document, tagset: set[str]) -> None:
    """A few new tags are welcome, but not another tagset, nor slips."""
    counts = Counter(filter(None, batch.tags.tolist()))
    foreign = [tag for tag, _ in counts.most_common() if tag not in tagset]
    if len(foreign) > 1 and 2 * sum(map(counts.__getitem__, foreign)) > counts.total():
        raise TagwrightError(
            f"most of these tags are not the pack's, such as {', '.join(foreign[:5])}; nothing was taught",
            option="Convert them with --tag-map, or read another column, such as --column xpos.",
        )
    alike = {likeness(tag): tag for tag in sorted(tagset)}
    if slip := next((tag for tag in foreign if likeness(tag) in alike), None):
        raise TagwrightError(
            f"the tag {slip!r} looks like the pack's {alike[likeness(slip)]!r}; nothing was taught",
            "Correct it or, if they are two tags, list both under `tags:` in the rules.",
        )


def learn(
    start: Model, corpus: Document, rules: RuleSet, kept: Taught | None = None, progress: Progress = lambda share: None
) -> Model:
    """The model that knows the corpus too. A start that never saw a tagged word gives way to one trained afresh,
    on the corpus and the `kept` untagged text.
    """
    if not corpus.tags.any():
        return start
    corpus, more = _respelt(corpus, start, rules), dict(start.taught_tags or {})
    found = Tagger(Model(), replace(rules, rules=()), start.options).trace(corpus.forms)
    for number, tag in dict.fromkeys(zip(found.listing.tolist(), corpus.tags.tolist(), strict=True)):
        if tag and number != NONE and isinstance(entry := found.rules[number], Listing) and tag not in entry.tags:
            more[entry.word] = [*more.get(entry.word, ()), tag]
    model = _learn(start, corpus, as_taught(rules, more, None), kept, progress)
    return with_exceptions(replace(model, taught_tags=more or None), corpus, rules)


def _learn(start: Model, corpus: Document, rules: RuleSet, kept: Taught | None, progress: Progress) -> Model:
    if not start.counts.seen.words:
        choices = start.options.for_retraining(None, False, True) if start.tags else {}
        raw = kept.untagged(rules, corpus) if kept and choices.get("backend") != "unigram" else []
        return train(corpus, rules=rules, raw=raw, encoder=start.encoder, progress=progress, **choices).model
    tagged = as_keys(corpus.forms, rules).with_columns(**corpus.columns)
    counts, crf = start.counts.with_more(tagged), start.crf
    if crf:
        crf = tune_crf(crf, tagged, counts, *beside_word_list(rules, counts))
    progress(1)
    (morphology, revisers), revisions = teach_morphology(start.morphology, tagged), start.revisions or Revisions()
    revisions = replace(revisions, labellers=revisions.labellers | revisers)
    return replace(start, counts=counts, crf=crf, morphology=morphology, revisions=revisions)
