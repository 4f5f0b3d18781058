"""Cutting that is learned from a corpus. The corpora are made up, in no real language."""

import dataclasses
import pickle
import random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import tagwright
from tagwright.cli import commands
from tagwright.document import Document
from tagwright.text.learning.learner import learn_cutting
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer

STEMS = sorted({"".join(random.Random(n).choices("bgkmprt", k=3)).replace("", "i")[1:] for n in range(80)})
ORDINARY = "Is it well-known? \"Yes,\" he said. It costs 3.50, or 20%... We don't pay! The end; no 'more of it': none."


def conllu(sentences):
    """In a sentence, `~` parts tokens that have no space between them, `_` is a space in a word, and `del=de+el` is a
    multiword token."""
    lines = []
    for sentence in sentences:
        number = 1
        for run in sentence.split():
            for left, token in zip(range(run.count("~"), -1, -1), run.split("~"), strict=True):
                form, _, words = token.replace("_", " ").partition("=")
                space = "SpaceAfter=No" if left else "_"
                if words:
                    lines.append(f"{number}-{number + words.count('+')}\t{form}" + "\t_" * 7 + f"\t{space}")
                for word in (words or form).split("+"):
                    lines.append(f"{number}\t{word}\t_\tX" + "\t_" * 5 + "\t" + ("_" if words else space))
                    number += 1
        lines.append("")
    return "\n".join(lines) + "\n"


def with_stems(*templates):
    return [template.replace("@", stem) for stem in STEMS for template in templates]


@pytest.fixture
def trained(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def trained(sentences, rules=""):
        (tmp_path / "corpus.conllu").write_text(conllu(sentences), "utf-8")
        (tmp_path / "own.yaml").write_text(f"text: {{{rules}}}", "utf-8")
        corpus = tagwright.read_corpus("corpus.conllu")
        return tagwright.train(corpus, backend="unigram", rules="own.yaml" if rules else None)

    return trained


def shown(tagger, text):
    return " ¶ ".join("|".join(words) for words in tagger.tokenizer.cut(text).words)


@pytest.mark.parametrize(
    ("templates", "text", "expected"),
    [
        (["ሰላም @~፡፡"], "ሰላም፡፡ሰላም ፡ ቤት፡፡ ቤት", "ሰላም|፡፡ ¶ ሰላም|፡|ቤት|፡፡ ¶ ቤት"),
        (["A @~;", "A @~; b~."], "Ab; Cd; ef", "Ab|; ¶ Cd|;|ef"),
        (["A @~? b~.", "A @~?"], "Ab? cd? Ef", "Ab|?|cd|? ¶ Ef"),
        (["A prof. Ab @~.", "A nr. 5 nr~."], "prof. Cd nr. 7 nr. Ef", "prof.|Cd|nr.|7|nr|. ¶ Ef"),
        (["A @-@ b~."], "new-word", "new-word"),
        (["A @~-~@ e-@~."], "new-word e-word", "new|-|word|e-word"),
        (["A @~'r @~n't~."], "new’r wordn't", "new|’r|word|n't"),
        (["A l'~@ d'~@ qu'~@ oj'hui~."], "L’eau s'en oj'hui", "L’|eau|s'|en|oj'hui"),
        (["A 1. 23. 7. @ 5% 6% 7%~."], "a 14. b 80%", "a|14.|b|80%"),
        (["A @ gon~na~."], "gonna", "gon|na"),
        (["A zum=zu+dem @~."], "Zum Haus", "Zu|dem|Haus"),
        (["A @ @ándolo=@ando+lo~."], "Nuevándolo solo", "Nuevando|lo|solo"),
        (["A ve des=de+les @~.", "A ko des=de+les @~.", "A con des @~."], "con des a des", "con|des|a|de|les"),
        (["A hà_nội @ 10_000~."], "Hà Nội hà 25 300", "Hà Nội|hà|25 300"),
        (["The @ the b", "The @~."], "Goats The herd", "Goats ¶ The|herd"),
    ],
)
def test_what_a_treebank_teaches(trained, templates, text, expected):
    assert shown(trained(with_stems(*templates)), text) == expected


def test_an_affix_that_whole_words_have_too_is_split_only_off_a_known_stem(trained):
    tagger = trained([*with_stems("A @ wa@=wa+@ @ha=@+ha wa@o wa@u~."), "A zuzu~."])
    assert shown(tagger, "wazuzu wanovo novoha") == "wa|zuzu|wanovo|novo|ha"


def test_what_a_table_teaches():
    rows = with_stems("Ask Dr. Ab , l' @ do n't @-@ ።", "Ab @ 's ።")
    tagger = tagwright.train([[(word, "X") for word in row.split()] for row in rows], backend="unigram")
    assert shown(tagger, "Dr. Cd's new-word isn't l'eau። Ef") == "Dr.|Cd|'s|new-word|is|n't|l'|eau|። ¶ Ef"


@pytest.mark.parametrize(
    "rows",
    [
        ["The goat eats .", "A goat sleeps .", "The dog eats .", "We pay .", "He said no ."],
        with_stems("The @ said", "We said the @ it"),
        with_stems("He said, @ came home.", "Is it @?"),
        with_stems("He said '@ is @' ."),
        with_stems("It is @ . He is well - known ? We are ."),
    ],
    ids=["tiny", "no punctuation", "cut at spaces", "quotes left on", "paragraphs"],
)
def test_a_poor_corpus_leaves_ordinary_text_to_the_defaults(rows):
    tagger = tagwright.train([[(word, "X") for word in row.split()] for row in rows], backend="unigram")
    assert tagger.tokenizer.cut(ORDINARY).words == Tokenizer(TextSettings()).cut(ORDINARY).words


RICH = with_stems("A del=de+el @ @lo=@+lo @-@ prof. @~'r l'~@ no_yes~;", "A con del @ 5% 6% 7%~.", "A del=de+el~.")
PROBE = "Del con del newlo a-b prof. Ab'r l'eau no yes; Cd 9%."
PROBED = "De|el|con|del|new|lo|a-b|prof.|Ab|'r|l'|eau|no yes|; ¶ Cd|9%|."


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        ("splits: {del: del}", "Del del", "Del|del"),
        ("splits: {del: d el}", "con del", "con|d|el"),
        ("splits: {ab'r: ab'r}", "ab'r cd'r", "ab'r|cd|'r"),
        ("tokens: ['del|x\\w+']", "del xenolo newlo", "del|xenolo|new|lo"),
        ("enders: ['!']", "a; B. C! d", "a|;|B.|C|! ¶ d"),
        ("internal: [/]", "a-b a/b", "a|-|b|a/b"),
        ("abbreviations: [dr.]", "dr. prof. Ab", "dr.|prof.|Ab"),
        ("before_numbers: [prof.]", "prof. Ab", "prof|. ¶ Ab"),
        ("affixes: {-o: -o}", "newlo", "newlo"),
        ("ignore_learned: [clitics]", "ab'r del", "ab'r|de|el"),
        ("ignore_learned: [all]", "a-b del", "a|-|b|del"),
    ],
)
def test_rules_override_what_is_learned(trained, rules, text, expected):
    assert shown(trained(RICH, rules), text) == expected


def test_what_is_learned_is_saved_and_prints_as_settings_that_load_again(trained, tmp_path):
    tagger = trained(RICH)
    tagger.save("pack")
    assert shown(tagwright.load("pack"), PROBE) == shown(pickle.loads(pickle.dumps(tagger)), PROBE) == PROBED
    printed = CliRunner().invoke(commands, ["rules", "text", "--pack", "pack"], catch_exceptions=False).stdout
    (tmp_path / "printed.yaml").write_text(printed, "utf-8")
    other = tagwright.train([[("a", "X")]], backend="unigram", rules="printed.yaml")
    assert other.tokenizer.settings == dataclasses.replace(tagger.tokenizer.settings, ignore_learned=("all",))


def test_untagged_text_is_cut_as_the_corpus_teaches(trained, tmp_path):
    trained(RICH)
    (tmp_path / "raw.txt").write_text("A del newlo.", "utf-8")
    result = CliRunner().invoke(commands, ["train", "corpus.conllu", "-o", "P", "--backend", "hmm", "--raw", "raw.txt"])
    assert "1 sentence, 6 tokens" in result.output


@pytest.mark.parametrize("damage", [{"stops": {".": "often"}}, {"shapes": ("a{100000000}",)}, {"shapes": ("(",)}])
def test_a_model_with_unsound_settings_is_refused(trained, damage):
    tagger = trained(RICH)
    tagger.model = dataclasses.replace(tagger.model, cutting=TextSettings(**damage))
    tagger.save("pack")
    with pytest.raises(tagwright.TagwrightError, match="damaged"):
        tagwright.load("pack")


WORDS = st.text("ab.'’-|+_ 1İ\u0301\u200c(\\:", min_size=1, max_size=4).filter(lambda word: word == word.strip())


@settings(max_examples=40, deadline=None)
@given(st.lists(st.tuples(WORDS, st.sampled_from(["", " "]), st.lists(WORDS, max_size=3)), min_size=1, max_size=12))
def test_any_corpus_gives_settings_that_cut_its_text(tokens):
    words, multiwords = [], {}
    for token, _, parts in tokens:
        if len(parts) > 1:
            multiwords[len(words)] = len(parts), token
        words += parts if len(parts) > 1 else [token]
    text = "".join(token + gap for token, gap, _ in tokens)
    corpus = Document.join([Document([words], [words], text=text, multiwords=multiwords)] * 6)
    found, _ = Tokenizer(learn_cutting(corpus) or TextSettings()).cut(text).tokens()
    assert "".join(found).replace(" ", "").replace("\u200c", "") == text.replace(" ", "").replace("\u200c", "")
