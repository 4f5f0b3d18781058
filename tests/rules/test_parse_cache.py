import gzip
import os
import subprocess
import sys

import pytest

from tagwright.rules.reading import notation

RULE = "context: ['unknown -> NN / DT _']"


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache with XDG_CACHE_HOME")
def test_lark_is_imported_only_for_a_new_rule(make_layer, tmp_path):
    script = (
        "import sys; from pathlib import Path; from tagwright.rules import ruleset; file = Path(sys.argv[1]);"
        "from tagwright.rules.reading import loader;"
        "rules = loader.load_rules([ruleset.Layer(file.parent, (file,))]);"
        "print(rules.rules[0].says, 'lark' in sys.modules)"
    )
    command = [sys.executable, "-c", script, make_layer(RULE).files[0]]
    environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path)}
    runs = [subprocess.check_output(command, env=environment, text=True) for _ in range(2)]
    assert runs == ["unknown -> NN / DT _ True\n", "unknown -> NN / DT _ False\n"]


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:30], lambda data: b"[1]", lambda data: data[:30] + bytes([data[30] ^ 1]) + data[31:]],
)
def test_a_damaged_cache_is_harmless_and_mended(load, cache_folder, damage):
    expected = load(RULE).rules[0].context
    (file,) = cache_folder.iterdir()
    whole = file.read_bytes()
    assert damage(whole) != whole
    file.write_bytes(damage(whole))
    assert load(RULE).rules[0].context == expected
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_harmless(load, cache_folder):
    cache_folder.write_text("a file, not a folder")
    assert load(RULE).rules[0].tags == ("NN",)


def test_the_cache_starts_afresh_when_full(load, cache_folder, monkeypatch):
    monkeypatch.setattr(notation, "_MOST_CACHED", 5)
    for number in range(20):
        load(f"context: ['unknown -> NN / \"w{number}\" _']")
    (file,) = cache_folder.iterdir()
    text = gzip.decompress(file.read_bytes()).decode()
    assert "w19" in text and "w0" not in text
