"""The tokens that `tag_text` returns."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate, chain, pairwise, repeat
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from tagwright.text.passage import Passage

if TYPE_CHECKING:
    from tagwright.trace import Trace

Item = TypeVar("Item")


class Token(NamedTuple):
    """`text` is the input from `start` to `end`. The last two are None unless probabilities were asked for."""

    text: str
    tag: str
    start: int
    end: int
    known: bool
    probability: float | None = None
    alternatives: Mapping[str, float] | None = None


def by_sentence(items: list[Item], sentences: Sequence[Sequence[object]]) -> list[list[Item]]:
    """Cut one item for each word into the shape of the sentences."""
    return [items[start:stop] for start, stop in pairwise(accumulate(map(len, sentences), initial=0))]


def passage_tokens(passage: Passage, trace: "Trace", probabilities: bool) -> list[list[Token]]:
    tags = trace.tags.tolist()
    starts, ends = ((positions + passage.offset).tolist() for positions in passage.spans())
    others = trace.probabilities() if probabilities else repeat(None)
    own = map(dict.pop, others, tags) if isinstance(others, list) else others
    rows = zip(chain.from_iterable(passage.words), tags, starts, ends, trace.known.tolist(), own, others, strict=False)
    return by_sentence(list(map(partial(tuple.__new__, Token), rows)), passage.words)
