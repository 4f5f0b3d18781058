"""Writing CoNLL-U: new from running text, or as the input with one column changed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import compress, pairwise, repeat
from unicodedata import is_normalized, normalize

import numpy as np

from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.formats.conllu import FIELDS
from tagwright.formats.joining import fits_a_field, has_space, join_columns, pick, refusal, spelled
from tagwright.spans import SourceLines
from tagwright.text.characters import with_plain_line_ends
from tagwright.text.hyphenation import on_one_line

# CoNLL-U's own tagset: the format allows no other in its UPOS column.
UPOS = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())  # noqa: SIM905
_SAMPLE = 20
_ANNOTATIONS = ("lemma", "upos", "xpos", "feats")
_MISC = ("_\n", "SpaceAfter=No\n")


def tag_column(tagset: Iterable[str]) -> str:
    """The column in which a tagset belongs: `upos` or `xpos`."""
    return "upos" if UPOS.issuperset(filter(None, tagset)) else "xpos"


def _field(tag: str) -> str:
    if tag == "_" or has_space(tag):
        raise refusal("conllu", "tag", tag)
    return normalize("NFC", tag) or "_"


def _fields(document: Document, column: str) -> dict[str, list[str]]:
    """What the document has for LEMMA, UPOS, XPOS and FEATS, with its tags in `column`."""
    others = [name for name in _ANNOTATIONS if name in document.columns]
    fields = {name: spelled(_other_field, document.columns[name]) for name in others}
    return fields | {column: spelled(_field, document.tags)}


@lru_cache(maxsize=100_000)
def _other_field(value: str) -> str:
    return normalize("NFC", " ".join(value.split())) or "_"


def render_conllu(document: Document, first_sentence: int, column: str, openings: Sequence[str] = ()) -> str:
    """`openings` are comments that go before each sentence's own. A column `misc` adds attributes to MISC."""
    tokens, glued, lasts = _tokens(document)
    bounds, lengths = document.bounds, np.diff(document.bounds)
    gaps = glued.astype(np.intp)
    gaps[lasts.searchsorted(np.array(bounds[1:]) - 1)] = 2
    texts = join_columns(tokens, pick((" ", "", "\n"), gaps)).split("\n")

    positions = np.arange(document.size) - np.repeat(bounds[:-1], lengths)
    numbers = pick([f"{number + 1}\t" for number in range(lengths.max())], positions)
    words, miscs = tokens, pick(_MISC, glued)
    if document.multiwords:
        # A multiword token has a line of its own, which says whether a space follows.
        token_of = lasts.searchsorted(np.arange(document.size))
        words, miscs = spelled(partial(normalize, "NFC"), document.all_words), pick(_MISC, glued[token_of])
        for first, (count, _) in document.multiwords.items():
            if count == 1:
                continue
            span = f"{positions[first] + 1}-{positions[first] + count}"
            numbers[first] = f"{span}\t{tokens[token_of[first]]}" + "\t_" * 7 + f"\t{miscs[first]}{numbers[first]}"
            miscs[first : first + count] = [_MISC[0]] * count
    for at in np.flatnonzero(document.columns.get("misc", [])).tolist():
        miscs[at] = "SpaceAfter=No|" * (miscs[at] != _MISC[0]) + normalize("NFC", document.columns["misc"][at]) + "\n"
    for index, (start, end) in enumerate(pairwise(bounds)):
        opening = openings[index] if openings else ""
        numbers[start] = f"{opening}# sent_id = {first_sentence + index}\n# text = {texts[index]}\n{numbers[start]}"
        miscs[end - 1] += "\n"
    fields = _fields(document, column)
    annotations = zip(*(fields.get(name, repeat("_")) for name in _ANNOTATIONS), strict=False)
    return join_columns(numbers, words, list(map(cache(_middle_fields), annotations)), miscs)


def _middle_fields(annotations: tuple[str, ...]) -> str:
    """All that stands between FORM and MISC."""
    return "\t".join(("", *annotations, "_", "_", "_", ""))


def _tokens(document: Document) -> tuple[list[str], Array, Array]:
    """Each token in NFC, whether the next follows with no space, and the number of its last word."""
    tokens, counts = document.tokens()
    lasts = counts.cumsum() - 1
    # A token that a hyphen broke across two lines is written whole.
    for first, (count, token) in document.multiwords.items():
        if count == 1 or not token.isprintable():
            tokens[lasts.searchsorted(first)] = document.all_words[first] if count == 1 else on_one_line(token)
    letters = "".join(tokens)
    if has_space(letters):
        for token in filter(has_space, set(tokens)):
            if not fits_a_field(token) or any(map(str.isspace, map("".join, pairwise(token)))):
                raise refusal("conllu", "word", token)
    starts, ends = (positions[lasts] for positions in document.spans())
    glued = np.append(starts[1:] == ends[:-1], False)
    # Testing the whole is quick for text that is nearly all ASCII, and slow for a script with many combining marks.
    if not (letters[:_SAMPLE].isascii() and is_normalized("NFC", letters)):
        tokens = list(map(partial(normalize, "NFC"), tokens))
        # A stray accent would merge with the token before it in `# text`, so it keeps a space.
        for at in np.flatnonzero(glued).tolist():
            if not tokens[at + 1].isascii() and not is_normalized("NFC", tokens[at] + tokens[at + 1]):
                glued[at] = False
    return tokens, glued, lasts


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
    lines, fields, stale = source.lines.copy(), _fields(document, column), 0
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
