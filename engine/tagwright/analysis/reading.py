"""Reads what rules are measured on, which is a tagged corpus or untagged text."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tagwright.analysis.gold import gold_document
from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.formats.corpus import read_document
from tagwright.formats.detection import UntaggedError
from tagwright.formats.files import FilePath
from tagwright.formats.inputs import Reader
from tagwright.tagger import Tagger


def read_tagged_or_not(
    paths: FilePath | Iterable[FilePath],
    tagger: Tagger,
    kind: str | None = None,
    *,
    lines: bool = False,
    check_script: bool = True,
    encoding: str = "utf-8",
    **corpus_options: Any,
) -> Document:
    """Untagged text is given in the forms that the tagger looks up. Other options are those of `read_corpus`.

    `kind` is "corpus", "text" or "tokens". Without it, a file in which no tags are found is running text.
    """
    parts = []
    names = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    for name in names:
        if kind in (None, "corpus"):
            try:
                corpus = read_document(name, encoding=encoding, tagset=tagger.tags, **corpus_options)
                # Short lines of plain text can pass for a word and its tag, which this checks.
                parts.append(gold_document(corpus, tagger))
                continue
            except TagwrightError as error:
                if kind or not Path(name).exists():
                    raise
                if Path(name).is_dir() or not isinstance(error, UntaggedError):
                    error.option = f"{error.option} For untagged text, add --input text.".lstrip()
                    raise
        reader = Reader(tagger.tokenizer, tagger.ruleset.script, kind, encoding, lines, check_script)
        files = filter(Path.is_file, sorted(Path(name).glob("[!.]*"))) if Path(name).is_dir() else [Path(name)]
        parts += [Document(forms, forms) for forms in map(reader.sentences, files)]
    if not (document := Document.join(parts)).size:
        raise TagwrightError("there are no words here to measure on", "Check the path.", Place(", ".join(names)))
    return document
