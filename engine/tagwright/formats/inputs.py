"""Input for tagging, in two steps: a cheap one finds blocks of whole sentences, and a heavy one cuts them into words.

Only the first needs the input in order, so worker processes can share the second.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import PurePath
from typing import IO

from tagwright import limits
from tagwright.errors import TagwrightError
from tagwright.formats.files import FilePath, count_line_ends, stream_text
from tagwright.formats.passages import INPUT_FORMATS, conllu_passages, token_passages
from tagwright.text.passage import Passage
from tagwright.text.script import checked_chunks
from tagwright.text.tokenizer import Tokenizer

Source = FilePath | IO[bytes]

_READERS = {"tokens": token_passages, "conllu": conllu_passages}
_SENTENCE_ENDS = {"tokens": ("\n",), "conllu": ("\n\n", "\n\r\n")}


@dataclass(frozen=True)
class Block:
    """Whole sentences of the source `name`, as text or already cut. `offset` and `line` say where they start."""

    name: str
    format: str
    content: str | Passage
    offset: int
    line: int = 1


@dataclass(frozen=True)
class Reader:
    """`format` is one of `INPUT_FORMATS`; without it a .conllu file is CoNLL-U and all else is running text.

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

    def format_of(self, source: Source) -> str:
        return self.format or ("conllu" if suffix(source) == "conllu" else "text")

    def sentences(self, source: Source) -> list[list[str]]:
        """All of a source's sentences, in the forms that a tagger looks up."""
        return [words for block in self.blocks(source) for passage in self.cut(block) for words in passage.forms]

    def blocks(self, source: Source, progress: Callable[[int], None] = lambda size: None) -> Iterator[Block]:
        is_path = isinstance(source, str | os.PathLike)
        name, format = str(source if is_path else getattr(source, "name", "<input>")), self.format_of(source)
        chunks = stream_text(source, self.encoding, name, progress)
        with naming(name):
            if format != "text":
                yield from _line_blocks(chunks, name, format)
            elif not isinstance(source, str | os.PathLike) and source.isatty():
                yield from self._typed_blocks(chunks, name)
            else:
                for text, offset in self.tokenizer.blocks(checked_chunks(chunks, self.script), self.lines):
                    yield Block(name, format, text, offset)

    def _typed_blocks(self, lines: Iterator[str], name: str) -> Iterator[Block]:
        """Someone who types a line wants its tags now. The first line stands for the whole in the script check."""
        start = 0
        for line in lines:
            for text, offset in self.tokenizer.blocks(checked_chunks([line], None if start else self.script)):
                yield Block(name, "text", text, start + offset)
            start += len(line)

    def cut(self, block: Block) -> list[Passage]:
        if isinstance(block.content, Passage):
            return [block.content]
        if block.format == "text":
            return [self.tokenizer.cut(block.content, block.offset, self.lines)]
        return list(_READERS[block.format]([block.content], block.name, block.offset, block.line))


def suffix(source: Source) -> str:
    return PurePath(source).suffix.lower()[1:] if isinstance(source, str | os.PathLike) else ""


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
