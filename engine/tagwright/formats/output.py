"""Tagged passages as text. Each is rendered on its own, so workers can render them and the results be joined."""

from tagwright.errors import TagwrightError
from tagwright.formats.conllu import TAG_FIELDS
from tagwright.formats.conllu_output import render_conllu, retag_conllu, tag_column
from tagwright.formats.joining import Details, flatten
from tagwright.formats.jsonl_output import render_jsonl
from tagwright.formats.passages import ConlluPassage, LinePassage
from tagwright.formats.plain_output import render_slash, render_tsv, retag_vertical
from tagwright.text.passage import Passage

__all__ = ["ALL_OUTPUT_FORMATS", "OUTPUT_FORMATS", "Details", "render", "tag_column"]

OUTPUT_FORMATS = ("slash", "tsv", "conllu", "jsonl")
# `vertical` is written only from vertical input.
ALL_OUTPUT_FORMATS = (*OUTPUT_FORMATS, "vertical")


def render(
    format: str,
    passage: Passage,
    tags: list[list[str]],
    *,
    first_sentence: int = 1,
    column: str = "upos",
    details: Details | None = None,
) -> str:
    """The passage in one of `OUTPUT_FORMATS`. A word or tag that would not read back the same is refused.

    `first_sentence` is the number of the passage's first sentence in the whole output. `column` is where
    CoNLL-U gets its tags (see `tag_column`). Write the result as UTF-8 bytes, so that its line ends are kept.
    """
    if format == "vertical" and type(passage) is LinePassage:
        return retag_vertical(passage, tags)
    if format not in OUTPUT_FORMATS:
        raise TagwrightError(f"unknown output format {format!r}. Choose from {', '.join(OUTPUT_FORMATS)}.")
    if column not in TAG_FIELDS:
        raise TagwrightError(f"CoNLL-U has no tag column {column!r}. Choose upos or xpos.")
    lengths = list(map(len, passage.words))
    if lengths != list(map(len, tags)) or 0 in lengths:
        raise ValueError("each sentence needs at least one word, and each word one tag")
    details = details or Details()
    if format == "conllu" and isinstance(passage, ConlluPassage):
        return retag_conllu(passage, tags, column, details)
    if not lengths:
        return ""
    if format == "slash":
        return render_slash(passage.words, tags, first_sentence)
    if format == "tsv":
        return render_tsv(passage.words, tags, first_sentence)
    if format == "conllu":
        return render_conllu(passage, tags, first_sentence, column, details)
    return render_jsonl(passage, flatten(tags), details)
