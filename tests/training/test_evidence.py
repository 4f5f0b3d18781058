"""What rules and untagged text teach, on a made-up language whose spelling gives nothing away."""

import random

import pytest

import tagwright
from tagwright.rules.matching.tables import DEFAULT_WEIGHT

CHANCE = random.Random(0)
NOUNS, VERBS = (["".join(CHANCE.choices("abcdefghij", k=7)) for _ in range(size)] for size in (60, 60))


def sentence(noun, verb):
    """Either order, so that only a marker tells a noun from a verb."""
    phrases = [[("the", "DET"), (noun, "NOUN")], [("to", "PART"), (verb, "VERB")]]
    return [pair for phrase in CHANCE.sample(phrases, 2) for pair in phrase]


RAW = [[word for word, _ in sentence(CHANCE.choice(NOUNS), CHANCE.choice(VERBS))] for _ in range(800)]
BARE = [[(word, tag)] for words, tag in ((NOUNS, "NOUN"), (VERBS, "VERB")) for word in words]
TAGGED = [sentence(noun, verb) for noun, verb in zip(NOUNS[:20], VERBS[:20], strict=True)] + BARE[20:40] + BARE[80:100]
UNSEEN = BARE[40:60] + BARE[100:]


@pytest.mark.parametrize("backend", ["hmm", "crf"])
def test_untagged_text_teaches_the_class_of_unknown_words(backend):
    without, with_text = (tagwright.train(TAGGED, backend=backend, raw=raw) for raw in (None, RAW))
    assert without.accuracy(UNSEEN) < 0.75 < with_text.accuracy(UNSEEN)
    assert not with_text.explain([NOUNS[-1]])[0].known


def test_untagged_text_cannot_pull_the_hmm_from_its_tagged_counts():
    misleading = [["to", noun, "the", verb] for noun, verb in zip(NOUNS[:20], VERBS[:20], strict=True)] * 100
    assert tagwright.train(TAGGED, backend="hmm", raw=misleading).accuracy(TAGGED) == 1


def test_rules_a_word_list_and_untagged_text_train_an_hmm(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "lexicons").mkdir()
    (tmp_path / "rules" / "rules.yaml").write_text(
        "tags: [DET, PART, NOUN, VERB]\nwords: {the: DET, to: PART}\n"
        "context: [unknown -> probably NOUN / DET _, unknown -> probably VERB / PART _]"
    )
    (tmp_path / "lexicons" / "words.tsv").write_text(f"{NOUNS[0]}\tNOUN\n{VERBS[0]}\tVERB\n")
    tagwright.train([], rules=tmp_path, raw=RAW).save(tmp_path)
    tagger = tagwright.load(tmp_path)
    assert tagger.options.backend == "hmm"
    assert tagger.accuracy([sentence("zorp", "blick")]) == 1
    assert tagger.accuracy(UNSEEN) > 0.9, "no rule fires on a word alone, so its tag was learned from the text"


def echo(named):
    """A word of the class that may be named three words earlier, further than any backend looks."""
    tag, noise = CHANCE.choice(["NOUN", "VERB"]), CHANCE.choice(["ho", "hum"])
    word = "".join(CHANCE.choices("abcdefghij", k=7))
    return [(noise, "X"), (tag.lower() if named else "either", "X"), ("la", "X"), ("la", "X"), (word, tag)]


ECHOES = [echo(named=number >= 400 or number % 2) for number in range(500)]
USEFUL, USELESS = 'unknown -> probably NOUN / "noun" X X _', 'unknown -> probably VERB / "hum" X X X _'
PARTNER = 'unknown -> probably VERB / "verb" X X _'


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "rules").mkdir()
    (folder / "rules" / "rules.yaml").write_text(f"context:\n  - {USEFUL}\n  - {USELESS}\n  - {PARTNER}")
    tagwright.train(ECHOES[:400], rules=folder).save(folder)
    return folder


def weights(tagger):
    rules = tagger.explain(["hum", "noun", "la", "la", "zorp"])[-1].rules
    return [(rule.weight, rule.weight_source) for rule in rules]


@pytest.mark.parametrize("backend", ["unigram", "hmm", "crf"])
def test_a_useful_rule_gains_weight_and_a_useless_one_ends_near_zero(pack, backend):
    tagger = tagwright.load(pack, backend=backend)
    (useful, source), (useless, _) = weights(tagger)
    assert source == "learned"
    assert abs(useless) < useful / 4
    assert tagger.accuracy(ECHOES[400:]) > 0.98


def test_a_weight_is_keyed_by_what_the_rule_says(pack):
    tagger, path = tagwright.load(pack), pack / "rules" / "rules.yaml"
    useful, useless = weights(tagger)
    moved = f"\ncontext:\n  - {USELESS}\n  - id: renamed\n    rule: {USEFUL.replace(' ', '  ')}"
    assert weights(tagger.reloaded({path: moved})) == [useless, useful]
    edited = f"context:\n  - {USEFUL} <end>\n  - rule: {USELESS}\n    weight: 7"
    assert weights(tagger.reloaded({path: edited})) == [(DEFAULT_WEIGHT, "default"), (7, "set")]
