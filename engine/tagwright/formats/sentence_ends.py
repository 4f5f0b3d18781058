"""Finding the sentences in a run of tokens that marks none."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from tagwright.document import Document
from tagwright.errors import notify
from tagwright.wording import counted

TERMINAL = regex.compile(r"…*\p{Sentence_Terminal}[\p{Sentence_Terminal}…]*")
_CLOSER = regex.compile(r"[\p{Pe}\p{Pf}]+|''")
_QUOTE = regex.compile(r"\p{Quotation_Mark}")
# In tokens: more than nearly any sentence or quotation has.
_LONG = 200


def sentence_spans(words: Sequence[str]) -> list[tuple[int, int]]:
    """Each sentence's start and end. It ends after its terminals, closing brackets and closing quotation marks."""
    starts, ended = [0], False
    opened: dict[bool, int] = {}  # Where the open quotation began. Single marks may be apostrophes, so count apart.
    for at, word in enumerate(words):
        if _QUOTE.fullmatch(word):
            # Which way a mark faces depends on the language, so marks are paired instead.
            single = word in "'‘’"
            closes = at - opened.pop(single, -_LONG) < _LONG
            if not closes:
                opened[single] = at
        else:
            closes = bool(_CLOSER.fullmatch(word))
        terminal = bool(TERMINAL.fullmatch(word))
        if ended and not (terminal or closes):
            starts.append(at)
        ended = terminal or (ended and closes)
    return list(pairwise([*starts, len(words)])) if words else []


def cut_sentences(corpus: Document, name: str) -> Document:
    """A corpus that marks no sentences, cut at their ends. The user is told, if it has a name."""
    sentences = [run[start:end] for run in corpus.words for start, end in sentence_spans(run)]
    if name and len(sentences) > sum(map(bool, corpus.words)):
        notify(f"{name}: no sentence breaks are marked, so it was cut at sentence ends, into {len(sentences):,}.")
    elif name and (longest := max(map(len, sentences), default=0)) > _LONG:
        notify(f"{name}: found no sentence break or sentence end, so {counted(longest, 'word')} are one sentence.")
    return replace(corpus, words=sentences, forms=sentences)
