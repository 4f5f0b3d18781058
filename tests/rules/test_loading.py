import pickle
import unicodedata

import pytest

from tagwright.rules import ruleset
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import Context, Step

SAMPLE = """\
script: latin
tags: {NOUN: a noun, RBVB: }
text:
  enders: [।, '?']
  folds: {’: "'"}
endings: [s]
beginnings: [un]
sets:
  verb: {tags: [VERB], suffixes: [ise]}
  stem: {words: [walk, café]}
words:
  har’a: [ADV, NOUN]
patterns:
  - id: stem-and-ed
    match: '\\L<stem>ed'
    tag: VERB|ADJ
suffixes:
  ing: probably VERB
prefixes:
  un:
    tag: probably ADJ
    weight: -1.5
    examples: ['{unkind}/ADJ']
context:
  - rule: unknown -> probably NOUN / DET ADJ? _ not <verb>  # a real comment
    examples: ['the/DET {yak}/NOUN 1/2']
    counterexamples: ['to {yak/VERB}']
"""


def meaning(rules):
    return rules.script, rules.tags, rules.text, [(rule.id, rule.says, rule.context) for rule in rules.rules]


def has(**parts):
    return ruleset.Test(**{name: frozenset(members) for name, members in parts.items()})


def test_every_section_loads(load):
    rules = load(SAMPLE)
    assert (rules.script, rules.tags) == ("Latin", {"NOUN": "a noun", "RBVB": ""})
    assert (rules.text.enders, rules.endings, rules.beginnings) == (("।", "?"), ("s",), ("un",))
    assert [(rule.id, rule.says, rule.place.line) for rule in rules.rules[:4]] == [
        ("word:har'a", "word har'a -> ADV|NOUN", 12),
        ("stem-and-ed", "pattern \\L<stem>ed -> VERB|ADJ", 15),
        ("suffix:ing", "suffix ing -> probably VERB", 18),
        ("prefix:un", "prefix un -> probably ADJ", 20),
    ]
    _, pattern, _, prefix, context = rules.rules
    assert pattern.pattern.compiled.fullmatch("walked") and not pattern.pattern.compiled.fullmatch("talked")
    assert (prefix.weight, prefix.firm, pattern.firm) == (-1.5, False, True)
    left = (Step(has(tags=["DET"])), Step(has(tags=["ADJ"]), optional=True))
    assert context.context == Context(False, (), left, (Step(has(tags=["VERB"], suffixes=["ise"]), negated=True),))
    (example,), (counter,) = context.examples, context.counterexamples
    assert (example.words, example.tags, example.target) == (("the", "yak", "1/2"), ("DET", "", ""), 1)
    assert (example.expected, counter.expected, counter.tags) == (("NOUN",), (), ("", "VERB"))


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", "\u2028"),
        "\ufeff" + SAMPLE,
        SAMPLE.encode("utf-16"),
        SAMPLE.rstrip(),
        SAMPLE.replace("\n", "\t\n \t\n"),
        SAMPLE.replace("  ", "\u00a0\u00a0").replace(": ", ":\u00a0"),
        SAMPLE.replace("\n", "\n\u200b"),
        SAMPLE.replace("VERB", "VERB\u200b").replace("suffixes", "suffixes\u200e"),
        unicodedata.normalize("NFD", SAMPLE),
        SAMPLE.replace("->", "→"),
        f"---\n{SAMPLE}---\n",
    ],
    ids=range(13),
)
def test_a_file_means_the_same_however_it_was_saved(load, saved):
    clean, other = load(SAMPLE), load(saved)
    assert meaning(other) == meaning(clean)
    assert other.rules[1].pattern.compiled.fullmatch("caféed")


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "suffixes:\ncontext:\ntext:\n", "---\n"])
def test_every_section_is_optional(load, text):
    assert load(text).rules == ()


def test_no_scalar_becomes_a_boolean_number_or_null(load):
    rules = load("words: {no: DET, off: ADP, on: ADP, yes: INTJ, null: NOUN, ~: SYM, 010: NUM, 1.0: NUM, '#': SYM}")
    assert [rule.form for rule in rules.rules] == ["no", "off", "on", "yes", "null", "~", "010", "1.0", "#"]


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("unknown   ->  NN /  _", "unknown -> NN"),
        ("any NN not -“s” → probably JJ | NN / “a”|DT … _", 'any NN not -"s" -> probably JJ|NN / "a"|DT ... _'),
        ("unknown -> NP$ / -- _ [:]|[#]|[?]?", "unknown -> NP$ / -- _ [#]|[:]|[?]?"),
        ('unknown "un"- -> [NN] / <start> _ """ "?"|"|"', 'unknown "un"- -> NN / <start> _ """ "?"|"|"'),
        ("unknown -> NN / DT ... _ ... <end> without NN|JJ", "unknown -> NN / DT ... _ ... <end> without JJ|NN"),
    ],
)
def test_a_context_rule_has_one_wording_which_reads_back(load, written, says):
    (rule,) = load(f"context:\n  - rule: {written}").rules
    (again,) = load(f"context:\n  - {says}").rules
    assert rule.says == again.says == says
    assert rule.context == again.context


def test_without_bars_words_from_every_gap(load):
    context = load("context: ['unknown -> NN / ... _ ... without JJ']").rules[0].context
    assert context.left == context.right == (Step(has(tags=["JJ"]), True, True, True),)


def test_editing_a_set_keeps_the_key_of_the_weight(load):
    text = "sets: {{a: {{words: [{}]}}}}\ncontext: ['unknown -> probably NN / <a> _']"
    assert load(text.format("x")).rules[0].says == load("\n" + text.format("x, y")).rules[0].says


@pytest.mark.parametrize(
    ("example", "word", "tag"),
    [
        ("{1/2}", "1/2", ""),
        ("{km/h}", "km/h", ""),
        ("{/}", "/", ""),
        ("{A/C/}", "A/C", ""),
        ("{1/2/NUM}", "1/2", "NUM"),
    ],
)
def test_a_slash_in_an_example_word(load, example, word, tag):
    (found,) = load(f"patterns: [{{match: '.+', tag: NN, examples: ['{example}/NN']}}]").rules[0].examples
    assert (found.words, found.tags) == ((word,), (tag,))


@pytest.mark.parametrize("letter", ["\u095b", "\u091c\u093c", "\\u095b"])
def test_a_nukta_letter_in_a_pattern_matches_its_key_and_never_the_plain_letter(load, problems, letter):
    compiled = load(f"patterns: [{{match: '{letter}रा', tag: NN}}]").rules[0].pattern.compiled
    assert compiled.fullmatch("\u091c\u093cरा") and not compiled.fullmatch("जरा")
    (problem,) = problems(f"patterns: [{{match: '[क{letter}]रा', tag: NN}}]")
    assert "would also match plain `ज`" in problem.message


def test_a_repeat_takes_the_whole_nukta_letter(load):
    compiled = load("patterns: [{match: '\u095b?रा[क-ह\u093c\\u0900-\\u095f]*', tag: NN}]").rules[0].pattern.compiled
    assert compiled.fullmatch("रा") and not compiled.fullmatch("जरा")


def test_the_layout_of_a_verbose_pattern_is_no_part_of_it(load):
    text = "patterns:\n  - tag: NN\n    match: |\n      (?ix) a+  # the [stem\n      [ #] \\  b\n"
    (rule,) = load(text).rules
    assert rule.says == "pattern (?i)a+[ #]\\ b -> NN"
    assert rule.pattern.compiled.fullmatch("Aa# b")


def test_any_tag_is_accepted_without_a_tagset(load):
    assert load("words: {a: whatever}", tags=()).rules[0].tags == ("whatever",)


def test_a_word_list_takes_the_tagsets_spelling_and_merges_equal_keys(load):
    rules = load({"words.tsv": "\u095bरा\tadv\n\u091c\u093cरा\tADJ\nyak\tNOUN\n"})
    found = [(listing.word, listing.tags, listing.place.line) for listing in rules.listings]
    assert found == [("\u091c\u093cरा", ("ADV", "ADJ"), 1), ("yak", ("NOUN",), 3)]


def test_layers_keep_both_entries_and_see_the_sets_below(load):
    extra = "script: Greek\nsuffixes: {s: VERB}\ncontext: ['unknown -> NN / <a> _']\ntext: {folds: {x: y}, enders: [;]}"
    pack = "script: Latin\nsuffixes: {s: NOUN}\nsets: {a: {words: [ax]}}\ntext: {folds: {x: z}, enders: [.]}"
    rules = load(extra, pack)
    assert [(rule.id, rule.layer) for rule in rules.rules if rule.form] == [("suffix:s~2", 0), ("suffix:s", 1)]
    assert rules.rules[1].context.left[0].test.words == {"ay"}
    assert (rules.script, rules.text.enders) == ("Greek", (";", "."))


def test_a_layer_does_not_see_the_sets_above(problems):
    (problem,) = problems("sets: {a: {words: [x]}}", "context: ['unknown -> NN / <a> _']")
    assert "no set `a`" in problem.message


def test_unsaved_text_stands_in_for_a_file(make_layer):
    layer = make_layer({"a.yaml": "words: {a: X}", "words.tsv": "b\tX"})
    edits = {layer.files[0].resolve(): "words:\r\n  c: X", layer.word_list.resolve(): "d\tX"}
    rules = load_rules([layer], edits=edits)
    assert (rules.rules[0].form, rules.listings[0].word) == ("c", "d")
    assert rules.sources[0].keys() == {layer.files[0], layer.word_list}


def test_a_rule_set_can_be_sent_to_another_process(load):
    rules = load(SAMPLE)
    copy = pickle.loads(pickle.dumps(rules))
    assert meaning(copy) == meaning(rules) and copy.rules[1].pattern.compiled.fullmatch("walked")
