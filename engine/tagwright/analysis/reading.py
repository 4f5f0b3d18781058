"""Reads what rules are measured on, which is a tagged corpus or untagged text."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tagwright.analysis.evaluation import check_tagset
from tagwright.errors import TagwrightError
from tagwright.formats.corpus import read_corpus
from tagwright.formats.detection import UntaggedError
from tagwright.formats.files import FilePath
from tagwright.formats.inputs import Reader
from tagwright.formats.tagnames import Sentences
from tagwright.tagger import Tagger


def read_sentences(
    paths: FilePath | Iterable[FilePath],
    tagger: Tagger,
    kind: str | None = None,
    *,
    lines: bool = False,
    check_script: bool = True,
    encoding: str = "utf-8",
    **corpus_options: Any,
) -> Sentences:
    """Sentences of (word, tag), where untagged text has the tag "". Other options are those of `read_corpus`.

    `kind` is "corpus", "text" or "tokens". Without it, a file in which no tags are found is running text.
    """
    sentences: Sentences = []
    names = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    for name in names:
        if kind in (None, "corpus"):
            try:
                corpus = read_corpus(name, tagset=tagger.tags, encoding=encoding, **corpus_options)
                # Short lines of plain text can pass for a word and its tag.
                if any(tag for sentence in corpus for _, tag in sentence):
                    check_tagset(tagger, corpus)
                sentences += corpus
                continue
            except TagwrightError as error:
                if kind or not Path(name).exists():
                    raise
                if Path(name).is_dir() or not isinstance(error, UntaggedError):
                    raise TagwrightError(f"{error} For untagged text, add --input text.") from None
        reader = Reader(tagger.tokenizer, tagger.ruleset.script if check_script else None, kind, encoding, lines)
        files = filter(Path.is_file, sorted(Path(name).glob("[!.]*"))) if Path(name).is_dir() else [Path(name)]
        sentences += [[(word, "") for word in words] for file in files for words in reader.sentences(file)]
    if not any(sentences):
        raise TagwrightError(f"{', '.join(names)}: there are no words here to measure on. Check the path.")
    return sentences
