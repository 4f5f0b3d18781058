"""Learns where sentences end: after which marks, and before which words."""

from collections import Counter, defaultdict
from itertools import compress, pairwise
from operator import and_

import regex

from tagwright.text.characters import CLOSERS, OPENERS, enders
from tagwright.text.learning.marks import MARGIN
from tagwright.text.learning.sample import Sample
from tagwright.text.settings import TextSettings

_MARK = regex.compile(rf"(?:(?![{CLOSERS}{OPENERS}*#%&@/\\])[\p{{Po}}|]){{1,3}}")
_TRAILING = regex.compile(rf"[{CLOSERS}\p{{Terminal_Punctuation}}…]+")
_WORD_END = regex.compile(r"\w\Z")
# What follows a mark, and the conditions under which the mark then ends a sentence.
_ENDS_BEFORE = {
    "before a space": ("capital", "other", "lower"),
    "unless lower case": ("capital", "other"),
    "before a capital": ("capital",),
    "never": (),
}
# Only this much evidence stops one of Unicode's enders from ending sentences before a capital.
_TO_DROP_AN_ENDER = 20
_MOST_STARTERS = 100
_FEWEST_SENTENCES = 100
_DIGIT = regex.compile(r"\d")


def learn_stops(sample: Sample) -> dict[str, str]:
    """The marks that end sentences on other conditions than by default."""
    marks, tokens = set(filter(_MARK.fullmatch, sample.counts)), sample.tokens
    # For a mark and what follows it: how many more times the sentence ends there than goes on.
    net: dict[str, Counter[str]] = defaultdict(Counter)
    closing = Counter(compress(tokens, sample.ends))
    if tokens and tokens[-1] in marks:
        net[tokens[-1]] = Counter()
    for at, mark in enumerate(tokens[:-1]):
        if mark in marks and (sample.ends[at] or not _TRAILING.fullmatch(tokens[at + 1]) or _opens(sample, at + 1)):
            kind = _kind(tokens[at + 1]) if sample.spaced[at] else "unspaced"
            net[mark][kind] += 1 if sample.ends[at] else -1

    stops, usual = {}, frozenset(enders(TextSettings()))
    for mark, counts in sorted(net.items()):
        is_ender = not usual.isdisjoint(mark)
        default = (
            "before a capital" if mark != "." and not mark.strip(".…") else "before a space" if is_ender else "never"
        )
        gains = {condition: float(sum(map(counts.__getitem__, kinds))) for condition, kinds in _ENDS_BEFORE.items()}
        gains[default] += MARGIN - 0.5
        if 2 * closing[mark] > closing.total() and closing[mark] == sample.counts[mark]:
            # However small the corpus, the mark that ends most of its sentences and does nothing else is its ender.
            gains["before a space" if default == "never" else default] += MARGIN
        if default != "never":
            # A table's rows may be paragraphs, so its sentence ends prove more than its lack of them.
            gains["never"] -= _TO_DROP_AN_ENDER if sample.has_spacing else float("inf")
            gains["before a capital"] -= 0 if default == "before a capital" or counts["capital"] > 0 else float("inf")
        # Of two that do equally well, the one that ends fewer sentences is the safer for a mark that was no ender.
        best = max(gains if is_ender else reversed(gains), key=gains.__getitem__)
        if sample.has_spacing and counts["unspaced"] >= MARGIN:
            best = "always"
        if best != default:
            stops[mark] = best
    return stops


def _opens(sample: Sample, at: int) -> bool:
    return sample.spaced[at - 1] and not sample.spaced[at] and sample.tokens[at] in "\"'“«"


def _kind(token: str) -> str:
    return "capital" if token[0].isupper() or token[0] in "\"'“‘«" else "lower" if token[0].islower() else "other"


def learn_starters(sample: Sample) -> tuple[str, ...]:
    """Words whose capital shows a new sentence."""
    first = Counter(compress(sample.tokens, [True, *sample.ends]))
    # A name has no lower-case form, and may well follow a title.
    words = {
        word
        for word, count in first.items()
        if count >= 2 and word[0].isupper() and word.isalpha() and sample.counts[word.lower()]
    }
    inside = Counter(
        token
        for before, token, end in zip(sample.tokens, sample.tokens[1:], sample.ends, strict=False)
        if token in words and not end and (before[-1] == "." or _WORD_END.search(before))
    )
    starters = [word for word, count in first.most_common() if word in words and count > 4 * inside[word]]
    return tuple(sorted(starters[:_MOST_STARTERS]))


def learn_unmarked_ends(sample: Sample, starters: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words that mostly begin a sentence when they follow a word, and those that mostly end one before a word."""
    # A table may have lost its punctuation, and in a few sentences some word comes last by chance.
    if not sample.has_spacing or sum(sample.ends) < _FEWEST_SENTENCES:
        return (), ()
    shape = {
        token: _DIGIT.sub("0", token)
        for token in sample.counts
        if token[0].isalnum() and token[-1] != "." and " " not in token
    }
    shapes = list(map(shape.get, sample.tokens))
    between_words = list(map(all, pairwise(shapes)))
    found = []
    for side in (shapes[1:], shapes):
        ends = Counter(compress(side, map(and_, between_words, sample.ends)))
        places = Counter(compress(side, between_words))
        sure = [word for word, count in ends.items() if word and count - 2 * (places[word] - count) >= MARGIN]
        # Any rare word can come first or last a few times. Only a starter has shown what its capital means.
        found.append(tuple(sorted(word for word in sure if word in starters or ends[word] >= 2 * MARGIN)))
    return found[0], found[1]
