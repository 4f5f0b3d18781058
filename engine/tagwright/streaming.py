"""`tag_file`: reads, tags and writes input of any size in bounded memory, in one process or several."""

import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from typing import IO, NamedTuple, cast

from tagwright.errors import TagwrightError
from tagwright.formats.files import FilePath, atomic_writer
from tagwright.formats.inputs import Block, Reader, Source, naming, suffix
from tagwright.formats.jsonl_output import render_jsonl
from tagwright.formats.output import OUTPUT_FORMATS, Details, render, tag_column
from tagwright.tagger import Tagger
from tagwright.text.passage import Passage
from tagwright.tokens import tag_probabilities

# Workers take over after this many sentences, so a short input never waits for them to start.
_SENTENCES_ALONE = 100
_SENTENCE_ID = re.compile(rb"\n# sent_id = \d+")


class _Tagged(NamedTuple):
    data: bytes
    sentences: int
    opens_source: bool
    has_new_ids: bool


@dataclass(frozen=True)
class _Pipeline:
    """All that a process needs to turn a block of input into output."""

    tagger: Tagger
    reader: Reader
    output: str
    column: str
    probabilities: bool
    readings: int

    def __call__(self, block: Block, first_sentence: int) -> _Tagged:
        parts, sentences = [], 0
        with naming(block.name):
            for passage in self.reader.cut(block):
                parts.append(self._render(passage, first_sentence + sentences))
                sentences += len(passage.words)
        has_new_ids = self.output == "conllu" != block.format
        return _Tagged("".join(parts).encode(), sentences, block.offset == 0, has_new_ids)

    def _render(self, passage: Passage, first_sentence: int) -> str:
        if self.output == "jsonl":
            return render_jsonl(passage, *self._traced(passage))
        tags = self.tagger.predict(passage.forms)
        return render(self.output, passage, tags, first_sentence=first_sentence, column=self.column)

    def _traced(self, passage: Passage) -> tuple[list[str], Details]:
        found = self.tagger.trace(passage.forms, self.probabilities)
        tags, shares, alternatives, readings = found.tags.tolist(), None, None, None
        if self.probabilities:
            choices = tag_probabilities(found)
            shares = list(map(dict.pop, choices, tags))
            alternatives = [list(others.items()) for others in choices]
        if self.readings:
            best = (self.tagger.readings(words, self.readings) for words in passage.forms)
            readings = [[(reading.tags, reading.probability) for reading in each] for each in best]
        return tags, Details(found.known, shares, alternatives, readings)


def tag_file(
    tagger: Tagger,
    source: Source | Iterable[Source],
    destination: FilePath | IO[bytes],
    *,
    input: str | None = None,
    output: str | None = None,
    encoding: str = "utf-8",
    lines: bool = False,
    check_script: bool = True,
    column: str | None = None,
    probabilities: bool = False,
    readings: int = 0,
    jobs: int = 1,
    progress: Callable[[int], None] = lambda size: None,
) -> int:
    """Tag one or more files or binary streams, and return the number of sentences.

    The options are those of `tagwright tag`. A destination file is replaced only when all is done, so it may be a
    source too. `progress` is told the size of each further stretch of bytes that is read.
    """
    one = isinstance(source, str | os.PathLike) or hasattr(source, "read")
    sources = cast(list[Source], [source] if one else list(cast(Iterable[Source], source)))
    reader = Reader(tagger.tokenizer, tagger.ruleset.script if check_script else None, input, encoding, lines)
    output = output or _default_output(reader, sources, destination)
    if output not in OUTPUT_FORMATS:
        raise TagwrightError(f"unknown output format {output!r}. Choose from {', '.join(OUTPUT_FORMATS)}.")
    for option, value, needed in (
        ("probabilities", probabilities, "jsonl"),
        ("readings", readings, "jsonl"),
        ("column", column, "conllu"),
    ):
        if value and output != needed:
            raise TagwrightError(f"--{option} has no effect on {output} output. Add --output {needed}.")
    pipeline = _Pipeline(tagger, reader, output, column or tag_column(tagger.tags), probabilities, readings)
    blocks = chain.from_iterable(reader.blocks(each, progress) for each in sources)
    opened = atomic_writer(destination) if isinstance(destination, str | os.PathLike) else nullcontext(destination)
    with opened as stream, closing(_tag_blocks(pipeline, blocks, jobs)) as results:
        return _write(results, stream, output)


def _default_output(reader: Reader, sources: list[Source], destination: FilePath | IO[bytes]) -> str:
    """What the destination's name implies. A treebank that is tagged in place must keep its other columns."""
    if suffix(destination) in OUTPUT_FORMATS:
        return suffix(destination)
    paths = [path for path in sources if isinstance(path, str | os.PathLike) and reader.format_of(path) == "conllu"]
    in_place = isinstance(destination, str | os.PathLike) and os.path.realpath(destination) in map(
        os.path.realpath, paths
    )
    return "conllu" if in_place else "slash"


def _tag_blocks(pipeline: _Pipeline, blocks: Iterator[Block], jobs: int) -> Generator[_Tagged]:
    following = 1
    for block in blocks:
        yield (tagged := pipeline(block, following))
        following += tagged.sentences
        if jobs > 1 and following > _SENTENCES_ALONE:
            from tagwright.workers import map_in_order

            # A worker cannot know how many sentences came before its block.
            numbers = count(following)
            with closing(map_in_order(partial(pipeline, first_sentence=following), blocks, jobs)) as results:
                for tagged in results:
                    yield tagged._replace(data=_renumbered(tagged.data, numbers)) if tagged.has_new_ids else tagged


def _renumbered(conllu: bytes, numbers: Iterator[int]) -> bytes:
    return _SENTENCE_ID.sub(lambda _: b"\n# sent_id = %d" % next(numbers), b"\n" + conllu)[1:]


def _write(results: Iterable[_Tagged], stream: IO[bytes], output: str) -> int:
    sentences, ending = 0, b""
    for tagged in results:
        if output == "conllu" and tagged.opens_source and ending:
            # A file that lacks its last blank line must not run into the next.
            stream.write(missing := b"\n" * (2 - ending[len(ending.rstrip()) :].count(b"\n")))
            ending += missing
        stream.write(tagged.data)
        stream.flush()
        sentences, ending = sentences + tagged.sentences, (ending + tagged.data[-8:])[-8:]
    return sentences
