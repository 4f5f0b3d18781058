from pathlib import Path

import pytest

from tagwright import locations
from tagwright.rules.reading.loader import RuleError, load_rules
from tagwright.rules.warnings.check import find_warnings


@pytest.fixture(autouse=True)
def bundled(tmp_path, monkeypatch):
    folder = tmp_path / "bundled"
    (folder / "xx").mkdir(parents=True)
    (folder / "xx" / "base.yaml").write_text("tags: [N, A]\nsets: {mod: {tags: [A]}}\nsuffixes: {s: N, y: A}")
    (folder / "xx" / "affixes.yaml").write_text(
        "script: Greek\ninclude: [base.yaml]\n"
        "context: [{rule: 'unknown -> N / <mod>|DT _', examples: ['big/A {yak}/N']}]"
    )
    (folder / "xx" / "escape.yaml").write_text("include: [../../secret.yaml]")
    (tmp_path / "secret.yaml").write_text("words: {secret: NN}")
    monkeypatch.setattr(locations, "RULES", folder)


def test_an_included_file_loads_once_and_before_its_includer(load):
    files = {"a.yaml": "words: {a: NN}\ninclude: [z.yaml, sub/b.yaml]", "z.yaml": "words: {z: NN}"}
    rules = load({**files, "sub/b.yaml": "include: ../z.yaml\nwords: {b: NN}"})
    assert [rule.form for rule in rules.rules] == ["z", "b", "a"]
    assert {path.relative_to(rules.layers[0].root).as_posix() for path in rules.sources[0]} == {*files, "sub/b.yaml"}


def test_a_map_reaches_every_tag_of_a_bundled_file_and_its_includes(load):
    rules = load("script: Latin\ninclude: [{file: xx/affixes.yaml, map: {N: NN, A: JJ|JVB}}]\nsuffixes: {s: VERB}")
    assert (rules.script, list(rules.tags)) == ("Latin", ["NN", "JJ", "JVB"])
    borrowed, context, own = rules.rules
    assert (borrowed.says, own.says) == ("suffix y -> JJ|JVB", "suffix s -> VERB")
    assert context.context.left[0].test.tags == {"JJ", "JVB", "DT"}
    assert (context.examples[0].tags, context.examples[0].expected) == (("JJ", ""), ("NN",))
    assert Path(borrowed.place.file).is_file()
    assert [path.name for path in rules.sources[0]] == ["rules.yaml"]


def test_nested_maps_apply_from_the_inside_out(load):
    outer = "include: [{file: sub/a.yaml, map: {M: NN, A: JJ}}]"
    rules = load({"rules.yaml": outer, "sub/a.yaml": "include: [{file: xx/base.yaml, map: {N: M}}]"})
    assert [rule.tags for rule in rules.rules] == [("NN",), ("JJ",)]


def test_a_packs_own_file_comes_before_a_bundled_one_of_that_name(load):
    rules = load({"rules.yaml": "include: [xx/base.yaml]", "xx/base.yaml": "words: {own: NN}"})
    assert [rule.form for rule in rules.rules] == ["own"]


def test_a_second_map_for_one_file_is_not_dropped_silently(load):
    (warning,) = find_warnings(load("include: [xx/base.yaml, {file: xx/base.yaml, map: {N: NN}}]"))
    assert "another tag map" in warning.message


def test_a_circle_is_shown(problems):
    (problem,) = problems({"a.yaml": "include: [b.yaml]", "b.yaml": "include: [c.yaml]", "c.yaml": "include: [b.yaml]"})
    assert "b.yaml -> c.yaml -> b.yaml" in problem.message


def test_a_suffix_in_two_files_is_reported_with_both_places(problems):
    (problem,) = problems({"a.yaml": "suffixes: {s: NN}", "b.yaml": "suffixes: {s: JJ}"})
    assert problem.place.file.endswith("b.yaml") and "a.yaml:1:12" in problem.message


def test_a_missing_file_gets_a_suggestion(problems):
    (problem,) = problems("include: [xx/afixes.yaml]")
    assert "`xx/affixes.yaml`" in problem.message


@pytest.mark.parametrize(
    "name", ["../../secret.yaml", "..\\..\\secret.yaml", "{}/secret.yaml", "xx/../../secret.yaml", "xx/escape.yaml"]
)
def test_nothing_outside_is_reachable(problems, tmp_path, name):
    (problem,) = problems(f"include: ['{name.format(tmp_path)}']")
    assert "outside this pack" in problem.message


@pytest.mark.parametrize("link", ["rules/rules.yaml", "rules/sub/b.yaml", "lexicons/words.tsv"])
def test_a_link_out_of_the_pack_is_refused_unread(make_layer, tmp_path, link):
    layer = make_layer({"rules.yaml": "include: [sub/b.yaml]", "sub/b.yaml": "", "words.tsv": ""})
    (tmp_path / "pack" / link).unlink()
    (tmp_path / "pack" / link).symlink_to(tmp_path / "secret.yaml")
    with pytest.raises(RuleError, match=r"out of|outside") as caught:
        load_rules([layer])
    assert "secret" not in str(caught.value)


def test_a_circle_of_links_is_a_missing_file(make_layer):
    layer = make_layer("include: [loop]")
    (layer.root / "loop").symlink_to("loop")
    with pytest.raises(RuleError, match="no file"):
        load_rules([layer])
