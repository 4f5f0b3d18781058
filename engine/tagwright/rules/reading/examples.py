"""Reads a rule's examples, such as `the/DET {yaks}/NOUN(yak,Number=Plur)`, and its counterexamples."""

import re

from tagwright.errors import Place
from tagwright.formats.tagnames import match_case
from tagwright.rules.reading.features import read_bundles
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.scope import Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Example, Rule

_TARGET = re.compile(r"\{(\S+)\}(?:/(\S*?))?(?:\(([^()]+)\))?")
_ANALYSED = re.compile(r"(\S+/([^\s/]+))\(([^()]+)\)")


def read_example(written: Scalar, scope: Scope, rule: Rule, counter: bool) -> Example | None:
    """An example expects the rule's own tags unless it names some."""
    words: list[str] = []
    tags, feats, targets = [], [], []
    expected, analysis, in_context = rule.tags, ("", ""), rule.kind == "context"
    for token in re.finditer(r"\S+", written.text):
        text, start, given = token[0], token.start(), ""
        if marked := _TARGET.fullmatch(text):
            targets.append(len(words))
            if marked[2]:
                expected = scope.tags(Scalar(written.at(start + marked.start(2)), marked[2]))
            analysis = _analysis(marked[3] or "", written.at(start), scope)
            text, start = marked[1], start + 1
        if (analysed := _ANALYSED.fullmatch(text)) and _is_tag(analysed[2], scope, in_context):
            text, given = analysed[1], _analysis(analysed[3], written.at(start), scope)[1]
        word, _, tag = text.rpartition("/")
        if not word or (tag and not _is_tag(tag, scope, in_context)):
            word, tag = text, ""
        words.append(scope.key(word, written.at(start)))
        tags.append(scope.tag(tag, written.at(start + len(word) + 1))[0] if tag else "")
        feats.append(given)
    if len(targets) != 1:
        fault = f"an example marks one word in braces, and this one marks {len(targets) or 'none'}"
        scope.report.error(written.place, fault, "Write it in single quotes, as in 'the/DET {yak}/NOUN'.")
        return None
    sentence = written.text, tuple(words), tuple(tags), targets[0]
    return Example(*sentence, () if counter else expected, written.place, counter, tuple(feats), *analysis)


def _analysis(text: str, place: Place, scope: Scope) -> tuple[str, str]:
    """The lemma and the features of `pony,Number=Plur`. Either may be left out."""
    lemma, _, feats = ("", "", text) if "=" in text.partition(",")[0] else text.partition(",")
    return plain(lemma), "".join(read_bundles([Scalar(place, feats)] if feats else [], scope))


def _is_tag(tail: str, scope: Scope, in_context: bool) -> bool:
    """Tells `yak/NOUN`, and the slip `yak/NUON`, from the words `1/2` and `km/h`."""
    known = scope.tagset.spellings
    if plain(tail) in known or plain(tail) in scope.tag_map or tail.isupper():
        return True
    return in_context and (match_case([plain(tail)], known)[plain(tail)] in known if known else not tail[0].isdigit())
