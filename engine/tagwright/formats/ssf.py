"""The Shakti Standard Format (SSF) of IIIT Hyderabad's corpora. A row is an address, a word, its tag and features."""

import re
from collections.abc import Sequence

from tagwright.errors import Place, TagwrightError
from tagwright.formats.cells import LineError, cell, is_blank
from tagwright.formats.tagnames import PairMaker, Sentences

_ADDRESS = re.compile(r"\d+(?:\.\d+)*")
_SENTENCE_MARK = re.compile(r"\s*<(/?)sentence\b", re.IGNORECASE)


def parse_ssf(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Sentences:
    """The words of each <Sentence>, without the brackets of chunks and the NULL that stands for an elided word."""
    sentences: Sentences = [[]]
    inside = False
    for number, line in enumerate(lines, 1):
        row = [field.strip() for field in line.split("\t")]
        try:
            if mark := _SENTENCE_MARK.match(line):
                inside = not mark[1]
                sentences.append([])
            elif "((" in row[:2] or "))" in row[:2] or row[0].startswith("<"):
                continue
            elif _ADDRESS.fullmatch(row[0]) and len(row) > 1:
                if row[1] != "NULL":
                    sentences[-1].append(make_pair(row[1], cell(row, 2)))
            elif inside and not is_blank(line):
                raise LineError(f"{line[:40]!r} is no SSF row. Write a number, the word and its tag, parted by tabs.")
            elif not inside:  # A blank line, or the text of the document's header.
                sentences.append([])
        except LineError as error:
            raise TagwrightError(f"{Place(name, number)}: {error}") from None
    return sentences
