"""A pack's tables come from the cache, and yet always say what its files say now."""

import os
import pickle
import shutil
import subprocess
import sys

import pytest

import tagwright
from tagwright import cache
from tagwright.packs.folder import Pack

WORDS = ["the", "zorbic", "Goat", "sleeps"]


@pytest.fixture
def pack(taught, tmp_path):
    return shutil.copytree(taught, tmp_path / "pack")


def tag_of(pack, **settings):
    return tagwright.load(pack, **settings).tag(WORDS)[1][1]


def test_a_second_load_reads_no_model_and_gives_the_same(pack, monkeypatch):
    first = tagwright.load(pack)
    monkeypatch.setattr(Pack, "model", None)
    second = tagwright.load(pack)
    assert second.explain(WORDS)[1].tag == first.explain(WORDS)[1].tag
    assert second.probabilities([WORDS]) == first.reloaded().probabilities([WORDS])


def test_a_cached_pack_needs_neither_yaml_nor_lark_nor_numba(pack):
    tag_of(pack)
    program = "import sys, tagwright; tagwright.load(sys.argv[1]).tag(['a']); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program, pack], text=True).split()
    assert "tagwright.tagger" in imported
    assert {"yaml", "lark", "numba"}.isdisjoint(imported)


def test_an_edit_shows_though_the_file_keeps_its_size_and_time(pack, write):
    path = write("pack/rules/a.yaml", "words: {zorbic: NOUN}")
    assert tag_of(pack) == "NOUN"
    before = path.stat()
    path.write_text("words: {zorbic: VERB}")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert tag_of(pack) == "VERB"


def test_an_edited_pack_gets_its_rows_back_when_it_is_left_alone(pack, write):
    def has_rows():
        return tagwright.load(pack, warm=False)._tables.known is not None

    write("pack/rules/a.yaml", "words: {zorbic: NOUN}")
    assert has_rows()
    write("pack/rules/a.yaml", "words: {zorbic: VERB}")
    assert [has_rows(), has_rows(), has_rows()] == [False, True, True]


def test_a_file_that_is_added_or_removed_shows(pack, write):
    before = tag_of(pack)
    path = write("pack/rules/overrides/a.yaml", "words: {zorbic: INTJ}")
    assert tag_of(pack) == "INTJ" != before
    path.unlink()
    assert tag_of(pack) == before


def test_an_included_file_shows_and_so_does_one_that_comes_to_hide_it(pack, write):
    write("pack/rules/a.yaml", "include: [more/b.yaml]")
    write("pack/rules/more/b.yaml", "include: [common/numbers.yaml]\nwords: {zorbic: NOUN}")
    assert tag_of(pack) == "NOUN"
    write("pack/rules/more/b.yaml", "include: [common/numbers.yaml]")
    assert tag_of(pack) != "INTJ"
    write("pack/rules/more/common/numbers.yaml", "words: {zorbic: INTJ}")
    assert tag_of(pack) == "INTJ"


def test_a_mistake_is_reported_every_time(pack, write):
    tag_of(pack)
    write("pack/rules/a.yaml", "words: [")
    for _ in range(2):
        with pytest.raises(tagwright.TagwrightError, match=r"a\.yaml"):
            tag_of(pack)


def test_a_new_model_shows(pack, farm):
    tag_of(pack)
    tagwright.train([*farm, *[[("zorbic", "INTJ")]] * 9], rules=pack).save(pack, replace=True)
    assert tag_of(pack) == "INTJ"


def test_packs_of_one_name_in_two_folders_are_told_apart(tmp_path, write, monkeypatch):
    for folder, tag in [("one", "NOUN"), ("two", "VERB"), ("one", "NOUN")]:
        write(f"{folder}/mine/rules/a.yaml", f"words: {{zorbic: {tag}}}")
        monkeypatch.chdir(tmp_path / folder)
        assert tag_of("mine") == tag


def test_a_pickled_tagger_keeps_its_rules_when_the_cache_moves_on(pack, write):
    write("pack/rules/a.yaml", "words: {zorbic: NOUN}")
    pickled = pickle.dumps(tagwright.load(pack, threads=1))
    assert pickle.loads(pickled)._tables.known, "it shares the cached rows"
    write("pack/rules/a.yaml", "words: {zorbic: VERB}")
    assert tag_of(pack) == "VERB"
    assert (pickle.loads(pickled).tag(WORDS)[1][1], pickle.loads(pickled).threads) == ("NOUN", 1)


@pytest.mark.parametrize("share", [0, 0.001, 0.5, 0.999])
@pytest.mark.parametrize("cut", [False, True], ids=["a bit flipped", "cut"])
def test_a_damaged_entry_only_costs_time(pack, share, cut):
    tagger = tagwright.load(pack)
    wanted, entry = tagger.probabilities([WORDS]), tagger._tables.entry
    content = bytearray(entry._path.read_bytes())
    content[at := int(share * len(content))] ^= 1
    entry._path.unlink()
    entry._path.write_bytes(content[:at] if cut else content)
    assert entry.read() is None
    assert tagwright.load(pack).probabilities([WORDS]) == wanted
    assert entry.read() is not None


def test_the_entries_used_longest_ago_make_room(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "_MOST_ENTRIES", 2)
    first, second, third = (cache.Entry("things", number) for number in range(3))
    for age, entry in enumerate([first, second], 1):
        entry.write("kept")
        os.utime(entry._path, (age, age))
    first.read()
    third.write("kept")
    assert [entry.read() for entry in (first, second, third)] == ["kept", None, "kept"]
