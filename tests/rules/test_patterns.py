from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from tagwright import limits
from tagwright.errors import Place, TagwrightError
from tagwright.rules.matching.patterns import PatternSet
from tagwright.rules.problems import Mistake
from tagwright.rules.reading.compiling import PatternCompiler
from tagwright.rules.ruleset import Pattern

ATOMS = [*"abAß-.^$", r"\.", r"\d", r"\W", r"\b", "[ab]", "[^a]", "[]a]", "[[:upper:]]", r"\p{Ll}", r"\P{Lu}", r"\x61"]
ATOMS += [r"\1", r"\L<some>", r"\X", "(?i)", "", "ab", "{", "(?#a)", "a{e<=1}"]
WRAPS = ["({})", "(?:{})?", "(?:{})*", "(?:{})+?", "(?:{}){{2}}", "(?:{}){{0}}", "(?:{}){{,2}}+", "{}?", "{}+"]
WRAPS += ["(?={})", "(?!{})", "(?<={})", "(?<!{})", "(?>{})", "(?i:{})", "(?-i:{})", "(?fi:{})"]
KEYS = ["".join(key) for size in range(4) for key in product("abAB1-.ß", repeat=size)] + ["ab" * 13, "SS", "{", "]"]

texts = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.one_of(
        st.builds(str.format, st.sampled_from(WRAPS), inner),
        st.lists(inner, min_size=2, max_size=4).map("".join),
        st.lists(inner, min_size=2, max_size=3).map("|".join),
    ),
    max_leaves=6,
)


def make(text):
    compiled = PatternCompiler().for_keys(text, lambda name, offset: ["a", "bA", "."])
    return Pattern(compiled, "the rule `r`", Place("a.yaml", 3, 12))


def in_order(found):
    return ["".join(sorted(codes)) for codes in found]


def plainly(patterns, keys):
    return ["".join(chr(n) for n, each in enumerate(patterns, 1) if each.compiled.fullmatch(key)) for key in keys]


@settings(max_examples=80)
@given(st.lists(texts, max_size=8), st.sampled_from([1, 14]))
def test_a_set_agrees_with_trying_every_pattern(written, copies):
    patterns = []
    for text in written:
        try:
            patterns.append(make(text))
        except Mistake:
            continue
    keys = KEYS if copies == 1 else KEYS[::3]
    assert in_order(PatternSet(patterns * copies).match(keys)) == plainly(patterns * copies, keys)


@pytest.mark.parametrize("flags", ["", "(?i)", "(?s)"])
@pytest.mark.parametrize("others", [[], ["a.", r"\L<some>b?"], [".+"] * 14])
def test_patterns_that_the_first_character_decides(flags, others):
    written = [r"\p{Lu}.*", "[^a].*", "a.*", "..*", r"\..*", r"\.*", r"\w.*", r"\b.*", "^.*", "|.*", "ab.*", ".*"]
    keys = [*KEYS, "\n", "A\n", "\nA", "a\nb", "A" * 30, "A" * 30 + "\n"]
    for text in written:
        patterns = [make(flags + each) for each in [*others[:1], text, *others[1:]]]
        assert in_order(PatternSet(patterns).match(keys)) == plainly(patterns, keys), text


@pytest.mark.parametrize("flags", ["", "(?i)"])
def test_patterns_that_few_words_match(flags):
    written = [r"\L<some>[ik]?s", "i|İ|ı", "[σς]", "ǆ(?=x)x|ß", "[a-c]k", r"[\d]", "(?:k){0,1}s|ſ", "[k&&s]", "µ|ẞ"]
    keys = ["".join(key) for size in (1, 2) for key in product("abiIİıkKKsSſσςΣǄǅǆxßẞµμ1&", repeat=size)]
    keys += ["aİs", "bAks", "BAKſ", ".is"]
    patterns = [make(flags + text) for text in written]
    assert in_order(PatternSet(patterns).match(keys)) == plainly(patterns, keys)


class Counting:
    """Stands in for a compiled pattern, and counts the matches tried."""

    tried = 0

    def __init__(self, text):
        self._compiled = regex.compile(text)

    def __getattr__(self, name):
        return getattr(self._compiled, name)

    def fullmatch(self, key, **options):
        Counting.tried += 1
        return self._compiled.fullmatch(key, **options)


@pytest.mark.parametrize("form", [".+{}{}{}", ".*{}{}{}.*"])
def test_a_thousand_patterns_are_not_a_thousand_tests(form):
    patterns = [Pattern(Counting(form.format(*three)), "", Place("")) for three in product("abcdefghij", repeat=3)]
    keys = ["xabc", "rhythm", "mound", "zhij"]
    expected = plainly(patterns, keys)
    Counting.tried = 0
    assert in_order(PatternSet(patterns).match(keys)) == expected
    assert Counting.tried < 25 * len(keys)


def test_threads_share_a_set():
    patterns = [make(text) for text in ("a.*", ".+b", r"(\w)\1+", r"(?:\d+-?)+")]
    shared = PatternSet(patterns)
    with ThreadPoolExecutor(4) as pool:
        assert list(map(in_order, pool.map(shared.match, [KEYS] * 8))) == [plainly(patterns, KEYS)] * 8


@pytest.mark.parametrize("keys", [["a" * 60 + "!a"], ["a" * 20 + "!a"] * 5000], ids=["endless", "slow each time"])
def test_backtracking_is_stopped_and_the_rule_named(monkeypatch, keys):
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.1)
    runaway = PatternSet([make("(a|aa|a)+")])
    with pytest.raises(TagwrightError, match=r"a\.yaml:3:12: the pattern of the rule `r` takes too long"):
        for key in keys:
            runaway.match([key])
    assert runaway.match(["aa"]) == ["\1"]


@pytest.mark.parametrize("keys", [KEYS[1:], [*KEYS, "a\nb", "A\n"]], ids=["plain", "with line ends"])
def test_patterns_that_their_ends_settle(keys):
    written = [
        r"\p{Lu}.*",
        "a.*[^b]",
        "a.*a|1.*|ab",
        "(?>a|a.*)",
        "(?i)a.*",
        "a.*+b",
        "(?:a.*){2}",
        "a.*?",
        "..*.",
        "a?.*b",
    ]
    patterns = list(map(make, written))
    assert in_order(PatternSet(patterns).match(keys)) == plainly(patterns, keys)
