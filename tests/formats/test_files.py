import errno
import io
import os
import stat
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tagwright.errors import TagwrightError
from tagwright.formats.files import atomic_writer, read_text, stream_text

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


class Trickle(io.BytesIO):
    """A pipe that has only a few bytes ready at a time."""

    def __init__(self, data, size):
        super().__init__(data)
        self.size = size

    def read1(self, _):
        return super().read1(self.size)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_line_ends_and_byte_order_marks(tmp_path, line_end, encoding):
    (tmp_path / "a").write_bytes(f"बकरी{line_end}goat{line_end}".encode(encoding))
    assert read_text(tmp_path / "a") == "बकरी\ngoat\n"


@given(st.text("aé ब😀\r\n"), st.integers(1, 9), st.sampled_from(["utf-8", "utf-16"]))
def test_a_stream_keeps_every_character(text, size, encoding):
    assert "".join(stream_text(Trickle(text.encode(encoding), size))) == text


def test_a_stream_yields_before_the_input_ends():
    stream = Trickle(b"goat\nyak\n", 5)
    assert next(stream_text(stream)) == "goat\n"
    assert stream.tell() == 5


@pytest.mark.parametrize("size", [1, 2, 3, 100])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_bad_byte_is_placed(size, line_end):
    with pytest.raises(TagwrightError, match=r"in\.txt:3: byte 0xE9 .*--encoding"):
        list(stream_text(Trickle(line_end.join([b"one", b"two", b"caf\xe9 x"]), size), name="in.txt"))


@pytest.mark.parametrize("text", ["goat sleeps", "बकरी", "बकरी सोती\n"])
def test_utf16_without_a_mark_needs_its_name(tmp_path, text):
    (tmp_path / "a").write_bytes(text.encode("utf-16-le"))
    with pytest.raises(TagwrightError, match="--encoding"):
        read_text(tmp_path / "a")
    assert read_text(tmp_path / "a", "utf-16le") == text


def test_unreadable_sources(tmp_path):
    for path in (tmp_path / "missing", tmp_path):
        with pytest.raises(TagwrightError, match="cannot be read"):
            read_text(path)
    with pytest.raises(TagwrightError, match="unknown encoding"):
        read_text(tmp_path, "klingon")


@pytest.mark.parametrize(
    ("fault", "raised"), [(OSError(errno.ENOSPC, "No space"), TagwrightError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_failed_write_leaves_the_old_file(tmp_path, fault, raised):
    path = tmp_path / "out"
    path.write_bytes(b"old")
    with pytest.raises(raised), atomic_writer(path) as stream:
        stream.write(b"new")
        stream.flush()
        assert path.read_bytes() == b"old"
        raise fault
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_unwritable_places(tmp_path):
    for path in (tmp_path / "missing" / "out", tmp_path):
        with pytest.raises(TagwrightError, match="cannot be written"), atomic_writer(path):
            pass


def test_the_output_may_be_the_input(tmp_path):
    path = tmp_path / "both"
    path.write_bytes(b"goat" * 200_000)
    with atomic_writer(path) as stream:
        stream.writelines(chunk.upper().encode() for chunk in stream_text(path))
    assert path.read_bytes() == b"GOAT" * 200_000


@posix
def test_modes_and_links_survive(tmp_path):
    real, link, new, plain = (tmp_path / name for name in ("real", "link", "new", "plain"))
    real.touch()
    real.chmod(0o640)
    link.symlink_to(real)
    plain.touch()
    for path in (link, new):
        with atomic_writer(path) as stream:
            stream.write(b"new")
    assert link.is_symlink() and real.read_bytes() == b"new"
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    assert new.stat().st_mode == plain.stat().st_mode


@posix
def test_a_named_pipe_is_written_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    with atomic_writer(pipe) as stream:
        stream.write(b"goat")
    assert os.read(reader, 9) == b"goat" and pipe.is_fifo()
    os.close(reader)


@posix
def test_standard_output_appended_to_a_file(tmp_path):
    log = tmp_path / "log"
    log.write_bytes(b"old ")
    code = "from tagwright.formats.files import *\nwith atomic_writer('/dev/stdout') as out: out.write(b'new')"
    with log.open("ab") as stream:
        subprocess.run([sys.executable, "-c", code], stdout=stream, check=True)
    assert log.read_bytes() == b"old new"
