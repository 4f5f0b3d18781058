"""Stand-off labels: tags kept apart from their text, which they point into by line and offsets."""

import hashlib
import re
from pathlib import Path

from tagwright.errors import Place, TagwrightError
from tagwright.formats.files import FilePath, read_text
from tagwright.formats.tagnames import Pair

SPLITS = ("train", "dev", "test")

_CHECKSUM = re.compile(r"^#.*SHA-256.*\b([0-9a-f]{64})\b", re.MULTILINE)
_ROW = re.compile(rf"(\d{{1,9}})\s+(\d{{1,9}})\s+(\d{{1,9}})\s+(\S+)\s+({'|'.join(SPLITS)})")


def read_standoff(labels: FilePath, text: FilePath, split: str | None = None) -> list[list[Pair]]:
    """The labelled lines of `text` as sentences of (word, tag): those of one of `SPLITS`, or all.

    A row of `labels` is a line (from 1), a start and an end (in code points, from 0), a tag and a split. A comment
    gives the SHA-256 of `text`, since offsets into any other version of it would cut the wrong words.
    """
    if split not in (None, *SPLITS):
        raise TagwrightError(f"there is no split {split!r}", f"Choose from {', '.join(SPLITS)}.")
    table, lines = read_text(labels), read_text(text).split("\n")
    checksum = _CHECKSUM.search(table)
    if not checksum:
        raise TagwrightError(
            "no comment gives the text's SHA-256", "Add the line `# SHA-256: ...`.", Place(str(labels))
        )
    if hashlib.sha256(Path(text).read_bytes()).hexdigest() != checksum[1]:
        raise TagwrightError(
            f"this is not the text that {labels} labels, whose SHA-256 is {checksum[1]}",
            "Get that version.",
            Place(str(text)),
        )
    sentences: dict[int, list[tuple[int, str, str]]] = {}
    for number, row in enumerate(map(str.strip, table.split("\n")), 1):
        if not row or row.startswith(("#", "line")):
            continue
        cells = _ROW.fullmatch(row)
        line, start, end = map(int, cells.groups()[:3]) if cells else (0, 0, 0)
        if not (cells and 0 < line <= len(lines) and start < end <= len(lines[line - 1])):
            raise TagwrightError(
                f"{row[:40]!r} labels no word of {text}",
                f"Write its line, start, end, tag and split ({', '.join(SPLITS)}).",
                Place(str(labels), number),
            )
        if split in (None, cells[5]):
            sentences.setdefault(line, []).append((start, lines[line - 1][start:end], cells[4]))
    return [[(word, tag) for _, word, tag in sorted(words)] for words in sentences.values()]
