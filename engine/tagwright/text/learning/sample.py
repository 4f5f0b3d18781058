"""A corpus as the cutting is learned from it: its tokens as written, and the spaces between them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import regex

from tagwright.document import Document
from tagwright.text.keys import KeyMaker
from tagwright.text.multiwords import Words, plain

_CLOSING = regex.compile(r"[\p{Terminal_Punctuation}\p{Pe}…%]+")
_JOINING = regex.compile(r"[^\w\p{Terminal_Punctuation}\p{Ps}\p{Pe}]")
_CLITIC = regex.compile(r"\p{L}?['’]\p{L}{1,3}")
_PROCLITIC = regex.compile(r"\p{L}{1,6}['’]")
_SEEN_OFTEN = 5


@dataclass(frozen=True)
class Sample:
    """Tokens are numbered through all the sentences. `spaced` and `ends` say what follows each: a space, and a
    sentence end. `has_spacing` is false where the spaces are only guessed."""

    tokens: list[str]
    spaced: list[bool]
    ends: list[bool]
    multiwords: dict[int, Words]
    has_spacing: bool = True

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.tokens)

    @cached_property
    def runs(self) -> Counter[Words]:
        """The tokens of each stretch between two spaces."""
        text = "".join(
            [
                token + ("\n" if space or end else "\t")
                for token, space, end in zip(self.tokens, self.spaced, self.ends, strict=True)
            ]
        )
        return Counter(
            {tuple(run.split("\t")): n for run, n in Counter(text.split("\n")).items() if run and " " not in run}
        )


def read_sample(corpus: Document) -> Sample:
    key = KeyMaker({})
    written, sizes = corpus.tokens()
    words, after = corpus.all_words, sizes.cumsum()
    # Words that a program hands in may hold anything, or nothing.
    keys = {token: " ".join(key(token).split()) or "_" for token in {*written, *words}}
    multiwords = {
        at: tuple(map(keys.__getitem__, words[after[at] - sizes[at] : after[at]]))
        for at in np.flatnonzero(sizes > 1).tolist()
    }
    ends = np.isin(after, corpus.bounds)
    spaced = np.ones(len(written), bool)
    if corpus.running_text:
        starts, stops = (edges[after - 1] for edges in corpus.spans())
        spaced[:-1] = starts[1:] > stops[:-1]
    sample = Sample(list(map(keys.__getitem__, written)), spaced.tolist(), ends.tolist(), multiwords)
    # A text with a space between all its tokens shows no more than a table does.
    return _with_guessed_spacing(sample) if spaced.all() else sample


def _with_guessed_spacing(sample: Sample) -> Sample:
    """For a table of words. A lone hyphen or slash is closed up on both sides, so that it counts against keeping
    that mark inside words."""
    counts = sample.counts
    closing, joining = (set(filter(kind.fullmatch, counts)) for kind in (_CLOSING, _JOINING))
    first = {token for token, end in zip(sample.tokens, [True, *sample.ends], strict=False) if end}
    marked = {plain(token) for token in counts if "'" in token or "’" in token}
    often = [token for token, count in counts.items() if count >= _SEEN_OFTEN]
    # `n't` is a clitic if it begins no sentence and ends no other word. `l'` is one if it begins no other word.
    clitics = {
        token
        for token in filter(_CLITIC.fullmatch, often)
        if token not in first
        and token.islower()
        and sum(word.endswith(plain(token)) for word in marked) <= 1 + counts[token] // 20
    }
    proclitics = {
        token
        for token in filter(_PROCLITIC.fullmatch, often)
        if sum(word.startswith(plain(token)) for word in marked) <= 1 + counts[token] // 20
    }
    no_space_before, no_space_after = closing | joining | clitics, joining | proclitics
    spaced = [
        end or not (token in no_space_after or following in no_space_before)
        for token, following, end in zip(sample.tokens, [*sample.tokens[1:], ""], sample.ends, strict=True)
    ]
    return Sample(sample.tokens, spaced, sample.ends, sample.multiwords, has_spacing=False)
