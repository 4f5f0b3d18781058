"""The compiled matcher against backtracking over the notation as it is written."""

import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import tagwright

KNOWN = {"pa": "A", "Pa": "A", "ting": "B", "unka": "C", "mi": "B"}
LISTED = KNOWN | {"hu": "C"}
# Results and their passes. None changes a tag, though the first tags a word that has none.
GIVES = "probably A|B|C"
PASSES = [[(GIVES, 1), ("probably not A|B|C", 1)], [(GIVES, 2)], [("Mood=Ind", 1)], [("Mood=Ind", 3)]]
RESULTS = [result for results in PASSES for result in results]
UNKNOWN = ["zing", "unzo", "ing", "Z9"]
HEAD = """
tags: [A, B, C]
sets:
  mixed: {tags: [C], words: [mi], suffixes: [zo]}
  digit: {match: '.*\\d'}
words:
  hu: {tag: C, feats: Case=Acc|Number=Sing}
suffixes:
  '9': {tag: probably A, feats: Number=Sing, weight: 9}
context:
"""
ATOMS = {
    "A": lambda word, tag: tag == "A",
    "B": lambda word, tag: tag == "B",
    "C": lambda word, tag: tag == "C",
    '"pa"': lambda word, tag: word in ("pa", "Pa"),
    '"Pa"': lambda word, tag: word == "Pa",
    '"zing"': lambda word, tag: word == "zing",
    '-"ing"': lambda word, tag: word in ("ting", "zing"),
    '"un"-': lambda word, tag: word.startswith("un"),
    "<mixed>": lambda word, tag: tag == "C" or word in ("mi", "unzo"),
    "<digit>": lambda word, tag: word == "Z9",
    "Case=Acc": lambda word, tag: word == "hu",
    "Number=Sing": lambda word, tag: word in ("hu", "Z9"),
}

choices = st.lists(st.sampled_from(list(ATOMS)), min_size=1, max_size=3, unique=True).map("|".join)
literals = st.builds("{}{}".format, st.sampled_from(["", "", "not "]), choices)
tests = st.one_of(literals, literals, st.lists(literals, min_size=2, max_size=3).map(" and ".join))
items = st.one_of(tests, tests.map("{}?".format), st.just("..."))


def sides(edge):
    """A side's items from the target outwards. The last may name the edge."""
    far = st.one_of(tests, st.just(edge), choices.map(f"{{}}|{edge}".format), tests.map("{}?".format))
    side = st.builds(lambda near, last: [*near, last], st.lists(items, max_size=3), far)
    return st.one_of(st.just([]), side)


rules = st.tuples(
    st.sampled_from(["unknown", "any"]),
    st.lists(tests, max_size=2),
    sides("<start>"),
    sides("<end>"),
    st.tuples(st.none() | choices, st.none() | choices),
    st.sampled_from(RESULTS),
)
sentences = st.lists(st.sampled_from([*LISTED, *UNKNOWN]), min_size=1, max_size=7)


def spell(scope, target, left, right, limits, result):
    parts = [scope, *target, f"-> {result[0]} /", *reversed(left), "_", *right]
    in_gaps = [f"{word} {test}" for word, test in zip(("without", "only"), limits, strict=True) if test]
    return " ".join(parts + in_gaps * ("..." in left + right))


def passes(test, token):
    """`token` is a word with its tag, or the name of an edge."""
    if " and " in test:
        return all(passes(part, token) for part in test.split(" and "))
    atoms = test.removeprefix("not ").split("|")
    if isinstance(token, str):
        return token in atoms
    return any(ATOMS[atom](*token) for atom in atoms if atom in ATOMS) != test.startswith("not ")


def matches(side, tokens, barrier):
    if not side:
        return True
    item, rest = side[0], side[1:]
    if item == "...":
        barred, needed = barrier
        crossable = len(tokens) > 1 and not (barred and passes(barred, tokens[0]))
        crossable = crossable and (not needed or passes(needed, tokens[0]))
        return matches(rest, tokens, barrier) or (crossable and matches(side, tokens[1:], barrier))
    if item.endswith("?") and matches(rest, tokens, barrier):
        return True
    return passes(item.removesuffix("?"), tokens[0]) and matches(rest, tokens[1:], barrier)


def fires(rule, tokens, at):
    scope, target, left, right, barrier, _ = rule
    return (
        (scope == "any" or tokens[at][0] not in LISTED)
        and all(passes(test, tokens[at]) for test in target)
        and matches(left, [*reversed(tokens[:at]), "<start>"], barrier)
        and matches(right, [*tokens[at + 1 :], "<end>"], barrier)
    )


@pytest.fixture(scope="module", params=["A", ""], ids=["guessing", "not-guessing"])
def start(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "rules.yaml"
    path.write_text("tags: [A, B, C]")
    corpus = [list(KNOWN.items())]
    tagger = tagwright.train(corpus, backend="unigram", unknown="A:0.5", guess=bool(request.param), rules=path)
    return tagger, path, request.param


def compare(start, written, text):
    """Checks every rule at every word, and returns the tagger that was used and what fired."""
    tagger, path, guess = start
    lines = [
        f"  - {{id: r{number}, pass: {rule[-1][1]}, rule: '{spell(*rule)}'}}\n" for number, rule in enumerate(written)
    ]
    tagger = tagger.reloaded({path: HEAD + "".join(lines)})
    trace = tagger.trace(text, feats=True)
    found = [(word, trace.rules[rule].id) for word, rule in zip(trace.fired_words, trace.fired_rules, strict=True)]
    found = [(word, name) for word, name in found if name != "suffix:9"]
    tagged = [[(word, (LISTED | {"Z9": "A"}).get(word, guess)) for word in words] for words in text]
    places, wanted = [(tokens, at) for tokens in tagged for at in range(len(tokens))], []
    for results in PASSES:
        due = [(number, rule) for number, rule in enumerate(written) if rule[-1] in results]
        now = [(word, *each) for word, place in enumerate(places) for each in due if fires(each[1], *place)]
        wanted += [(word, f"r{number}") for word, number, _ in now]
        for tokens, at in (places[word] for word, _, rule in now if rule[-1][0] == GIVES):
            tokens[at] = tokens[at][0], tokens[at][1] or "A"
    assert sorted(found) == sorted(wanted)
    return tagger, found


@settings(max_examples=50, phases=[Phase.generate])
@given(st.lists(rules, min_size=4, max_size=8), st.lists(sentences, min_size=5, max_size=10))
def test_rules_fire_where_backtracking_says(start, written, text):
    compare(start, written, text)


@pytest.mark.parametrize("count", [1024, 1025, 2200])
def test_rules_that_share_bits_of_the_sieve_fire_apart(start, count):
    chance = random.Random(count)

    def test():
        return chance.choice(["", "", "not "]) + "|".join(chance.sample(list(ATOMS), chance.randint(1, 3)))

    def side(edge):
        near = chance.choice([[], [], [test()], [test() + "?"], ["..."]])
        return chance.choice([[], [*near, test()], [*near, edge]])

    written = {}
    while len(written) < count:
        target = [test()] * chance.randrange(2)
        rule = (
            chance.choice(["unknown", "any"]),
            target,
            side("<start>"),
            side("<end>"),
            (None, None),
            chance.choice(RESULTS),
        )
        written[spell(*rule)] = rule
    text = [chance.choices([*KNOWN, *UNKNOWN], k=chance.randint(1, 7)) for _ in range(15)]
    tagger, found = compare(start, list(written.values()), text)
    bits = 64 * tagger._rules.arrays.by_tag.shape[1]
    assert (count > bits) == (count > 1024)
    assert len({rule for _, rule in found}) > count // 4
