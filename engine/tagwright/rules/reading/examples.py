"""Reads a rule's examples, such as `the/DET {yak}/NOUN`, and its counterexamples."""

import re

from tagwright.formats.tagnames import match_case
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.scope import Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Example

_TARGET = re.compile(r"\{(\S+)\}(?:/(\S*))?")


def read_example(written: Scalar, scope: Scope, gives: tuple[str, ...], in_context: bool) -> Example | None:
    """`gives` is the rule's result, which an example expects unless it names a tag. A counterexample has none."""
    words: list[str] = []
    tags, targets = [], []
    expected = gives
    for token in re.finditer(r"\S+", written.text):
        text, start = token[0], token.start()
        if marked := _TARGET.fullmatch(text):
            targets.append(len(words))
            if marked[2]:
                expected = scope.tags(Scalar(written.at(start + marked.start(2)), marked[2]))
            text, start = marked[1], start + 1
        word, _, tag = text.rpartition("/")
        if not word or (tag and not _is_tag(tag, scope, in_context)):
            word, tag = text, ""
        words.append(scope.key(word, written.at(start)))
        tags.append(scope.tag(tag, written.at(start + len(word) + 1))[0] if tag else "")
    if len(targets) != 1:
        fault = f"an example marks one word in braces, and this one marks {len(targets) or 'none'}"
        scope.report.error(written.place, fault, "Write it in single quotes, as in 'the/DET {yak}/NOUN'.")
        return None
    return Example(written.text, tuple(words), tuple(tags), targets[0], expected if gives else (), written.place)


def _is_tag(tail: str, scope: Scope, in_context: bool) -> bool:
    """Tells `yak/NOUN`, and the slip `yak/NUON`, from the words `1/2` and `km/h`."""
    known = scope.tagset.spellings
    if plain(tail) in known or plain(tail) in scope.tag_map or tail.isupper():
        return True
    return in_context and (match_case([plain(tail)], known)[plain(tail)] in known if known else not tail[0].isdigit())
