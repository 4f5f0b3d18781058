"""Where a kernel's machine code is kept. Numba trusts whatever it finds there, so it is checked first."""

import hashlib
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numba
import platformdirs


def _ingredients(function: Any, seen: set[Any]) -> Iterator[object]:
    """The code and constants of a kernel and of all that it calls. Numba notices changes to one file only."""
    code = function.__code__
    yield code.co_code, code.co_consts, code.co_names, function.__defaults__
    for value in map(function.__globals__.get, code.co_names):
        if hasattr(value, "py_func") and value not in seen:
            seen.add(value)
            yield from _ingredients(value.py_func, seen)
        elif not callable(value):
            yield value


class KernelCache:
    """A folder of its own for one kernel. It is `usable` if it is whole, or has been emptied and can be written."""

    def __init__(self, function: Any, signature: tuple[Any, ...]) -> None:
        versions = sys.version, numba.__version__, function.__code__.co_filename
        name = hashlib.sha256(repr((versions, signature, *_ingredients(function, set()))).encode()).hexdigest()[:16]
        root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("tagwright")
        self.folder = Path(root, "kernels", f"{function.__name__}-{name}")
        self._seal = self.folder / "checksum"
        try:
            if self.folder.exists() and not (self._seal.exists() and self._seal.read_bytes() == self._checksum()):
                shutil.rmtree(self.folder)
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
            self.usable = True
        except OSError:
            self.usable = False

    def _checksum(self) -> bytes:
        return b"%08x" % zlib.crc32(b"".join(path.read_bytes() for path in sorted(self.folder.glob("*/*.nb?"))))

    def seal(self) -> None:
        """Vouch for what Numba has just written."""
        if self.usable:
            self._seal.write_bytes(self._checksum())
