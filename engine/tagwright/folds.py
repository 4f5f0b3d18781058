"""Cuts a corpus into folds for cross-validation. Training, evaluation and every analysis use this one splitter."""

from collections.abc import Sequence
from itertools import pairwise


def stretches(tagged: Sequence[bool], count: int) -> list[range]:
    """The sentence numbers in each of at most `count` folds. `tagged` says which sentences have a tagged word.

    A fold is an unbroken stretch: neighbouring sentences share names and topics, so dealing them out in turn would
    make held-out text look more familiar than new text is. Each fold gets its share of the tagged sentences.
    """
    numbers = [number for number, has_tags in enumerate(tagged) if has_tags]
    places = sorted({round(fold * (len(numbers) / count)) for fold in range(1, count)} - {0, len(numbers)})
    return [range(*bounds) for bounds in pairwise([0, *(numbers[place] for place in places), len(tagged)])]
