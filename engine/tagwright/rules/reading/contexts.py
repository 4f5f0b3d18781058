"""Turns a parsed context rule into the steps that the matcher runs."""

import re
from functools import reduce
from operator import or_

from tagwright import limits
from tagwright.errors import Place
from tagwright.rules.canonical import Term
from tagwright.rules.problems import Mistake, shown
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.notation import Atom, Item, Notation, parse_notation
from tagwright.rules.reading.scope import EDGES, Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Context, Rule, Step, Test

_PARTS = {"word": "words", "suffix": "suffixes", "prefix": "prefixes"}
_NOTATION = re.compile(r'_|\.\.\.|#|not|without|<\S+>|\[\S+\]|-?"\S+"-?')
_SINGLE_QUOTED = re.compile(r"-?['‘](\w.*)['’]-?")


def read_context(written: Scalar, scope: Scope) -> Rule | None:
    """The rule, as yet without an id, or None after reporting a mistake."""
    if cut := _cut_by_comment(written, scope):
        advice = "For the edge of the sentence, write <start> or <end>; for the tag, write [#]."
        scope.report.error(cut, "YAML reads this `#` as a comment, which cuts the rule short", advice)
        return None
    try:
        notation = parse_notation(written.text)
        _check(notation)
    except Mistake as mistake:
        scope.report.error(written.at(mistake.offset), mistake.fault, mistake.advice)
        return None
    tags = tuple(dict.fromkeys(tag for _, name, at in notation.result for tag in scope.tag(name, written.at(at))))
    barred = _test(notation.without, written, scope)

    def step(item: Item) -> Step:
        atoms, negated, optional = item
        test, terms = _test(atoms, written, scope) if atoms else barred
        return Step(test, negated, optional, not atoms, terms)

    sides = (tuple(map(step, side)) for side in (notation.target, notation.left, notation.right))
    return Rule("context", "", tags, notation.firm, written.place, context=Context(notation.known_too, *sides))


def _cut_by_comment(written: Scalar, scope: Scope) -> Place | None:
    """The place of a comment that is empty, or that reads as more of the rule."""
    line, column = written.end
    rest = scope.report.line(Place(written.place.file, line))[column - 1 : column + limits.RULE_LENGTH]
    if written.style or not rest.lstrip().startswith("#"):
        return None
    comment = re.split(r"\s#\s+\w", rest.lstrip(), maxsplit=1)[0]
    pieces = [piece.removesuffix("?") for piece in comment.replace("|", " ").split()]
    tags = scope.tagset.spellings.keys() | scope.tag_map.keys()
    if all(piece in tags or _NOTATION.fullmatch(piece) for piece in pieces):
        return Place(written.place.file, line, column + rest.index("#"))
    return None


def _check(notation: Notation) -> None:
    sides = (notation.target, notation.left, notation.right)
    if max(map(len, sides)) > limits.CONTEXT_STEPS:
        raise Mistake(f"a rule may have {limits.CONTEXT_STEPS} tests a side at most", "Write `...` for a long stretch.")
    for atoms, _, optional in notation.target:
        if optional or any(kind == "set" and name in EDGES for kind, name, _ in atoms):
            fault = "a test before the arrow is about the word itself, so it cannot be optional or a sentence edge"
            raise Mistake(fault, "Move it into the context, as in `/ <start> _`.", atoms[0][2])
    if notation.without and all(atoms for atoms, _, _ in notation.left + notation.right):
        advice = "Add a gap, `...`, or write `not X` for a single word."
        raise Mistake("`without` bars words from gaps, and this rule has none", advice, notation.without[0][2])


def _test(atoms: list[Atom], written: Scalar, scope: Scope) -> tuple[Test, tuple[Term, ...]]:
    """The one test that the alternatives of `X|Y` make, and their terms."""
    tests: list[Test] = []
    terms: list[Term] = []
    for kind, text, offset in atoms:
        place = written.at(offset)
        if kind == "tag" and (quoted := _SINGLE_QUOTED.fullmatch(text)):
            scope.report.error(place, f"{shown(text)} is not a tag", f'Write a word in double quotes: "{quoted[1]}".')
        elif kind == "tag":
            tests.append(Test(tags=frozenset(tags := scope.tag(text, place))))
            terms += [(kind, tag) for tag in tags]
        elif kind == "set":
            if text in EDGES:
                tests.append(EDGES[text])
            elif named := scope.named(text, place):
                tests.append(named.test)
            terms.append((kind, plain(text)))
        else:
            key = scope.key(text, place)
            tests.append(Test(**{_PARTS[kind]: frozenset([key])}))  # type: ignore[arg-type]
            terms.append((kind, key))
    return reduce(or_, tests or [Test()]), tuple(terms)
