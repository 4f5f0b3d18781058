"""The Shakti Standard Format (SSF) of IIIT Hyderabad's corpora. A row is an address, a word, its tag and features."""

import re
from collections.abc import Sequence

from tagwright.document import Document
from tagwright.errors import TagwrightError
from tagwright.formats.cells import NumberedLines, cell, is_blank
from tagwright.formats.tagnames import Pair, PairMaker

_ADDRESS = re.compile(r"\d+(?:\.\d+)*")
_SENTENCE_MARK = re.compile(r"\s*<(/?)sentence\b", re.IGNORECASE)


def parse_ssf(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Document:
    """The words of each <Sentence>, without the brackets of chunks and the NULL that stands for an elided word."""
    sentences: list[list[Pair]] = [[]]
    inside = False
    with NumberedLines(lines, name) as numbered:
        for line in numbered:
            row = [field.strip() for field in line.split("\t")]
            if mark := _SENTENCE_MARK.match(line):
                inside = not mark[1]
                sentences.append([])
            elif "((" in row[:2] or "))" in row[:2] or row[0].startswith("<"):
                continue
            elif _ADDRESS.fullmatch(row[0]) and len(row) > 1:
                if row[1] != "NULL":
                    sentences[-1].append(make_pair(row[1], cell(row, 2)))
            elif inside and not is_blank(line):
                raise TagwrightError(
                    f"{line[:40]!r} is no SSF row", "Write a number, the word and its tag, parted by tabs."
                )
            elif not inside:  # A blank line, or the text of the document's header.
                sentences.append([])
    return Document.of(sentences)
