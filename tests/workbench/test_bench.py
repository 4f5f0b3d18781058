"""Editing and saving, without the page."""

import codecs

import pytest

import tagwright
from tagwright import TagwrightError, locations
from tagwright.packs.folder import find_pack
from tagwright.workbench.bench import Bench
from tagwright.workbench.drafts import Draft
from tagwright.workbench.working_pack import Conflict, WorkingPack


def open_bench(pack, home):
    return Bench(WorkingPack(find_pack(pack), home))


def append(bench, path, text):
    draft = bench.working.open(path)
    bench.working.edit(draft, draft.text + text)
    bench.update(bench.working.edits())


def tags(bench):
    return [token.tag for sentence in bench.tagged.sentences for token in sentence]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_saving_keeps_line_ends_and_encoding(tmp_path, end, mark, encoding):
    path = tmp_path / "a.yaml"
    path.write_bytes(mark + f"# झील{end}{end}words:{end}".encode(encoding))
    draft = Draft(path)
    assert draft.text == "# झील\n\nwords:\n"
    draft.text += "  🐐: NOUN\n"
    draft.save()
    assert path.read_bytes() == mark + f"# झील{end}{end}words:{end}  🐐: NOUN{end}".encode(encoding)
    assert not draft.edited and not draft.changed_on_disk()


def test_untouched_lines_keep_mixed_ends(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes(b"a\r\nb\nc\r\nd")
    draft = Draft(path)
    draft.text = "new\n" + draft.text
    assert draft.encoded() == b"new\r\na\r\nb\nc\r\nd"


@pytest.mark.parametrize("change", [lambda path: path.write_text("# theirs\n"), lambda path: path.unlink()])
def test_one_conflict_stops_every_write(pack, rule_file, tmp_path, change):
    other = rule_file.with_name("other.yaml")
    other.write_text("# other\n")
    bench, before = open_bench(pack, tmp_path), rule_file.read_bytes()
    append(bench, rule_file, "# mine\n")
    append(bench, other, "# mine\n")
    change(other)
    with pytest.raises(Conflict, match=r"other\.yaml changed on disk"):
        bench.working.save()
    assert rule_file.read_bytes() == before
    assert set(bench.working.edits()) == {rule_file, other}


def test_typing_in_a_stale_editor_is_kept_and_conflicts(pack, rule_file, tmp_path):
    working = WorkingPack(find_pack(pack), tmp_path)
    stale = working.open(rule_file)
    rule_file.write_text("# theirs\n")
    assert working.open(rule_file).text == "# theirs\n"
    working.edit(stale, "# mine\n")
    assert working.edits() == {rule_file: "# mine\n"}
    with pytest.raises(Conflict):
        working.save()


def test_nothing_outside_the_pack_is_opened_or_written(pack, rule_file, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_bytes(rule_file.read_bytes())
    bench = open_bench(pack, tmp_path)
    append(bench, rule_file, "# mine\n")
    rule_file.unlink()
    rule_file.symlink_to(outside)
    with pytest.raises(TagwrightError, match="nothing was saved"):
        bench.working.save()
    with pytest.raises(TagwrightError, match="leads out of the pack"):
        bench.working.open(outside)
    assert "mine" not in outside.read_text()


def test_a_runaway_pattern_leaves_the_last_good_rules(pack, rule_file, tmp_path):
    bench = open_bench(pack, tmp_path)
    bench.text = "yakish " + "a" * 60 + "bc"
    append(bench, rule_file, "patterns:\n  - {match: '(a|aa)+(?<=c)bc', tag: X}\n")
    [problem] = bench.problems
    assert (problem.place.file, problem.place.line) == (str(pack / "rules" / "farm.yaml"), 8)
    assert "takes too long" in problem.message
    assert tags(bench)[0] == "ADJ"


def test_a_fault_in_the_text_is_not_blamed_on_the_rules(pack, tmp_path):
    bench = open_bench(pack, tmp_path)
    bench.text = "a" * 20_000
    bench.update({})
    assert bench.tagged.refusal and not bench.problems


def test_an_empty_pack_gets_its_first_file(tmp_path):
    (tmp_path / "lexicons").mkdir()
    bench = open_bench(tmp_path, tmp_path)
    assert tags(bench) and not any(tags(bench))
    [path] = bench.working.files()
    append(bench, path, "words: {'1': NUM}\n")
    assert tags(bench)[0] == "NUM" and bench.tagged.counts["changed"] == 1
    bench.working.save()
    assert tagwright.load(tmp_path).tag(["1"]) == [("1", "NUM")]


def test_a_copy_takes_every_edit_even_a_broken_one(tmp_path):
    bench = open_bench("hi-iiit", tmp_path)
    first, *_, word_list = bench.working.files()
    before = first.read_bytes(), word_list.read_bytes()
    append(bench, word_list, "टिकटॉक\tNNP\n")
    append(bench, first, "[broken\n")
    with pytest.raises(TagwrightError, match="nothing was saved"):
        bench.working.save()
    (tmp_path / "taken").mkdir()
    (tmp_path / "link").symlink_to(tmp_path.parent)
    for name in ("", ".", "taken", "../beside", "link/beside", str(tmp_path.parent / "beside"), "a\0b", "x" * 300):
        with pytest.raises(TagwrightError):
            bench.move_to_copy(name)
    bench.move_to_copy("packs/mine")
    copy = tmp_path / "packs" / "mine"
    assert (copy / "rules" / first.name).read_bytes() == before[0] + b"[broken\n"
    assert (copy / "lexicons" / "words.tsv").read_bytes() == before[1] + "टिकटॉक\tNNP\n".encode()
    assert (first.read_bytes(), word_list.read_bytes()) == before
    assert not bench.working.pack.bundled and not bench.working.edits()


def test_a_copy_never_goes_among_the_bundled_packs():
    bench = open_bench("hi-iiit", locations.ROOT)
    with pytest.raises(TagwrightError, match="must go under"):
        bench.move_to_copy("rules/mine")


def test_a_reason_is_for_the_tag_shown(tmp_path):
    bench = open_bench("en-brown", tmp_path)
    tokens = [token for sentence in bench.tagged.sentences for token in sentence]
    assert '"' in [token.text for token in tokens]
    assert [bench.explain(number).tag for number in range(len(tokens))] == tags(bench)


def test_a_copy_has_the_labels_and_may_be_named_from_home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    open_bench("om", tmp_path).move_to_copy("~/mine")
    assert (tmp_path / "mine" / "lexicons" / "labels.tsv").stat().st_size
