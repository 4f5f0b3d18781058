"""The tokens that `tag_text` returns."""

from collections.abc import Mapping
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from tagwright.document import Document
from tagwright.trace import Trace


class Token(NamedTuple):
    """`text` is the input from `start` to `end`. The last two are None unless probabilities were asked for."""

    text: str
    tag: str
    start: int
    end: int
    known: bool
    probability: float | None = None
    alternatives: Mapping[str, float] | None = None


def as_tokens(document: Document, trace: Trace, probabilities: bool) -> list[list[Token]]:
    words, tags = chain.from_iterable(document.words), trace.tags.tolist()
    starts, ends = ((positions + document.offset).tolist() for positions in document.spans())
    others = trace.probabilities() if probabilities else repeat(None)
    own = map(dict.pop, others, tags) if isinstance(others, list) else others
    rows = zip(words, tags, starts, ends, trace.known.tolist(), own, others, strict=False)
    return document.by_sentence(list(map(partial(tuple.__new__, Token), rows)))
