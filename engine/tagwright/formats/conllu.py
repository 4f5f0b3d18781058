"""Reading CoNLL-U: https://universaldependencies.org/format.html"""

import re
from collections.abc import Sequence

from tagwright.errors import Place, TagwrightError
from tagwright.formats.cells import LineError, is_blank
from tagwright.formats.tagnames import Pair, PairMaker, Sentences

FORM = 1
TAG_FIELDS = {"upos": 3, "xpos": 4}
FIELDS = 10
_NOT_A_WORD = re.compile(r"\d+[-.]\d+")


def word_fields(line: str) -> list[str] | None:
    """The fields of a word line: none for a blank line, and None for a comment, range or empty node."""
    fields = line.split("\t")
    if len(fields) == FIELDS and fields[0].isdecimal():
        return fields
    if is_blank(line):
        return []
    label = fields[0].lstrip("\ufeff ")
    if len(fields) >= FIELDS and len(line.rstrip().splitlines()) > 1 and not label.isdecimal():
        raise LineError("a Unicode line separator hides word lines here. Save the file with ordinary line ends.")
    if label.startswith("#") or _NOT_A_WORD.fullmatch(label):
        return None
    if not label.isdecimal():
        raise LineError(f"a CoNLL-U line starts with a word's number or #, not {label[:40]!r}. Correct the line.")
    if len(fields) < FIELDS or "".join(fields[FIELDS:]).strip():
        raise LineError(f"expected {FIELDS} fields parted by tabs but found {len(fields)}. Write _ in an empty field.")
    return fields


def parse_conllu(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Sentences:
    """The words of each sentence. A file with no UPOS at all gives its XPOS, which is where other tagsets go."""
    if column not in TAG_FIELDS:
        raise TagwrightError(f"{name}: CoNLL-U has no tag column {column!r}. Choose upos or xpos.")
    field = TAG_FIELDS[column]
    pairs: dict[Pair, Pair] = {}
    sentences: Sentences = [[]]
    for number, line in enumerate(lines, 1):
        try:
            fields = word_fields(line)
            if fields is None:
                continue
            if not fields or fields[0] == "1":
                sentences.append([])
            if fields:
                word, tag = written = fields[FORM], fields[field]
                pair = pairs.get(written)
                if pair is None:
                    pair = pairs[written] = make_pair(word.strip(), "" if tag.strip() == "_" else tag)
                sentences[-1].append(pair)
        except LineError as error:
            raise TagwrightError(f"{Place(name, number)}: {error}") from None
    if column == "upos" and not any(tag for _, tag in pairs.values()):
        return parse_conllu(lines, name, "xpos", make_pair)
    return list(filter(None, sentences))
