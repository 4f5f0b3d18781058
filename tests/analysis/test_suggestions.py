import json
import random
from dataclasses import asdict, replace

import pytest
import yaml
from click.testing import CliRunner

import tagwright
from tagwright.analysis.evaluation import evaluate
from tagwright.analysis.examples import run_examples
from tagwright.analysis.suggestions import insert_suggestion, suggest
from tagwright.cli.suggest import command

PLAIN = {"backend": "unigram", "guess": False}


def invented(seed, size=150, tags=("NOUN", "VERB", "PROPN", "ADJ"), marks=("ko", "mu")):
    """Nouns and names share a suffix, verbs have a prefix, and only the word before shows an adjective."""
    rng = random.Random(seed)
    noun, verb, name, adjective = tags

    def stem():
        return "".join(rng.choices("bcdfghjlnprstvwxz", k=5))

    def sentence():
        return [
            (stem().title() + marks[0], name),
            (marks[1] + stem(), verb),
            ("the", "DET"),
            (stem() + marks[0], noun),
            *([("very", "ADV"), (stem(), adjective)] if rng.random() < 0.5 else []),
            ("lo", "PART" if rng.random() < 0.6 else "X"),
        ]

    return [sentence() for _ in range(size)]


def with_rules(tagger, folder, text, **settings):
    tagger.save(folder / "pack")
    (folder / "suggested.yaml").write_text(text, "utf-8")
    return tagwright.load(folder / "pack", rules=folder / "suggested.yaml", **settings)


@pytest.fixture(scope="module")
def plain():
    return tagwright.train(invented(0), **PLAIN)


@pytest.fixture(scope="module")
def found(plain):
    return suggest(plain, invented(1))


def test_rules_from_the_training_data_tag_new_words(plain, tmp_path):
    shares = []
    result = suggest(plain, invented(0), progress=shares.append)
    assert (result.folds, sum(shares)) == (5, pytest.approx(1))
    taught = with_rules(plain, tmp_path, result.yaml)
    assert evaluate(taught, invented(2)).unknown.accuracy > 0.97
    report = run_examples(taught)
    assert (report.passed, report.failed, report.untested) == (len(result.rules), 0, [])


def context_corpus(seed):
    rng = random.Random(seed)
    choices = [[("we", "PRON"), ("can", "AUX")]] * 3 + [[(word, "DET"), ("can", "NOUN")] for word in "abcdef"][:4]
    return [[*rng.choice(choices + choices[:3]), (".", "PUNCT")] for _ in range(400)]


@pytest.mark.parametrize(("make", "settings"), [(invented, PLAIN), (context_corpus, {"backend": "unigram"})])
def test_figures_are_those_of_really_tagging(make, settings, tmp_path):
    tagger, held = tagwright.train(make(0)[:100], **settings), make(1)
    result = suggest(tagger, held)
    assert result.rules
    assert result.folds == 0

    def correct(rules):
        text = ""
        for rule in rules:
            text = insert_suggestion(text, rule)
        return evaluate(with_rules(tagger, tmp_path, text), held).overall.correct

    taught = with_rules(tagger, tmp_path, result.yaml)
    assert evaluate(taught, held).overall.correct == result.overall.after == correct(result.rules)
    assert correct([]) == result.overall.before
    trace, gold = taught.trace([[word for word, _ in s] for s in held]), [tag for s in held for _, tag in s]
    for rule in result.rules:
        assert rule.gain == result.overall.after - correct([other for other in result.rules if other is not rule]) > 0
        assert rule.gain_alone == correct([rule]) - result.overall.before
        [number] = [
            n for n, own in enumerate(trace.rules) if f"{rule.form} " in f"{own.says} " and own.tags == (rule.tag,)
        ]
        tags = [gold[at] for at in trace.fired_words[trace.fired_rules == number]]
        assert (rule.support, rule.precision) == (len(tags), pytest.approx(tags.count(rule.tag) / len(tags)))


def test_a_context_rule_mends_a_known_word(tmp_path):
    tagger = tagwright.train(context_corpus(0), backend="unigram")
    taught = with_rules(tagger, tmp_path, suggest(tagger, context_corpus(0)).yaml)
    assert tagger.predict([["a", "can", "."]]) == [["DET", "AUX", "PUNCT"]]
    assert taught.predict([["a", "can", "."], ["we", "can", "."]]) == [
        ["DET", "NOUN", "PUNCT"],
        ["PRON", "AUX", "PUNCT"],
    ]
    assert run_examples(taught).failed == 0


@pytest.mark.parametrize("backend", ["hmm", "crf"])
def test_noise_gives_no_rules(backend):
    corpus = invented(0)
    result = suggest(tagwright.train(corpus, backend=backend), corpus)
    assert result.rules == []
    assert yaml.safe_load(result.yaml) is None


@pytest.mark.parametrize(
    ("tags", "marks"),
    [
        ((":", "#", "NP$", "A|B"), ("'#", "(?")),
        (("no", "_", "''", "--"), ("\\", "*&")),
        (("probably", "[", "a/b", "}"), ("/:", '"{')),
        (("संज्ञा", "“", "1", "<s>"), ("ों", "ज़")),
        (("N", "V", "P", "A"), ("no", "İ")),
    ],
)
def test_any_word_or_tag_is_written_validly(tags, marks, tmp_path):
    tagger = tagwright.train(invented(0, 40, tags, marks), **PLAIN)
    held = invented(1, 40, tags, marks)
    result = suggest(tagger, held)
    taught = with_rules(tagger, tmp_path, result.yaml)
    assert evaluate(taught, held).unknown.correct == result.unknown.after > 0.75 * result.unknown.words
    assert {rule.tag for rule in result.rules} == set(tags)
    assert run_examples(taught).failed == 0
    assert yaml.safe_load(result.yaml)


def test_words_that_no_example_can_hold_are_passed_over(plain, tmp_path):
    held = invented(1, 20, marks=("a b", "\x07")) + invented(2, 20)
    result = suggest(plain, held)
    assert run_examples(with_rules(plain, tmp_path, result.yaml)).passed == len(result.rules) > 2


def test_a_pack_with_no_model_keeps_its_rules_and_files(tmp_path):
    (tmp_path / "rules").mkdir()
    text = "prefixes:\n  mu: probably NOUN\nsuffixes:\n  ko: probably NOUN\ncontext:\n  - unknown -> probably ADJ\n"
    (path := tmp_path / "rules" / "a.yaml").write_text(text)
    result = suggest(tagwright.load(tmp_path), invented(0, 40))
    assert {rule.tag for rule in result.rules} >= {"VERB", "PROPN"}
    assert not {rule.form for rule in result.rules} & {"mu", "ko", "unknown -> probably ADJ"}
    assert [file.read_text() for file in tmp_path.rglob("*.*")] == [text]
    path.with_name("z.yaml").write_text(result.yaml, "utf-8")
    assert suggest(tagwright.load(tmp_path), invented(0, 40)).unknown.before == result.unknown.after


def test_only_a_gain_on_other_text_is_promised(plain, found):
    assert found.expected.before == found.overall.before < found.expected.after
    # Each half has affixes of its own, so what is found in one is of little use in the other.
    halves = [[[(word, tag) for word, tag in s if tag in ("NOUN", "VERB")][:1] for s in invented(1, 40)]]
    halves.append([[(f"za{word[2:]}", "ADJ") for word, _ in s] for s in halves[0]])
    result = suggest(plain, halves[0] + halves[1])
    assert result.overall.after > result.expected.after == result.expected.before
    assert "from 0.00% to 0.00%" in result.yaml


def test_words_to_list_and_slips_are_offered_when_no_rule_is():
    held = [[("the", "DET"), ("very", "X"), ("lo", "PART")]] * 2 + [[("very", "X"), ("the", "DET")]] * 2
    held += [[("very", "X"), ("the", "ADV")]]
    result = suggest(tagwright.train(invented(0, 40)), held)
    assert (result.words[0].word, result.words[0].tags, result.words[0].mistakes) == ("very", ["X"], 5)
    [slip] = result.disagreements
    assert (slip.context, slip.tags, slip.lines[0].sentence) == ("very {the}", {"DET": 2, "ADV": 1}, 5)
    assert "teach more sentences" in result.advice
    assert "# very\tX" in result.yaml
    assert yaml.safe_load(result.yaml) is None


def test_count_is_a_cap(plain):
    assert len(suggest(plain, invented(1), 2).rules) == 2


@pytest.mark.parametrize(
    ("corpus", "count", "message"),
    [([], 5, "no tagged words"), ([[("a", "ZZ")]], 5, "different tagsets"), (invented(1), 0, "1 or more")],
)
def test_bad_input(plain, corpus, count, message):
    with pytest.raises(tagwright.TagwrightError, match=message):
        suggest(plain, corpus, count)


def test_tiny_corpora(plain):
    assert suggest(plain, invented(5, 1)).rules == []
    assert suggest(plain, [[("the", "DET")], [("very", "ADV")]]).rules == []
    with pytest.raises(tagwright.TagwrightError, match="larger corpus"):
        suggest(plain, invented(0, 1))
    with pytest.raises(TypeError, match="read_corpus"):
        suggest(plain, "train.conllu")


def test_command(plain, found, tmp_path):
    plain.save(tmp_path / "pack")
    (corpus := tmp_path / "held.txt").write_text("\n".join(" ".join(map("/".join, s)) for s in invented(1)))
    arguments = [str(corpus), "--pack", str(tmp_path / "pack")]
    assert yaml.safe_load(CliRunner().invoke(command, arguments).stdout) == yaml.safe_load(found.yaml)
    printed = json.loads(CliRunner().invoke(command, [*arguments, "--json"]).stdout)
    assert printed["rules"] == json.loads(json.dumps(asdict(found)))["rules"]


SUFFIX = "suffixes:\n  # why\n  ko:\n    tag: probably N\n    examples: ['{it''sko}/N']\n"
CONTEXT = "context:\n  - rule: unknown -> probably N / D _\n    weight: 1\n"
FILES = [
    "",
    "# only a comment",
    "---\n# empty\n",
    "tags: [N, D]  # mine\n\n# the end\n",
    "\ufefftags: [N, D]\r\nsuffixes:\r\n  a: N\r\n",
    "suffixes:  # none yet\ncontext:\n# below\ntags: [N, D]",
    "suffixes:\n      a: N  # one\n\n# Contexts\ncontext:\n- unknown -> D / _ N\n\n# Tags\ntags: [N, D]\n",
    "  suffixes:\n   a:\n    tag: N\n  context:\n     -\n       rule: >\n         unknown -> D / _ N\n",
    "  tags: [N, D]\n...\n",
    "suffixes: {a: N, }  # flow\ncontext: [unknown -> D / _ N  # why\n ]\n",
    "suffixes: {}\ncontext: []\n",
    "{tags: [N, D]}",
    "{suffixes: , 'context': [unknown -> D]}",
    "suffixes: {a: &n N, b: *n}\ncontext:\n  - &c unknown -> D / _ N\n",
]


@pytest.mark.parametrize("text", FILES)
@pytest.mark.parametrize(
    ("section", "form", "snippet"), [("suffixes", "ko", SUFFIX), ("context", "unknown -> probably N / D _", CONTEXT)]
)
def test_inserting_only_adds(found, text, section, form, snippet):
    suggestion = replace(found.rules[0], section=section, form=form, yaml=snippet, precedes=())
    inserted = insert_suggestion(text, suggestion)
    rest = iter(inserted)
    assert all(character in rest for character in text)
    assert inserted.count("\r\n") in (0, inserted.count("\n"))
    before, after, own = (yaml.safe_load(each) or {} for each in (text, inserted, snippet))
    old, new = before.pop(section, None), after.pop(section)
    assert after == before
    if section == "suffixes":
        assert new == (old or {}) | own[section]
    else:
        assert sorted(new, key=str) == sorted((old or []) + own[section], key=str)
    assert insert_suggestion(inserted, suggestion) == inserted


def test_inserting_keeps_a_last_resort_last_and_comments_with_their_rules(found):
    suggestion = replace(found.rules[0], section="context", form="unknown -> probably N / D _", yaml=CONTEXT)
    last = "  # If all else fails\n  - unknown -> probably D\n"
    assert insert_suggestion("context:\n" + last, suggestion) == CONTEXT + last


@pytest.mark.parametrize("text", ["a: [", "- a", "context: {a: b}"])
def test_inserting_refuses_a_broken_file(found, text):
    with pytest.raises(tagwright.TagwrightError, match="mend it"):
        insert_suggestion(text, replace(found.rules[0], section="context", yaml=CONTEXT))


@pytest.mark.parametrize(("language", "floor"), [("swa", 0.78), ("zul", 0.72)])
def test_thirty_rules_tag_most_unknown_words(corpora, language, floor, tmp_path):
    train, dev = (tagwright.read_corpus(corpora / "masakhapos" / language / f"{n}.txt") for n in ("train", "dev"))
    tagger = tagwright.train(train, **PLAIN)
    result = suggest(tagger, train, 30)
    assert len(result.rules) <= 30
    assert evaluate(with_rules(tagger, tmp_path, result.yaml), dev).unknown.accuracy >= floor
