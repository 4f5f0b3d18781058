"""Word lists and tag maps: a key in the first column, and tags after it."""

import os
import re
from collections.abc import Mapping
from typing import NamedTuple

from tagwright import limits
from tagwright.errors import Place, TagwrightError
from tagwright.formats import cells
from tagwright.formats.cells import Row
from tagwright.formats.files import FilePath, read_table_text

_ENTRY_HEADINGS = frozenset({"lemma", "lexeme", "entry"})
_FURTHER_HEADINGS = {"lemma": "lemma", "feats": "feats", "features": "feats", "paradigm": "paradigm"}
_SOURCE_HEADINGS = frozenset({"from", "old", "source", "original"})
_MAP_HEADINGS = cells.TAG_HEADINGS | _SOURCE_HEADINGS | {"to", "new", "target", "fine", "coarse", "universal"}


class ListedWord(NamedTuple):
    word: str
    tags: tuple[str, ...]
    line: int
    lemma: str = ""
    feats: str = ""
    paradigm: str = ""


def parse_word_list(text: str, name: str) -> list[ListedWord]:
    """One entry for each row. A word may have several."""
    entries = []
    rows = _rows(text, name)
    headed, further = _below_header(rows, cells.WORD_HEADINGS | _ENTRY_HEADINGS, cells.TAG_HEADINGS, _FURTHER_HEADINGS)
    if rows and headed is rows:
        _refuse_doubtful_columns(rows, name)
    for line, (word, *columns) in headed:
        tags = tuple(dict.fromkeys(tag for column in columns for tag in _split_tags(column)))
        entries.append(entry := ListedWord(word, tags, line, **further.get(line, {})))
        if len(word) > limits.TOKEN_LENGTH:
            raise TagwrightError(
                f"a word has over {limits.TOKEN_LENGTH:,} characters", "Put one word on each line.", Place(name, line)
            )
        if not word or not (tags or entry.paradigm):
            fault = f"{word!r} has no tag" if word else "the first column is empty"
            raise TagwrightError(fault, "Write the word, a tab, then its tags.", Place(name, line))
    return entries


def _refuse_doubtful_columns(rows: list[Row], name: str) -> None:
    """With no header that we know, headings would pass for an entry, and glosses for further tags."""
    advice = "The first row should name the columns: `word`, `tag` and any others, which are then ignored."
    line, first = rows[0]
    if len(first) > 1 and cells.may_be_header(first, 1, {tag for _, row in rows[1:] for tag in row[1:2]}):
        raise TagwrightError(f"is {' '.join(first)[:60]!r} a header or an entry? {advice}", place=Place(name, line))
    tags = {cells.cell(row, 1) for _, row in rows}
    further = [(line, row[2]) for line, row in rows if len(row) > 2]
    odd = [(line, cell) for line, cell in further if cell.upper() != cell and cell.upper() not in tags]
    if "".join(tags).isupper() and 2 * len(odd) > len(rows):
        raise TagwrightError(f"is {odd[0][1][:40]!r} a tag or a gloss? {advice}", place=Place(name, odd[0][0]))


def _split_tags(cell: str) -> list[str]:
    # A comma between two letters parts two tags; Brown's `,` and `,-HL` are tags themselves.
    return [tag for tag in re.split(r"\s+|\||(?<=\w)[,;](?=[\s\w])", cells.clean_tag(cell)) if tag]


def read_tag_map(path: FilePath, encoding: str = "utf-8") -> dict[str, str]:
    """A table of two columns: a corpus's tag, and the tag that replaces it."""
    return parse_tag_map(read_table_text(path, encoding), os.fspath(path))


def parse_tag_map(text: str, name: str) -> dict[str, str]:
    entries: dict[str, tuple[str, int]] = {}
    for line, row in _below_header(_rows(text, name), _MAP_HEADINGS, _MAP_HEADINGS, {})[0]:
        tags = list(map(cells.clean_tag, row))
        if len(tags) != 2 or any(len(tag.split()) != 1 for tag in tags):
            raise TagwrightError(
                f"expected two tags but found {' '.join(tags)[:60]!r}",
                "Write the corpus's tag, a tab, then the tag that replaces it.",
                Place(name, line),
            )
        earlier, first_line = entries.setdefault(tags[0], (tags[1], line))
        if earlier != tags[1]:
            raise TagwrightError(
                f"{tags[0]} becomes {tags[1]} here but {earlier} on line {first_line}", "Keep one.", Place(name, line)
            )
    if not entries:
        raise TagwrightError("the tag map is empty", "Write one tag a line, a tab, then its replacement.", Place(name))
    return {old: new for old, (new, _) in entries.items()}


def _rows(text: str, name: str) -> list[Row]:
    """Numbered rows, without comments and empty rows."""
    lines = cells.split_lines(text)
    delimiter = cells.find_delimiter(cells.sample_lines(lines))
    rows = []
    for number, line in enumerate(lines, 1):
        # Lists that people type mix tabs and spaces from line to line.
        row = cells.split_cells(line, "\t" if "\t" in line.strip() else " " if delimiter == "\t" else delimiter)
        while row and cells.is_blank(row[-1]):
            row.pop()
        if row and not (cells.is_comment(line) or row[0].startswith("# ") or row == ["#"] or line[:4] == "sep="):
            rows.append((number, row))
    return rows


def _below_header(
    rows: list[Row], key_headings: frozenset[str], tag_headings: frozenset[str], wanted: Mapping[str, str]
) -> tuple[list[Row], dict[int, dict[str, str]]]:
    """Under a header, the key is moved to the front, and columns with other headings, such as notes, are taken out.

    Returns also, by line, the cells of those whose headings are `wanted`, under the names given there.
    """
    for index, (_, header) in enumerate(rows[: cells.TITLE_LINES]):
        names = [cells.heading(cell).rstrip("0123456789") for cell in header]
        keys = [column for column, name in enumerate(names) if name in key_headings]
        if not keys:
            continue
        key = min(keys, key=lambda at: (names[at] not in _SOURCE_HEADINGS, names[at] in _ENTRY_HEADINGS))
        tags = [column for column, name in enumerate(names) if name in tag_headings and header[column] != header[key]]
        tags = [column for column in tags if names[column] not in cells.VAGUE_HEADINGS] or tags
        body = [(line, row) for line, row in rows[index + 1 :] if row != header]
        above = [row for _, row in rows[:index]]
        further = {wanted[name]: column for column, name in enumerate(names) if name in wanted and column != key}
        body_cells = {cell for _, row in body for cell in row[1:]}
        if cells.is_header(header, above, tags[0], body_cells) if tags else "paradigm" in further:
            others = {column for column, name in enumerate(names) if (name or column < key) and column not in tags}
            return [
                (line, ["".join(row[key : key + 1]), *(cell for at, cell in enumerate(row) if at not in others)])
                for line, row in body
            ], {line: _cells_named(row, further) for line, row in body if further}
    return rows, {}


def _cells_named(row: list[str], columns: dict[str, int]) -> dict[str, str]:
    return {
        name: cell for name, at in columns.items() if not cells.is_blank(cell := cells.cell(row, at)) and cell != "_"
    }
