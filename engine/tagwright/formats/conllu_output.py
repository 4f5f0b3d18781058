"""Writing CoNLL-U: new from running text, or as the input with one column changed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import compress, pairwise, repeat
from unicodedata import is_normalized, normalize

import numpy as np

from tagwright.arrays import Array
from tagwright.coded import Coded, joined
from tagwright.document import Document
from tagwright.formats.conllu import FIELDS
from tagwright.formats.joining import fits_a_field, has_space, join_columns, pick, refusal, spelled
from tagwright.spans import SourceLines
from tagwright.text.characters import with_plain_line_ends
from tagwright.text.hyphenation import on_one_line

# CoNLL-U's own tagset: the format allows no other in its UPOS column.
UPOS = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())  # noqa: SIM905
_ANNOTATIONS = ("lemma", "upos", "xpos", "feats")
_MISC = ("_\n", "SpaceAfter=No\n")


def tag_column(tagset: Iterable[str]) -> str:
    """The column in which a tagset belongs: `upos` or `xpos`."""
    return "upos" if UPOS.issuperset(filter(None, tagset)) else "xpos"


def _field(tag: str) -> str:
    if tag == "_" or has_space(tag):
        raise refusal("conllu", "tag", tag)
    return normalize("NFC", tag) or "_"


def _fields(document: Document, column: str) -> dict[str, Coded]:
    """What the document has for LEMMA, UPOS, XPOS and FEATS, with its tags in `column`."""
    others = {name: _other_fields(document.coded(name)) for name in _ANNOTATIONS if name in document.columns}
    return others | {column: document.coded("tag").mapped(_field)}


def _other_fields(column: Coded) -> Coded:
    """In NFC, with single spaces, and `_` if empty. One look at all the values shows that most need no change."""
    names, letters = column.names, "".join(column.names)
    if not all(names) or has_space(letters):
        names = [" ".join(name.split()) or "_" for name in names]
    return Coded(_composed(names), column.numbers)


def _composed(names: list[str]) -> list[str]:
    return list(map(partial(normalize, "NFC"), names))


def render_conllu(document: Document, first_sentence: int, column: str, openings: Sequence[str] = ()) -> str:
    """`openings` are comments that go before each sentence's own. A column `misc` adds attributes to MISC."""
    bounds, lengths = document.bounds, np.diff(document.bounds)
    words = Coded(_composed(document.coded_words.names), document.coded_words.numbers)
    tokens, glued = _tokens(document, words)
    gaps = glued.astype(np.intp)
    gaps[np.array(bounds[1:]) - 1] = 2
    texts = join_columns(tokens, pick((" ", "", "\n"), gaps)).split("\n")

    positions = np.arange(document.size) - np.repeat(bounds[:-1], lengths)
    numbers, miscs = pick([f"{number + 1}\t" for number in range(lengths.max())], positions), pick(_MISC, glued)
    for first, (count, _) in document.multiwords.items():
        if count == 1:
            continue
        # A multiword token has a line of its own, which says whether a space follows.
        span, last = f"{positions[first] + 1}-{positions[first] + count}", first + count - 1
        numbers[first] = f"{span}\t{tokens[last]}" + "\t_" * 7 + f"\t{miscs[last]}{numbers[first]}"
        miscs[first : last + 1] = [_MISC[0]] * count
    for at in np.flatnonzero(document.columns.get("misc", [])).tolist():
        miscs[at] = "SpaceAfter=No|" * (miscs[at] != _MISC[0]) + normalize("NFC", document.columns["misc"][at]) + "\n"
    for index, (start, end) in enumerate(pairwise(bounds)):
        opening = openings[index] if openings else ""
        numbers[start] = f"{opening}# sent_id = {first_sentence + index}\n# text = {texts[index]}\n{numbers[start]}"
        miscs[end - 1] += "\n"
    fields, blank = _fields(document, column), Coded(["_"], np.zeros(document.size, np.int32))
    lemmas, *labels = (fields.get(name, blank) for name in _ANNOTATIONS)
    middles = joined("\t{}\t{}\t{}\t_\t_\t_\t".format, *labels)
    return join_columns(numbers, spelled("{}\t".format, words), lemmas.values.tolist(), middles.values.tolist(), miscs)


def _tokens(document: Document, words: Coded) -> tuple[list[str], Array]:
    """For each word, the token that it ends, in NFC, and whether the next follows with no space.

    The earlier words of a multiword token have an empty one.
    """
    spans = document.spans()
    tokens, glued = words.values.tolist(), np.append(spans[0][1:] == spans[1][:-1], False)
    # A token that a hyphen broke across two lines is written whole.
    typed = [tokens[at] if count == 1 else on_one_line(token) for at, (count, token) in document.multiwords.items()]
    if has_space("".join(every := [*words.names, *typed])):
        for token in filter(has_space, every):
            if not fits_a_field(token) or any(map(str.isspace, map("".join, pairwise(token)))):
                raise refusal("conllu", "word", token)
    for (first, (count, _)), token in zip(document.multiwords.items(), _composed(typed), strict=True):
        tokens[first : first + count], glued[first : first + count - 1] = [""] * (count - 1) + [token], True
    # A stray accent would merge with the token before it in `# text`, so it keeps a space.
    for at in np.flatnonzero(glued[:-1] & ~words.each(str.isascii, bool)[1:]).tolist():
        if not is_normalized("NFC", tokens[at] + tokens[at + 1]):
            glued[at] = False
    return tokens, glued


def paragraph_marks(document: Document, earlier: str | None) -> list[str]:
    """The `openings` of running text. `earlier` is the white space before it, or None at the start of the input."""
    starts, ends = document.spans()
    gaps = (document.text[ends[at - 1] if at else 0 : starts[at]] for at in document.bounds[:-1])
    gaps = (gap if at else (earlier or "") + gap for at, gap in enumerate(gaps))
    marks = ["# newpar\n" if gap != " " and with_plain_line_ends(gap).count("\n") > 1 else "" for gap in gaps]
    return marks if earlier is not None else ["# newdoc\n# newpar\n", *marks[1:]]


def lacking(document: Document, source: SourceLines, name: str) -> Array:
    """For each word, whether the input has only `_` for this column in all its sentence."""
    field, lines = FIELDS[name], source.lines
    sentences = document.by_sentence(source.word_lines)
    empty = [all(lines[at].split("\t", field + 1)[field] == "_" for at in sentence) for sentence in sentences]
    return np.repeat(np.array(empty, bool), np.diff(document.bounds))


def retag_conllu(document: Document, source: SourceLines, column: str, filled: Mapping[str, Array]) -> tuple[str, int]:
    """The input's own lines with new tags in `column`, and with other columns for the words that `filled` marks.

    The number says how many words kept features that were given for another tag.
    """
    lines, stale = source.lines.copy(), 0
    fields = {name: each.values.tolist() for name, each in _fields(document, column).items()}
    field, feats = FIELDS[column], FIELDS["feats"]
    kept = (~filled["feats"]).tolist() if "feats" in filled else repeat(True)
    for at, tag, keeps_features in zip(source.word_lines, fields[column], kept, strict=False):
        row = lines[at].split("\t", feats + 1)
        stale += keeps_features and row[feats] != "_" and row[field] not in ("_", tag)
        row[field] = tag
        lines[at] = "\t".join(row)
    for name, marked in filled.items():
        for at, value in compress(zip(source.word_lines, fields[name], strict=True), marked.tolist()):
            row = lines[at].split("\t", feats + 1)
            row[FIELDS[name]] = value
            lines[at] = "\t".join(row)
    return "".join(lines), stale
