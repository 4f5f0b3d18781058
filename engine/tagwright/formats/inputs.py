"""Input for tagging, in two steps: a cheap one finds blocks of whole sentences, and a heavy one cuts them into words.

Only the first needs the input in order, so worker processes can share the second.
"""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from typing import IO

from tagwright import limits
from tagwright.errors import TagwrightError, notify
from tagwright.formats.corpus import looks_tagged
from tagwright.formats.files import FilePath, count_line_ends, stream_text, unify_line_ends
from tagwright.formats.passages import INPUT_FORMATS, conllu_passages, token_passages, vertical_passages
from tagwright.text.characters import with_plain_line_ends
from tagwright.text.passage import Passage
from tagwright.text.script import checked_chunks
from tagwright.text.tokenizer import Tokenizer

Source = FilePath | IO[bytes]

_READERS = {"tokens": token_passages, "conllu": conllu_passages, "vertical": vertical_passages}
_SENTENCE_ENDS = {"tokens": ("\n",), "conllu": ("\n\n", "\n\r\n")}
# How many characters tell what a source holds, and how many of those tell whether it is tagged.
_OPENING, _SAMPLE = 20_000, 2_000
_CONLLU = re.compile(r"\s*+(?:#(?! global\.columns).*+\s*+)*+(?:# global\.columns|\d[\d.-]*(?:\t[^\t\n]*){9})")


@dataclass(frozen=True)
class Block:
    """Whole sentences of the source `name`, as text or already cut. `offset` and `line` say where they start.

    In running text, `gap` is the white space that earlier blocks end with, and None before the first word.
    """

    name: str
    format: str
    content: str | Passage
    offset: int
    line: int = 1
    gap: str | None = ""


@dataclass(frozen=True)
class Reader:
    """`format` is one of `INPUT_FORMATS`; without it, a source's suffix or opening decides.

    Running text must be in `script`, if there is one. With `lines`, each of its lines ends a sentence.
    """

    tokenizer: Tokenizer
    script: str | None = None
    format: str | None = None
    encoding: str = "utf-8"
    lines: bool = False

    def __post_init__(self) -> None:
        if self.format not in (None, *INPUT_FORMATS):
            raise TagwrightError(f"unknown input format {self.format!r}. Choose from {', '.join(INPUT_FORMATS)}.")

    def sentences(self, source: Source) -> list[list[str]]:
        """All of a source's sentences, in the forms that a tagger looks up."""
        return [words for block in self.blocks(source) for passage in self.cut(block) for words in passage.forms]

    def blocks(self, source: Source, progress: Callable[[int], None] = lambda size: None) -> Iterator[Block]:
        is_path = isinstance(source, str | os.PathLike)
        name = str(source if is_path else getattr(source, "name", "<input>"))
        chunks, format = stream_text(source, self.encoding, name, progress), self.format or format_by_name(source)
        typed = not isinstance(source, str | os.PathLike) and source.isatty()
        with naming(name):
            if not (format or typed):
                format, chunks = _format_by_content(chunks, name)
            if format == "vertical":
                yield from (Block(name, format, each, each.offset) for each in vertical_passages(chunks, name))
            elif format and format != "text":
                yield from _line_blocks(chunks, name, format)
            else:
                gap = None
                texts = (
                    self._typed_blocks(chunks)
                    if typed
                    else self.tokenizer.blocks(checked_chunks(chunks, self.script), self.lines)
                )
                for text, offset in texts:
                    yield Block(name, "text", text, offset, gap=gap)
                    if not text.isspace():
                        gap = text[len(text.rstrip()) :]
                    elif gap is not None:
                        gap = "\n" * min(2, with_plain_line_ends(gap + text).count("\n"))

    def _typed_blocks(self, lines: Iterator[str]) -> Iterator[tuple[str, int]]:
        """Someone who types a line wants its tags now. The first line stands for the whole in the script check."""
        start = 0
        for line in lines:
            for text, offset in self.tokenizer.blocks(checked_chunks([line], None if start else self.script)):
                yield text, start + offset
            start += len(line)

    def cut(self, block: Block) -> list[Passage]:
        if isinstance(block.content, Passage):
            return [block.content]
        if block.format == "text":
            return [self.tokenizer.cut(block.content, block.offset, self.lines)]
        return list(_READERS[block.format]([block.content], block.name, block.offset, block.line))


def format_by_name(source: Source) -> str | None:
    name = os.fspath(source).lower().removesuffix(".gz") if isinstance(source, str | os.PathLike) else ""
    return "conllu" if name.endswith(".conllu") else "vertical" if name.endswith((".vrt", ".vert")) else None


def _format_by_content(chunks: Iterator[str], name: str) -> tuple[str, Iterator[str]]:
    """CoNLL-U or running text, and the chunks again from the start."""
    opening = ""
    while len(opening) < _OPENING and (chunk := next(chunks, "")):
        opening += chunk
    text = unify_line_ends(opening[:_OPENING])
    format = "conllu" if _CONLLU.match(text) else "text"
    if len(text) > _SAMPLE:  # Its last line, or the last token of its only line, is not whole.
        text = text[:_SAMPLE].rpartition("\n" if "\n" in text[:_SAMPLE] else " ")[0]
    if format == "text" and looks_tagged(text):
        notify(f"{name} seems to be tagged already. It was read as running text, so its tags became words.")
    return format, chain([opening], chunks)


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Make every error within name the source."""
    try:
        yield
    except TagwrightError as error:
        if str(error).startswith(f"{name}:"):
            raise
        raise TagwrightError(f"{name}: {error}") from None


def _line_blocks(chunks: Iterator[str], name: str, format: str) -> Iterator[Block]:
    pending, offset, line = "", 0, 1
    for chunk in chunks:
        pending += chunk
        if end := max(
            (at + len(mark) for mark in _SENTENCE_ENDS[format] if (at := pending.rfind(mark)) >= 0), default=0
        ):
            text, pending = pending[:end], pending[end:]
            yield Block(name, format, text, offset, line)
            offset, line = offset + end, line + count_line_ends("", text)
        if len(pending) > limits.TOKENS_LINE_LENGTH:
            break
    # What is left is the last sentence, or has ends that only the format's own reader can find.
    for passage in _READERS[format](chain([pending], chunks), name, offset, line):
        yield Block(name, format, passage, passage.offset)
