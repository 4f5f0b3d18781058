"""Writing CoNLL-U: new from running text, or as the input with one column changed."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import pairwise
from unicodedata import is_normalized, normalize

import numpy as np

from tagwright.formats.conllu import FEATS, FIELDS, TAG_FIELDS
from tagwright.formats.joining import (
    Details,
    Spellings,
    fits_a_field,
    flatten,
    has_space,
    join_columns,
    pick,
    refusal,
    sentence_bounds,
)
from tagwright.formats.passages import ConlluPassage
from tagwright.text.characters import with_plain_line_ends
from tagwright.text.passage import Passage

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


def render_conllu(passage: Passage, tags: list[list[str]], first_sentence: int, column: str, details: Details) -> str:
    words, bounds = flatten(passage.words), sentence_bounds(passage.words)
    letters = "".join(words)
    if has_space(letters):
        for word in filter(has_space, set(words)):
            if not fits_a_field(word) or any(map(str.isspace, map("".join, pairwise(word)))):
                raise refusal("conllu", "word", word)
    starts, ends = passage.spans()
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
    before, after = "\t_" * (TAG_FIELDS[column] - 2) + "\t", "\t_" * (FIELDS - TAG_FIELDS[column] - 2) + "\t"
    middles = Spellings(lambda tag: before + _field(tag) + after).of(tags)
    miscs = pick(_MISC, glued)
    for at, notes in details.notes.items():
        miscs[at] = normalize("NFC", _with_notes(miscs[at][:-1], notes)) + "\n"
    for index, (start, end) in enumerate(pairwise(bounds)):
        comments = normalize("NFC", _comments(details.comments[index], "\n")) if index in details.comments else ""
        opening = ""
        if details.running_text:
            gap = passage.text[ends[start - 1] if start else 0 : starts[start]]
            opening = _opening("" if start else details.gap, gap)
        numbers[start] = f"{opening}# sent_id = {first_sentence + index}\n# text = {texts[index]}\n{comments}1\t"
        miscs[end - 1] += "\n"
    return join_columns(numbers, words, middles, miscs)


def _opening(earlier: str | None, gap: str) -> str:
    """What the white space before a sentence starts. `earlier` is its part in earlier passages."""
    if earlier is None:
        return "# newdoc\n# newpar\n"
    return "# newpar\n" if gap != " " and with_plain_line_ends(earlier + gap).count("\n") > 1 else ""


def changed_under_features(passage: ConlluPassage, tags: list[list[str]], column: str) -> int:
    """How many words get another tag, and keep features that were given for the old one."""
    rows, field = (passage.lines[at].split("\t", FEATS + 1) for at in passage.word_lines), TAG_FIELDS[column]
    return sum(row[FEATS] != "_" and row[field] not in ("_", tag) for row, tag in zip(rows, flatten(tags), strict=True))


def retag_conllu(passage: ConlluPassage, tags: list[list[str]], column: str, details: Details) -> str:
    """The input's own lines. Only the tag column changes, and whatever notes and comments the caller adds."""
    lines, field = passage.lines.copy(), TAG_FIELDS[column]
    for at, tag in zip(passage.word_lines, Spellings(_field).of(tags), strict=True):
        fields = lines[at].split("\t", field + 1)
        fields[field] = tag
        lines[at] = "\t".join(fields)
    for token, notes in details.notes.items():
        at = passage.word_lines[token]
        fields = lines[at].split("\t")
        misc = fields[FIELDS - 1].rstrip()
        fields[FIELDS - 1] = _with_notes(misc, notes) + fields[FIELDS - 1][len(misc) :]
        lines[at] = "\t".join(fields)
    bounds = sentence_bounds(passage.words)
    for index, comments in details.comments.items():
        floor = passage.word_lines[bounds[index] - 1] + 1 if index else 0
        _add_comments(lines, floor, passage.word_lines[bounds[index]], comments)
    return "".join(lines)


def _add_comments(lines: list[str], floor: int, first_word: int, comments: Mapping[str, str]) -> None:
    """Comments go after the sentence's own and before any range line, and replace those with the same key."""
    at = first_word
    while at > floor and lines[at - 1][:1].isdecimal():
        at -= 1
    line_end = next((line[len(line.rstrip("\r\n")) :] for line in lines if line.endswith(("\r", "\n"))), "\n")
    lines[at] = _comments(comments, line_end) + lines[at]
    keys = tuple(f"# {key} = " for key in comments)
    for earlier in range(floor, at):
        if lines[earlier].startswith(keys):
            lines[earlier] = ""


def _comments(comments: Mapping[str, str], line_end: str) -> str:
    return "".join(f"# {key} = {' '.join(value.split())}{line_end}" for key, value in comments.items())


def _with_notes(misc: str, notes: Mapping[str, str]) -> str:
    kept = [item for item in misc.split("|") if item not in ("", "_") and item.partition("=")[0] not in notes]
    # A bar parts attributes; UD writes one inside a value as \p.
    added = [f"{key}=" + " ".join(value.split()).replace("|", r"\p") for key, value in notes.items()]
    return "|".join(kept + added) or "_"
