"""Vertical files, as CWB and Sketch Engine keep corpora: one token a line, among lines of XML markup."""

import html
import re
from collections.abc import Sequence

from tagwright.errors import Place, TagwrightError
from tagwright.formats import cells
from tagwright.formats.cells import LineError
from tagwright.formats.sentence_ends import cut_sentences
from tagwright.formats.tagnames import PairMaker, Sentences

MARKUP = re.compile(r"\s*<(?:[/?!]?[^\W\d]|!--)[^\t]*>\s*")
_SENTENCE_MARK = re.compile(r"<(/?)(?:s|sentence)[\s>]", re.IGNORECASE)
_BLOCK_MARK = re.compile(r"</?(?:p|paragraph|doc|text|div|head|u|seg|file)[\s>]", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"\s*<!-- #vrt positional-attributes:(.*)-->")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos);")


def unescape(word: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), word)


def is_token(line: str) -> bool:
    return not (MARKUP.fullmatch(line) or cells.is_blank(line))


def boundary(line: str, inside: bool) -> tuple[bool, bool]:
    """For a line that is no token: does it bound a sentence, and is the next line inside an <s>?"""
    if marks := _SENTENCE_MARK.findall(line):
        return True, not marks[-1]
    return not inside and (cells.is_blank(line) or bool(_BLOCK_MARK.search(line))), inside


def parse_vertical(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Sentences:
    """The word, its tag, and further columns such as the lemma, unless a `#vrt` comment gives another order."""
    word, tag = _columns(lines, name, column)
    sentences: Sentences = [[]]
    inside = marked = False
    for number, line in enumerate(lines, 1):
        if not is_token(line):
            bounds, inside = boundary(line, inside)
            marked = marked or inside or (cells.is_blank(line) and bool(sentences[-1]))
            sentences += [[]] if bounds else []
        elif not cells.is_comment(line):
            row = [unescape(field.strip()) for field in line.split("\t")]
            try:
                if len(row) <= max(word, tag):
                    raise LineError(f"{line[:40]!r} has no tag column. Write the word, a tab, then its tag.")
                sentences[-1].append(make_pair(row[word], row[tag]))
            except LineError as error:
                raise TagwrightError(f"{Place(name, number)}: {error}") from None
    return sentences if marked else [*cut_sentences(sentences, name), []]


def _columns(lines: Sequence[str], name: str, column: str) -> tuple[int, int]:
    declared = next(filter(None, map(_ATTRIBUTES.match, lines[: cells.TITLE_LINES])), None)
    names = list(map(cells.heading, declared[1].split())) if declared else []
    word = names.index("word") if "word" in names else 0
    tags = cells.tag_columns(names, column) or ([1] if len(names) < 2 and column in ("upos", "xpos") else [])
    if len(tags) != 1 or tags == [word]:
        raise TagwrightError(f"{name}: which column holds the tags? Give --column its number, counting from 1.")
    return word, tags[0]
