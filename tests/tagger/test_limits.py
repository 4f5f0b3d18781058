"""The table of caps, and those refusals that tests/rules/test_limits.py does not cover."""

import re
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tagwright import limits

CAPPED = """
import io, resource, sys
from pathlib import Path
import tagwright
from tagwright import limits
from tagwright.streaming import tag_file

class Endless(io.RawIOBase):
    def read(self, size):
        return b"x" * size

tagger = tagwright.train([[("a", "A")]], backend="unigram")
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (400 << 20),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (int(sum(resource.getrusage(resource.RUSAGE_SELF)[:2])) + 30,) * 2)
for call in sys.argv[1:]:
    try:
        eval(call)
        print("accepted")
    except tagwright.TagwrightError as error:
        print(error)
"""
REFUSALS = {
    "tagger.tag(['x' * 50_000_000])": limits.TOKEN_LENGTH,
    "tagger.tag_text('x' * 50_000_000)": limits.TOKEN_LENGTH,
    "tagwright.train([[('x' * 50_000_000, 'A')]])": limits.TOKEN_LENGTH,
    "tag_file(tagger, Endless(), io.BytesIO(), input='text')": limits.TOKEN_LENGTH,
    "tag_file(tagger, Endless(), io.BytesIO(), input='tokens')": limits.TOKEN_LENGTH,
    "tag_file(tagger, Endless(), io.BytesIO(), input='conllu')": limits.TOKEN_LENGTH,
    "tagwright.train([[('a', str(number)) for number in range(200_000)]])": limits.TAGS,
    "tagwright.load('.')": limits.MODEL_BYTES,
}


def test_the_table_has_every_cap_with_its_value():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
    listed = re.findall(r"^\| `(\w+)` \| (\S+) \|", page, re.MULTILINE)
    assert sorted(listed) == sorted((name, f"{value:,}") for name, value in vars(limits).items() if name.isupper())


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with setrlimit")
def test_too_much_is_refused_within_a_memory_and_time_cap(tmp_path):
    model = tmp_path / "lexicons" / "tagger.model"
    model.parent.mkdir()
    with zipfile.ZipFile(model, "w") as archive:
        archive.writestr("header.json", "{}")
    # The zip's directory is made to say that its one member unpacks to more than the cap.
    data = bytearray(model.read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, limits.MODEL_BYTES + 1)
    model.write_bytes(data)

    run = subprocess.run([sys.executable, "-c", CAPPED, *REFUSALS], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for message, cap in zip(run.stdout.splitlines(), REFUSALS.values(), strict=True):
        assert f"{cap:,}" in message
