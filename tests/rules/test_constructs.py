"""Removal, conjunction, gaps, passes, phrases and changed edges, through the public API."""

import pytest

import tagwright
from tagwright.analysis.examples import run_examples

TEXT = """the/DET can/NOUN rusts/VERB
we/PRON can/AUX run/VERB
they/PRON can/AUX see/VERB the/DET big/ADJ dog/NOUN
we/PRON saw/VERB a/DET saw/NOUN in/ADP plant/NOUN
dogs/NOUN will/AUX run/VERB very/ADV fast/ADV"""
CORPUS = [[tuple(pair.split("/")) for pair in line.split()] for line in TEXT.splitlines()] * 8


@pytest.fixture(scope="module", params=["unigram", "hmm", "crf"])
def teach(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    tagwright.train(CORPUS, backend=request.param).save(folder)
    (folder / "rules").mkdir(exist_ok=True)

    def teach(rules):
        (folder / "rules" / "rules.yaml").write_text(rules, "utf-8")
        return tagwright.load(folder, warm=False)

    return teach


@pytest.fixture
def alone(make_layer):
    return lambda files: tagwright.load(make_layer(files).root.parent)


def tags(tagger, text):
    return " ".join(tag or "_" for tag in tagger.predict([text.split()])[0])


def test_a_removed_tag_gives_way_to_the_next_best(teach):
    assert tags(teach(""), "we can run") == "PRON AUX VERB"
    assert tags(teach("context: ['any \"can\" -> not AUX / PRON _']"), "we can run") == "PRON NOUN VERB"


def test_after_a_removal_the_backend_picks_among_pruned_tags_and_never_an_untrained_one(teach):
    tagger = teach("tags: [SYM]\ncontext: ['any \"the\" -> not DET']")
    (shares,) = tagger.probabilities([["the"]])[0]
    assert not {"DET", "SYM"} & set(shares)
    assert sum(shares.values()) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(("weight", "tag"), [(0.01, "AUX"), (50, "NOUN")])
def test_a_probable_removal_counts_against_the_tag(teach, weight, tag):
    tagger = teach(f"context: [{{rule: 'any \"can\" -> probably not AUX', weight: {weight}}}]")
    assert tags(tagger, "we can run").split()[1] == tag


@pytest.mark.parametrize(
    ("listed", "removals", "left"),
    [("AUX", ["AUX"], "AUX"), ("[AUX, ADJ]", ["AUX"], "ADJ"), ("[AUX, ADJ]", ["AUX|ADJ"], "ADJ"),
     ("[AUX, ADJ]", ["ADJ", "AUX"], "AUX")],
)  # fmt: skip
def test_a_listed_word_keeps_its_last_tag(teach, listed, removals, left):
    rules = "".join(f'  - any "can" -> not {removed}\n' for removed in removals)
    assert tags(teach(f"words: {{can: {listed}}}\ncontext:\n{rules}"), "we can run").split()[1] == left


def test_a_removal_narrows_a_firm_rule_and_never_empties_it(teach):
    assert tags(teach("suffixes: {ig: NOUN|ADV}\ncontext: [unknown -> not NOUN]"), "the zig") == "DET ADV"
    assert tags(teach("suffixes: {ig: NOUN}\ncontext: [unknown -> not NOUN]"), "the zig") == "DET NOUN"


def test_with_no_model_a_removal_passes_to_the_next_probable_rule(alone):
    rules = "words: {the: DET}\nsuffixes: {s: probably VERB}\ncontext:\n  - unknown -> not VERB / DET _\n"
    assert tags(alone(rules), "the yaks runs") == "DET _ VERB"
    assert tags(alone(rules + "  - unknown -> probably NOUN"), "the yaks runs") == "DET NOUN VERB"


def test_and_asks_two_things_of_one_neighbour(alone):
    rules = "words: {saw: VERB, see: VERB}\ncontext: ['unknown -> PROPN / VERB and not \"see\" _']"
    assert tags(alone(rules), "saw Kim see Kim") == "VERB PROPN VERB _"


def test_only_says_what_a_gap_may_hold(alone):
    tagger = alone("words: {a: DET, big: ADJ, of: ADP}\ncontext: ['unknown -> NOUN / DET ... _ only ADJ|ADV']")
    assert tags(tagger, "a big big yak of yak a yak") == "DET ADJ ADJ NOUN ADP _ DET NOUN"


def test_and_and_only_stay_tags_where_the_tagset_has_them(alone):
    tagger = alone("tags: [and, only, n]\nwords: {x: and, y: only}\ncontext: ['unknown -> n / and only _']")
    assert tags(tagger, "x y z z") == "and only n _"


def test_a_later_pass_sees_what_an_earlier_one_left(teach):
    rules = 'context:\n  - {rule: unknown -> ADP / ADV _, pass: %d}\n  - any "the" -> ADV\n'
    assert tags(teach(rules % 2), "the zog") == "ADV ADP"
    assert tags(teach(rules % 1), "the zog") != "ADV ADP"


def test_a_phrase_outranks_the_word_list_and_a_shorter_phrase(teach):
    tagger = teach("words: {spite: VERB}\nphrases:\n  in spite: ADV ADV\n  in spite of: ADP NOUN ADP")
    assert tags(tagger, "In spite of spite in spite") == "ADP NOUN ADP VERB ADV ADV"


def test_context_rules_see_the_tags_of_a_phrase(alone):
    tagger = alone("phrases: {in spite of: ADP NOUN ADP}\ncontext: [unknown -> PROPN / ADP _ <end>]")
    assert tags(tagger, "in spite of Kim") == "ADP NOUN ADP PROPN"


@pytest.mark.parametrize(("table", "word"), [("beginnings: {ph: p}", "phlant"), ("endings: {d: t|k}", "pland")])
def test_a_word_with_a_changed_edge_borrows_from_the_known_one(teach, table, word):
    old, new = (teach(rules).probabilities([["will", word]])[0][1].get("NOUN", 0) for rules in ("", table))
    assert new > old
    assert teach(table).explain([word])[0].split


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ("phrases: {in spite of: ADP NOUN}", "3 words and 2 tags"),
        ("context: [{rule: unknown -> NOUN, pass: 0}]", "not a whole number from 1"),
        ("context: [unknown -> NOUN / DET _ only ADJ]", "`only` says what gaps may hold"),
        ("context: ['unknown -> NOUN|Case=Acc']", "tags or features, not both"),
        ("suffixes: {s: {tag: NOUN, feats: Plural}}", "`Plural` is not a feature"),
        ("suffixes: {s: {tag: NOUN, feats: Case=A|Case=B}}", "one attribute twice"),
        ("suffixes: {s: {tag: NOUN, lemma: a, replace: b}}", "not both"),
        ("patterns: [{match: '(.+)s', tag: NOUN, lemma: '\\2'}]", "no group"),
        (r"patterns: [{match: '(.+)s', tag: NOUN, lemma: '\01'}]", "no group"),
        (r"patterns: [{match: '(.+)s', tag: NOUN, lemma: '\g<stem>'}]", "no group"),
        (r"patterns: [{match: '(.+)s', tag: NOUN, lemma: '\1\n'}]", "names no group"),
        (r"patterns: [{match: '(.+)s', tag: NOUN, lemma: '\१'}]", "names no group"),
        (r"patterns: [{match: '(.+)s', tag: NOUN, lemma: 'a\'}]", "names no group"),
        (r"suffixes: {s: {tag: NOUN, lemma: '\1'}}", "only a pattern"),
        (r"suffixes: {s: {tag: NOUN, replace: '\1'}}", "only a pattern"),
        (r"""patterns: [{match: '(.+)s', tag: NOUN, lemma: "\0"}]""", "control character"),
        ("paradigms: {a: {tag: NOUN, forms: {}}}", "has no forms"),
        ("paradigms: {a: {tag: NOUN, ending: a, forms: {e: _}, words: [dog]}}", "does not fit"),
        ("words: {'': NOUN}", "key is empty"),
        ({"rules.yaml": "", "words.tsv": "word\tparadigm\ndog\tnouns"}, "there is no paradigm `nouns`"),
    ],
)
def test_a_mistake_is_named(problems, rules, fault):
    (problem,) = problems(rules)
    assert fault in problem.fault


@pytest.mark.parametrize(
    ("template", "lemma"), [(r"\0", "yaks"), (r"\g<0>", "yaks"), (r"\0-\1", "yaks-yak"), (r"\g<stem>2", "yak2")]
)
def test_a_lemma_names_the_groups_of_its_pattern(alone, template, lemma):
    tagger = alone(f"patterns: [{{match: '(?P<stem>.+)s', tag: NOUN, lemma: '{template}'}}]")
    assert tagger.tag_text("yaks")[0][0].lemma == lemma


def test_examples_run_for_every_construct(alone):
    rules = """
tags: [NOUN, VERB, ADP]
suffixes:
  ies: {tag: NOUN, feats: Number=Plur, replace: y, examples: ['{ponies}/NOUN(pony,Number=Plur)', '{pies}(pie)']}
paradigms:
  verb: {tag: VERB, forms: {ed: Tense=Past}, examples: ['{walked}(walk,Tense=Past)', '{walked}(Tense=Pres)']}
context:
  - {rule: unknown -> not VERB / ADP _, examples: ['of/ADP {x}', 'of/ADP {x}/VERB'], counterexamples: ['{x}']}
  - rule: any NOUN -> Case=Acc / Tense=Past _
    examples: ['saw/VERB(Tense=Past) {x/NOUN}', 'see/VERB(Tense=Pres) {x/NOUN}']
"""
    report = run_examples(alone(rules))
    assert (report.passed, report.untested) == (5, [])
    assert [failure.message for failure in report.failures] == [
        "gave the wrong lemma or features: py,Number=Plur, not pie",
        "gave the wrong lemma or features: walk,Tense=Past, not Tense=Pres",
        "gave the wrong tag: anything but VERB, not VERB",
        "did not fire",
    ]
