"""Features and lemmas as rule files write them."""

import re
from typing import Any

from tagwright.document import as_bundle
from tagwright.rules.problems import Mistake, shown
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.scope import Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Pattern

FEATURE = re.compile(r"\w+(?:\[\w+\])?=[^\s|=]+")
_ESCAPE = re.compile(r"\\(?:([0-9]+)|g<(\w+)>|.?)")


def parse_bundle(text: str) -> str:
    features = [] if text.strip() == "_" else [each for each in re.split(r"[\s|]+", plain(text)) if each]
    if odd := [each for each in features if not FEATURE.fullmatch(each)]:
        raise Mistake(f"{shown(odd[0])} is not a feature", "Write Case=Nom|Number=Sing, or _ for none.")
    if len({each.partition("=")[0] for each in features}) < len(features):
        raise Mistake(f"{shown(text)} gives one attribute twice", "List the readings: [Case=Nom, Case=Acc].")
    return as_bundle(features)


def read_bundles(written: list[Scalar], scope: Scope) -> tuple[str, ...]:
    bundles = []
    for item in written:
        try:
            bundles.append(parse_bundle(item.text))
        except Mistake as mistake:
            scope.report.error(item.place, mistake.fault, mistake.advice)
    return tuple(dict.fromkeys(bundles))


def read_lemma(fields: dict[str, Any], is_affix: bool, pattern: Pattern | None, scope: Scope) -> tuple[str, str | None]:
    """A rule's lemma, and what replaces its affix. To replace a whole word is to give its lemma."""
    if "lemma" in fields and "replace" in fields:
        scope.report.error(fields["replace"].place, "a rule has `lemma` or `replace`, not both", "Remove one.")
    for written in () if pattern else filter(None, map(fields.get, ("lemma", "replace"))):
        if reference := next((found for found in _ESCAPE.finditer(written.text) if found[1] or found[2]), None):
            fault = f"{shown(reference[0])} stands for a group, which only a pattern has"
            scope.report.error(written.at(reference.start()), fault, "Write the letters out, or use a pattern.")
    if is_affix and "replace" in fields:
        return "", scope.key_of(fields["replace"].text)
    if not (written := fields.get("lemma") or fields.get("replace")):
        return "", None
    if not written.text.strip():
        scope.report.error(written.place, "this leaves nothing for a lemma", "Write the lemma, or remove the key.")
    lemma = " ".join(plain(written.text).split())
    return _as_template(lemma, written, pattern, scope) if pattern else lemma, None


def _as_template(lemma: str, written: Scalar, pattern: Pattern, scope: Scope) -> str:
    """For `Match.expand`. A backslash may only name a group, and group 0 is the whole word."""
    groups = {*map(str, range(pattern.compiled.groups + 1)), *pattern.compiled.groupindex}

    def checked(found: re.Match[str]) -> str:
        name = found[1] or found[2]
        if name not in groups:
            fault = f"the pattern has no group {shown(found[0])}" if name else f"{shown(found[0])} names no group"
            advice = "Write \\1 for the pattern's first brackets, \\0 for the whole word, and \\g<1> before a digit."
            scope.report.error(written.at(max(written.text.find(found[0]), 0)), fault, advice)
        # `expand` would read \0 and \100 as the codes of characters.
        return rf"\g<{name}>" if name == "0" or len(found[1] or "") > 2 else found[0]

    return _ESCAPE.sub(checked, lemma)
