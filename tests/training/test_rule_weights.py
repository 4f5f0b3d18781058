"""A weight falls only as far as the evidence against its rule warrants, and the tools say when it has."""

import random
from dataclasses import replace

import pytest
from click.testing import CliRunner

import tagwright
from tagwright.analysis.coverage import coverage
from tagwright.cli import commands
from tagwright.tagger import Tagger

CHANCE = random.Random(0)
RULES = "patterns: [{id: q-verb, match: '.*q.*', tag: probably VERB}, {id: z-verb, match: '.*z.*', tag: probably VERB}]"


def word(letter):
    """The letter lies where no affix feature sees it."""
    return "".join(CHANCE.choices("abcdefghij", k=6)) + letter + "".join(CHANCE.choices("abcdefghij", k=6))


def sentence(marker, letter, tag):
    return [(marker, marker.upper()), (word(letter), tag)]


# The marker always gives the tag away, so no rule is ever needed here. Words with q are verbs, but for two.
NEWS = [
    *(sentence("to", letter, "VERB") for letter in "q" * 30 + "a" * 120),
    *(sentence("the", letter, "NOUN") for letter in "qq" + "z" * 30 + "a" * 200),
]
CHANCE.shuffle(NEWS)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "rules").mkdir()
    (folder / "rules" / "rules.yaml").write_text(RULES)
    tagwright.train(NEWS, rules=folder).save(folder)
    return folder


@pytest.mark.parametrize("backend", ["hmm", "crf"])
def test_a_true_rule_that_the_corpus_never_needed_still_acts_on_other_text(pack, backend):
    tagger = tagwright.load(pack, backend=backend)
    (fired,) = tagger.explain([word("q")])[0].rules
    assert fired.weight >= 2.5
    assert not fired.weakened
    assert tagger.accuracy([[("now", ""), (word("q"), "VERB")] for _ in range(50)]) > 0.9


def test_a_false_rule_is_silenced_and_the_words_that_did_it_are_shown(pack):
    tagger = tagwright.load(pack)
    (fired,) = tagger.explain([word("z")])[0].rules
    first = next(pairs[1][0] for pairs in NEWS if "z" in pairs[1][0])
    assert fired.weakened.startswith(
        f"Training silenced it: it was right on 0 of 30 held-out words, and wrong on {first}/NOUN"
    )
    assert fired.weakened in str(tagger.explain([word("z")]))
    assert [rule.weakened for rule in coverage(tagger, [[word("z")]]).rules] == ["", fired.weakened]


def test_the_coverage_report_lists_weakened_rules(pack, tmp_path):
    (text := tmp_path / "text.txt").write_text(f"the {word('z')} to {word('q')}")
    output = (
        CliRunner().invoke(commands, ["rules", "coverage", str(text), "--input", "text", "--pack", str(pack)]).output
    )
    assert "z-verb: Training silenced it" in output
    assert "q-verb: Training" not in output


def test_a_model_with_no_records_still_says_that_a_rule_is_silent(pack):
    tagger = tagwright.load(pack)
    older = Tagger(replace(tagger.model, rule_records={}), tagger.ruleset, tagger.options)
    assert older.explain([word("z")])[0].rules[0].weakened == "Training silenced it. Train the pack again to see why."


def test_a_rule_that_is_mostly_right_gives_way_where_the_backend_knows_its_exceptions(tmp_path):
    """Nine words in ten are verbs, which would earn the rule 2.2. The marker tells the rest, but not surely."""
    (tmp_path / "rules.yaml").write_text("patterns: [{match: '.*q.*', tag: probably VERB}]")
    kinds = (
        [("to", "q", "VERB")] * 540 + [("the", "q", "NOUN")] * 60 + [("the", "a", "NOUN"), ("the", "a", "VERB")] * 20
    )
    corpus = [sentence(*kind) for kind in CHANCE.sample(kinds, len(kinds))]
    tagger = tagwright.train(corpus, rules=tmp_path / "rules.yaml", backend="hmm")
    assert tagger.accuracy([sentence("the", "q", "NOUN") for _ in range(200)]) > 0.75
    assert tagger.explain([word("q")])[0].rules[0].weight < 2
