"""What rules say of a word besides its tag: analyses, and the paradigms that make them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

Edge = str | tuple[str, str]
"""An ending or beginning that is stripped from a word, or one that is changed: as it is written, and as it was."""
Affixes = tuple[str, str]
"""A prefix and a suffix. Either may be empty."""


class Analysis(NamedTuple):
    """One reading of a listed word. `feats` is `A=b|C=d`, `_` for none, or "" if they are not stated."""

    tags: tuple[str, ...]
    feats: str
    lemma: str


class Standing(IntEnum):
    """Why a word is taken for a form of a paradigm: its lemma is listed, another form is known, or its affixes fit."""

    LISTED = 0
    RELATED = 1
    FITTING = 2


@dataclass(frozen=True, eq=False)
class Paradigm:
    """A lemma is a stem with the affixes `of_lemma`. A form is the stem with affixes from each of `slots`, in their
    order, and has one of the feature bundles that each gives, and one of `feats`.

    `lemmas` maps the stem of each listed word to that word as it was written.
    """

    name: str
    tags: tuple[str, ...]
    of_lemma: Affixes
    feats: tuple[str, ...]
    slots: tuple[Mapping[Affixes, tuple[str, ...]], ...]
    attributes: frozenset[str]
    lemmas: dict[str, str] = field(default_factory=dict)

    def stem(self, lemma: str) -> str | None:
        beginning, ending = self.of_lemma
        fits = lemma.startswith(beginning) and lemma[len(beginning) :].endswith(ending)
        return lemma[len(beginning) : len(lemma) - len(ending)] if fits else None
