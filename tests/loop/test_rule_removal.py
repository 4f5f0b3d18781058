"""On random packs, coverage and the shadowing warnings must agree with really deleting each rule from its file."""

import random
import re

import pytest

import tagwright
from tagwright.analysis.coverage import coverage
from tagwright.rules.warnings.check import find_warnings

TAGS = ["N", "V", "A", "D"]
ENDINGS = {"N": ["o", "ko"], "V": ["i", "ti"], "A": ["a", "ka"], "D": ["e"]}
FOLLOWERS = {"D": "NNA", "A": "NNA", "N": "VVND", "V": "DDNA"}
LAST_RESORT = re.compile(r"(unknown|any) -> [^/]+")
AFFIXES = ["o", "ko", "ako", "i", "ti", "a", "ka", "e"]
TESTS = [*TAGS, "N|A", "not V", "A?", '-"o"', '"ta"-', "<short>", "... V"]
# The bundled file that is included has these, which a pack's own entries then override.
BORROWED = "suffixes: {o: V, ti: probably N}\nwords: {me: N}\n"


def make_corpus(rng, size):
    def sentence():
        tag = rng.choice(TAGS)
        for _ in range(rng.randint(1, 7)):
            ending = rng.choice(ENDINGS[tag if rng.random() < 0.8 else rng.choice(TAGS)])
            stem = "m" if tag == "D" else "".join(rng.choices(["ta", "ka", "mu", "l"], k=rng.randint(1, 3)))
            word = stem + ending
            yield word.title() if rng.random() < 0.1 else word, tag if rng.random() < 0.95 else ""
            tag = rng.choice(FOLLOWERS[tag])

    return [list(sentence()) for _ in range(size)]


def make_rules(rng):
    """A rule file with one rule a line."""

    def result(firm=0.4):
        return ("" if rng.random() < firm else "probably ") + "|".join(rng.sample(TAGS, rng.choice([1, 1, 2])))

    def context():
        left, right = (" ".join(rng.sample(TESTS, rng.choice([0, 0, 1]))) for _ in range(2))
        target = rng.choice(["unknown", "unknown", "any", "any N", 'unknown -"a"'])
        return f"{target} -> {result()}" + (f" / {left} _ {right}" if left or right else "")

    patterns = rng.sample([".+ko", ".+a", "ta.+", r"\p{Lu}.*", ".{2,4}"], 2)
    sections = {
        "words": [f"{word}: {result(1)}" for word in rng.sample(["me", "Me", "tao", "li", "kaa", "muo"], 3)],
        "patterns": [f"- {{match: '{pattern}', tag: {result()}}}" for pattern in patterns],
        "suffixes": [f"{suffix}: {result()}" for suffix in rng.sample(AFFIXES, 4)],
        "prefixes": [f"{prefix}: {result()}" for prefix in rng.sample(["t", "ta", "mu", "ka"], 2)],
        "context": [f"- '{context()}'" for _ in range(6)],
    }
    lines = [f"tags: [{', '.join(TAGS)}]", "include: [other/borrowed.yaml]", "sets: {short: {match: '.{1,3}'}}"]
    return lines + [line for name, rules in sections.items() for line in (f"{name}:", *(f"  {r}" for r in rules))]


@pytest.fixture
def random_pack(tmp_path, monkeypatch):
    def make(seed, backend, guess):
        rng = random.Random(f"{seed} {backend} {guess}")
        (tmp_path / "bundled/other").mkdir(parents=True)
        (tmp_path / "bundled/other/borrowed.yaml").write_text(BORROWED)
        monkeypatch.setattr("tagwright.locations.RULES", tmp_path / "bundled")
        file, lines = tmp_path / "pack/rules/rules.yaml", make_rules(rng)
        file.parent.mkdir(parents=True)
        file.write_text("\n".join(lines))
        (tmp_path / "pack/lexicons").mkdir()
        (tmp_path / "pack/lexicons/words.tsv").write_text("me\tD A\nlo\tN V\n")
        if backend:
            tagwright.train(make_corpus(rng, 25), backend=backend, rules=tmp_path / "pack").save(tmp_path / "pack")
        tagger = tagwright.load(tmp_path / "pack", guess=guess, warm=False)

        def deleted(line):
            return tagger.reloaded({file: "\n".join(lines[: line - 1] + lines[line:])})

        return tagger, deleted, make_corpus(rng, 60), str(file)

    return make


def flat(sentences):
    return [item for sentence in sentences for item in sentence]


SETTINGS = [(backend, guess) for backend in ("unigram", "hmm", "crf") for guess in (True, False)] + [(None, False)]


@pytest.mark.parametrize(("backend", "guess"), SETTINGS)
@pytest.mark.parametrize("seed", range(2))
def test_coverage_equals_deleting_each_rule(random_pack, seed, backend, guess):
    tagger, deleted, corpus, file = random_pack(seed, backend, guess)
    words = [[word for word, _ in sentence] for sentence in corpus]
    gold, tags = [tag for _, tag in flat(corpus)], flat(tagger.predict(words))
    reasons = flat(map(tagger.explain, words))
    shadowed = {w.place.line for w in find_warnings(tagger.ruleset) if "never decides a word:" in w.message}
    found = coverage(tagger, corpus)
    rows = [row for row in found.rules if row.file == file]
    assert len(rows) == 17
    for row in rows:
        otherwise = flat(deleted(row.line).predict(words))
        changed = [i for i in range(len(tags)) if tags[i] != otherwise[i]]
        assert row.changed == len(changed), row.id
        assert row.mended == sum(tags[i] == gold[i] != "" for i in changed), row.id
        assert row.broken == sum(otherwise[i] == gold[i] != "" for i in changed), row.id
        assert not (changed and row.line in shadowed), row.id

        matched = [i for i, why in enumerate(reasons) if any((r.file, r.line) == (file, row.line) for r in why.rules)]
        assert row.matched == len(matched), row.id
        assert len(set(matched) & set(changed)) <= row.decided <= row.matched, row.id
        if guess and not row.firm:
            assert row.decided == len(set(matched) & set(changed)), row.id
            assert row.right == sum(tags[i] == gold[i] for i in set(matched) & set(changed)), row.id
    assert any(row.mended for row in rows) and any(row.broken for row in rows)
    assert found.unknown == sum(not why.known for why in reasons)
    tested = [[rule for rule in why.rules if not LAST_RESORT.fullmatch(rule.says)] for why in reasons if not why.known]
    assert found.reached == sum(map(bool, tested))
    assert flat(tagger.predict(words)) == tags
