"""Writing CoNLL-U: new from running text, or as the input with one column changed."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from unicodedata import is_normalized, normalize

import numpy as np

from tagwright.arrays import Array
from tagwright.document import Document, flatten
from tagwright.formats.conllu import FEATS, TAG_FIELDS
from tagwright.formats.joining import fits_a_field, has_space, join_columns, pick, refusal, spelled
from tagwright.spans import SourceLines
from tagwright.text.characters import with_plain_line_ends

# CoNLL-U's own tagset: the format allows no other in its UPOS column.
UPOS = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())  # noqa: SIM905
_SAMPLE = 20
_MISC = ("_\n", "SpaceAfter=No\n")


def tag_column(tagset: Iterable[str]) -> str:
    """The column in which a tagset belongs: `upos` or `xpos`."""
    return "upos" if UPOS.issuperset(filter(None, tagset)) else "xpos"


def _field(tag: str) -> str:
    if tag == "_" or has_space(tag):
        raise refusal("conllu", "tag", tag)
    return normalize("NFC", tag) or "_"


def render_conllu(document: Document, first_sentence: int, column: str, openings: Sequence[str] = ()) -> str:
    """`openings` are comments that go before each sentence's own. A column `misc` adds attributes to MISC."""
    words, bounds = flatten(document.words), document.bounds
    letters = "".join(words)
    if has_space(letters):
        for word in filter(has_space, set(words)):
            if not fits_a_field(word) or any(map(str.isspace, map("".join, pairwise(word)))):
                raise refusal("conllu", "word", word)
    starts, ends = document.spans()
    glued = np.append(starts[1:] == ends[:-1], False)
    # Testing the whole is quick for text that is nearly all ASCII, and slow for a script with many combining marks.
    if not (letters[:_SAMPLE].isascii() and is_normalized("NFC", letters)):
        words = list(map(partial(normalize, "NFC"), words))
        # A stray accent would merge with the token before it in `# text`, so it keeps a space.
        for at in np.flatnonzero(glued).tolist():
            if not words[at + 1].isascii() and not is_normalized("NFC", words[at] + words[at + 1]):
                glued[at] = False

    gaps = glued.astype(np.intp)
    gaps[np.array(bounds[1:]) - 1] = 2
    texts = join_columns(words, pick((" ", "", "\n"), gaps)).split("\n")
    lengths = np.diff(bounds)
    positions = np.arange(len(words)) - np.repeat(bounds[:-1], lengths)
    numbers = pick([f"{number + 1}\t" for number in range(lengths.max())], positions)
    before, after = "\t_" * (TAG_FIELDS[column] - 2) + "\t", "\t_" * (8 - TAG_FIELDS[column]) + "\t"
    middles = spelled(lambda tag: before + _field(tag) + after, document.tags)
    miscs = pick(_MISC, glued)
    for at in np.flatnonzero(document.columns.get("misc", [])).tolist():
        miscs[at] = "SpaceAfter=No|" * bool(glued[at]) + normalize("NFC", document.columns["misc"][at]) + "\n"
    for index, (start, end) in enumerate(pairwise(bounds)):
        opening = openings[index] if openings else ""
        numbers[start] = f"{opening}# sent_id = {first_sentence + index}\n# text = {texts[index]}\n1\t"
        miscs[end - 1] += "\n"
    return join_columns(numbers, words, middles, miscs)


def paragraph_marks(document: Document, earlier: str | None) -> list[str]:
    """The `openings` of running text. `earlier` is the white space before it, or None at the start of the input."""
    starts, ends = document.spans()
    gaps = (document.text[ends[at - 1] if at else 0 : starts[at]] for at in document.bounds[:-1])
    gaps = (gap if at else (earlier or "") + gap for at, gap in enumerate(gaps))
    marks = ["# newpar\n" if gap != " " and with_plain_line_ends(gap).count("\n") > 1 else "" for gap in gaps]
    return marks if earlier is not None else ["# newdoc\n# newpar\n", *marks[1:]]


def retag_conllu(source: SourceLines, tags: Array, column: str) -> tuple[str, int]:
    """The input's own lines with another tag column, and how many words kept features given for another tag."""
    lines, field, stale = source.lines.copy(), TAG_FIELDS[column], 0
    for at, tag in zip(source.word_lines, spelled(_field, tags), strict=True):
        fields = lines[at].split("\t", FEATS + 1)
        stale += fields[FEATS] != "_" and fields[field] not in ("_", tag)
        fields[field] = tag
        lines[at] = "\t".join(fields)
    return "".join(lines), stale
