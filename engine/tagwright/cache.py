"""The cache folder: what is slow to work out is kept there, and mapped into memory when it is wanted again.

An entry is one file: a checksum, a pickle, and the pickle's arrays as they lie in memory. Processes that map the same
entry share its pages. A damaged, missing or unwritable cache only costs time.
"""

import hashlib
import mmap
import os
import pickle
import struct
import sys
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

# Beyond these, the entries of a kind that were used longest ago are removed.
_MOST_ENTRIES, _MOST_BYTES = 200, 1_000_000_000
# The checksum of all that follows it, and the number of parts; then the size of each. Parts start on a cache line.
_CHECKSUM, _NUMBER = struct.Struct("<I"), struct.Struct("<Q")
_ALIGNMENT = 64


def digest(*ingredients: object) -> str:
    return hashlib.sha256(repr(ingredients).encode(errors="surrogatepass")).hexdigest()[:24]


def fingerprint(path: Path) -> str:
    """Of a file's content, since an edit need not change its size or time. What cannot be read has its error's."""
    try:
        if not path.is_file():
            return f"no file, but something else: {os.path.lexists(path)}"
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        return str(error)


@cache
def engine_version() -> str:
    """Changes with any file of the engine, so that no entry outlives the code that made it."""
    files = sorted(os.path.join(folder, name) for folder, _, names in os.walk(Path(__file__).parent) for name in names)  # noqa: PTH118
    sources = [(name, os.stat(name)) for name in files if name.endswith((".py", ".lark"))]  # noqa: PTH116
    return digest(sys.version, [(name, status.st_mtime_ns, status.st_size) for name, status in sources])


class Entry:
    """The place of one value. Its `key` must tell it from every other of its `kind`."""

    def __init__(self, kind: str, *key: object) -> None:
        root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("tagwright")
        self.name = digest(*key)
        self._path = Path(root, kind, self.name).absolute()

    def read(self) -> Any:
        """The value, with read-only arrays; or None."""
        try:
            with self._path.open("rb") as file:
                content = memoryview(mapped := mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        except (OSError, ValueError):
            return None
        # Kernels trust every index, and machine code is run as it is, so no byte may differ.
        if content[: _CHECKSUM.size] != _CHECKSUM.pack(zlib.crc32(content[_CHECKSUM.size :], self._seed)):
            return None
        if hasattr(mmap, "MADV_DONTNEED"):  # Most pages were read only for the checksum.
            mapped.madvise(mmap.MADV_DONTNEED)
        with suppress(OSError):
            os.utime(self._path)
        (count,), parts = _NUMBER.unpack_from(content, _CHECKSUM.size), []
        end = _CHECKSUM.size + _NUMBER.size * (1 + count)
        for (size,) in _NUMBER.iter_unpack(content[_CHECKSUM.size + _NUMBER.size : end]):
            start = end + -end % _ALIGNMENT
            parts.append(content[start : (end := start + size)])
        return pickle.loads(parts[0], buffers=parts[1:])

    def write(self, value: object) -> bool:
        """Whole or not at all. Returns whether it was kept."""
        arrays: list[pickle.PickleBuffer] = []
        parts = [memoryview(pickle.dumps(value, 5, buffer_callback=arrays.append)), *(each.raw() for each in arrays)]
        pieces: list[bytes | memoryview] = [b"".join(map(_NUMBER.pack, [len(parts), *map(len, parts)]))]
        end, checksum = _CHECKSUM.size + len(pieces[0]), self._seed
        for part in parts:
            pieces += [bytes(-end % _ALIGNMENT), part]
            end += -end % _ALIGNMENT + len(part)
        for piece in pieces:
            checksum = zlib.crc32(piece, checksum)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._path.parent) as folder:
                with (draft := Path(folder, "draft")).open("wb") as file:
                    file.writelines([_CHECKSUM.pack(checksum), *pieces])
                draft.replace(self._path)
        except OSError:
            return False
        with suppress(OSError):  # Another process may be removing the same files.
            self._make_room()
        return True

    def can_be_written(self) -> bool:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._path.parent).close()
        except OSError:
            return False
        return True

    @property
    def _seed(self) -> int:
        """A whole entry under another's name is damage too."""
        return zlib.crc32(self.name.encode())

    def _make_room(self) -> None:
        files = [(file.stat(), file) for file in self._path.parent.iterdir() if file.is_file()]
        total = 0
        for number, (status, file) in enumerate(sorted(files, key=lambda pair: -pair[0].st_mtime_ns)):
            total += status.st_size
            if number >= _MOST_ENTRIES or (number and total > _MOST_BYTES):
                file.unlink()
