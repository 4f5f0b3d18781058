"""The output formats, which one a file's name promises, and whether that file is also an input."""

import os
import stat
from typing import IO

from tagwright.errors import Place, TagwrightError
from tagwright.formats.files import FilePath, suffix

OUTPUT_FORMATS = ("slash", "tsv", "conllu", "jsonl")
# `vertical` is written only from vertical input.
ALL_OUTPUT_FORMATS = (*OUTPUT_FORMATS, "vertical")
_OTHER_SUFFIXES = {"conll": "conllu", "ndjson": "jsonl", "vrt": "vertical", "vert": "vertical"}
SUFFIX_FORMATS = {format: format for format in OUTPUT_FORMATS} | _OTHER_SUFFIXES
_NOT_WRITTEN = "bz2 conllup csv cupt doc docx gz htm html json ods odt parquet pdf rtf ssf xls xlsx xml xz zip zst"


def named_format(destination: FilePath | IO[bytes], chosen: str | None) -> str | None:
    """The chosen output format, else the one that the suffix names. A suffix that promises another is refused."""
    ending = suffix(destination)
    named = SUFFIX_FORMATS.get(ending)
    if chosen and (ending in _NOT_WRITTEN.split() or named not in (None, chosen)):
        fitting = next(key for key, format in SUFFIX_FORMATS.items() if format == chosen)
        raise TagwrightError(
            f"the output is {chosen}, not .{ending}", f"End the name in .{fitting}.", Place(str(destination))
        )
    if ending in _NOT_WRITTEN.split():
        raise TagwrightError(
            f".{ending} files are not written",
            "End the name in .tsv, which spreadsheets open, or in .conllu, .jsonl or .txt.",
            Place(str(destination)),
        )
    return chosen or named


def same_file(one: FilePath | IO[bytes], other: FilePath | IO[bytes]) -> bool:
    """Are these one regular file, by whatever link or open stream they are reached?"""
    try:
        first, second = (os.stat(x if isinstance(x, str | os.PathLike) else x.fileno()) for x in (one, other))  # noqa: PTH116
    except (OSError, AttributeError):
        return False
    return stat.S_ISREG(first.st_mode) and os.path.samestat(first, second)
