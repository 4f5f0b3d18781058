"""`tag_file`: reads, tags and writes input of any size in bounded memory, in one process or several."""

import os
import re
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO, NamedTuple, cast

import numpy as np

from tagwright.document import Document
from tagwright.errors import TagwrightError, notify
from tagwright.formats.conllu_output import lacking, paragraph_marks, render_conllu, retag_conllu, tag_column
from tagwright.formats.destinations import ALL_OUTPUT_FORMATS, named_format, same_file
from tagwright.formats.files import FilePath, atomic_writer
from tagwright.formats.inputs import Block, Reader, Source, format_by_name, naming
from tagwright.formats.jsonl_output import render_jsonl
from tagwright.formats.plain_output import render_slash, render_tsv, retag_vertical
from tagwright.tagger import Tagger
from tagwright.wording import counted

# Workers take over after this many sentences, so a short input never waits for them to start.
_SENTENCES_ALONE = 100
# Half the work on a block is Python's, which runs on one thread at a time. More threads would only take memory.
_MOST_THREADS = 2
_SENTENCE_ID = re.compile(rb"\n# sent_id = \d+")
_ANY_SENTENCE_ID = re.compile(rb"(?<![^\r\n])(# *sent_id *= *)([^\r\n]*[^\s])")


class _Tagged(NamedTuple):
    data: bytes
    sentences: int
    opens_source: bool
    has_new_ids: bool
    stale_features: int  # Words whose tag changed while their FEATS were kept.


@dataclass(frozen=True)
class _Pipeline:
    """All that a process needs to turn a block of input into output."""

    tagger: Tagger
    reader: Reader
    output: str
    column: str  # Where CoNLL-U gets the tags.
    further: tuple[str, ...]  # The columns to write beside the tag.
    replaced: tuple[str, ...]  # Those of them that are written over what CoNLL-U input has.
    probabilities: bool
    readings: int

    def __call__(self, block: Block, first_sentence: int) -> _Tagged:
        with naming(block.name):
            document, text, stale = self.reader.cut(block), "", 0
            if (source := document.source) and self.output == block.format == "conllu":
                filled = {
                    name: np.ones(document.size, bool) if name in self.replaced else lacking(document, source, name)
                    for name in self.further
                }
                filled = {name: marked for name, marked in filled.items() if marked.any()}
                text, stale = retag_conllu(self._annotate(document, filled), source, self.column, filled)
            elif source and self.output == "vertical":
                text = retag_vertical(self._annotate(document, self.further), source, self.further)
            elif document.words:
                text = self._render(self._annotate(document, self.further), block, first_sentence)
        has_new_ids = self.output == "conllu" != block.format
        return _Tagged(text.encode(), len(document.words), block.offset == 0, has_new_ids, stale)

    def _annotate(self, document: Document, further: Collection[str]) -> Document:
        if self.output != "jsonl":
            return self.tagger.annotate(document, further)
        found = self.tagger.trace(document.forms, self.probabilities)
        details = {"known": found.known}
        if self.probabilities:
            choices = found.probabilities()
            details["probability"] = np.fromiter(map(dict.pop, choices, found.tags), float)
            details["alternatives"] = np.array(choices, object)
        return self.tagger.fill(document.with_columns(tag=found.tags), further).with_columns(**details)

    def _render(self, document: Document, block: Block, first_sentence: int) -> str:
        if self.output == "conllu":
            openings = paragraph_marks(document, block.gap) if block.format == "text" else []
            if block.format == "text":
                document = self.tagger.tokenizer.with_ranges(document)
            return render_conllu(document, first_sentence, self.column, openings)
        if self.output == "jsonl":
            best = (self.tagger.readings(words, self.readings) for words in document.forms if self.readings)
            return render_jsonl(document, [[(one.tags, one.probability) for one in each] for each in best])
        return (
            render_tsv(document, first_sentence, self.further)
            if self.output == "tsv"
            else render_slash(document, self.further)
        )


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
    columns: str | Iterable[str] | None = None,
    replace: str | Iterable[str] = (),
    probabilities: bool = False,
    readings: int = 0,
    jobs: int = 1,
    progress: Callable[[int], None] = lambda size: None,
) -> int:
    """Tag one or more files or binary streams, and return the number of sentences.

    The options are those of `tagwright tag`. A destination file is replaced only when all is done. It may be a source
    too if the output keeps all of it, as with CoNLL-U and vertical files. `progress` is told the size of each further
    stretch of bytes that is read.
    """
    one = isinstance(source, str | os.PathLike) or hasattr(source, "read")
    sources = cast(list[Source], [source] if one else list(cast(Iterable[Source], source)))
    reader = Reader(tagger.tokenizer, tagger.ruleset.script, input, encoding, lines, check_script)
    if output not in (None, *ALL_OUTPUT_FORMATS):
        raise TagwrightError(f"unknown output format {output!r}", f"Choose from {', '.join(ALL_OUTPUT_FORMATS)}.")
    replaced = [each for each in sources if same_file(each, destination)]
    if replaced and not isinstance(destination, str | os.PathLike):
        # `tag FILE >> FILE` would read its own output until the disk is full.
        name = getattr(replaced[0], "name", None) if hasattr(replaced[0], "read") else replaced[0]
        raise TagwrightError(f"{name} is both an input and standard output", "To write a file, use -o.")
    vertical = {input or format_by_name(each) for each in sources} == {"vertical"}
    output = named_format(destination, output) or ("vertical" if vertical else "conllu" if replaced else "slash")
    if output == "vertical" and not vertical:
        raise TagwrightError("vertical output adds a column to vertical input", "Give --input vertical, or write .tsv.")
    for option, value, needed in (
        ("probabilities", probabilities, "jsonl"),
        ("readings", readings, "jsonl"),
        ("column", column, "conllu"),
        ("replace", replace, "conllu"),
    ):
        if value and output != needed:
            raise TagwrightError(f"--{option} has no effect on {output} output", f"Add --output {needed}.")
    if column and column not in ("xpos", tag_column(tagger.tags)):
        raise TagwrightError(f"this pack's tags are not {column.upper()}, so cannot go there", "Use --column xpos.")
    column = column or tag_column(tagger.tags)
    usual = {"conllu": tagger.columns, "jsonl": tagger.columns, "vertical": {"lemma"} & set(tagger.columns)}.get(
        output, ()
    )
    overwritten = tagger.further_columns(replace)
    further = tagger.further_columns([*tagger.further_columns(usual if columns is None else columns), *overwritten])
    # The tags take XPOS if they are told to, or are not UPOS.
    further = tuple(name for name in further if (name, output) != (column, "conllu"))
    pipeline = _Pipeline(tagger, reader, output, column, further, overwritten, probabilities, readings)

    def blocks() -> Iterator[Block]:
        for each in sources:
            for block in reader.blocks(each, progress):
                if each in replaced and block.format != output:
                    raise TagwrightError(
                        f"{destination} is also an input, and tagging would not keep all of it", "Give -o a new name."
                    )
                yield block

    opened = atomic_writer(destination) if isinstance(destination, str | os.PathLike) else nullcontext(destination)
    threads = min(tagger.threads, _MOST_THREADS) if all(map(_is_stored, sources)) else 1
    with opened as stream, closing(_tag_blocks(pipeline, blocks(), jobs, threads)) as results:
        return _write(_with_distinct_ids(results) if output == "conllu" and sources[1:] else results, stream, output)


def _is_stored(source: Source) -> bool:
    """Threads read ahead, which would hold back the answer that a program at the other end of a pipe waits for."""
    return Path(source).is_file() if isinstance(source, str | os.PathLike) else source.seekable()


def _tag_blocks(pipeline: _Pipeline, blocks: Iterator[Block], jobs: int, threads: int) -> Generator[_Tagged]:
    following = 1
    for block in blocks:
        yield (tagged := pipeline(block, following))
        following += tagged.sentences
        if max(jobs, threads) > 1 and following > _SENTENCES_ALONE:
            from tagwright.workers import map_in_processes, map_in_threads

            # A worker cannot know how many sentences came before its block.
            numbers, work = count(following), partial(pipeline, first_sentence=following)
            results = map_in_processes(work, blocks, jobs) if jobs > 1 else map_in_threads(work, blocks, threads)
            with closing(results):
                for tagged in results:
                    yield tagged._replace(data=_renumbered(tagged.data, numbers)) if tagged.has_new_ids else tagged


def _renumbered(conllu: bytes, numbers: Iterator[int]) -> bytes:
    return _SENTENCE_ID.sub(lambda _: b"\n# sent_id = %d" % next(numbers), b"\n" + conllu)[1:]


def _with_distinct_ids(results: Iterable[_Tagged]) -> Iterator[_Tagged]:
    """A `sent_id` that the output has already gets a number added: the second `7` becomes `7-2`."""
    seen: dict[bytes, int] = {}  # Each id, and how often it has come.
    sentences = renamed = 0
    numbered = 0  # Our own ids count up, so the highest stands for them all and memory does not grow.

    def distinct(match: re.Match[bytes]) -> bytes:
        nonlocal renamed
        name = match[2]
        while name in seen or (name.isdigit() and len(name) < 20 and 0 < int(name) <= numbered):
            seen[match[2]] = seen.get(match[2], 1) + 1
            name = b"%b-%d" % (match[2], seen[match[2]])
        seen[name] = 1
        renamed += name != match[2]
        return match[1] + name

    for tagged in results:
        sentences += tagged.sentences
        if seen or not tagged.has_new_ids:
            yield tagged._replace(data=_ANY_SENTENCE_ID.sub(distinct, tagged.data))
        else:
            numbered = sentences
            yield tagged
    if renamed:
        notify(f"The inputs share sentence ids, so {counted(renamed, 'sent_id')} got a number added.")


def _write(results: Iterable[_Tagged], stream: IO[bytes], output: str) -> int:
    sentences, changed, ending = 0, 0, b""
    line_ends = {"conllu": 2, "vertical": 1}.get(output)
    for tagged in results:
        if line_ends and tagged.opens_source and ending:
            # A file that lacks its last line end or blank line must not run into the next.
            stream.write(missing := b"\n" * (line_ends - ending[len(ending.rstrip()) :].count(b"\n")))
            ending += missing
        stream.write(tagged.data)
        stream.flush()
        sentences, ending = sentences + tagged.sentences, (ending + tagged.data[-8:])[-8:]
        changed += tagged.stale_features
    if changed:
        notify(f"The tag of {counted(changed, 'word')} changed while FEATS was kept, so the two may now disagree.")
    return sentences
