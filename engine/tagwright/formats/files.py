"""Bytes to text on the way in, and all-or-nothing writing on the way out."""

import codecs
import gzip
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from typing import IO, BinaryIO, cast

import webencodings

from tagwright.errors import Place, TagwrightError
from tagwright.formats.workbook import sheet_text

FilePath = str | os.PathLike[str]

_CHUNK_BYTES = 1 << 18
# What UTF-16 looks like when it is read a byte at a time: NULs, or every other character the same control character.
_WIDE_TEXT = re.compile(r"(?=.*[\x01-\x08\x0e-\x1a]).([\x01-\x09\x0e-\x1f])(?:.\1)+", re.DOTALL)
# How files that are not plain text begin.
_SIGNATURES = {
    b"%PDF-": "a PDF file",
    b"{\\rtf": "an RTF document",
    b"PK\x03\x04": "a zip archive, such as a Word document (.docx) or a spreadsheet (.xlsx, .ods)",
    b"\xd0\xcf\x11\xe0": "an old Word or Excel file (.doc, .xls)",
    b"\x1f\x8b": "gzip data, which is unpacked only from a file named .gz",
}


def suffix(source: FilePath | IO[bytes]) -> str:
    """In lower case, and without the dot. A stream has none."""
    return PurePath(source).suffix.lower()[1:] if isinstance(source, str | os.PathLike) else ""


def real_path(path: FilePath) -> Path:
    """As `Path.resolve`, which before Python 3.13 raises on a circle of links."""
    return Path(os.path.realpath(path))


def read_text(path: FilePath, encoding: str = "utf-8") -> str:
    """A whole file, with every line end made LF."""
    return unify_line_ends("".join(stream_text(path, encoding)))


def read_table_text(path: FilePath, encoding: str = "utf-8") -> str:
    """As `read_text`, but an Excel workbook gives its first sheet as tab-separated text."""
    return sheet_text(path) if suffix(path) == "xlsx" else read_text(path, encoding)


def unify_line_ends(text: str) -> str:
    # CR CR LF is what Python's csv module leaves on Windows: one line end, not a blank line.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def stream_text(
    source: FilePath | IO[bytes],
    encoding: str = "utf-8",
    name: str | None = None,
    progress: Callable[[int], None] = lambda size: None,
) -> Iterator[str]:
    """Bounded chunks of a file or binary stream, as they arrive. A byte-order mark overrides `encoding`."""
    codec = _codec(encoding)
    if name is None:
        name = os.fspath(source) if isinstance(source, str | os.PathLike) else "<input>"
    line, last = 1, ""
    try:
        with ExitStack() as stack:
            if isinstance(source, str | os.PathLike):
                opened = gzip.open(source) if suffix(source) == "gz" else Path(source).open("rb")  # noqa: SIM115
                source = stack.enter_context(cast(IO[bytes], opened))
            chunks, _ = webencodings.iter_decode(_read_bytes(source, name, progress), codec, errors="strict")
            for chunk in chunks:
                if "\0" in chunk or (not last and _WIDE_TEXT.fullmatch(chunk[:200])):
                    line += count_line_ends(last, chunk[: max(chunk.find("\0"), 0)])
                    raise _wrong_encoding(f"control characters show that this is not {encoding} text", name, line)
                line, last = line + count_line_ends(last, chunk), chunk[-1]
                yield chunk
    except UnicodeDecodeError as error:
        line += count_line_ends(last, error.object[: error.start].decode(error.encoding, "replace"))
        raise _wrong_encoding(f"byte 0x{error.object[error.start]:02X} is not valid {encoding}", name, line) from None
    except UnicodeError:
        raise _wrong_encoding(f"this is not {encoding} text", name) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise TagwrightError(
            f"cannot be unpacked ({error})", "Get a whole copy, or correct its name.", Place(name)
        ) from None
    except OSError as error:
        raise TagwrightError(f"cannot be read ({error.strerror or error})", "Check the path.", Place(name)) from None


def _wrong_encoding(fault: str, name: str, line: int = 0) -> TagwrightError:
    option = "Or name its encoding with --encoding (such as windows-1252 or utf-16le)."
    return TagwrightError(fault, "Save it as plain text in UTF-8.", Place(name, line), option)


def _codec(label: str) -> object:
    """The encoding that the web or Python knows by this name."""
    try:
        if not (known := webencodings.lookup(label)):
            "a".encode(label)  # Fails for codecs that are not for text, such as hex.
        return known or webencodings.Encoding(label, codecs.lookup(label))
    except (LookupError, ValueError):
        raise TagwrightError(f"unknown encoding {label!r}", "Try utf-8, utf-16le, windows-1252 or latin-1.") from None


def _read_bytes(stream: IO[bytes], name: str, progress: Callable[[int], None]) -> Iterator[bytes]:
    read = getattr(stream, "read1", stream.read)
    data = read(_CHUNK_BYTES)
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise TagwrightError(f"this is {kind}", "Save its content as plain text in UTF-8.", Place(name))
    while data:
        progress(len(data))
        yield data
        data = read(_CHUNK_BYTES)


def count_line_ends(before: str, text: str) -> int:
    """How many lines end in `text`. `before` is the character in front of it, which may be half a CR LF."""
    count = text.count("\n") - (before == "\r" and text.startswith("\n"))
    return count + text.count("\r") - text.count("\r\n") if "\r" in text else count


@contextmanager
def atomic_writer(path: FilePath) -> Iterator[BinaryIO]:
    """A binary stream whose bytes replace `path` when the block ends. After any failure the old file is whole."""
    try:
        with _replacement(Path(path)) as stream:
            yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise TagwrightError(
            f"cannot be written ({error.strerror or error})",
            "Check that its folder exists, that you may write there and that the disk has room.",
            Place(os.fspath(path)),
        ) from None


@contextmanager
def _replacement(path: Path) -> Iterator[BinaryIO]:
    mode = path.stat().st_mode if path.exists() else None
    # Devices and pipes cannot be replaced, nor can the file that a shell has opened as /dev/stdout.
    if mode is not None and (not stat.S_ISREG(mode) or str(path).startswith(("/dev/std", "/dev/fd/", "/proc/"))):
        with path.open("ab") as stream:
            yield stream
        return
    target = real_path(path)
    if mode is not None:
        target.open("ab").close()  # Renaming would get round a file's write protection.
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if mode is not None:
                draft.chmod(stat.S_IMODE(mode))
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
