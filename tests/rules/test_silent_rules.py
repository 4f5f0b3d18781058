"""Rules and listed words that load and can never act. Each warning's advice is followed, and must make them act."""

import pytest

import tagwright
from tagwright.analysis.check import check_rules

CORPUS = [[("the", "DET"), ("dog", "NOUN"), ("can", "AUX"), ("run", "VERB"), ("5", "NUM"), (".", "PUNCT")]] * 3
TAGS = "tags: [DET, NOUN, AUX, VERB, NUM, PUNCT, X]\n"
PARADIGM = "paradigms: {noun: {tag: NOUN, forms: {'-': Number=Sing, s: Number=Plur}, words: [cat]}}\n"
CLITIC = """text: {clitics: ["n't"]}\n"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    tagwright.train(CORPUS, backend="unigram").save(folder)
    (folder / "rules").mkdir(exist_ok=True)
    return folder


def warnings(pack, rules, words=""):
    (pack / "rules" / "rules.yaml").write_text(TAGS + rules, "utf-8")
    (pack / "lexicons" / "words.tsv").write_text(words, "utf-8")
    found = check_rules(pack)
    assert found.errors == []
    return found.warnings


def gives_x(pack, text):
    return any(token.tag == "X" for tokens in tagwright.load(pack).tag_text(text) for token in tokens)


@pytest.mark.parametrize(
    ("rules", "text", "cause", "advice", "mended"),
    [
        (
            'context: [any "so" -> X]\nwords: {so: DET}',
            "so",
            "`so` is listed as DET, at ",
            "Add X to the word's listed tags",
            'context: [any "so" -> X]\nwords: {so: DET|X}',
        ),
        (
            'context: [any "So"|"dog" -> X]\nwords: {so: DET}',
            "So",
            "can never act on `So`",
            "Add X",
            'context: [any "So"|"dog" -> X]\nwords: {so: DET|X}',
        ),
        (
            "context: [any <a> -> X]\nsets: {a: {words: [so, to]}}\nwords: {so: DET, to: AUX}",
            "so to",
            "on any of its words",
            "Add X",
            "context: [any <a> -> X]\nsets: {a: {words: [so, to]}}\nwords: {so: DET|X, to: AUX}",
        ),
        ('context: [unknown "dog" -> X]', "dog", "the model knows `dog`", "with `any`", 'context: [any "dog" -> X]'),
        (
            'context: [any "so" NOUN -> X]\nwords: {so: DET|X}',
            "so",
            "listed as DET|X",
            "Leave out the test `NOUN`",
            'context: [any "so" -> X]\nwords: {so: DET|X}',
        ),
        (
            'context: [any "so" -> not DET]\nwords: {so: DET}',
            "so",
            "listed as DET",
            "last tag is never removed",
            'context: [any "so" -> not DET]\nwords: {so: DET|X}',
        ),
        (
            'context: [any -> X / "so" and NOUN _]\nwords: {so: DET}',
            "so dog",
            "listed as DET",
            "Leave out the test `NOUN`",
            'context: [any -> X / "so" _]\nwords: {so: DET}',
        ),
        (
            "context: [any -> X / DET and NOUN _]",
            "the dog",
            "joined by `and`",
            "X|Y",
            "context: [any -> X / DET|NOUN _]",
        ),
        (
            "context: [any -> X / Case=Gne _]\nwords: {its: {tag: DET, feats: Case=Gen}}",
            "its dog",
            "gives the feature `Case=Gne`",
            "Did you mean `Case=Gen`?",
            "context: [any -> X / Case=Gen _]\nwords: {its: {tag: DET, feats: Case=Gen}}",
        ),
        (
            'context: [unknown "cats" -> X]\n' + PARADIGM,
            "cats",
            "a form of a word that `paradigm:noun` lists",
            "with `any`",
            'context: [any "cats" -> X]\n' + PARADIGM,
        ),
        (
            PARADIGM.replace("NOUN", "X").replace("cat", "yo-yo"),
            "yo-yo",
            "cut into `yo` `-` `yo`",
            "`text: tokens:`",
            PARADIGM.replace("NOUN", "X").replace("cat", "yo-yo") + "text: {tokens: ['(?i:yo\\-yo)']}",
        ),
        ("words: {'ad hoc': X}", "ad hoc", "never matches running text", "`phrases:`", "phrases: {ad hoc: X X}"),
        (
            "phrases: {don't go: X X}\n" + CLITIC,
            "don't go",
            "cut into `do` `n't`",
            "Write its pieces",
            "phrases: {do n't go: X X X}\n" + CLITIC,
        ),
        ("patterns: [{match: dog|run, tag: X}]", "dog", "each word it spells is known", "`words:`", "words: {dog: X}"),
        (
            "context: [any NOUN -> NUM / X _]",
            "so dog",
            "gives the tag `X`",
            "list some words",
            "context: [any NOUN -> NUM / X _]\nwords: {so: X}",
        ),
        (
            "words: {'ad hoc': X}",
            "ad hoc",
            "cut into `ad` `hoc`",
            "`text: compounds:`",
            "words: {'ad hoc': X}\ntext: {compounds: [ad hoc]}",
        ),
        (
            "words: {and/or: X}",
            "And/or",
            "cut into `and` `/` `or`",
            "add '(?i:and/or)' to `text: tokens:`",
            "words: {and/or: X}\ntext: {tokens: ['(?i:and/or)']}",
        ),
        (
            "words: {approx.: X}",
            "approx. 5",
            "cut into `approx` `.`",
            "`text: abbreviations:`",
            "words: {approx.: X}\ntext: {abbreviations: [approx.]}",
        ),
        (
            "words: {won't: X}\n" + CLITIC,
            "won't",
            "cut into `wo` `n't`",
            "`text: splits:`",
            """words: {won't: X}\ntext: {clitics: ["n't"], splits: {won't: won't}}""",
        ),
        (
            'context: [any -> X / "and/or" _]',
            "and/or dog",
            "cut into `and` `/` `or`",
            "Write its pieces instead",
            'context: [any -> X / "and" "/" "or" _]',
        ),
        (
            "sets: {a: {words: [so, 'ad hoc']}}\ncontext: [any -> X / <a> _]",
            "ad hoc dog",
            "cut into `ad` `hoc`",
            "`text: compounds:`",
            "sets: {a: {words: [so, 'ad hoc']}}\ncontext: [any -> X / <a> _]\ntext: {compounds: [ad hoc]}",
        ),
        (
            "suffixes: {-like: X, s: NOUN}",
            "cat-like",
            "cut into `lll` `-` `like`",
            "`text: tokens:`",
            "suffixes: {-like: X, s: NOUN}\ntext: {tokens: ['\\w+-like']}",
        ),
        (
            "patterns: [{match: '(\\w+)-\\1', tag: X}]",
            "bye-bye",
            "cut into `aaa` `-` `aaa`",
            "`text: tokens:`",
            "patterns: [{match: '(\\w+)-\\1', tag: X}]\ntext: {tokens: ['\\w+-\\w+']}",
        ),
        (
            "patterns: [{match: '\\d+ kg', tag: X}]",
            "5 kg",
            "asks for a space",
            "Write a context rule",
            'context: [any -> X / _ "kg"]',
        ),
        (
            "text: {tokens: ['\\d\\s?kg']}\npatterns: [{match: '\\d.kg', tag: X}]",
            "5 kg",
            "a space in a token pattern",
            "`text: compounds:`",
            "text: {compounds: [0 kg]}\npatterns: [{match: '\\d.kg', tag: X}]",
        ),
    ],
)
def test_what_cannot_act_is_reported_and_the_advice_mends_it(pack, rules, text, cause, advice, mended):
    (warning,) = warnings(pack, rules)
    assert (warning.place.file, warning.place.line) == (str(pack / "rules" / "rules.yaml"), 2)
    assert cause in warning.fault
    assert advice in warning.advice
    assert not gives_x(pack, text)
    assert warnings(pack, mended) == []
    assert gives_x(pack, text)


def test_each_dead_row_of_a_word_list_is_reported_at_its_line(pack):
    found = warnings(pack, "words: {so: DET}", "cat\tNOUN\nad hoc\tX\nso\tX\n")
    assert [(warning.place.line, warning.fault.split(",")[0]) for warning in found] == [
        (2, "`ad hoc` never matches running text"),
        (3, "this row is never used: `so` is listed as DET"),
    ]


@pytest.mark.parametrize(
    "rules",
    [
        'context: [any "us" -> X]\nwords: {us: DET, US: X|NOUN}',
        "context: [any <a> -> X]\nsets: {a: {words: [so, dog]}}\nwords: {so: DET}",
        "context: [unknown <a> -> X]\nsets: {a: {words: [dog]}}",
        'context: [any not "so" -> X / not VERB _]\nwords: {so: DET}',
        "words: {n't: X, '...': PUNCT, u.s.: X, ':-)': X, 3.14: NUM}\n" + CLITIC,
        'context: [any "so" -> not DET, any "so" -> Case=Acc]\nwords: {so: DET|X}',
        'phrases: {so be: X X}\ncontext: [any -> NUM / "so" and X _]\nwords: {so: DET}',
        "patterns: [{match: dog, tag: X, lemma: cur}, {match: '.+', tag: X}]\nsuffixes: {s: {tag: X, replace: ''}}",
        "words: {no.: X}\ntext: {before_numbers: [no.]}",
        "words: {'``': PUNCT, de: X}\ntext: {quotes: {'\"': '`` ´´'}, multiwords: {del: de el}}",
        "suffixes: {-like: X, s: NOUN}\ntext: {internal: ['-']}",
        "patterns: [{match: '\\d+:\\d+', tag: X}, {match: 'a ?b', tag: X}]",
        "text: {tokens: ['#[^ ]+', '@\\w+(?=\\s|$)', '(?x) % \\w+']}",
    ],
)
def test_what_can_act_is_not(pack, rules):
    assert warnings(pack, rules) == []
