"""The tokens that `tag_text` returns."""

from collections.abc import Mapping
from functools import cache, partial
from itertools import chain, repeat
from typing import NamedTuple

from tagwright.document import Document, feature_values
from tagwright.trace import Trace


class Token(NamedTuple):
    """A word. `text` is the input from `start` to `end`, unless that token is several words, as `del` is `de el`.

    `probability` and `alternatives` are None unless asked for. The rest are None or empty if the pack lacks them.
    """

    text: str
    tag: str
    start: int
    end: int
    known: bool
    probability: float | None = None
    alternatives: Mapping[str, float] | None = None
    lemma: str | None = None
    xpos: str | None = None
    feats: Mapping[str, str] = {}


def as_tokens(document: Document, trace: Trace, probabilities: bool) -> list[list[Token]]:
    words, tags = chain.from_iterable(document.words), trace.tags.tolist()
    starts, ends = ((positions + document.offset).tolist() for positions in document.spans())
    others = trace.probabilities() if probabilities else repeat(None)
    own = map(dict.pop, others, tags) if isinstance(others, list) else others
    lemmas, xpos = ([value or None for value in document.column(name).tolist()] for name in ("lemma", "xpos"))
    # A bundle is parsed once, and each token gets a copy of its own.
    feats = map(dict.copy, map(cache(feature_values), document.column("feats").tolist()))
    rows = zip(words, tags, starts, ends, trace.known.tolist(), own, others, lemmas, xpos, feats, strict=False)
    return document.by_sentence(list(map(partial(tuple.__new__, Token), rows)))
