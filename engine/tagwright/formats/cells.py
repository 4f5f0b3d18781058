"""Lines and cells of a table, as editors and spreadsheets save them."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import Generic, TypeVar

from tagwright import limits
from tagwright.errors import Place, TagwrightError
from tagwright.text.keys import KeyMaker

Line = TypeVar("Line")
Row = tuple[int, list[str]]  # A line's number, and its cells.

WORD_HEADINGS = frozenset({"word", "words", "form", "token", "tokens", "wordform", "headword", "text"})
# These may head something else, such as noun classes, so they count only where no other heading names the tags.
VAGUE_HEADINGS = frozenset({"label", "class", "category"})
TAG_HEADINGS = VAGUE_HEADINGS | {"tag", "tags", "pos", "postag", "postags", "partofspeech", "wordclass", "upos", "xpos"}
TITLE_LINES = 10
SAMPLE_LINES = 300
SAMPLE_WIDTH = 2 * limits.TOKEN_LENGTH

_QUOTED = r'"(?:[^"]|"")*+"'
_QUOTED_CELL = re.compile(_QUOTED)
_CSV_CELLS = {mark: re.compile(rf"{mark}( *{_QUOTED} *(?={mark}|$)|[^{mark}]*)") for mark in ",;"}
# A word and a tag with a space between them, where the comma or semicolon is a token or part of a number.
_SPACED_PAIR = re.compile(r"\s*+(?:[,;]|(?:[^\s,;]|(?<=\d),(?=\d))++)\s++(?:[,;]|[^\s,;]++)\s*+")
_INNER_TAB = re.compile(r"\t(?<=[^\t\n]\t)[\t ]*+\S")
_LINE_SEPARATORS = "\x0b\x0c\x85\u2028\u2029"
# A spreadsheet would compute these. Signed numbers and bare punctuation, such as -5 and --, are safe.
FORMULA = r"(?:=+[^=\t\n]|(?![+-][\d.,]+(?:[\t\n]|$))[-+@][^\w\t\n]*+\w)"
_GUARDED = re.compile(f"'+{FORMULA}")
_NEEDS_GUARD = re.compile(f"'*{FORMULA}")
_visible = KeyMaker({})


class NumberedLines(Generic[Line]):
    """Within `with`, an error that has no place gets that of the line last taken. `first` is the first one's number."""

    def __init__(self, lines: Iterable[Line], name: str, first: int = 1) -> None:
        self._lines, self._name, self.number = lines, name, first - 1

    def __enter__(self) -> Iterator[Line]:
        for line in self._lines:
            self.number += 1
            yield line

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, TagwrightError) and not error.place:
            error.place = Place(self._name, self.number)


def split_lines(text: str) -> list[str]:
    """The lines of LF text. Word's line separators end lines too, and joined files leave byte-order marks."""
    for separator in _LINE_SEPARATORS:
        if separator in text:
            text = text.replace(separator + "\n", "\n").replace(separator, "\n")
    # Tabs that part nothing are strays, except in tsv output in which no word got a tag.
    if "\t\n" in text and not text.endswith("\t\n\n") and not _INNER_TAB.search(text):
        text = text.replace("\t", " ")
    return text.replace("\n\ufeff", "\n").removesuffix("\x1a").split("\n")


def clean_tag(cell: str) -> str:
    """A tag without the spaces and invisible marks that pasting leaves."""
    return _visible(cell).strip()


def is_blank(line: str) -> bool:
    return not clean_tag(line)


def heading(cell: str) -> str:
    """A column's name, without case, spaces or punctuation."""
    return "".join(filter(str.isalnum, cell.lower()))


def cell(row: Sequence[str], at: int) -> str:
    return row[at] if at < len(row) else ""


def tag_columns(names: Sequence[str], column: str) -> list[int]:
    """The columns that may hold the tags, given their headings and the user's `column`."""
    if column.isdecimal():
        return [int(column) - 1]
    choices: list[Set[str]] = [{heading(column)}]
    if column in ("upos", "xpos"):
        choices += [TAG_HEADINGS - VAGUE_HEADINGS - {"upos"}, VAGUE_HEADINGS]
    return next(filter(None, ([at for at, name in enumerate(names) if name in choice] for choice in choices)), [])


def may_be_header(row: Sequence[str], tag: int, used: Set[str], set_apart: bool = False) -> bool:
    """Could a first row be a title, or a header with headings that we do not know?

    `used` holds the tags below it. `set_apart` says that an empty row follows it.
    """
    name = row[tag]
    if name in used or not used:
        return False
    if not name:
        return set_apart or (" " in row[0] and row[0][0].isalpha())
    if heading(name) in TAG_HEADINGS:
        return True
    if name.upper() in used or name.isupper() or not name.replace(" ", "").isalpha():
        return False
    # Among only a few tags in capitals, one in lower case is more likely a slip than a heading.
    return heading(row[0]) in WORD_HEADINGS or ("".join(used).isupper() and (name.istitle() or len(used) > 5))


def is_header(row: Sequence[str], above: Sequence[Sequence[str]], tag: int, used: Set[str]) -> bool:
    """Is a row of likely headings a header, with only a title above it? `used` holds the tags further down.

    `POS` is a heading and a tag, so the row is data if the rows around it show that.
    """
    titles = [cell for title in above for cell in title[tag : tag + 1] if cell]
    return used.isdisjoint([*titles, *row[tag : tag + 1]]) and not any(map(str.isupper, titles))


def sample_lines(lines: Sequence[str]) -> list[str]:
    """The first lines that hold something and are no comment: enough to tell a file's layout."""
    sample = []
    for line in lines:
        if not is_blank(line) and not is_comment(line):
            sample.append(line)
            if len(sample) == SAMPLE_LINES:
                break
    return sample


def is_comment(line: str) -> bool:
    return line.startswith("# ") and "\t" not in line.rstrip(" \t")


def find_delimiter(sample: Sequence[str]) -> str:
    """A tab, comma or semicolon if at least half the lines are cut by it, else a space."""
    if 2 * sum(map(_has_tab, sample)) >= len(sample):
        return "\t"
    counts = {mark: sum(_is_row(line[:SAMPLE_WIDTH], mark) for line in sample) for mark in ";,"}
    mark = max(counts, key=counts.__getitem__)
    return mark if 2 * counts[mark] >= len(sample) else " "


def _has_tab(line: str) -> bool:
    """Does a tab part two cells? One at the end does after a lone word, whose tag is then empty."""
    return "\t" in line.strip() or line.endswith('"\t') or (line.endswith("\t") and len(line.split()) == 1)


def _is_row(line: str, mark: str) -> bool:
    cells = split_cells(line, mark) if mark in line and not _SPACED_PAIR.fullmatch(line) else []
    return len(cells) > 1 and len(cells[0].split()) < 4


def split_cells(line: str, delimiter: str) -> list[str]:
    """A line's cells, unquoted and trimmed. A quotation mark that opens no quoted cell is a character."""
    if delimiter == " ":
        cells = [cell for piece in line.replace("\t", " ").split(" ") if (cell := piece.strip())]
        return cells if len(cells) > 1 else line.split()
    if '"' not in line:
        cells = list(map(str.strip, line.split(delimiter)))
    elif delimiter == "\t":
        cells = list(map(str.strip, line.split("\t")))
        # Tab-separated text is mostly not quoted, so "this" is a word unless a spreadsheet had cause to quote it.
        all_quoted = len(cells) > 1 and bool(cells[1]) and all(_QUOTED_CELL.fullmatch(cell) for cell in cells if cell)
        cells = [_unquote(cell) if all_quoted or re.search(r'[",;\s]', cell[1:-1]) else cell for cell in cells]
    else:
        cells = [_unquote(cell.strip()) for cell in _CSV_CELLS[delimiter].findall(delimiter + line)]
    return [cell[1:] if _GUARDED.match(cell) else cell for cell in cells] if "'" in line else cells


def _unquote(cell: str) -> str:
    return cell[1:-1].replace('""', '"').strip() if _QUOTED_CELL.fullmatch(cell) else cell


def protect_cell(cell: str) -> str:
    """A cell that a spreadsheet shows as text, and that `split_cells` turns back into `cell`."""
    if _NEEDS_GUARD.match(cell):
        return "'" + cell
    return quote(cell) if cell.startswith('"') and len(cell) > 1 else cell


def quote(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'
