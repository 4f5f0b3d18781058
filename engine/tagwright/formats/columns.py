"""Tables: corpora with one word a row, in columns parted by tabs, spaces, commas or semicolons."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.formats import cells
from tagwright.formats.annotations import from_rows, headed_columns
from tagwright.formats.cells import NumberedLines, Row
from tagwright.formats.inline import is_markup
from tagwright.formats.tagnames import PairMaker

_SENTENCE_HEADING = re.compile(r"sent(?:ence)?(?:id|idx|index|no|nr|num|number)?")
_ADD_HEADER = "The first row should name the columns: `word`, `tag` and any others."


class _Layout(NamedTuple):
    """Which columns hold what, from 0. `counter` numbers the words of each sentence."""

    word: int
    tag: int
    width: int | None
    sentence: int | None = None
    counter: int | None = None
    header: Row = (0, [])


def parse_columns(lines: Sequence[str], name: str, column: str, make_pair: PairMaker, delimiter: str = "") -> Document:
    """A new value in the sentence column starts a sentence. With no such column, an empty row ends one."""
    delimiter = delimiter or cells.find_delimiter(cells.sample_lines(lines))
    split = {line: _cells(line, delimiter) for line in set(lines)}
    if not (filled := [(number, row) for number, line in enumerate(lines, 1) if (row := split[line])]):
        return Document.of([])
    below = cells.cell(lines, filled[0][0])  # A spreadsheet's empty row has its separator; ours in tsv has none.
    layout = _by_header(filled, name, column) or _by_position(filled, name, column, bool(below) and not split[below])
    if layout.tag == layout.word:
        raise TagwrightError(f"column {column} holds the words", "Give --column the tags' column.", Place(name))
    sentences: list[list[tuple[str, ...]]] = [[]]
    further = headed_columns(list(map(cells.heading, layout.header[1])), layout.word, layout.tag)
    label, start = "", layout.header[0]
    with NumberedLines(map(split.__getitem__, lines[start:]), name, start + 1) as body:
        for row in body:
            if row is None or (row and row == layout.header[1]):
                continue
            if layout.sentence is not None:
                if (value := cells.cell(row, layout.sentence)) not in ("", label):
                    label = value
                    sentences.append([])
            elif not row or (layout.counter is not None and row[layout.counter] == filled[0][1][layout.counter]):
                sentences.append([])
            if row:
                _check_width(row, layout)
                pair = make_pair(row[layout.word], row[layout.tag])
                sentences[-1].append((*pair, *(cells.cell(row, at) for at in further.values())) if further else pair)
    # One blank line ends our own tsv output. Other empty rows at the end are a spreadsheet's padding, and mark nothing.
    marked = layout.sentence is not None or (lines[-1] == "" and filled[-1][0] == len(lines) - 1)
    return from_rows([*filter(None, sentences), *([[]] if marked else [])], list(further), name)


def _cells(line: str, delimiter: str) -> list[str] | None:
    """A line's cells: none for an empty row, and None for a comment or Excel's note of the delimiter."""
    row = cells.split_cells(line, delimiter)
    if (cells.is_comment(line) and (delimiter != " " or len(row) != 2)) or line.strip() == f"sep={delimiter}":
        return None
    return [] if all(map(cells.is_blank, reversed(row))) or ("\t" not in line and is_markup(line)) else row


def _by_header(rows: list[Row], name: str, column: str) -> _Layout | None:
    for index, (number, header) in enumerate(rows[: cells.TITLE_LINES]):
        names = list(map(cells.heading, header))
        words = [at for at, name in enumerate(names) if name in cells.WORD_HEADINGS]
        if not words and not index and list(filter(None, names[1:])) == names[1:2] == ["tag"]:
            words = [0]  # Such as the language's name, or its own word for a word.
        tags = cells.tag_columns(names, column)
        if not (words and tags) or (column.isdecimal() and cells.TAG_HEADINGS.isdisjoint(names)):
            continue
        used = {cells.cell(row, tags[0]) for _, row in rows[index:] if row != header}
        if cells.is_header(header, [row for _, row in rows[:index]], tags[0], used):
            if len(tags) > 1:
                choices = " or ".join(f"--column {at + 1} for {header[at]!r}" for at in tags)
                raise TagwrightError(f"which column holds the tags? Give {choices}.", place=Place(name, number))
            sentence = next((at for at, name in enumerate(names) if _SENTENCE_HEADING.fullmatch(name)), None)
            word = min(words, key=lambda at: names[at] == "text")
            return _Layout(word, tags[0], len(header), sentence, None, (number, header))
    return None


def _by_position(rows: list[Row], name: str, column: str, set_apart: bool) -> _Layout:
    """With no header: the word, then the tag, perhaps after the word's number."""
    place, first = Place(name, rows[0][0]), rows[0][1]
    if column not in ("upos", "xpos") and not column.isdecimal():
        raise TagwrightError(f"no column is headed {column!r} beside one headed `word`", _ADD_HEADER, place)
    word = int(bool(cells.cell(first, 2)) and all(row[0].isdecimal() and len(row[0]) < 10 for _, row in rows))
    if word and any(int(b[0]) not in (int(a[0]) + 1, int(first[0])) for (_, a), (_, b) in pairwise(rows)):
        raise TagwrightError(f"does the first column number the words or the sentences? {_ADD_HEADER}", place=place)
    tag, width = (int(column) - 1, None) if column.isdecimal() else (word + 1, word + 2)
    words, tags = ({cells.cell(row, at) for _, row in rows} for at in (word, tag))
    below = {cells.cell(row, tag) for _, row in rows[1:]}
    if len(first) > tag and cells.may_be_header(first, tag, below, set_apart):
        raise TagwrightError(f"is {' '.join(first)[:60]!r} a header, a title or a word? {_ADD_HEADER}", place=place)
    if len(tags) > len(words) + 3 and "".join(words).isupper() and not "".join(tags).isupper():
        raise TagwrightError("the first column seems to hold the tags, not the words", _ADD_HEADER, place)
    return _Layout(word, tag, width, counter=0 if word else None)


def _check_width(row: list[str], layout: _Layout) -> None:
    if len(row) <= max(layout.word, layout.tag):
        raise TagwrightError(
            f"{' '.join(row)[:40]!r} has no tag column", "Write the word, the separator, then its tag."
        )
    if layout.width is not None and any(row[layout.width :]):
        raise TagwrightError(
            f"expected {layout.width} columns but found {len(row)} in {' '.join(row)[:60]!r}",
            "Quote a word that holds the separator. For more columns, add a header row that names each, with `word` "
            "and `tag` among them.",
        )
