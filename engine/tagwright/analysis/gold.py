"""A corpus as the analyses take it: in the tagger's letter case, and checked against its tagset and training data."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.tagnames import match_case
from tagwright.tagger import Tagger

# A document, or sentences of (word, tag) pairs or of plain words.
AnyCorpus = Document | Iterable[Iterable[tuple[str, str] | str]]

# Models trained on less of the training data than this are too unlike the pack's own to stand in for it.
ENOUGH_TO_CROSS_VALIDATE = 0.5
# Two tagsets often share a few names, such as NN; a corpus in the right one has nearly all its tags there.
_LEAST_OVERLAP = 0.5


def gold_document(corpus: AnyCorpus, tagger: Tagger) -> Document:
    """Without its empty sentences. If it has tags, they must mostly be the tagger's."""
    document = Document.of(corpus, plain_words=True)
    if not all(document.words):
        document = document.take([at for at, words in enumerate(document.words) if words])
    spelling = match_case(set(document.tags), tagger.tags)
    document = document.with_columns(tag=np.fromiter(map(spelling.get, document.tags), object))
    if document.tags.any():
        check_tagset(tagger, document)
    return document


def check_tagset(tagger: Tagger, corpus: AnyCorpus) -> None:
    """Refuse a corpus that has no tags, or whose tags are mostly not the tagger's."""
    counts, tagset = Counter(filter(None, Document.of(corpus).tags)), tagger.tags
    if not counts:
        raise TagwrightError("the corpus has no tagged words to measure against", option="Check --column and --format.")
    foreign = [tag for tag, _ in counts.most_common() if tag not in tagset]
    overlap = 1 - sum(counts[tag] for tag in foreign) / counts.total()
    # The tags that a few rules happen to give are not yet a tagset.
    if (tagger.model.tags or tagger.ruleset.tags) and overlap < _LEAST_OVERLAP:
        raise TagwrightError(
            f"the corpus and the pack use different tagsets: only {overlap:.0%} of the corpus's words have a tag that "
            f"the pack knows. The corpus has {' '.join(foreign[:8])}; the pack has {' '.join(list(tagset)[:8])}",
            option="Convert the tags with --tag-map, or read another column, such as --column xpos.",
        )


def share_of_training(tagger: Tagger, corpus: Document) -> float:
    """The corpus's tagged words over those the model was trained on, or 0 unless one of the two holds the other."""
    seen, names, tagged = tagger.model.counts.seen, ("", *tagger.model.tags), corpus.tags != ""
    trained = Counter({(seen.words[word], names[tag]): count for word, tag, count in seen.rows.tolist()})
    found = Counter(zip(map(tagger.key_of, corpus.all_words[tagged]), corpus.tags[tagged], strict=True))
    return found.total() / trained.total() if trained and (found <= trained or trained <= found) else 0
