"""Writing `slash`, `tsv` and `vertical`."""

import re
from contextlib import suppress

from tagwright.errors import TagwrightError
from tagwright.formats import cells
from tagwright.formats.columns import parse_columns
from tagwright.formats.detection import detect_format
from tagwright.formats.inline import split_tokens
from tagwright.formats.joining import (
    Spellings,
    fits_a_field,
    flatten,
    has_space,
    join_columns,
    refusal,
    sentence_bounds,
)
from tagwright.formats.passages import LinePassage
from tagwright.formats.tagnames import PairMaker

_OPENING_LINES = 30
# One pattern a mark, since a search for a fixed first character is several times faster than for a class.
_RISKY_CELLS = {mark: re.compile(rf"{re.escape(mark)}(?<=\n.)[^\t]+") for mark in "\"'=+-@"}


def render_slash(sentences: list[list[str]], tags: list[list[str]], first_sentence: int) -> str:
    words, endings = flatten(sentences), Spellings(_slash_ending).of(tags)
    if has_space("".join(words)):
        for word in filter(has_space, set(words)):
            if split_tokens(word + "/", "/") != [word + "/"]:
                raise refusal("slash", "word", word)
    for end in sentence_bounds(sentences)[1:]:
        endings[end - 1] = endings[end - 1][:-1] + "\n"
    text = join_columns(words, endings)
    if first_sentence == 1 and _passes_for_another(text, "slash"):
        raise refusal("slash", "word", words[0])
    return _keep_marks(text)


def _slash_ending(tag: str) -> str:
    # After the word `<`, a tag such as `s>` would complete a piece of markup.
    if "/" in tag or has_space(tag) or re.fullmatch(r"\w*>", tag):
        raise refusal("slash", "tag", tag)
    return f"/{tag} "


def render_tsv(sentences: list[list[str]], tags: list[list[str]], first_sentence: int) -> str:
    spellings = Spellings(_tsv_ending)
    words, endings = flatten(sentences), spellings.of(tags)
    letters = "".join(words)
    spaced = set(filter(has_space, set(words))) if has_space(letters) else set()
    for word in spaced:
        if not fits_a_field(word):
            raise refusal("tsv", "word", word)
    if "" in spellings and cells.clean_tag(letters) != letters:
        for word in filter(cells.is_blank, set(words)):
            raise refusal("tsv", "word", word)
    for end in sentence_bounds(sentences)[1:]:
        endings[end - 1] += "\n"
    text = "\n" + join_columns(words, endings)
    for mark, risky in _RISKY_CELLS.items():
        if mark in letters:
            text = risky.sub(lambda cell: cells.protect_cell(cell[0]), text)
    if spaced and "" in spellings:
        # Unquoted, `5 000` with no tag would look like a word and its tag.
        text = re.sub(r'\n([^"\s][^\s]*+[^\S\t\n][^\t\n]*+)(?=\t\n)', lambda cell: "\n" + cells.quote(cell[1]), text)
    if first_sentence <= cells.TITLE_LINES and cells.TAG_HEADINGS.intersection(map(cells.heading, spellings)):
        _refuse_false_header(text, words)
    if first_sentence == 1 and _passes_for_another(text, "columns"):
        raise refusal("tsv", "word", words[0])
    if first_sentence == 1 and tags[0][0] and cells.may_be_header([words[0], tags[0][0]], 1, set(flatten(tags)[1:])):
        text = "\nword\ttag" + text  # Or the reader would ask whether the first row is a header.
    return _keep_marks(text[1:])


def _tsv_ending(tag: str) -> str:
    if has_space(tag):
        raise refusal("tsv", "tag", tag)
    # Tags such as -LRB- come from the pack, not from the text, and scripts expect them bare.
    return f"\t{tag if tag.startswith(('-', '+', '@')) else cells.protect_cell(tag)}\n"


def retag_vertical(passage: LinePassage, tags: list[list[str]]) -> str:
    """The input's own lines, with the tag as a further column."""
    lines = passage.lines.copy()
    for at, tag in zip(passage.word_lines, flatten(tags), strict=True):
        row = lines[at].rstrip("\r\n")
        lines[at] = f"{row}\t{tag}{lines[at][len(row) :]}"
    return "".join(lines)


def _refuse_false_header(text: str, words: list[str]) -> None:
    """`word<TAB>POS` near the top of a file is read as a header, unless the rows below show that POS is a tag."""
    with suppress(TagwrightError):
        if sum(map(len, parse_columns(text.split("\n"), "output", "upos", PairMaker(), "\t"))) == len(words):
            return
    headings = (word for word in words if cells.heading(word) in cells.WORD_HEADINGS)
    raise refusal("tsv", "word", next(headings, words[0]))


def _passes_for_another(text: str, format: str) -> bool:
    """Would a reader take a file that starts like this for another format?"""
    try:
        return detect_format(text.split("\n", _OPENING_LINES)[:_OPENING_LINES], "output") != format
    except TagwrightError:
        return False  # The reader asks for --format, and then reads it rightly.


def _keep_marks(text: str) -> str:
    """Readers drop U+FEFF at the start of a line as a byte-order mark; after a space it stays in its word."""
    return ("\n" + text).replace("\n\ufeff", "\n \ufeff")[1:] if "\ufeff" in text else text
