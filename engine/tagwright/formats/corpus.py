"""Reading tagged corpora: files and folders in, sentences of (word, tag) out."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tagwright.errors import TagwrightError
from tagwright.formats import cells
from tagwright.formats.columns import parse_columns
from tagwright.formats.conllu import parse_conllu
from tagwright.formats.detection import SEPARATORS, detect_format
from tagwright.formats.files import FilePath, read_text
from tagwright.formats.inline import parse_inline
from tagwright.formats.jsonl import parse_jsonl
from tagwright.formats.tables import read_tag_map
from tagwright.formats.tagnames import PairMaker, Sentences

CORPUS_FORMATS = ("conllu", "columns", "tsv", "csv", "slash", "underscore", "jsonl")

_NEVER_CORPUS = re.compile(r"(?:\.|~\$|__MACOSX$).*|.*(?:~|\.map)|thumbs\.db|desktop\.ini", re.IGNORECASE)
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
) -> Sentences:
    """The sentences of a file, a folder or several of either. An untagged word has the tag "".

    `format` is one of `CORPUS_FORMATS`; without it each file's content decides. `column` is `upos` or `xpos`
    or, in a table, a heading or a number from 1. `tag_map` renames tags, and must cover them all. Tags that
    differ only in case from one in `tagset` take its spelling.
    """
    files = read_corpus_files(paths, format=format, column=column, tag_map=tag_map, tagset=tagset, encoding=encoding)
    return [sentence for sentences in files.values() for sentence in sentences]


def read_corpus_files(
    paths: FilePath | Iterable[FilePath],
    *,
    format: str | None = None,
    column: str | int = "upos",
    tag_map: Mapping[str, str] | FilePath | None = None,
    tagset: Iterable[str] | None = None,
    encoding: str = "utf-8",
    refused: Mapping[str, str] | None = None,
) -> dict[str, Sentences]:
    """As `read_corpus`, with one entry a file: paths in the order given, a folder's files in name order.

    A tag in `refused` is an error at the line where it first stands, with the message given there.
    """
    if format is not None and format not in CORPUS_FORMATS:
        raise TagwrightError(f"unknown corpus format {format!r}. Choose from {', '.join(CORPUS_FORMATS)}.")
    if isinstance(tagset, str):
        raise TypeError("tagset is a collection of tags, not one string")
    column = str(column).lower()
    if column.isdecimal() and int(column) < 2:
        raise TagwrightError(f"column {column} cannot hold the tags: words are in column 1. Choose 2 or more.")
    map_file = None
    if tag_map is not None and not isinstance(tag_map, Mapping):
        map_file, tag_map = os.path.realpath(tag_map), read_tag_map(tag_map, encoding)
    make_pair = PairMaker(tag_map, () if tagset is None else tagset, refused)
    corpus = {}
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            corpus[str(path)] = parse_corpus(read_text(path, encoding), str(path), format, column, make_pair)
            continue
        files = [file for file in _walk(path, ()) if not _is_documentation(file, encoding)]
        files = [file for file in files if map_file is None or os.path.realpath(file) != map_file]
        if not files:
            raise TagwrightError(f"{path}: this folder holds no corpus file. Check the path.")
        for file in files:
            corpus[str(file)] = parse_corpus(read_text(file, encoding), str(file), format, column, make_pair)
    return corpus


def parse_corpus(text: str, name: str, format: str | None, column: str, make_pair: PairMaker) -> Sentences:
    """The sentences of one file's text, which has LF line ends."""
    lines = text.replace("\n\ufeff", "\n").split("\n")
    # Inside a CoNLL-U field or a JSON string, a Unicode line separator is just a character.
    split = cells.split_lines(text) if format not in ("conllu", "jsonl") else lines
    format = format or detect_format(lines if text.lstrip().startswith(("#", "{")) else split, name)
    if format == "conllu":
        return parse_conllu(lines, name, column, make_pair)
    if format == "jsonl":
        return parse_jsonl(lines, name, make_pair)
    if format in SEPARATORS:
        return parse_inline(split, name, SEPARATORS[format], make_pair)
    delimiter = "\t" if format == "tsv" else cells.find_delimiter(cells.sample_lines(split))
    return parse_columns(split, name, delimiter, column, make_pair)


def _walk(folder: Path, parents: tuple[Path, ...]) -> Iterator[Path]:
    """A folder's visible files at any depth. `parents` stops a link that leads back up."""
    real = folder.resolve()
    try:
        entries = [] if real in parents else sorted(folder.iterdir())
    except OSError as error:
        raise TagwrightError(f"{folder}: cannot be read ({error.strerror}). Check its permissions.") from None
    for entry in entries:
        if not _NEVER_CORPUS.fullmatch(entry.name):
            yield from _walk(entry, (*parents, real)) if entry.is_dir() else [entry]


def _is_documentation(file: Path, encoding: str) -> bool:
    """Named like documentation, and not a corpus all the same, as `notice.txt` or `licence.conllu` may be."""
    if not _DOCUMENTATION.fullmatch(file.name):
        return False
    if file.suffix.lower() in (".conllu", ".jsonl", ".pos", ".tsv", ".csv") and file.stem.lower() != "tagset":
        return False
    try:
        sentences = parse_corpus(read_text(file, encoding), str(file), None, "upos", PairMaker())
    except TagwrightError:
        return True
    # Two-word lines of prose, or a list of tags and their meanings, parse too; their "tags" are not tag-like.
    tags = [tag for sentence in sentences for _, tag in sentence]
    return not tags or not (all(map(str.isupper, filter(str.isalpha, tags))) or 2 * len(set(tags)) <= len(tags))
