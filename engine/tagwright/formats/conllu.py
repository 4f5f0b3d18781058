"""Reading CoNLL-U and CoNLL-U Plus: https://universaldependencies.org/format.html"""

import re
from collections.abc import Sequence

from tagwright.errors import Place, TagwrightError
from tagwright.formats.cells import LineError, is_blank
from tagwright.formats.tagnames import Pair, PairMaker, Sentences

COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
FORM = 1
FEATS = 5
TAG_FIELDS = {"upos": 3, "xpos": 4}
FIELDS = 10
_NOT_A_WORD = re.compile(r"\d+[-.]\d+")
_GLOBAL_COLUMNS = re.compile(r"#\s*global\.columns\s*=(.*)")


def declared_columns(line: str) -> list[str]:
    """The columns that a CoNLL-U Plus file names in its first line. Any other line names none."""
    return found[1].upper().split() if (found := _GLOBAL_COLUMNS.match(line)) else []


def word_fields(line: str, width: int = FIELDS) -> list[str] | None:
    """The fields of a word line: none for a blank line, and None for a comment, range or empty node."""
    fields = line.split("\t")
    if len(fields) == width and fields[0].isdecimal():
        return fields
    if is_blank(line):
        return []
    label = fields[0].lstrip("\ufeff ")
    if len(fields) >= width and len(line.rstrip().splitlines()) > 1 and not label.isdecimal():
        raise LineError("a Unicode line separator hides word lines here. Save the file with ordinary line ends.")
    if label.startswith("#") or _NOT_A_WORD.fullmatch(label):
        return None
    if not label.isdecimal():
        raise LineError(f"a CoNLL-U line starts with a word's number or #, not {label[:40]!r}. Correct the line.")
    if len(fields) < width or "".join(fields[width:]).strip():
        raise LineError(f"expected {width} fields parted by tabs but found {len(fields)}. Write _ in an empty field.")
    return fields


def parse_conllu(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Sentences:
    """The words of each sentence. A file with no UPOS at all gives its XPOS, which is where other tagsets go."""
    columns = declared_columns(next(filter(str.strip, lines), "")) or COLUMNS
    if columns[0] != "ID" or "FORM" not in columns:
        raise TagwrightError(f"{name}:1: global.columns must start with ID, and have FORM. Add what is missing.")
    choices = [each.lower() for each in columns if each in ("UPOS", "XPOS") or each not in COLUMNS]
    column = "xpos" if column == "upos" and "upos" not in choices else column
    if column not in choices:
        advice = f"Give --column {' or '.join(choices)}." if choices else "Add UPOS or XPOS."
        raise TagwrightError(f"{name}: this CoNLL-U has no tag column {column!r}. {advice}")
    form, field = columns.index("FORM"), columns.index(column.upper())
    pairs: dict[Pair, Pair] = {}
    sentences: Sentences = [[]]
    for number, line in enumerate(lines, 1):
        try:
            fields = word_fields(line, len(columns))
            if fields is None:
                continue
            if not fields or fields[0] == "1":
                sentences.append([])
            if fields:
                word, tag = written = fields[form], fields[field]
                pair = pairs.get(written)
                if pair is None:
                    pair = pairs[written] = make_pair(word.strip(), "" if tag.strip() == "_" else tag)
                sentences[-1].append(pair)
        except LineError as error:
            raise TagwrightError(f"{Place(name, number)}: {error}") from None
    if column == "upos" and "xpos" in choices and not any(tag for _, tag in pairs.values()):
        return parse_conllu(lines, name, "xpos", make_pair)
    return sentences
