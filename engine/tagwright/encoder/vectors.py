"""Each word's vector, from a bounded cache on disk, so that folds, rule edits and later runs do not encode again."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
import platformdirs

from tagwright.arrays import Array
from tagwright.encoder.source import Source, require_extra
from tagwright.encoder.stored import Head
from tagwright.errors import TagwrightError
from tagwright.sentences import Sentences, batches

# The number goes up whenever `Network.encode` changes what it gives.
_FILE = "sentences-1.sqlite"
_MEGABYTES = "2000"


def word_vectors(source: Source, sentences: Sentences, advance: Callable[[float], None] = lambda share: None) -> Array:
    """[words, width], all sentences in a row. `advance` is told each share that is done."""
    total, done = sum(map(len, sentences)), 0
    vectors = np.empty((0, 0), np.float16)
    for batch in batches([sentence for sentence in sentences if sentence]):
        part = _batch_vectors(source, batch)
        vectors = vectors if done else np.empty((total, part.shape[1]), np.float16)
        vectors[done : done + len(part)] = part
        done += len(part)
        advance(len(part) / total)
    return vectors


def head_scores(source: Source, head: Head, sentences: Sentences) -> Array:
    """[words, labels], all sentences in a row."""
    parts = [head.scores(_batch_vectors(source, batch)) for batch in batches(list(filter(None, sentences)))]
    return np.concatenate(parts) if parts else np.empty((0, len(head.labels)), np.float32)


def _batch_vectors(source: Source, sentences: Sentences) -> Array:
    keys = [hashlib.sha256(json.dumps([source.revision, *words]).encode()).digest() for words in sentences]
    found: dict[bytes, bytes] = {}
    with _cache() as cache:
        for key in keys:
            found.update(cache.execute("SELECT key, vectors FROM sentences WHERE key = ?", (key,)))
    if missing := {key: words for key, words in zip(keys, sentences, strict=True) if key not in found}:
        encoded = _encode(source, list(missing.values()))
        parts = np.split(encoded, np.cumsum(list(map(len, missing.values())))[:-1])
        new = {key: part.tobytes() for key, part in zip(missing, parts, strict=True)}
        found |= new
        with _cache() as cache:
            cache.executemany("INSERT OR IGNORE INTO sentences VALUES (?, ?)", new.items())
            _drop_oldest(cache)
    return np.frombuffer(b"".join(map(found.__getitem__, keys)), np.float16).reshape(sum(map(len, sentences)), -1)


def _encode(source: Source, sentences: Sequence[Sequence[str]]) -> Array:
    require_extra()
    from tagwright.encoder.network import network_of

    return network_of(source).encode(sentences)


def _most_bytes() -> int:
    if not (megabytes := os.environ.get("TAGWRIGHT_ENCODER_CACHE_MB") or _MEGABYTES).isdecimal():
        raise TagwrightError(f"TAGWRIGHT_ENCODER_CACHE_MB is {megabytes!r}", "Set it to a whole number of megabytes.")
    return int(megabytes) * 10**6


def _drop_oldest(cache: sqlite3.Connection) -> None:
    used = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"  # noqa: E501
    oldest = "DELETE FROM sentences WHERE rowid = (SELECT min(rowid) FROM sentences)"
    while cache.execute(used).fetchone()[0] > _most_bytes() and cache.execute(oldest).rowcount:
        pass


@contextmanager
def _cache() -> Iterator[sqlite3.Connection]:
    """A connection of the caller's own. A cache that is off, unwritable or damaged only costs time."""
    path = Path(os.environ.get("TAGWRIGHT_ENCODER_CACHE") or platformdirs.user_cache_path("tagwright"), _FILE)
    try:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = _open(path if _most_bytes() else ":memory:")
        except (OSError, sqlite3.OperationalError):
            connection = _open(":memory:")
        except sqlite3.DatabaseError:
            _discard(path)
            connection = _open(":memory:")
        with closing(connection), connection:
            yield connection
    except sqlite3.OperationalError:  # The disk is full, or another process holds the file for long.
        pass
    except sqlite3.DatabaseError:
        _discard(path)


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _open(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path)
    try:
        connection.execute("CREATE TABLE IF NOT EXISTS sentences (key BLOB PRIMARY KEY, vectors BLOB)")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
