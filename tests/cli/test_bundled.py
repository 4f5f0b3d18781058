"""`packs` and `rebuild`."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

import tagwright
from tagwright.formats.standoff import read_standoff
from tagwright.packs.catalogue import describe
from tagwright.packs.folder import bundled_packs, find_pack
from tagwright.recipes import recipe_corpus, recipe_raw

TEXT = "the goat sleeps\nthe yak\n"
LABELS = (
    f"# SHA-256 of text.txt: {hashlib.sha256(TEXT.encode()).hexdigest()}\nline\tstart\tend\ttag\tsplit\n"
    "1\t0\t3\tDET\ttrain\n1\t4\t8\tNOUN\ttrain\n2\t4\t7\tNOUN\ttest\n"
)
ABOUT = """
{language: Goat, tagset: small, data: [], licence: none, non_commercial: false, notes: '', sample: the goat,
 recipe: {corpus: [tagged.txt], labelled_text: text.txt, raw: [text.txt], raw_corpus: [tagged.txt]}}
"""


def test_packs_lists_licences(run):
    packs = {pack["name"]: pack for pack in json.loads(run("packs", "--json").stdout)}
    assert sorted(packs) == ["en", "en-brown", "en-penn", "hi", "hi-iiit", "om", "xx"]
    assert sorted(name for name in packs if packs[name]["non_commercial"]) == ["en-brown", "hi", "hi-iiit"]
    text = " ".join(run("packs").stdout.split())
    for field in ("credit", "source", "licence_url"):
        assert all(data[field] in text for pack in packs.values() for data in pack["data"])
    assert "unchecked by a speaker" in text


@pytest.mark.parametrize("bundled", bundled_packs(), ids=lambda pack: pack.name, indirect=True)
def test_each_pack_tags_its_sample(run, bundled):
    sample = describe(bundled).sample
    lines = run("tag", "--pack", bundled.name, "--text", sample).stdout.splitlines()
    pairs = [token.rpartition("/") for line in lines for token in line.split()]
    assert len(lines) == 2
    assert "".join(word for word, _, _ in pairs) == "".join(sample.split())
    assert all(tag for _, _, tag in pairs)


@pytest.fixture
def recipe(run):
    for name, text in {
        "pack/rules/main.yaml": "tags: [DET, NOUN, VERB]\n",
        "pack/lexicons/about.yaml": ABOUT,
        "pack/lexicons/labels.tsv": LABELS,
        "corpora/text.txt": TEXT,
        "corpora/tagged.txt": "a/det dog/noun runs/verb\n",
    }.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())
    return find_pack("pack")


def test_a_recipe_takes_only_the_training_labels(recipe):
    assert recipe_corpus(recipe, "corpora") == [
        [("a", "DET"), ("dog", "NOUN"), ("runs", "VERB")],
        [("the", "DET"), ("goat", "NOUN")],
    ]
    assert recipe_raw(recipe, "corpora") == [["the", "goat", "sleeps"], ["the", "yak"], ["a", "dog", "runs"]]
    assert read_standoff("pack/lexicons/labels.tsv", "corpora/text.txt", "test") == [[("yak", "NOUN")]]


def test_rebuild_writes_only_the_model_and_is_repeatable(run, recipe):
    before, model = set(Path().rglob("*")), Path("pack/lexicons/tagger.model")
    run("rebuild", "pack", "--corpora", "corpora")
    first = model.read_bytes()
    run("rebuild", "pack", "--corpora", "corpora")
    assert model.read_bytes() == first
    assert set(Path().rglob("*")) == before | {model}
    assert tagwright.load("pack").predict([["the", "dog"]]) == [["DET", "NOUN"]]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("corpora/text.txt", "a " + TEXT, "SHA-256"),
        ("pack/lexicons/labels.tsv", LABELS + "2\t4\t80\tNOUN\ttrain\n", "labels.tsv:6: "),
        ("pack/lexicons/about.yaml", "recipe: [", "about.yaml: "),
        ("pack/lexicons/about.yaml", ABOUT.replace("[text.txt]", "[gone.txt]"), "gone.txt: cannot be read"),
        ("pack/lexicons/about.yaml", ABOUT.replace("[text.txt]", "[3]"), "about.yaml: "),
        ("pack/lexicons/about.yaml", ABOUT.replace(" raw:", " teacher_text:"), "as teacher together"),
        ("pack/lexicons/about.yaml", ABOUT.replace(" raw:", " columns:"), "columns from xpos, feats, lemma"),
    ],
)
def test_rebuild_refuses_wrong_data(run, recipe, name, text, message):
    Path(name).write_text(text)
    assert message in run("rebuild", "pack", "--corpora", "corpora", status=2).stderr
    assert not Path("pack/lexicons/tagger.model").exists()


def test_a_copy_of_the_oromo_pack_rebuilds_from_the_public_corpora(run, corpora):
    original = find_pack("om")
    shutil.copytree(original.rules, "copy/rules")
    shutil.copytree(original.lexicons, "copy/lexicons", ignore=shutil.ignore_patterns("*.model"))
    run("rebuild", "copy", "--corpora", corpora)
    assert tagwright.load("copy").model.counts.seen.rows["count"].sum() == sum(
        map(len, recipe_corpus(original, corpora))
    )


def conllu(*words):
    rows = (word.split() for word in words)
    return "".join("\t".join([str(at), *row, *"____"]) + "\n" for at, row in enumerate(rows, 1)) + "\n"


def rebuilt(run, keys):
    Path("corpora/full.conllu").write_text(conllu("the the DET DT _", "geese goose NOUN NNS Number=Plur"))
    Path("pack/lexicons/about.yaml").write_text(ABOUT.partition("recipe:")[0] + f"recipe: {{{keys}}}}}")
    run("rebuild", "pack", "--corpora", "corpora")
    return tagwright.load("pack")


def test_morphology_teaches_the_chosen_columns_and_no_tags(run, recipe):
    tagger = rebuilt(run, "corpus: [tagged.txt], morphology: [full.conllu], columns: [lemma, feats]")
    assert "geese" not in tagger.model.counts.seen.words
    token = tagger.tag_text("a geese runs")[0][1]
    assert (token.lemma, token.feats, bool(token.xpos)) == ("goose", {"Number": "Plur"}, False)


def test_a_recipe_may_take_xpos_as_the_tag(run, recipe):
    Path("pack/rules/main.yaml").write_text("tags: [DT, NNS]\n")
    assert rebuilt(run, "corpus: [full.conllu], tag_column: xpos").predict([["the", "geese"]]) == [["DT", "NNS"]]


@pytest.mark.parametrize(("key", "words"), [("lower_cased", {"the", "alps"}), ("headline_cased", {"The", "Alps"})])
def test_a_recipe_may_rewrite_the_letter_case(run, recipe, key, words):
    Path("corpora/cased.txt").write_text("the/DET Alps/NOUN\nThe/DET alps/NOUN\n" * 20)
    assert set(rebuilt(run, f"corpus: [cased.txt], {key}: 1").model.counts.seen.words) & {"alps", "Alps"} < words
