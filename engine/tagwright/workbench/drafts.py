"""A file open in the editor: its bytes on disk, its text with LF line ends, and the way back."""

import codecs
import io
import re
from collections import Counter
from difflib import SequenceMatcher, unified_diff
from pathlib import Path

from tagwright.errors import Place, TagwrightError
from tagwright.formats.corpus import parse_corpus
from tagwright.formats.files import atomic_writer, stream_text, unify_line_ends
from tagwright.formats.tagnames import PairMaker

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")


def decode(content: bytes, name: str) -> str:
    """The text with its own line ends."""
    try:
        return "".join(stream_text(io.BytesIO(content), name=name))
    except TagwrightError as error:
        # Leaves out the advice about a command's option, which the page lacks.
        raise TagwrightError(error.fault, error.advice, error.place) from None


def running_text(name: str, text: str) -> str:
    """Of a CoNLL-U file, the text that it annotates."""
    if not name.lower().endswith(".conllu"):
        return text
    corpus = parse_corpus(unify_line_ends(text), name, "conllu", "upos", PairMaker())
    return corpus.running_text or "\n\n".join(map(" ".join, corpus.words))


def _bytes_on_disk(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise TagwrightError(f"cannot be read ({error.strerror})", "Check its permissions.", Place(str(path))) from None


class Draft:
    """`text` is what the editor holds, and `saved_text` what the file held when last read or written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._content = _bytes_on_disk(path)
        self.text = self.saved_text = unify_line_ends(self._as_written(self._content))

    def _as_written(self, content: bytes | None) -> str:
        return decode(content or b"", str(self.path))

    @property
    def edited(self) -> bool:
        return self.text != self.saved_text

    def changed_on_disk(self) -> bool:
        return _bytes_on_disk(self.path) != self._content

    def changes_on_disk(self) -> list[str]:
        """What someone else did to the file, as the lines of a diff."""
        now = unify_line_ends(self._as_written(_bytes_on_disk(self.path)))
        return list(unified_diff(self.saved_text.split("\n"), now.split("\n"), lineterm="", n=1))[2:]

    def encoded(self) -> bytes:
        """The text in the file's own encoding. Untouched lines keep their ends, and new ones take the commonest."""
        old_ends = _LINE_END.findall(self._as_written(self._content))
        old, (*lines, last) = self.saved_text.split("\n")[:-1], self.text.split("\n")
        ends = [Counter(old_ends or ["\n"]).most_common(1)[0][0]] * len(lines)
        if len(set(old_ends)) > 1:
            for source, target, size in SequenceMatcher(None, old, lines).get_matching_blocks():
                ends[target : target + size] = old_ends[source : source + size]
        mark = next((mark for mark in _MARKS if (self._content or b"").startswith(mark)), b"")
        return mark + ("".join(map(str.__add__, lines, ends)) + last).encode(_MARKS.get(mark, "utf-8"))

    def save(self) -> None:
        content = self.encoded()
        with atomic_writer(self.path) as file:
            file.write(content)
        self._content, self.saved_text = content, self.text
