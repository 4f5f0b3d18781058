"""Whatever a rule file holds, it loads or raises our error."""

import tempfile
from pathlib import Path

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tagwright.rules.matching.patterns import PatternSet
from tagwright.rules.reading.loader import RuleError, load_rules
from tagwright.rules.ruleset import Layer
from tagwright.rules.warnings.check import find_warnings

FILE = Path(tempfile.gettempdir()).resolve() / "tagwright-no-such-pack" / "rules.yaml"
KEYS = "script tags include text folds tokens endings sets words patterns suffixes context match tag rule id weight"
NOTATION = 'unknown any -> probably / _ ... without not NN JJ | ? "a" -"s" "un"- <start> <a> [:] # [ " {a}/NN a/'
SYNTAX = r"( ) (?: (?i) (?<= [ ] ^ - \ \d \1 \L<a> \p{L} \u095b { } {2} , * + ? | a ज ़ ."
any_text = settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])


def joined(pieces, separator):
    return st.lists(st.sampled_from(pieces), max_size=10).map(separator.join)


def loads_or_is_refused(text):
    try:
        rules = load_rules([Layer(FILE.parent, (FILE,))], edits={FILE: text})
    except RuleError as error:
        assert error.problems and all(problem.place.file == str(FILE) for problem in error.problems)
        str(error).encode()
    else:
        assert len({rule.id for rule in rules.rules}) == len(rules.rules)
        assert all(rule.tags and all(rule.tags) for rule in rules.rules)
        assert all(problem.line_text for problem in find_warnings(rules))
        PatternSet([rule.pattern for rule in rules.rules if rule.pattern]).match(["a", "ज़", "a" * 30])


@any_text
@given(st.text(st.characters(exclude_categories=())) | joined([*":-[]{},#&*!|>'\"%?\\\t\n ", "words", "\n  "], ""))
def test_any_characters(text):
    loads_or_is_refused(text)


@any_text
@given(
    st.recursive(
        st.sampled_from(["NN", "probably NN", "", "a b", "1", "unknown -> NN"]) | st.text(max_size=3),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3),
    )
)
def test_any_structure(data):
    loads_or_is_refused(yaml.safe_dump(data))


@any_text
@given(st.sampled_from(["", "any -> NN / _ "]), joined(NOTATION.split(), " "), joined(NOTATION.split(), ""))
def test_any_context_rule_and_example(start, rule, example):
    loads_or_is_refused(yaml.safe_dump({"context": [{"rule": start + rule, "examples": ["{a} " + example]}]}))


@any_text
@given(joined(SYNTAX.split(), ""))
def test_any_pattern(text):
    loads_or_is_refused(yaml.safe_dump({"sets": {"a": {"words": ["x"]}}, "patterns": [{"match": text, "tag": "NN"}]}))


def test_a_file_name_too_long_for_the_system():
    loads_or_is_refused(f"include: [{'x' * 5000}]")
