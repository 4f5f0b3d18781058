import json
import shutil
import subprocess
import sys

import pytest

import tagwright
from tagwright import TagwrightError

WORDS = ["hello", "dear", "yak", "the", "zing", "emu", "brushed", "77", "lambs", "zix", "."]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_saves_alike(tagger, folder, *sources):
    tagger.save(folder)
    for source in sources:
        shutil.rmtree(source)
    assert tagwright.load(folder).probabilities([WORDS]) == tagger.probabilities([WORDS])


def test_a_new_process_gives_the_same_tags(farm, untagged, taught, tmp_path):
    taggers = {name: tagwright.train(farm, backend=name, rules=taught, raw=untagged) for name in ("hmm", "crf")}
    taggers["paper"] = tagwright.train(farm, backend="unigram", guess=False)
    taggers["textbook"] = tagwright.train(farm, backend="hmm", order=1, smoothing="add-one", unknown="NOUN:0.11")
    for name, tagger in taggers.items():
        tagger.save(tmp_path / name)
    code = (
        "import json, sys, tagwright\n"
        f"print(json.dumps([tagwright.load(name).probabilities([{WORDS}]) for name in sys.argv[1:]]))"
    )
    output = subprocess.check_output([sys.executable, "-c", code, *taggers], cwd=tmp_path)
    assert json.loads(output) == [tagger.probabilities([WORDS]) for tagger in taggers.values()]


def test_saving_again_changes_no_byte(taught, tmp_path):
    tagwright.load(taught).save(tmp_path)
    tagwright.load(tmp_path).save(tmp_path)
    assert contents(tmp_path) == contents(taught)


@pytest.mark.parametrize("name", ["main.yaml", "it's mine.yaml", "rules.txt", ".hidden.yaml", "overrides.yaml"])
@pytest.mark.parametrize("includes", ["[]", "[a.yaml, sub/b.yaml]"])
def test_a_loose_rule_file_is_saved_with_its_includes(farm, write, tmp_path, name, includes):
    write("loose/a.yaml", "patterns: [{match: 'zi.g', tag: ADP}]")
    write("loose/sub/b.yaml", "words: {emu: NUM}")
    write("loose/unrelated.yaml", "not: rules")
    rules = write(f"loose/{name}", f"include: {includes}\npatterns: [{{match: 'z.*', tag: PRON}}]")
    assert_saves_alike(tagwright.train(farm, backend="hmm", rules=rules), tmp_path / "pack", rules.parent)


def test_extra_rules_stay_on_top_through_several_saves(taught, write, tmp_path):
    first = write("first/farm.yaml", "words: {hello: NOUN, emu: NUM}\nsuffixes: {g: ADP}")
    second = write("second/farm.yaml", "words: {hello: VERB}\ncontext: [unknown -> ADV / DET _]")
    assert_saves_alike(tagwright.load(taught, rules=first), tmp_path / "one", first.parent)
    assert_saves_alike(tagwright.load(tmp_path / "one", rules=second), tmp_path / "two", second.parent)
    assert tagwright.load(tmp_path / "two").predict([["hello", "emu", "zing", "the", "zing"]]) == [
        ["VERB", "NUM", "ADP", "DET", "ADV"]
    ]


def test_a_bundled_pack_can_be_saved_as_a_users(tmp_path):
    assert_saves_alike(tagwright.load("hi-iiit", warm=False), tmp_path)


def test_edits_show_on_the_next_load(taught, write, tmp_path):
    tagwright.load(taught).save(tmp_path)
    write("rules/more.yaml", "words: {yak: ADV}")
    write("lexicons/words.tsv", "emu\tNUM\n")
    assert tagwright.load(tmp_path).predict([["yak", "emu"]]) == [["ADV", "NUM"]]


@pytest.mark.parametrize(("name", "text"), [("rules/farm.yaml", "words: {yak: ADV}"), ("lexicons/words.tsv", "a\tADV")])
def test_a_differing_file_is_never_overwritten(taught, write, tmp_path, name, text):
    write(name, text)
    before = contents(tmp_path)
    with pytest.raises(TagwrightError, match="nothing was saved"):
        tagwright.load(taught).save(tmp_path)
    assert contents(tmp_path) == before


def test_an_edit_made_since_loading_survives_saving(taught, write, tmp_path):
    tagwright.load(taught).save(tmp_path)
    tagger, edited = tagwright.load(tmp_path), write("lexicons/words.tsv", "emu\tNUM\n")
    tagger.save(tmp_path)
    assert edited.read_text() == "emu\tNUM\n"


def test_a_folder_that_is_not_a_pack_keeps_its_files(plain, write, tmp_path):
    write("thesis.txt", "chapter one")
    write("notes/words.tsv", "mine")
    before = contents(tmp_path)
    assert_saves_alike(plain, tmp_path)
    assert before.items() <= contents(tmp_path).items()


@pytest.mark.parametrize(("file", "folder"), [("thesis.txt", "thesis.txt"), ("rules", "."), ("lexicons", ".")])
def test_a_file_in_the_way_is_reported(plain, write, tmp_path, file, folder):
    path = write(file, "mine")
    with pytest.raises(TagwrightError, match="cannot save"):
        plain.save(tmp_path / folder)
    assert path.read_text() == "mine"


def test_a_tagger_with_no_model_does_not_take_on_anothers(plain, write, tmp_path):
    rules_only = tagwright.load(write("bare/rules/a.yaml", "words: {yak: ADV}").parent.parent)
    assert_saves_alike(rules_only, tmp_path / "copy")
    plain.save(tmp_path / "trained")
    with pytest.raises(TagwrightError, match="nothing was saved"):
        rules_only.save(tmp_path / "trained")


def test_changed_folds_ask_for_training(plain, write, tmp_path):
    plain.save(tmp_path)
    write("rules/text.yaml", "text: {folds: {q: k}}")
    with pytest.raises(TagwrightError, match="Train the pack again"):
        tagwright.load(tmp_path)


def test_a_pack_without_crf_weights_says_what_it_can_run(farm, tmp_path):
    tagwright.train(farm, backend="unigram").save(tmp_path)
    assert tagwright.load(tmp_path, backend="hmm").predict([["we", "water", "the", "water"]]) == [
        ["PRON", "VERB", "DET", "NOUN"]
    ]
    with pytest.raises(TagwrightError, match="hmm or unigram"):
        tagwright.load(tmp_path, backend="crf")


def test_a_folder_comes_before_the_bundled_pack_of_its_name(plain, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "en").mkdir()
    assert tagwright.load("en", warm=False).pack.bundled
    plain.save("en")
    assert tagwright.load("en").tags == plain.tags
