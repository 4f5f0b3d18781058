import pytest

from tagwright.rules.warnings.check import find_warnings


def contexts(*rules):
    return "context:\n" + "".join(f"  - {rule}\n" for rule in rules)


def patterns(*pairs):
    return "patterns:\n" + "".join(f"  - {{match: '{match}', tag: {tag}}}\n" for match, tag in pairs)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("sets:\n  a: {words: [x]}", 2, "no rule uses the set `a`"),
        (patterns((r"\d+", "NUM"), (r"\d+", "NN")), 3, "never decides"),
        (patterns((".+", "NN"), (r"\d+", "NUM")), 3, "never decides"),
        (patterns((".+ng", "NN"), (".+ing", "JJ")), 3, "never decides"),
        (patterns((".+ng", "NN")) + "suffixes: {ing: JJ}", 3, "in lower case"),
        (patterns(("अ.*", "NN")) + "prefixes: {अति: JJ}", 3, "never decides a word:"),
        (patterns((".*", "NN")) + contexts("unknown -> JJ / _ NN"), 4, "never decides"),
        (patterns(("a’b", "NN")) + 'text: {folds: {’: "\'"}}', 2, "Write `'` instead"),
        (patterns(("क्\u200dष", "NN")), 2, "U+200D"),
        ("suffixes:\n  -ing: VERB", 2, "Write `ing`"),
        (contexts("unknown -> NN", "unknown -> JJ / _ NN"), 3, "never decides"),
        (contexts("any -> NN / DT|JJ _", 'unknown -"s" -> JJ / NN DT _ NN'), 3, "never decides"),
        (contexts("unknown -> probably JJ / not DT|NN _", "unknown -> NN / not DT _"), 2, "never decides"),
        (contexts("unknown -> probably NN", "unknown  ->  probably NN"), 3, "counts twice"),
        (contexts("any NN JJ -> DT"), 2, "no word can pass"),
        (contexts("any NN not NN|JJ -> DT"), 2, "no word can pass"),
        (contexts('any "a" "b" -> DT'), 2, "no word can pass"),
        (contexts("unknown -> NN / _ <start>"), 2, "wrong side"),
        (contexts("unknown -> NN / DT <start> _"), 2, "beyond <start>"),
        (contexts("unknown -> NN / <a> _") + "sets: {a: {}}", 2, "empty set"),
        (contexts('unknown "a" -> NN') + "words: {a: DT}", 2, "Start it with `any`"),
    ],
)
def test_a_rule_that_cannot_fire_is_reported(load, text, line, message):
    (warning,) = find_warnings(load(text))
    assert message in warning.message
    assert (warning.place.line, warning.severity, warning.line_text) == (line, "warning", text.split("\n")[line - 1])


@pytest.mark.parametrize(
    "text",
    [
        patterns((r"\d+", "probably NUM"), (r"\d+", "NN"), (".+", "NN")),
        patterns((".+ing", "NN"), (".*ing", "JJ")) + "suffixes: {ng: JJ}\nprefixes: {ing: JJ}",
        patterns((".+", "NN")) + contexts("any NN -> JJ / _ NN"),
        patterns(("a[’x]b", "NN"), ("a\u200d?b", "NN")) + "text: {folds: {’: x}}",
        patterns((r"\L<a-b>s", "NN")) + "sets: {a-b: {words: [x]}}",
        "suffixes: {s: NN, ness: JJ, -like: JJ}\ntext: {internal: ['-']}",
        contexts("unknown -> JJ / _ NN", "unknown -> NN", "any -> DT / _ NN"),
        contexts("unknown -> NN / DT _", "unknown -> JJ / DT|JJ _", "unknown -> JJ / DT NN _", "unknown -> JJ / _ DT"),
        contexts("unknown -> NN / not DT|NN _", "unknown -> JJ / not DT _"),
        patterns((".+", "NN|JJ")) + "suffixes: {ish: probably JJ}",
        contexts("unknown -> NN|JJ / DT _", "unknown -> probably JJ / DT _ NN"),
        contexts("any -> NN / DT _", "any -> JJ / DT _ NN") + "words: {fast: [ADV, JJ]}",
        contexts('any NN|JJ JJ "A" "a" -> DT / ... <start>|NN _ <end> NN?'),
    ],
)
def test_a_rule_that_can_fire_is_not(load, text):
    assert find_warnings(load(text)) == []


def test_a_short_suffix_in_an_earlier_layer_hides_the_longer_ones(load):
    (warning,) = find_warnings(
        load("suffixes: {s: NN}\nwords: {a: NN}", "suffixes: {ness: JJ, y: JJ}\nwords: {an: DT}")
    )
    assert "`suffix:ness` never decides" in warning.message
