"""Turns a parsed context rule into the steps that the matcher runs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import or_

from tagwright import limits
from tagwright.errors import Place
from tagwright.rules.canonical import Term
from tagwright.rules.problems import Mistake, shown
from tagwright.rules.reading.features import FEATURE, parse_bundle
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.notation import KEYWORDS, Atom, Item, Literal, Notation, parse_notation
from tagwright.rules.reading.scope import EDGES, Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Context, Rule, Step, Test

_PARTS = {"word": "words", "suffix": "suffixes", "prefix": "prefixes"}
_NOTATION = re.compile(r'_|\.\.\.|#|not|without|and|only|<\S+>|\[\S+\]|-?"\S+"-?')
_SINGLE_QUOTED = re.compile(r"-?['‘](\w.*)['’]-?")


def read_context(written: Scalar, scope: Scope) -> Rule | None:
    """The rule, as yet without an id, or None after reporting a mistake."""
    if cut := _cut_by_comment(written, scope):
        advice = "For the edge of the sentence, write <start> or <end>; for the tag, write [#]."
        scope.report.error(cut, "YAML reads this `#` as a comment, which cuts the rule short", advice)
        return None
    try:
        notation = parse_notation(written.text, KEYWORDS.intersection(chain(scope.tagset.spellings, scope.tag_map)))
        _check(notation)
        rule = _result(notation, written, scope)
    except Mistake as mistake:
        scope.report.error(written.at(mistake.offset), mistake.fault, mistake.advice)
        return None

    def parts(literals: list[Literal]) -> list[Step]:
        tests = ((*_test(atoms, written, scope), negated) for atoms, negated in literals)
        return [Step(test, negated, terms=terms) for test, terms, negated in tests]

    in_gaps = parts(sorted(notation.limits, key=lambda limit: limit[1])) or [Step(Test(), negated=True)]

    def step(item: Item) -> Step:
        first, *also = parts(item[0]) or in_gaps
        return replace(first, optional=item[1], repeated=not item[0], also=tuple(also))

    target = tuple(part for literals, _ in notation.target for part in parts(literals))
    context = Context(notation.known_too, target, tuple(map(step, notation.left)), tuple(map(step, notation.right)))
    return replace(rule, context=context)


def phrase_rules(written: Scalar, words: list[str], tags: list[tuple[str, ...]], firm: bool) -> Iterator[Rule]:
    """A rule for each word of a phrase, in a pass before all others."""
    steps, phrase = (
        tuple(Step(Test(words=frozenset([word])), terms=(("word", word),)) for word in words),
        " ".join(words),
    )
    for at, given in enumerate(tags):
        context = Context(True, steps[at : at + 1], steps[:at], steps[at + 1 :])
        name = f"phrase:{phrase}:{at + 1}"
        yield Rule("context", name, given, firm, written.place, context=context, phrase=phrase, pass_number=0)


def _is_feature(kind: str, text: str, scope: Scope) -> bool:
    is_tag = plain(text) in scope.tagset.spellings or plain(text) in scope.tag_map
    return kind == "tag" and not is_tag and FEATURE.fullmatch(text) is not None


def _result(notation: Notation, written: Scalar, scope: Scope) -> Rule:
    rule = Rule("context", "", (), notation.firm, written.place)
    features = [plain(text) for kind, text, _ in notation.result if _is_feature(kind, text, scope)]
    if not features:
        tags = tuple(dict.fromkeys(tag for _, name, at in notation.result for tag in scope.tag(name, written.at(at))))
        return replace(rule, removed=tags) if notation.removes else replace(rule, tags=tags)
    if len(features) < len(notation.result):
        raise Mistake("a rule gives tags or features, not both", "Write two rules.", notation.result[0][2])
    if notation.removes:
        return replace(rule, column="feats", removed=tuple(sorted(features)))
    return replace(rule, column="feats", feats=(parse_bundle("|".join(features)),))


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
    for atoms, optional in ((atoms, optional) for literals, optional in notation.target for atoms, _ in literals):
        if optional or any(kind == "set" and name in EDGES for kind, name, _ in atoms):
            fault = "a test before the arrow is about the word itself, so it cannot be optional or a sentence edge"
            raise Mistake(fault, "Move it into the context, as in `/ <start> _`.", atoms[0][2])
    if notation.limits and all(literals for literals, _ in notation.left + notation.right):
        atoms, barred = notation.limits[0]
        fault = "`without` bars words from gaps" if barred else "`only` says what gaps may hold"
        advice = f"Add a gap, `...`, or write `{'not ' * barred}X` for a single word."
        raise Mistake(f"{fault}, and this rule has none", advice, atoms[0][2])


def _test(atoms: list[Atom], written: Scalar, scope: Scope) -> tuple[Test, tuple[Term, ...]]:
    """The one test that the alternatives of `X|Y` make, and their terms."""
    tests: list[Test] = []
    terms: list[Term] = []
    for kind, text, offset in atoms:
        place = written.at(offset)
        if kind == "tag" and (quoted := _SINGLE_QUOTED.fullmatch(text)):
            scope.report.error(place, f"{shown(text)} is not a tag", f'Write a word in double quotes: "{quoted[1]}".')
        elif _is_feature(kind, text, scope):
            tests.append(Test(feats=frozenset([plain(text)])))
            terms.append(("feature", plain(text)))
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
