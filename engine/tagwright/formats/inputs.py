"""Input for tagging, in two steps: a cheap one finds blocks of whole sentences, and a heavy one cuts them into words.

Only the first needs the input in order, so worker processes can share the second.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from typing import IO

from tagwright import limits
from tagwright.document import Document
from tagwright.errors import Place, TagwrightError, notify
from tagwright.formats.cells import NumberedLines
from tagwright.formats.conllu import read_conllu
from tagwright.formats.corpus import looks_tagged
from tagwright.formats.files import FilePath, count_line_ends, stream_text, unify_line_ends
from tagwright.formats.joining import has_space
from tagwright.formats.tagnames import check_word
from tagwright.formats.vertical import stream_vertical
from tagwright.text.characters import with_plain_line_ends
from tagwright.text.script import checked_chunks
from tagwright.text.tokenizer import Tokenizer

Source = FilePath | IO[bytes]

INPUT_FORMATS = ("text", "tokens", "conllu", "vertical")

_LINE = re.compile(r"[^\r\n]*+(?:\r{0,2}\n|\r)|[^\r\n]+")
# The last end of a line, or of a blank line. A closing CR does not count yet: an LF may follow it.
_LAST_LINE_END = re.compile(r"(?s).*(?:\n|\r(?=[^\r\n]))")
_LAST_BLANK_LINE = re.compile(r"(?s).*(?:\n[ \t]*\r{0,2}\n|\r\r(?=[^\r\n]))")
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
    content: str | Document
    offset: int
    line: int = 1
    gap: str | None = ""


@dataclass(frozen=True)
class Reader:
    """`format` is one of `INPUT_FORMATS`; without it, a source's suffix or opening decides.

    Running text must be in `script`, if any, unless `check_script` is off. With `lines`, a line ends a sentence.
    """

    tokenizer: Tokenizer
    script: str | None = None
    format: str | None = None
    encoding: str = "utf-8"
    lines: bool = False
    check_script: bool = True

    def __post_init__(self) -> None:
        if self.format not in (None, *INPUT_FORMATS):
            raise TagwrightError(f"unknown input format {self.format!r}", f"Choose from {', '.join(INPUT_FORMATS)}.")

    def sentences(self, source: Source) -> list[list[str]]:
        """All of a source's sentences, in the forms that a tagger looks up."""
        return [words for document in self.documents(source) for words in document.forms]

    def documents(self, source: Source, progress: Callable[[int], None] = lambda size: None) -> Iterator[Document]:
        return map(self.cut, self.blocks(source, progress))

    def blocks(self, source: Source, progress: Callable[[int], None] = lambda size: None) -> Iterator[Block]:
        is_path = isinstance(source, str | os.PathLike)
        name = str(source if is_path else getattr(source, "name", "<input>"))
        chunks, format = stream_text(source, self.encoding, name, progress), self.format or format_by_name(source)
        typed = not isinstance(source, str | os.PathLike) and source.isatty()
        with naming(name):
            if not (format or typed):
                format, chunks = _format_by_content(chunks, name)
            if format == "vertical":
                lines = chain.from_iterable(_split_lines(text) for text, _, _ in _up_to(_LAST_LINE_END, chunks))
                yield from (Block(name, format, each, each.offset) for each in stream_vertical(lines, name))
            elif format and format != "text":
                for text, offset, line in _up_to(_LAST_BLANK_LINE if format == "conllu" else _LAST_LINE_END, chunks):
                    yield Block(name, format, text, offset, line)
            else:
                gap = None
                for text, offset in self._running_text(chunks, typed):
                    yield Block(name, "text", text, offset, gap=gap)
                    if not text.isspace():
                        gap = text[len(text.rstrip()) :]
                    elif gap is not None:
                        gap = "\n" * min(2, with_plain_line_ends(gap + text).count("\n"))

    def _running_text(self, chunks: Iterator[str], typed: bool) -> Iterator[tuple[str, int]]:
        """Someone who types a line wants its tags now. The first line stands for the whole in the script check."""
        script, start = self.script if self.check_script else None, 0
        if not typed:
            yield from self.tokenizer.blocks(checked_chunks(chunks, script), self.lines)
        for line in chunks:
            for text, offset in self.tokenizer.blocks(checked_chunks([line], None if start else script)):
                yield text, start + offset
            start += len(line)

    def cut(self, block: Block) -> Document:
        """It has no words if the block holds only white space or comments."""
        if isinstance(text := block.content, Document):
            return text
        if block.format == "text":
            return self.tokenizer.cut(text, block.offset, self.lines)
        if block.format == "conllu":
            return replace(read_conllu(_split_lines(text), block.name, block.line), text=text, offset=block.offset)
        lines = text.replace("\n\ufeff", "\n").removeprefix("\ufeff").splitlines()
        if max(map(len, lines), default=0) > limits.TOKEN_LENGTH:
            with NumberedLines(_split_lines(text), block.name, block.line) as numbered:
                for line in numbered:
                    check_word(max(line.split(), key=len, default=" "))
        sentences = list(filter(None, map(str.split, lines)))
        return Document(sentences, sentences, text=text, offset=block.offset)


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
        error.place = replace(error.place or Place(""), file=name)
        raise


def _up_to(last_end: re.Pattern[str], chunks: Iterable[str]) -> Iterator[tuple[str, int, int]]:
    """The same text in pieces, with their offsets and line numbers. All but the last stop where `last_end` does."""
    waiting, tail, offset, line = [""], "", 0, 1
    for chunk in chunks:
        # An end may lie across two chunks.
        if (found := last_end.match(tail + chunk)) and (end := found.end() - len(tail)) >= 0:
            yield (text := "".join([*waiting, chunk[:end]])), offset, line
            waiting, tail, chunk = [], "", chunk[end:]
            offset, line = offset + len(text), line + count_line_ends("", text)
        elif len(chunk) > limits.TOKEN_LENGTH and not has_space(chunk):  # Or an endless token would fill the memory.
            check_word(chunk, Place("", line + count_line_ends("", "".join(waiting))))
        waiting.append(chunk)
        tail = (tail + chunk)[-4:]
    if rest := "".join(waiting):
        yield rest, offset, line


def _split_lines(text: str) -> list[str]:
    """With their ends. `splitlines` is quicker than our pattern, but knows other line ends too."""
    lines = text.splitlines(keepends=True)
    return lines if "\r" not in text and len(lines) == text.count("\n") and text[-1] == "\n" else _LINE.findall(text)
