"""The running text of a treebank, and its multiword tokens: from ranges, `SpaceAfter`, `# text` and `# newpar`."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import pairwise

from tagwright.document import Document, flatten
from tagwright.spans import SourceLines

_RANGE = re.compile(r"(\d{1,9})-(\d{1,9})\t")
_TEXT = re.compile(r"#\s*text\s*=(.*)", re.DOTALL)
_NEW_PARAGRAPH = re.compile(r"#\s*new(?:par|doc)\b")
_NO_SPACE = "SpaceAfter=No"


def with_running_text(corpus: Document, source: SourceLines, form: int) -> Document:
    """`form` is the field of the words. A file that says nothing of its spacing gets no text."""
    lines, word_lines, bounds = source.lines, source.word_lines, corpus.bounds
    tokens, gaps = flatten(corpus.words), ["" if _NO_SPACE in lines[at] else " " for at in word_lines]
    multiwords: dict[int, tuple[int, str]] = {}
    texts, paragraphs, spaced = {}, set(), "" in gaps
    for at in sorted(set(range(word_lines[-1] if word_lines else 0)) - set(word_lines)):
        line, first = lines[at], bisect_left(word_lines, at)
        if found := _TEXT.match(line):
            texts[first] = found[1].strip()
        elif _NEW_PARAGRAPH.match(line):
            paragraphs.add(first)
        elif found := _RANGE.match(line):
            count, token = int(found[2]) - int(found[1]) + 1, "".join(line.split("\t")[form : form + 1]).strip()
            # A range that overlaps another or leaves its sentence stands for nothing.
            if token and tokens[first] and 1 < count <= bounds[bisect_right(bounds, first)] - first:
                multiwords[first], spaced = (count, token), spaced or _NO_SPACE in line
                tokens[first : first + count] = [token] + [""] * (count - 1)
                gaps[first : first + count] = [""] * (count - 1) + ["" if _NO_SPACE in line else " "]
    pieces: list[str] = []
    for start, stop in pairwise(bounds if spaced or texts else []):
        text = "".join(map(str.__add__, tokens[start:stop], gaps[start:stop])).rstrip()
        if texts.get(start, text) != text and _consists_of(texts[start], tokens[start:stop]):
            text = texts[start]
        pieces += (text, "\n\n" if stop in paragraphs else gaps[stop - 1])
    return replace(corpus, text="".join(pieces).rstrip(), multiwords=multiwords)


def _consists_of(text: str, tokens: list[str]) -> bool:
    """Is the text these tokens and white space? A `# text` is not always kept in step with its words."""
    for token in tokens:
        if not text.startswith(token):
            return False
        text = text[len(token) :].lstrip()
    return not text
