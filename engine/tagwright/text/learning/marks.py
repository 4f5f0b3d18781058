"""Learns which marks belong to words: internal marks, clitics and abbreviations."""

from collections import Counter
from itertools import accumulate, pairwise

import regex

from tagwright.text.learning.sample import Sample
from tagwright.text.multiwords import plain

# A default gives way only to this many more cases against it than for it.
MARGIN = 3

_INSIDE = regex.compile(r"(?<=\w)[^\w\s](?=[\p{L}\p{M}])|(?<=[\p{L}\p{M}])[^\w\s](?=\w)")
_NEVER_INTERNAL = regex.compile(r"[.,;?!@\p{Ps}\p{Pe}\p{Sentence_Terminal}]")
_LINK = regex.compile(r"://|@|www\.")
_CLITIC = regex.compile(r"\p{L}?['\p{Pd}][\p{L}\p{M}'-]{0,7}[\p{L}\p{M}]")
_WORD_END = regex.compile(r"\w\Z")
_INITIAL = regex.compile(r"(?<![^.])(?:\p{Lo}\p{M}*){1,2}\.")
ABBREVIATION = regex.compile(r"(?:[\p{L}\p{M}]+\.)+")


def learn_internal(sample: Sample) -> tuple[str, ...]:
    """The marks that mostly stay inside words. Nothing, if those are the default."""
    kept: Counter[str] = Counter()
    for run, count in sample.runs.items():
        if (len(run) == 1 and run[0].isalpha()) or _LINK.search("".join(run)):
            continue
        cuts = set(accumulate(map(len, run), initial=0))
        for found in _INSIDE.finditer("".join(run)):
            # A mark at the edge of a token may be a clitic's, which is inside a word until the clitic is cut off.
            sides_cut = (found.start() in cuts) + (found.end() in cuts)
            if sides_cut != 1 or found[0] in "'’":
                kept[plain(found[0])] += -count if sides_cut == 2 else count
    marks = [mark for mark, net in kept.items() if net >= MARGIN and mark != "'" and not _NEVER_INTERNAL.match(mark)]
    if kept["'"] > -MARGIN or not sample.has_spacing:
        return ("'", "’", *sorted(marks)) if marks else ()
    # An empty list would mean the default, and an underscore is part of a word in any case.
    return tuple(sorted(marks)) or ("_",)


def learn_clitics(sample: Sample) -> tuple[str, ...]:
    """Endings with an apostrophe or a hyphen that are mostly tokens of their own."""
    cut: Counter[str] = Counter()
    for run, count in sample.runs.items():
        for host, token in pairwise(run):
            if len(token) > 1 and _CLITIC.fullmatch(key := plain(token)) and _WORD_END.search(host):
                cut[key] += count
    endings = tuple(cut)
    for token, count in sample.counts.items():
        if (key := plain(token)).endswith(endings):
            cut.subtract({ending: count for ending in endings if key.endswith(ending) and key != ending})
    clitics = [clitic for clitic, net in cut.items() if net > 0]
    return tuple(sorted({*clitics, *(clitic.replace("'", "’") for clitic in clitics)}))


def learn_initials(sample: Sample) -> tuple[str, ...]:
    """A pattern for initials that have no capital, if so short a word is more often one than the end of a sentence."""
    parts = [part for token in sample.counts if "." in token[:-1] or len(token) <= 5 for part in token.split(".")[:-1]]
    before_stop = [token for token, following in pairwise(sample.tokens) if following == "."]
    best, most = "", MARGIN - 1
    for shape in (r"[\p{Ll}\p{Lo}]\p{M}*", r"(?:\p{Lo}\p{M}*){1,2}"):
        fits = regex.compile(shape).fullmatch
        if (net := len(set(filter(fits, parts))) - 2 * len(list(filter(fits, before_stop)))) > most:
            best, most = shape, net
    return (rf"(?<![\w'’-]){best}\.(?![\w.])",) if best else ()


def learn_abbreviations(sample: Sample) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words that keep their full stop anywhere, and those that do so only before a number."""
    dotted = {token for token in sample.counts if token[-1] == "." and ABBREVIATION.fullmatch(token)}
    kept: Counter[str] = Counter()
    before_number: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for token, following, end in zip(sample.tokens, sample.tokens[1:], sample.ends, strict=False):
        # At the end of a sentence, a full stop on a word may be a slip.
        if token in dotted and not end:
            (before_number if following[0].isdecimal() else kept)[token] += 1
        elif following == ".":
            lost[token + "."] += 1

    def outweighs(word: str, count: int) -> bool:
        # A listed word also counts with a capital. A common word will end some sentence, even if none here.
        forms = {word, word.capitalize(), word.upper()} if word.islower() else {word}
        return count > sum(lost[form] + sample.counts[form[:-1]] / 10 for form in forms)

    anywhere = {word for word, count in kept.items() if outweighs(word, count + before_number[word])}
    # The parts of `கே.எஸ்.` are initials elsewhere too. A script with capitals needs no list of those.
    parts = {part for token in sample.counts if "." in token[:-1] for part in _INITIAL.findall(token)}
    anywhere |= {part for part in parts if not sample.counts[part[:-1]]}
    numbered = {word for word, count in before_number.items() if count > lost[word] / 10} - anywhere
    return tuple(sorted(anywhere)), tuple(sorted(numbered))
