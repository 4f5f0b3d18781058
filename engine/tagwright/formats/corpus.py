"""Reading tagged corpora: files and folders in, documents out."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tagwright import limits
from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.formats import cells
from tagwright.formats.columns import parse_columns
from tagwright.formats.conllu import parse_conllu
from tagwright.formats.detection import SEPARATORS, detect_format
from tagwright.formats.files import FilePath, read_table_text
from tagwright.formats.folders import corpus_files
from tagwright.formats.inline import parse_inline
from tagwright.formats.jsonl import parse_jsonl
from tagwright.formats.sentence_ends import cut_sentences
from tagwright.formats.ssf import parse_ssf
from tagwright.formats.tables import read_tag_map
from tagwright.formats.tagnames import Pair, PairMaker
from tagwright.formats.vertical import parse_vertical

# Each takes a file's lines, its name, the tag column and a `PairMaker`. Its sentences may be empty, and an empty one
# at the end shows that the file marks where the last one ends.
_READERS: dict[str, Callable[[list[str], str, str, PairMaker], Document]] = {
    "conllu": parse_conllu,
    "columns": parse_columns,
    "tsv": partial(parse_columns, delimiter="\t"),
    "csv": parse_columns,
    **{format: partial(parse_inline, separator=mark) for format, mark in SEPARATORS.items()},
    "vertical": parse_vertical,
    "ssf": parse_ssf,
    "jsonl": parse_jsonl,
}
CORPUS_FORMATS = tuple(_READERS)

_DOCUMENTATION = re.compile(
    r"(?:readme|licen[cs]e|copying|tagset|changelog|changes|contents|contributing|citation|authors|notice)(?:[._-].*)?"
    r"|.*\.(?:md|rst|pdf|html|bib|ya?ml|log)|stats\.xml|cats\.txt",
    re.IGNORECASE,
)


def read_corpus(
    paths: FilePath | Iterable[FilePath],
    *,
    format: str | None = None,
    column: str | int = "upos",
    tag_map: Mapping[str, str] | FilePath | None = None,
    tagset: Iterable[str] | None = None,
    encoding: str = "utf-8",
    split: str | None = "train",
) -> list[list[Pair]]:
    """The sentences of a file, a folder or several of either. An untagged word has the tag "".

    `format` is one of `CORPUS_FORMATS`; without it each file's content decides. `column` is `upos` or `xpos`
    or, in a table, a heading or a number from 1. `tag_map` renames tags, and must cover them all. Tags that
    differ only in case from one in `tagset` take its spelling. Of a folder that is divided into train, dev and
    test, `split` is read; None reads all three.
    """
    options = {"format": format, "column": column, "tag_map": tag_map, "tagset": tagset, "encoding": encoding}
    return read_document(paths, split=split, **options).pairs()


def read_document(paths: FilePath | Iterable[FilePath], **options: Any) -> Document:
    """As `read_corpus`, as one document."""
    return Document.join(list(read_corpus_files(paths, **options).values()))


def read_corpus_files(
    paths: FilePath | Iterable[FilePath],
    format: str | None = None,
    column: str | int = "upos",
    tag_map: Mapping[str, str] | FilePath | None = None,
    tagset: Iterable[str] | None = None,
    encoding: str = "utf-8",
    split: str | None = "train",
    refused: Mapping[str, TagwrightError] | None = None,
) -> dict[str, Document]:
    """As `read_corpus`, with a document for each file: paths in the order given, a folder's files in name order.

    A tag in `refused` raises the error given there, at the line where the tag first stands.
    """
    if format is not None and format not in CORPUS_FORMATS:
        raise TagwrightError(f"unknown corpus format {format!r}", f"Choose from {', '.join(CORPUS_FORMATS)}.")
    if split not in (None, "train", "dev", "test"):
        raise TagwrightError(f"there is no split {split!r}", "Choose from train, dev, test.")
    if isinstance(tagset, str):
        raise TypeError("tagset is a collection of tags, not one string")
    column = str(column).lower()
    if column.isdecimal() and not int(column):
        raise TagwrightError("there is no column 0", "Columns count from 1.")
    map_file = None
    if tag_map is not None and not isinstance(tag_map, Mapping):
        map_file, tag_map = os.path.realpath(tag_map), read_tag_map(tag_map, encoding)
    make_pair = PairMaker(tag_map, () if tagset is None else tagset, refused)

    def is_corpus(file: Path) -> bool:
        return os.path.realpath(file) != map_file and not _is_documentation(file, encoding)

    corpus = {}
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        is_folder = os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        for file in corpus_files(path, split, is_corpus) if is_folder else [path]:
            corpus[str(file)] = parse_corpus(read_table_text(file, encoding), str(file), format, column, make_pair)
    return corpus


def parse_corpus(text: str, name: str, format: str | None, column: str, make_pair: PairMaker) -> Document:
    """The sentences of one file's text, which has LF line ends. With no `name`, the user is told nothing."""
    lines = text.replace("\n\ufeff", "\n").split("\n")
    # Inside a CoNLL-U field or a JSON string, a Unicode line separator is just a character.
    split = cells.split_lines(text) if format not in ("conllu", "jsonl") else lines
    format = format or detect_format(lines if text.lstrip().startswith(("#", "{")) else split, name)
    lines = lines if format in ("conllu", "jsonl") else split
    runs = _READERS[format](lines if lines[-1] else lines[:-1], name, column, make_pair)
    sentences = list(filter(None, runs.words))
    corpus = replace(runs, words=sentences, forms=sentences)
    if format in ("columns", "tsv", "csv", "vertical") and column in ("upos", "xpos"):
        _check_tag_column(corpus.take(range(min(100, len(sentences)))), name)
    # A stray empty row or two does not make a corpus one that marks its sentences.
    unmarked = len(sentences) == 1 and runs.words[-1] and format != "vertical"
    return cut_sentences(corpus, name) if unmarked or corpus.size > limits.SENTENCE_LENGTH * len(sentences) else corpus


def _check_tag_column(sample: Document, name: str) -> None:
    """Lemmas and numbers, such as noun classes or counts, stand where tags often do."""
    pairs = [(word, tag) for sentence in sample.pairs() for word, tag in sentence if tag and word[0].isalpha()]
    lemmas = sum(word.lower() == tag.lower() for word, tag in pairs)
    numbers = sum(tag.isdecimal() for _, tag in pairs)
    if len(pairs) > 1 and 2 * max(lemmas, numbers) > len(pairs):
        raise TagwrightError(
            f"the tags would be {'numbers' if numbers > lemmas else 'lemmas'}, such as {pairs[0][1][:40]!r} for "
            f"{pairs[0][0][:40]!r}",
            "Which column holds the tags? Give --column its number, counting from 1.",
            Place(name),
        )


def looks_tagged(text: str) -> bool:
    """Is this a corpus? Two-word lines of prose parse as one too, but their "tags" are neither capitals nor few."""
    try:
        tags = list(filter(None, parse_corpus(text, "", None, "upos", PairMaker()).tags))
    except TagwrightError:
        return False
    return len(tags) > 1 and (2 * sum(map(str.isupper, tags)) > len(tags) or 2 * len(set(tags)) <= len(tags))


def _is_documentation(file: Path, encoding: str) -> bool:
    """Named like documentation, and not a corpus all the same, as `notice.txt` or `licence.conllu` may be."""
    if not _DOCUMENTATION.fullmatch(file.name):
        return False
    if file.suffix.lower() in (".conllu", ".jsonl", ".pos", ".tsv", ".csv") and file.stem.lower() != "tagset":
        return False
    try:
        return not looks_tagged(read_table_text(file, encoding))
    except TagwrightError:
        return True
