"""What helps a backend that gains nothing from mined rules: words to list, and tags to correct in the corpus."""

from collections import Counter, defaultdict

from tagwright.analysis.concordance import concordance_line, lines_of
from tagwright.analysis.suggestions.results import Disagreement, WordToList
from tagwright.document import Document, flatten
from tagwright.tagger import Tagger

_FEWEST_MISTAKES = 2


def words_to_list(tagger: Tagger, corpus: Document, count: int, lines: int) -> list[WordToList]:
    """Unlisted words that the tagger keeps giving a tag which the corpus never gives them."""
    found, keys = tagger.trace(corpus.forms), list(map(tagger.key_of, flatten(corpus.forms)))
    tags, tagset = defaultdict[str, Counter[str]](Counter), tagger.tags.keys()
    for key, tag in zip(keys, corpus.tags.tolist(), strict=True):
        tags[key].update([tag] if tag else [])
    wrong = ((found.tags != corpus.tags) & (corpus.tags != "") & (found.listing < 0)).nonzero()[0].tolist()
    mistakes = defaultdict(list)
    for at in wrong:
        if found.tags[at] not in tags[keys[at]]:
            mistakes[keys[at]].append(at)
    return [
        WordToList(
            key, [tag for tag, _ in tags[key].most_common()], len(own), lines_of(corpus, own[:lines], found.tags)
        )
        for key, own in sorted(mistakes.items(), key=lambda pair: -len(pair[1]))
        if len(own) >= _FEWEST_MISTAKES and tagset >= tags[key].keys()
    ][:count]


def disagreements(tagger: Tagger, corpus: Document, count: int, lines: int) -> list[Disagreement]:
    """Words that have two tags between the same two neighbours. The most lopsided come first, as likeliest slips."""
    places = defaultdict[tuple[str, ...], list[int]](list)
    for first, forms in zip(corpus.bounds, corpus.forms, strict=False):
        keys = ["", *map(tagger.key_of, forms), ""]
        for at in range(len(forms)):
            if corpus.tags[first + at]:
                places[tuple(keys[at : at + 3])].append(first + at)
    found = []
    for (left, word, right), words in places.items():
        if len(set(tags := corpus.tags[words].tolist())) > 1:
            counts = dict(Counter(tags).most_common())
            usual = next(iter(counts))
            words.sort(key=lambda at: corpus.tags[at] == usual)
            shown = [concordance_line(corpus, at, usual, usual) for at in words[: max(lines, 1)]]
            found.append(Disagreement(f"{left} {{{word}}} {right}".strip(), counts, shown))
    return sorted(found, key=lambda each: -max(each.tags.values()) / sum(each.tags.values()))[:count]
