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
_GROUP = re.compile(r"\\(\d+)|\\g<(\w+)>|\\")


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
    if is_affix and "replace" in fields:
        return "", scope.key_of(fields["replace"].text)
    if not (written := fields.get("lemma") or fields.get("replace")):
        return "", None
    if not written.text.strip():
        scope.report.error(written.place, "this leaves nothing for a lemma", "Write the lemma, or remove the key.")
    for found in _GROUP.finditer(written.text) if pattern else ():
        assert pattern
        name = found[1] or found[2] or ""
        if not (int(name) <= pattern.compiled.groups if name.isdecimal() else name in pattern.compiled.groupindex):
            advice = "Write \\1 for what the pattern's first brackets match, \\2 for the second."
            scope.report.error(written.at(found.start()), f"the pattern has no group {shown(found[0])}", advice)
    return " ".join(plain(written.text).split()), None
