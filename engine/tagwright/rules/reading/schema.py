"""The one definition of a rule file. The loader checks files against it, and editors get it as JSON Schema."""

from dataclasses import fields
from typing import Any

from tagwright.rules.reading.shapes import Either, Key, ListOf, Record, TableOf, Text
from tagwright.text.settings import TextSettings

_TAG = Text("a tag")
_RESULT = Text("a tag", spaced=True)
_PATTERN = Text("a pattern", spaced=True)
_FILE = Text("a file name", spaced=True)
_WORDS = ListOf(Text("one word"))
_AFFIXES = ListOf(Text("one affix"))
_EXAMPLES = ListOf(Text("an example", spaced=True))

_GIVES = Key(Either((_RESULT, ListOf(_TAG))), "The tag to give: NN, NN|JJ or probably NN.", required=True)
_ANY_RULE = {
    "id": Key(Text("a name", spaced=True), "The rule's name in explanations and reports."),
    "weight": Key(Text("a number"), "A probable rule's weight, in place of the learned one."),
    "examples": Key(_EXAMPLES, "Sentences on which the rule must fire: 'the/DET {yak}/NOUN'."),
    "counterexamples": Key(_EXAMPLES, "Sentences on which the rule must not fire: 'to/PART {yak}'."),
}
_BUNDLES = ListOf(Text("features", spaced=True))
_ANALYSIS = {
    "tag": _GIVES,
    "feats": Key(_BUNDLES, "The features to give: Case=Nom|Number=Plur, or a list of such readings."),
    "lemma": Key(Text("a lemma", spaced=True), "The lemma. In a pattern's, \\1 is what its first brackets match."),
    "replace": Key(Text("an affix", may_be_empty=True), "What takes the affix's place in the lemma; '' for nothing."),
    **_ANY_RULE,
}
_ENTRIES = TableOf(Either((_RESULT, ListOf(_TAG), Record(_ANALYSIS))))
_EDGES = Either((_AFFIXES, TableOf(Text("a spelling", may_be_empty=True))))
_FORMS = TableOf(ListOf(Text("features", spaced=True, may_be_empty=True)), key_may_be_empty=True)
_PARADIGM = Record(
    {
        "tag": _GIVES,
        "feats": Key(_BUNDLES, "The features that every form has."),
        "ending": Key(Text("an affix", may_be_empty=True), "How the lemma ends, after the stem."),
        "beginning": Key(Text("an affix", may_be_empty=True), "How the lemma begins, before the stem."),
        "forms": Key(
            Either((_FORMS, ListOf(_FORMS))),
            "Each form's affix and features; or a list of such tables, for affixes that follow one another.",
            required=True,
        ),
        "words": Key(_WORDS, "The lemmas of words that have these forms."),
        **_ANY_RULE,
    }
)
_PATTERN_RULE = Record(
    {"match": Key(_PATTERN, "A pattern that must match the whole word.", required=True), **_ANALYSIS}
)
_NOTATION = Text("a rule", spaced=True)
_CONTEXT_RULE = Record(
    {
        "rule": Key(_NOTATION, "The rule itself: unknown -> TAG / left _ right.", required=True),
        "pass": Key(Text("a number"), "Rules of pass 2 see what pass 1 left. The default is 1."),
        **_ANY_RULE,
    }
)
_INCLUDE = Record(
    {
        "file": Key(_FILE, "A file of this pack, or pack/file.yaml of a bundled one.", required=True),
        "map": Key(TableOf(_RESULT), "Each tag of that file, and the tag or tags (JJ|JVB) it stands for here."),
    }
)
_SET = Record(
    {
        "tags": Key(ListOf(_TAG), "Words with one of these tags."),
        "words": Key(_WORDS, "These words."),
        "suffixes": Key(_AFFIXES, "Words with one of these suffixes."),
        "prefixes": Key(_AFFIXES, "Words with one of these prefixes."),
        "match": Key(_PATTERN, "Words that this pattern matches whole."),
    }
)
_TEXT = Record(
    {
        setting.name: Key(
            TableOf(Text("a spelling", spaced=True, may_be_empty=True))
            if setting.default_factory is dict
            else ListOf(_PATTERN if setting.metadata.get("patterns") else Text("one item", setting.metadata["spaced"])),
            setting.metadata["description"],
        )
        for setting in fields(TextSettings)
    }
)

RULE_FILE = Record(
    {
        "script": Key(Text("a script name", spaced=True), "The Unicode script of the language, such as Devanagari."),
        "tags": Key(
            Either((ListOf(_TAG), TableOf(Text("a description", spaced=True, may_be_empty=True)))),
            "The tagset: a list, or a table of tag and description.",
        ),
        "include": Key(ListOf(Either((_FILE, _INCLUDE))), "Rule files whose rules come before this file's."),
        "text": Key(_TEXT, "How text is cut into sentences and tokens."),
        "endings": Key(_EDGES, "Stripped from the end of an unknown word, or changed back, to find a known one."),
        "beginnings": Key(_EDGES, "The same for the front of a word."),
        "sets": Key(TableOf(_SET), "Named groups of words, for <name> in context rules and \\L<name> in patterns."),
        "words": Key(_ENTRIES, "Words and their only tags, whatever the corpus says."),
        "phrases": Key(TableOf(_RESULT), "Runs of words, and a tag for each: in spite of: ADP NOUN ADP."),
        "paradigms": Key(TableOf(_PARADIGM), "Named tables of a word's forms, with their features."),
        "patterns": Key(ListOf(_PATTERN_RULE), "Patterns that tag unknown words, tried in order."),
        "suffixes": Key(_ENTRIES, "Suffixes that tag unknown words. The longest one counts."),
        "prefixes": Key(_ENTRIES, "Prefixes that tag unknown words. The longest one counts."),
        "context": Key(ListOf(Either((_NOTATION, _CONTEXT_RULE))), "Rules that look at a word's neighbours."),
    }
)


def json_schema() -> dict[str, Any]:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Tagwright rule file", **RULE_FILE.schema()}
