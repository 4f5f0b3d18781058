"""Learns how the tokens that a corpus shows are split into words or joined: in general, and by their neighbours."""

from collections import Counter, defaultdict
from itertools import pairwise

from tagwright.text.compounds import compound_key
from tagwright.text.learning.sample import Sample
from tagwright.text.multiwords import Words, neighbour_tests, plain

Analyses = dict[str, Counter[Words]]

_CONTEXT_MARGIN = 2
_ENDING_MARGIN = 3
_MOST_PARTS = 6


def count_analyses(sample: Sample) -> Analyses:
    """For each token in lower case, how often it stands for which words."""
    analyses: Analyses = defaultdict(Counter)
    whole = sample.counts - Counter(sample.tokens[at] for at in sample.multiwords)
    for token, times in whole.items():
        analyses[plain(token)][plain(token),] += times
    for at, words in sample.multiwords.items():
        analyses[plain(sample.tokens[at])][tuple(map(plain, words))] += 1
    return dict(analyses)


def usual(analyses: Counter[Words]) -> Words:
    """On a tie, the one with more words: an annotator more easily overlooks a split than invents one."""
    return max(analyses, key=lambda words: (analyses[words], len(words)))


def learn_contexts(sample: Sample, analyses: Analyses) -> tuple[dict[str, str], dict[str, str]]:
    """Where a token departs from its usual words: in a letter case (`multiwords`), or by a neighbour."""
    varying = {token: key for token in sample.counts if len(analyses[key := plain(token)]) > 1}
    places: dict[str, list[int]] = defaultdict(list)
    for at, token in enumerate(sample.tokens):
        if token in varying:
            places[token].append(at)
    wanted = {at: tuple(map(plain, sample.multiwords.get(at, (token,)))) for token in places for at in places[token]}

    cased = {}
    given: dict[int, Words] = {}
    for token, found in places.items():
        counts, words = Counter(map(wanted.__getitem__, found)), usual(analyses[varying[token]])
        if token.lower() != token and counts[usual(counts)] - counts[words] >= _CONTEXT_MARGIN:
            cased[token.replace("’", "'")] = " ".join(words := usual(counts))
        given |= dict.fromkeys(found, words)

    groups: dict[tuple[tuple[bool, int, int], str], list[int]] = defaultdict(list)
    for at in wanted:
        for side in (-1, 1):
            if at + side >= 0 and not sample.ends[min(at, at + side)] and " " not in sample.tokens[at + side]:
                for test in neighbour_tests(neighbour := plain(sample.tokens[at + side])):
                    context = f"{test} _" if side < 0 else f"_ {test}"
                    groups[(test == neighbour, len(test), -side), f"{varying[sample.tokens[at]]} / {context}"].append(
                        at
                    )
    # From the vaguest test to the most exact, which is the reverse of the order that they apply in.
    contexts = {}
    for ((is_word, _, _), context), found in sorted(groups.items()):
        if len(found) >= _CONTEXT_MARGIN and " " not in sample.tokens[found[0]] and not context.endswith("_ _"):
            counts = Counter(map(wanted.__getitem__, found))
            words, right = usual(counts), sum(given[at] == wanted[at] for at in found)
            if counts[words] - right >= (_CONTEXT_MARGIN if is_word else _ENDING_MARGIN):
                contexts[context] = " ".join(words)
                given |= dict.fromkeys(found, words)
    return cased, dict(sorted(contexts.items()))


def learn_splits(sample: Sample) -> dict[str, str]:
    """Runs of letters that the corpus mostly writes as several tokens, with no range line."""
    cuts: dict[str, Counter[Words]] = defaultdict(Counter)
    for run, times in sample.runs.items():
        if len(run) > 1 and len(letters := tuple(filter(str.isalpha, run))) > 1 and "".join(letters) in "".join(run):
            cuts["".join(letters)][letters] += times
    return {
        text: " ".join(usual(counts))
        for text, counts in sorted(cuts.items())
        if counts[usual(counts)] > max(1, sample.counts[text])
    }


def learn_compounds(sample: Sample) -> tuple[str, ...]:
    """The words with spaces whose parts are not more often words of their own."""
    joined: Counter[Words] = Counter()
    for token, times in sample.counts.items():
        if " " in token and 1 < len(parts := tuple(compound_key(token).split())) <= _MOST_PARTS:
            joined[parts] += times
    if not joined:
        return ()
    keys = list(map({token: compound_key(token) for token in sample.counts}.__getitem__, sample.tokens))
    beginnings = {parts[:size] for parts in joined for size in range(2, len(parts) + 1)}
    firsts = {parts[0] for parts in joined}
    for start, (first, _) in enumerate(pairwise(keys)):
        if (parts := tuple(first.split())) and parts[0] in firsts:
            for at in range(start + 1, min(start + _MOST_PARTS, len(keys))):
                if (parts := (*parts, *keys[at].split())) not in beginnings or not sample.spaced[at - 1]:
                    break
                if parts in joined:
                    joined[parts] -= 1
    return tuple(sorted(" ".join(parts) for parts, net in joined.items() if net > 0))
