import pickle

import pytest

from tagwright.errors import TagwrightError
from tagwright.rules.reading.loader import RuleError


def rule(text):
    return f"context:\n  - rule: {text}"


def pattern(text):
    return f"patterns:\n  - tag: NN\n    match: {text}"


# The file, the line and column of its one mistake, and a piece of the message.
BROKEN = [
    ("words:\n  a: NN\n  a: JJ", "3:3", "on line 2 and on line 3"),
    ("words:\n  \u095b: NN\n  \u091c\u093c: JJ", "3:3", "rules.yaml:2:3"),
    ("sufixes:\n  s: NN", "1:1", "Did you mean `suffixes`?"),
    ("text: {ender: [.]}", "1:8", "Did you mean `enders`?"),
    ("suffixes:\n  s: NUON", "2:6", "Did you mean `NOUN`?"),
    ("suffixes:\n  s: probably NN|noun", "2:18", "Did you mean `NOUN`?"),
    ("suffixes:\n  s: probaly NN", "2:6", "Did you mean `probably`?"),
    ("suffixes:\n  s: probably", "2:14", "probably NN"),
    ("suffixes:\n  s: NN JJ", "2:6", "NN|JJ"),
    ("suffixes:\n  s: []", "2:3", "has no tag"),
    ("suffixes:\n  s:NN", "2:3", "space after the colon"),
    ("suffixes:\n  - s: NN", "2:3", "no dash"),
    ("suffixes:\n  ing, ed: NN", "2:3", "its own line"),
    ("suffixes:\n  s: {id: x}", "2:6", "`tag:` is missing"),
    ("suffixes:\n  s: {tag: NN, weight: 2}", "2:24", "only a probable rule"),
    ("suffixes:\n  s: {tag: probably NN, weight: nan}", "2:33", "not a number"),
    ("suffixes:\n  s: {tag: probably NN, weight: high}", "2:33", "not a number"),
    ("suffixes:\n  \u200d: NN", "2:3", "nothing is left"),
    ("suffixes:\n  s: {tag: NN, id: x}\n  t: {tag: NN, id: x}", "3:20", "already used"),
    ("suffixes:\n  s: {tag: NN, examples: ['cats/NN']}", "2:27", "marks none"),
    ("suffixes:\n  s: {tag: NN, examples: ['a/DTE {cats}']}", "2:30", "Did you mean `DET`?"),
    ("suffixes:\n  s: {tag: NN, examples: [{cats}]}", "2:27", "single quotes"),
    ("words:\n  a: probably NN", "2:6", "List every tag"),
    ("sets:\n  a: {words: [a, ?, b]}", "2:18", "single quotes"),
    ("sets:\n  a: {words: [a b]}", "2:15", "commas"),
    ("sets:\n  a:\n    words: a,b", "3:12", "commas"),
    ("sets:\n  a:\n    words: [a, #, b,\n      c]", "3:16", "as a comment"),
    ("sets:\n  a: [x, y]", "2:6", "tags, words"),
    ("sets:\n  end: {words: [x]}", "2:3", "built-in"),
    ("patterns:\n  - match: x\n    tag: #", "3:9", "single quotes"),
    ("suffixes:\n  ly: !ADV", "2:7", "single quotes"),
    ("suffixes:\n  ly: &ADV", "2:7", "single quotes"),
    ("suffixes:\n  ly: *ADV", "2:7", "single quotes"),
    ("suffixes:\n  ly: |", "2:7", "single quotes"),
    ("words:\n  #: SYM\n  a: NN", "2:3", "as a comment"),
    ("words:\n  @: SYM", "2:3", "single quotes"),
    ("words:\n\ta: NN", "2:1", "Indent with spaces"),
    ("words:\n  a: NN\n b: NN", "3:2", "Line it up"),
    ("words:\n  a: NN\n  b NN\n  c: NN", "3:3", "no colon"),
    ("words:\n  a: 'NN\n  b: NN", "2:6", "never closed"),
    ("words:\n  a: N\x1bN", "2:7", "U+001B"),
    ("tags: [A, B\nwords: {}", "1:7", "not closed"),
    ("words: {}\n---\nwords: {}", "2:1", "second document"),
    ("```yaml\nwords: {}\n```", "1:1", "Markdown"),
    ("just some prose", "1:1", "key: value"),
    ("script: Devanagri", "1:9", "Did you mean `Devanagari`?"),
    ("script: Hindi", "1:9", "not a Unicode script"),
    ("text:\n  folds:\n    x: #", "3:5", "has no value"),
    ("text:\n  tokens: ['(a']", "2:13", "never closed"),
    (pattern('"\\bun"'), "3:12", "single quotes"),
    (pattern('"\\d+"'), "3:13", "single quotes"),
    (pattern('"\\L<a>"'), "3:12", "single quotes"),
    ("text:\n  tokens: ['(a)\\1']", "2:16", "Name the group"),
    (pattern("[A-Z]"), "3:12", "single quotes"),
    (pattern("[A-Z]+"), "3:17", "single quotes"),
    (pattern("‘\\d+’"), "3:12", "curly quotes"),
    (pattern("'*ing'"), "3:13", "write .*"),
    (pattern("'a[bc'"), "3:14", "never closed"),
    (pattern("'ab)'"), "3:15", "closes nothing"),
    (pattern("'[z-a]'"), "3:16", "bad character range"),
    (pattern("'a{1, 2}'"), "3:14", "{2,4}"),
    (pattern("'a(?x)b'"), "3:14", "patterns do not have"),
    (pattern("'a(?R)'"), "3:14", "patterns do not have"),
    (pattern("'[\\u0958-\\u095f]'"), "3:13", "a letter and a mark"),
    (pattern("'x\\L<stem>'") + "\nsets: {stems: {words: [a]}}", "3:14", "Did you mean `stems`?"),
    (pattern("'\\L<a>'") + "\nsets: {a: {tags: [NN]}}", "3:13", "only a set of words"),
    (rule("unknown -> NN / DT _ #"), "2:32", "<end>; for the tag, write [#]"),
    (rule("unknown -> NN / _ # DT"), "2:29", "cuts the rule short"),
    (rule("unknown -> NN / _ : DT"), "2:29", "[:]"),
    (rule("unknownNN -> NN"), "2:11", "starts with `unknown` or `any`"),
    (rule("unkown -> NN"), "2:11", "Did you mean `unknown`?"),
    (rule("unknown->NN"), "2:11", "spaces around the arrow"),
    (rule("unknown NN / _ DT"), "2:22", "`->` is missing"),
    (rule("unknown ->"), "2:21", "something must follow"),
    (rule("unknown -> probaly NN"), "2:30", "Did you mean `probably`?"),
    (rule("unknown -> NN DT _"), "2:25", "then `/`"),
    (rule("unknown -> NN / DT"), "2:29", "no `_`"),
    (rule("unknown -> NN / _ DT _"), "2:32", "only one `_`"),
    (rule("unknown -> NN / _ ?"), "2:29", "[?]"),
    (rule("unknown -> NN / _ NUON"), "2:29", "Did you mean `NOUN`?"),
    (rule("unknown -> NN / _ 'is'"), "2:29", '"is"'),
    (rule('unknown -> NN / _ "in front"'), "2:29", "one word"),
    (rule("unknown -> NN / <strat> _"), "2:27", "Did you mean `start`?"),
    (rule("unknown <start> -> NN"), "2:19", "Move it into the context"),
    (rule("unknown -> NN / _ DT without JJ"), "2:40", "Add a gap"),
]


@pytest.mark.parametrize(("text", "place", "message"), BROKEN)
def test_a_mistake_is_placed_and_explained(problems, text, place, message):
    (problem,) = problems(text)
    assert message in problem.message
    assert f"{problem.place.line}:{problem.place.column}" == place
    assert problem.line_text == text.split("\n")[problem.place.line - 1]


def test_a_mistake_shows_its_line_with_a_caret_under_the_letter(problems):
    (problem,) = problems("suffixes:\n  ें: NUON")
    assert str(problem).split("\n") == [
        f"{problem.place.file}:2:7: the tag `NUON` is not in the tagset",
        "      ें: NUON",
        "        ^",
        "  Did you mean `NOUN`?",
    ]


def test_all_mistakes_of_all_files_come_in_one_error_that_pickles(problems):
    found = problems({"a.yaml": "sufixes: {}\nwords: {a: X, b: Y}", "b.yaml": rule("any"), "words.tsv": "a\tNN\nb\tZ"})
    assert [(p.place.file[-6:], p.place.line) for p in found] == [
        ("ds.tsv", 2),
        ("a.yaml", 1),
        ("a.yaml", 2),
        ("a.yaml", 2),
        ("b.yaml", 2),
    ]
    copy = pickle.loads(pickle.dumps(RuleError(found)))
    assert isinstance(copy, TagwrightError) and copy.problems == found and str(found[4]) in str(copy)


def test_an_unreadable_file_does_not_make_its_tags_and_sets_mistakes_elsewhere(problems):
    (problem,) = problems({"a.yaml": "tags: [X\nsets: {a: {}}", "b.yaml": rule("unknown -> X / <a> _")})
    assert problem.place.file.endswith("a.yaml")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"rules.yaml": "words:\n  café: NN".encode("cp1252")}, "not valid utf-8"),
        ({"words.tsv": "a\tNN\nb\n"}, "has no tag"),
    ],
)
def test_a_readers_complaint_is_placed_once(problems, files, message):
    (problem,) = problems(files)
    assert message in problem.message and problem.place.line == 2
    assert str(problem).count(problem.place.file) == 1
    assert "--encoding" not in problem.message


def test_a_message_carries_no_escape_code(problems):
    (problem,) = problems("words: {a: \x1b[2J}")
    assert "\x1b" not in str(problem)
