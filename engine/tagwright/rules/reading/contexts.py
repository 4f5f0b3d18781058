"""Turns a parsed context rule into the steps that the matcher runs, and into its canonical wording."""

import re

from tagwright import limits
from tagwright.errors import Place
from tagwright.rules.problems import Mistake, shown
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.notation import Atom, Item, Notation, NotationReader
from tagwright.rules.reading.scope import EDGES, Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Context, Step, Test

_SPELLINGS = {"word": '"{}"', "suffix": '-"{}"', "prefix": '"{}"-', "set": "<{}>"}
_CLASHES = re.compile(r'[|?"“”„#:]|->|^[<\[/]|^(?:_+|\.\.\.|not|any|unknown|without|probably)$')
_NOTATION = re.compile(r'_|\.\.\.|#|not|without|<\S+>|\[\S+\]|-?"\S+"-?')
_SINGLE_QUOTED = re.compile(r"-?['‘](\w.*)['’]-?")


def spell_tag(tag: str) -> str:
    """A tag as a context rule must write it."""
    return f"[{tag}]" if _CLASHES.search(tag) else tag


def spell_result(tags: tuple[str, ...], firm: bool) -> str:
    return f"-> {'' if firm else 'probably '}{'|'.join(map(spell_tag, tags))}"


def read_context(
    written: Scalar, scope: Scope, reader: NotationReader
) -> tuple[Context, tuple[str, ...], bool, str] | None:
    """The rule's conditions, its tags, whether it is firm, and what it says."""
    if cut := _cut_by_comment(written, scope):
        advice = "For the edge of the sentence, write <start> or <end>; for the tag, write [#]."
        scope.report.error(cut, "YAML reads this `#` as a comment, which cuts the rule short", advice)
        return None
    try:
        notation = reader.read(written.text)
        _check(notation)
        steps = _Steps(written, scope, notation.without)
        (target, on), (left, before), (right, after) = map(steps.side, (notation.target, notation.left, notation.right))
    except Mistake as mistake:
        scope.report.error(written.at(mistake.offset), mistake.fault, mistake.advice)
        return None
    tags = tuple(dict.fromkeys(tag for _, name, at in notation.result for tag in scope.tag(name, written.at(at))))
    says = ["any" if notation.known_too else "unknown", *on, spell_result(tags, notation.firm)]
    if left or right:
        says += ["/", *before, "_", *after]
    if notation.without:
        says += ["without", steps.barred_says]
    return Context(notation.known_too, target, left, right), tags, notation.firm, " ".join(says)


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


class _Steps:
    def __init__(self, written: Scalar, scope: Scope, without: list[Atom]) -> None:
        self._written, self._scope = written, scope
        self._barred, self.barred_says = self._test(without)

    def side(self, items: list[Item]) -> tuple[tuple[Step, ...], list[str]]:
        steps, says = [], []
        for atoms, negated, optional in items:
            test, wording = self._test(atoms) if atoms else (self._barred, "")
            steps.append(Step(test, negated, optional, repeated=not atoms))
            says.append(f"{'not ' * negated}{wording}{'?' * optional}" if atoms else "...")
        return tuple(steps), says

    def _test(self, atoms: list[Atom]) -> tuple[Test, str]:
        scope, tests, says = self._scope, [], set[str]()
        for kind, text, offset in atoms:
            place = self._written.at(offset)
            if kind == "tag":
                if quoted := _SINGLE_QUOTED.fullmatch(text):
                    advice = f'Write a word in double quotes: "{quoted[1]}".'
                    scope.report.error(place, f"{shown(text)} is not a tag", advice)
                    continue
                tests.append(Test(tags=frozenset(tags := scope.tag(text, place))))
                says.update(map(spell_tag, tags))
            elif kind == "set":
                if text in EDGES:
                    tests.append(EDGES[text])
                elif named := scope.named(text, place):
                    tests.append(named.test)
                says.add(_SPELLINGS[kind].format(plain(text)))
            else:
                keys = frozenset([key := scope.key(text, place)])
                tests.append(
                    Test(words=keys)
                    if kind == "word"
                    else Test(suffixes=keys)
                    if kind == "suffix"
                    else Test(prefixes=keys)
                )
                says.add(_SPELLINGS[kind].format(key))
        return scope.join(tests), "|".join(sorted(says))
