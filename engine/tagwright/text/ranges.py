"""The `ranges:` setting: tokens that a treebank writes as the words of one multiword token, as `do` and `n't`."""

from bisect import bisect_right
from collections.abc import Iterable

import numpy as np

from tagwright.document import Document
from tagwright.text.characters import in_any_case

_APOSTROPHES = frozenset("'’‘`´ʼ")


def spellings(listed: Iterable[str]) -> frozenset[str]:
    return frozenset(form.replace("'", mark) for word in listed for form in in_any_case(word) for mark in _APOSTROPHES)


def with_ranges(document: Document, bound: frozenset[str]) -> Document:
    """The document with each of the `bound` words in one token with the word that it touches."""
    coded = document.coded_words
    words = coded.values
    starts, ends = document.spans()

    def is_bound(at: int) -> bool:
        opening = document.bounds[bisect_right(document.bounds, at) - 1]
        if at == opening or starts[at] != ends[at - 1]:
            return False
        word, host = words[at], words[at - 1]
        if word in _APOSTROPHES:  # It may close a quotation instead.
            earlier = (other for other in range(at - 1, opening - 1, -1) if words[other] in _APOSTROPHES)
            return host[-1].isalpha() and ((mark := next(earlier, None)) is None or mark in firsts)
        # Letters after a number are its unit.
        return host[-1].isalpha() or (not word[0].isalpha() and host[0].isalnum())

    multiwords = dict(document.multiwords)
    firsts = {first + step: first for first, (size, _) in multiwords.items() for step in range(1, size)}
    for at in np.flatnonzero(coded.each(bound.__contains__, bool)).tolist():
        if at not in multiwords and is_bound(at):
            first = firsts[at] = firsts.get(at - 1, at - 1)
            multiwords[first] = at - first + 1, document.text[starts[first] : ends[at]]
    return document.with_multiwords(dict(sorted(multiwords.items()))) if firsts else document
