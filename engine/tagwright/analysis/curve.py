"""How a pack's accuracy grows with what it has been taught."""

from collections.abc import Callable
from dataclasses import dataclass

from tagwright.analysis.gold import AnyCorpus, gold_document
from tagwright.packs.taught import Taught, without_sentences
from tagwright.tagger import Tagger
from tagwright.training.teaching import learn

_HELD_OUT_EVERY = 5
_SHARES = (0, 0.25, 0.5, 1)


@dataclass(frozen=True)
class Curve:
    """`points` map a number of taught tokens to the accuracy on so many held-out `words`.

    With `own`, those are every fifth taught sentence.
    """

    points: dict[int, float]
    words: int
    own: bool


def learning_curve(
    tagger: Tagger, corpus: AnyCorpus | None = None, *, progress: Callable[[float], None] = lambda share: None
) -> Curve | None:
    """Teach more and more of the pack's sentences, and tag the corpus each time. None if there are too few."""
    if not tagger.pack:
        return None
    kept = Taught(tagger.pack)
    taught, start = kept.sentences(), kept.start()
    fifths = taught.take(range(_HELD_OUT_EVERY - 1, len(taught.words), _HELD_OUT_EVERY))
    held_out = (
        gold_document(fifths, tagger) if corpus is None else without_sentences(gold_document(corpus, tagger), taught)
    )
    if not (held_out.tags.any() and (taught := without_sentences(taught, held_out))):
        return None
    points = {}
    for share in _SHARES:
        part = taught.first(round(share * taught.size))
        model = learn(start, part, tagger.ruleset, kept, lambda done: progress(done / len(_SHARES)))
        points[part.size] = Tagger(model, tagger.ruleset, model.options).accuracy(held_out)
    return Curve(points, int((held_out.tags != "").sum()), corpus is None)
