"""Writing `slash`, `tsv` and `vertical`."""

import html
import re
from collections.abc import Sequence

import numpy as np

from tagwright.document import Document, flatten
from tagwright.formats import cells
from tagwright.formats.inline import split_tokens
from tagwright.formats.joining import fits_a_field, has_space, join_columns, refusal, spelled
from tagwright.formats.vertical import unescape
from tagwright.spans import SourceLines

# One pattern a mark, since a search for a fixed first character is several times faster than for a class.
_RISKY_CELLS = {mark: re.compile(rf"{re.escape(mark)}(?<=\n.)[^\t]+") for mark in "\"'=+-@"}


def render_slash(document: Document, further: Sequence[str] = ()) -> str:
    """`word/TAG`, and after further slashes the `further` columns."""
    words, endings = flatten(document.words), spelled(_slash_ending, document.coded("tag"))
    for name in further:
        endings = [
            f"{end[:-1]}/{value} " for end, value in zip(endings, spelled(_unspaced, document.coded(name)), strict=True)
        ]
    if has_space("".join(words)):
        for word in filter(has_space, set(words)):
            if split_tokens(word + "/", "/") != [word + "/"]:
                raise refusal("slash", "word", word)
    for end in document.bounds[1:]:
        endings[end - 1] = endings[end - 1][:-1] + "\n"
    return _keep_marks(join_columns(words, endings))


def _unspaced(value: str) -> str:
    return "_".join(value.split())


def _slash_ending(tag: str) -> str:
    # After the word `<`, a tag such as `s>` would complete a piece of markup.
    if "/" in tag or has_space(tag) or re.fullmatch(r"\w*>", tag):
        raise refusal("slash", "tag", tag)
    return f"/{tag} "


def render_tsv(document: Document, first_sentence: int, further: Sequence[str] = ()) -> str:
    """With `further` columns, a header names them."""
    words, tags, endings = flatten(document.words), document.tags, spelled(_tsv_ending, document.coded("tag"))
    for name in further:
        values = spelled(cells.protect_cell, document.coded(name))
        endings = [f"{end[:-1]}\t{value}\n" for end, value in zip(endings, values, strict=True)]
    letters, untagged = "".join(words), not tags.all()
    spaced = set(filter(has_space, set(words))) if has_space(letters) else set()
    for word in spaced:
        if not fits_a_field(word):
            raise refusal("tsv", "word", word)
    if untagged and cells.clean_tag(letters) != letters:
        for word in filter(cells.is_blank, set(words)):
            raise refusal("tsv", "word", word)
    for end in document.bounds[1:]:
        endings[end - 1] += "\n"
    text = "\n" + join_columns(words, endings)
    for mark, risky in _RISKY_CELLS.items():
        if mark in letters:
            text = risky.sub(lambda cell: cells.protect_cell(cell[0]), text)
    if spaced and untagged:
        # Unquoted, `5 000` with no tag would look like a word and its tag.
        text = re.sub(r'\n([^"\s][^\s]*+[^\S\t\n][^\t\n]*+)(?=\t\n)', lambda cell: "\n" + cells.quote(cell[1]), text)
    if first_sentence == 1 and further:
        text = "\t".join(("\nword", "tag", *further)) + text
    elif first_sentence == 1 and tags[0] and cells.may_be_header([words[0], tags[0]], 1, set(tags[1:])):
        text = "\nword\ttag" + text  # Or the reader would ask whether the first row is a header.
    return _keep_marks(text[1:])


def _tsv_ending(tag: str) -> str:
    if has_space(tag):
        raise refusal("tsv", "tag", tag)
    # Tags such as -LRB- come from the pack, not from the text, and scripts expect them bare.
    return f"\t{tag if tag.startswith(('-', '+', '@')) else cells.protect_cell(tag)}\n"


def retag_vertical(document: Document, source: SourceLines, further: Sequence[str] = ()) -> str:
    """The input's own lines, with the tag and the `further` columns added."""
    lines, columns = source.lines.copy(), [document.column(name).tolist() for name in ("tag", *further)]
    if "lemma" in further and document.forms is not document.words:
        # Where the input writes a word with XML's entities, so does its lemma.
        lemmas = columns[1 + further.index("lemma")]
        for at in np.flatnonzero(document.all_words != np.fromiter(flatten(document.forms), object)).tolist():
            lemmas[at] = html.escape(unescape(lemmas[at]), quote=False)
    for at, added in zip(source.word_lines, map("\t".join, zip(*columns, strict=True)), strict=True):
        row = lines[at].rstrip("\r\n")
        lines[at] = f"{row}\t{added}{lines[at][len(row) :]}"
    return "".join(lines)


def _keep_marks(text: str) -> str:
    """Readers drop U+FEFF at the start of a line as a byte-order mark; after a space it stays in its word."""
    return ("\n" + text).replace("\n\ufeff", "\n \ufeff")[1:] if "\ufeff" in text else text
