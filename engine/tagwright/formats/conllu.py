"""Reading CoNLL-U and CoNLL-U Plus: https://universaldependencies.org/format.html"""

import re
from dataclasses import replace
from itertools import filterfalse
from typing import cast

import numpy as np

from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.formats.annotations import with_annotations
from tagwright.formats.cells import NumberedLines, is_blank
from tagwright.formats.conllu_text import with_running_text
from tagwright.formats.tagnames import PairMaker, check_word
from tagwright.spans import SourceLines

COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
FIELDS = {name.lower(): at for at, name in enumerate(COLUMNS)}
_LATER_IDS = frozenset(map(str, range(2, 200)))
_NOT_A_WORD = re.compile(r"\d+[-.]\d+")
_GLOBAL_COLUMNS = re.compile(r"#\s*global\.columns\s*=(.*)")


def declared_columns(line: str) -> list[str]:
    """The columns that a CoNLL-U Plus file names in its first line. Any other line names none."""
    return found[1].upper().split() if (found := _GLOBAL_COLUMNS.match(line)) else []


def _holds_a_word(line: str, width: int) -> bool:
    """Blank lines, comments, ranges and empty nodes hold none. Any other line must be a well-formed word line."""
    fields = line.split("\t")
    label = fields[0].lstrip("\ufeff ")
    if len(fields) >= width and len(line.rstrip().splitlines()) > 1 and not label.isdecimal():
        raise TagwrightError("a Unicode line separator hides word lines here", "Save the file with ordinary line ends.")
    if label.startswith("#") or _NOT_A_WORD.fullmatch(label) or is_blank(line):
        return False
    if not label.isdecimal():
        raise TagwrightError(f"a CoNLL-U line starts with a word's number or #, not {label[:40]!r}", "Correct it.")
    if len(fields) < width or "".join(fields[width:]).strip():
        raise TagwrightError(f"expected {width} fields parted by tabs but found {len(fields)}", "Fill gaps with _.")
    return True


def read_conllu(lines: list[str], name: str, first_line: int = 1, columns: list[str] = COLUMNS) -> Document:
    """The words of whole sentences, and which lines hold them. Both corpora and input for tagging are read by this."""
    sentences: list[list[str]] = [[]]
    word_lines, form, tabs = [], columns.index("FORM"), len(columns) - 1
    with NumberedLines(enumerate(lines), name, first_line) as numbered:
        for at, line in numbered:
            # Most lines plainly hold a sentence's next word, and need not be cut into all their fields.
            fields = line.split("\t", form + 1)
            if fields[0] not in _LATER_IDS or line.count("\t") != tabs:
                if declared_columns(line) not in ([], columns):
                    raise TagwrightError("CoNLL-U Plus is read as a corpus, but not tagged", "Keep the ten columns.")
                if is_blank(line) or fields[0] == "1":
                    sentences += [[]] if sentences[-1] else []
                if not _holds_a_word(line, len(columns)):
                    continue
            sentences[-1].append(check_word(fields[form].strip()))
            word_lines.append(at)
    sentences = sentences if sentences[-1] else sentences[:-1]
    return Document(sentences, sentences, source=SourceLines("conllu", lines, word_lines))


def parse_conllu(lines: list[str], name: str, column: str, make_pair: PairMaker) -> Document:
    """A corpus. A file with no UPOS at all gives its XPOS, which is where other tagsets go."""
    columns = declared_columns(next(filter(str.strip, lines), "")) or COLUMNS
    if columns[0] != "ID" or "FORM" not in columns:
        raise TagwrightError("global.columns must start with ID, and have FORM", "Add what is missing.", Place(name, 1))
    choices = [each.lower() for each in columns if each in ("UPOS", "XPOS") or each not in COLUMNS]
    column = "xpos" if column == "upos" and "upos" not in choices else column
    if column not in choices:
        advice = f"Give --column {' or '.join(choices)}." if choices else "Add UPOS or XPOS."
        raise TagwrightError(f"this CoNLL-U has no tag column {column!r}", advice, Place(name))
    read = read_conllu(lines, name, columns=columns)
    source = cast(SourceLines, read.source)
    rows = [lines[at].split("\t") for at in source.word_lines]
    wanted = {column, "xpos", "feats", "lemma"}
    fields = {
        each.lower(): [row[at].strip() for row in rows] for at, each in enumerate(columns) if each.lower() in wanted
    }
    if column == "upos" and "xpos" in choices and {"", "_"}.issuperset(fields[column]):
        column = "xpos"
    written, names = fields.pop(column), {"_": ""}
    fields.pop("upos", None)
    for tag in filterfalse(names.__contains__, dict.fromkeys(written)):
        with NumberedLines([tag], name, source.word_lines[written.index(tag)] + 1) as numbered:
            names[tag] = make_pair.tag(next(numbered))
    corpus = Document(read.words, read.words, {"tag": np.array(list(map(names.__getitem__, written)), object)})
    corpus = with_running_text(with_annotations(corpus, fields, name), source, columns.index("FORM"))
    return replace(corpus, words=corpus.words + [[]] * (not lines or is_blank(lines[-1])))
