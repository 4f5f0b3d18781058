"""Corpora with one word a line, in columns parted by tabs, spaces, commas or semicolons."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tagwright.errors import Place, TagwrightError
from tagwright.formats import cells
from tagwright.formats.cells import LineError
from tagwright.formats.inline import is_markup
from tagwright.formats.tagnames import Pair, PairMaker, Sentences

_SENTENCE_HEADINGS = frozenset({"sentence", "sentenceid", "sentenceno", "sentencenumber", "sent", "sentid"})


@dataclass(frozen=True)
class _Layout:
    """Which columns hold what. Without a header or a chosen column there must be just two."""

    word: int = 0
    tag: int = 1
    sentence: int | None = None
    width: int | None = 2
    first_line: int = 0


def parse_columns(lines: Sequence[str], name: str, delimiter: str, column: str, make_pair: PairMaker) -> Sentences:
    """An empty row ends a sentence; so does a new value in a column headed `sentence`."""
    cells.check_row_lengths(lines, name)
    rows = {line: _row(line, delimiter) for line in dict.fromkeys(lines)}
    layout = _find_layout(lines, rows, column)
    if layout.first_line:
        rows[lines[layout.first_line - 1]] = None
    elif column not in ("upos", "xpos") and not column.isdecimal():
        raise TagwrightError(f"{name}: no column is headed {column!r}. Give a heading, or a column's number.")
    body = [line for line in lines[layout.first_line :] if rows[line] is not None]
    pairs: dict[str, Pair | None] = dict.fromkeys(body)
    for line in pairs:
        if row := rows[line]:
            try:
                pairs[line] = _pair(row, layout, make_pair)
            except LineError as error:
                raise TagwrightError(f"{Place(name, lines.index(line, layout.first_line) + 1)}: {error}") from None
    if layout == _Layout():
        _refuse_doubtful_layout(lines, rows, name)
    if layout.sentence is None:
        runs = groupby(map(pairs.__getitem__, body), bool)
        return [list(filter(None, run)) for filled, run in runs if filled]
    sentences: Sentences = []
    current = None
    for line in body:
        if (pair := pairs[line]) and (row := rows[line]):
            label = "".join(row[layout.sentence : layout.sentence + 1])
            if current is None or label not in ("", current):
                current = label
                sentences.append([])
            sentences[-1].append(pair)
    return sentences


def _row(line: str, delimiter: str) -> list[str] | None:
    """A line's cells: none for a sentence break, and None for a comment."""
    row = cells.split_cells(line, delimiter)
    if cells.is_comment(line) and (delimiter != " " or len(row) != 2):
        return None
    if line.strip() == f"sep={delimiter}":  # Excel's own note of the delimiter.
        return None
    if "\t" not in line and is_markup(line):
        return []
    return [] if all(map(cells.is_blank, reversed(row))) else row


def _find_layout(lines: Sequence[str], rows: dict[str, list[str] | None], column: str) -> _Layout:
    chosen = int(column) - 1 if column.isdecimal() else None
    above: list[list[str]] = []
    for number, line in enumerate(lines, 1):
        if len(above) == cells.TITLE_LINES:
            break
        if not (header := rows[line]):
            continue
        names = list(map(cells.heading, header))
        words = [at for at, name in enumerate(names) if name in cells.WORD_HEADINGS]
        tags = [at for at, name in enumerate(names) if name == cells.heading(column)]
        if column in ("upos", "xpos") or chosen is not None:
            tags += [at for at, name in enumerate(names) if name in cells.TAG_HEADINGS]
        if not words and not above and tags == [1] and [name for name in names[1:] if name] in (["tag"], ["tags"]):
            words = [0]  # Such as the language's name, or its own word for a word.
        if words and tags:
            word, tag = min(words, key=lambda at: names[at] == "text"), tags[0] if chosen is None else chosen
            used = {row[tag] for other in set(lines[number:]) - {line} if (row := rows[other]) and len(row) > tag}
            if cells.is_header(header, above, tag, used):
                sentence = next((at for at, name in enumerate(names) if name in _SENTENCE_HEADINGS), None)
                return _Layout(word, tag, sentence, len(header), number)
        above.append(header)
    return _Layout() if chosen is None else _Layout(tag=chosen, width=None)


def _refuse_doubtful_layout(lines: Sequence[str], rows: dict[str, list[str] | None], name: str) -> None:
    """Without a header, a title would pass for an untagged word, and tags in the first column for words."""
    filled = {line: row for line, row in rows.items() if row}
    if not filled:
        return
    line, first = next(iter(filled.items()))
    place = Place(name, lines.index(line) + 1)
    advice = "Add a header row that names the `word` and `tag` columns."
    spaced = " " in first[0] and not line.startswith('"')
    if not first[1] and (spaced or _is_set_apart(line, lines, rows)):
        raise TagwrightError(f"{place}: {first[0][:40]!r} may be a title or an untagged word. {advice}")
    words, tags = ({row[at] for row in filled.values()} for at in (0, 1))
    if len(tags) > len(words) + 3 and "".join(words).isupper() and not "".join(tags).isupper():
        raise TagwrightError(f"{place}: the first column seems to hold the tags, and the second the words. {advice}")


def _is_set_apart(line: str, lines: Sequence[str], rows: dict[str, list[str] | None]) -> bool:
    """Is this the only untagged row, with a spreadsheet's empty row below it? In tsv output a break has no tab."""
    below = next(iter(lines[lines.index(line) + 1 :]), "")
    tags = [row[1] for each in lines if (row := rows[each])] if below and rows[below] == [] else []
    return tags.count("") == 1 < len(tags)


def _pair(row: list[str], layout: _Layout, make_pair: PairMaker) -> Pair:
    if len(row) <= max(layout.word, layout.tag):
        raise LineError(f"{' '.join(row)[:40]!r} has no tag column. Write the word, the separator, then its tag.")
    if layout.width is not None and any(row[layout.width :]):
        raise LineError(
            f"expected {layout.width} columns but found {len(row)} in {' '.join(row)[:60]!r}. Quote a word that holds "
            "the separator; for more columns, add a header row with `word` and `tag`, or give --column a number."
        )
    return make_pair(row[layout.word], row[layout.tag])
