"""Builds the rules of one file from its words, phrases, paradigms, patterns, affix tables and context rules."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import starmap
from typing import Any

from tagwright import limits
from tagwright.errors import Place
from tagwright.rules.problems import Mistake, shown
from tagwright.rules.reading.compiling import without_layout
from tagwright.rules.reading.contexts import phrase_rules, read_context
from tagwright.rules.reading.examples import read_example
from tagwright.rules.reading.features import read_bundles, read_lemma
from tagwright.rules.reading.includes import RuleFile
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.paradigms import read_paradigm
from tagwright.rules.reading.scope import Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Example, Kind, Rule
from tagwright.wording import counted

_TABLES: dict[str, Kind] = {"words": "word", "suffixes": "suffix", "prefixes": "prefix"}
_PROBABLY = re.compile(r"probably(?:\s+|$)")
_ARROW = re.compile(r"(?<!\S)(?:->|→)\s*")
_PIECE = re.compile(r"\S+")
_MOST_WEIGHT = 1_000_000


@dataclass(frozen=True)
class Entry:
    """A rule whose id is not yet known to be unique. `name` is the id as its author wrote it."""

    rule: Rule
    name: Scalar | None
    borrowed: bool


def _result_place(fields: dict[str, Any]) -> Place | None:
    if "rule" in fields:
        arrow = _ARROW.search(fields["rule"].text)
        return fields["rule"].at(arrow.end()) if arrow else None
    written = fields["tag"]
    return written.at(0) if isinstance(written, Scalar) else written[0].place if written else None


class EntryReader:
    def __init__(self, file: RuleFile, layer: int, scope: Scope) -> None:
        self._file, self._layer, self._scope = file, layer, scope

    def entries(self) -> Iterator[Entry]:
        """The file's rules, in the order of its lines."""
        for section, content in self._file.sections.items():
            if section in _TABLES:
                for form, value in content:
                    yield self._listed(_TABLES[section], form, value if isinstance(value, dict) else {"tag": value})
            elif section == "patterns":
                yield from map(self._pattern, content)
            elif section == "phrases":
                for phrase, tags in content:
                    yield from (self._entry(rule, {"tag": tags}) for rule in self._phrase(phrase, tags))
            elif section == "paradigms":
                yield from starmap(self._paradigm, content)
            elif section == "context":
                for value in content:
                    if entry := self._context(value if isinstance(value, dict) else {"rule": value}):
                        yield entry

    def _listed(self, kind: Kind, written: Scalar, fields: dict[str, Any]) -> Entry:
        form = self._scope.key(written.text, written.place)
        if not written.style and " " in form:
            advice = f"Give each {kind} its own line. If it is just one, put it in single quotes."
            advice += " For several words in a row, use `phrases:`." * (kind == "word")
            self._scope.report.error(written.place, f"{shown(written.text)} has a space in it", advice)
        tags, firm = self._result(fields["tag"], written)
        if kind == "word" and not firm:
            fault = "a listed word has just its listed tags, so it cannot be `probably`"
            self._scope.report.error(fields["tag"].place, fault, "List every tag that it can have, as in [NN, JJ].")
        return self._entry(Rule(kind, f"{kind}:{form}", tags, firm, written.place, form=form), fields)

    def _pattern(self, fields: dict[str, Any]) -> Entry:
        written = fields["match"]
        tags, firm = self._result(fields["tag"], written)
        text = plain(written.text)
        with suppress(Mistake):  # Compiling reports it.
            text = without_layout(text)
        name = fields["id"].text if "id" in fields else f"pattern:{text}"
        pattern = self._scope.pattern(written, f"the rule {shown(name)}")
        return self._entry(Rule("pattern", name, tags, firm, written.place, pattern=pattern, pattern_text=text), fields)

    def _context(self, fields: dict[str, Any]) -> Entry | None:
        if not (rule := read_context(fields["rule"], self._scope)):
            return None
        if written := fields.get("pass"):
            if written.text in map(str, range(1, limits.PASSES + 1)):
                rule = replace(rule, pass_number=int(written.text))
            else:
                fault = f"the pass {shown(written.text)} is not a whole number from 1 to {limits.PASSES}"
                self._scope.report.error(written.place, fault, "Write `pass: 2`.")
        return self._entry(replace(rule, id=f"context:{rule.weight_key}"), fields)

    def _phrase(self, written: Scalar, result: Scalar) -> Iterator[Rule]:
        words = [self._scope.key(word, written.place) for word in written.text.split()]
        probably = _PROBABLY.match(result.text)
        pieces = _PIECE.finditer(result.text, probably.end() if probably else 0)
        tags = [self._scope.tags(Scalar(result.at(piece.start()), piece[0])) for piece in pieces]
        if len(tags) != len(words):
            fault = f"this phrase has {counted(len(words), 'word')} and {counted(len(tags), 'tag')}"
            self._scope.report.error(result.place, fault, "Give each word its tag, with spaces between.")
        elif len(words) > limits.CONTEXT_STEPS:
            self._scope.report.error(
                written.place, f"a phrase may have {limits.CONTEXT_STEPS} words at most", "Cut it."
            )
        elif all(tags):
            yield from phrase_rules(written, words, tags, not probably)

    def _paradigm(self, name: Scalar, fields: dict[str, Any]) -> Entry:
        """One rule as yet, since which rules it acts by depends on the word lists."""
        tags, firm = self._result(fields["tag"], name)
        paradigm = read_paradigm(name, fields, tags, self._scope)
        rule = Rule("pattern", f"paradigm:{paradigm.name}", tags, False, name.place, paradigm=paradigm)
        entry = self._entry(rule, {key: value for key, value in fields.items() if key != "feats"})
        return replace(entry, rule=replace(entry.rule, firm=firm))

    def _result(self, written: Scalar | list[Scalar], owner: Scalar) -> tuple[tuple[str, ...], bool]:
        """The tags that a rule gives, and whether it is firm."""
        if isinstance(written, Scalar):
            probably = _PROBABLY.match(written.text)
            return self._scope.tags(written, probably.end() if probably else 0), not probably
        if not written:
            self._scope.report.error(owner.place, f"{shown(owner.text)} has no tag", "Write NN, or [NN, JJ].")
        return tuple(dict.fromkeys(tag for item in written for tag in self._scope.tags(item))), True

    def _entry(self, rule: Rule, fields: dict[str, Any]) -> Entry:
        """Adds what every kind of rule may have."""
        name, scope = fields.get("id"), self._scope
        lemma, replacement = read_lemma(fields, rule.kind in ("suffix", "prefix"), rule.pattern, scope)
        rule = replace(
            rule,
            id=name.text if name else rule.id,
            layer=self._layer,
            result=_result_place(fields),
            weight=self._weight(fields["weight"], rule) if "weight" in fields else None,
            feats=rule.feats or read_bundles(fields.get("feats", []), scope),
            lemma=lemma,
            replacement=replacement,
            examples=self._examples(fields.get("examples", []), rule, counter=False),
            counterexamples=self._examples(fields.get("counterexamples", []), rule, counter=True),
        )
        return Entry(rule, name, self._file.borrowed)

    def _examples(self, written: list[Scalar], rule: Rule, counter: bool) -> tuple[Example, ...]:
        return tuple(filter(None, (read_example(item, self._scope, rule, counter) for item in written)))

    def _weight(self, written: Scalar, rule: Rule) -> float:
        try:
            weight = float(written.text.replace("−", "-"))
        except ValueError:
            weight = math.nan
        if rule.firm:
            advice = "Remove the weight" + ("." if rule.kind == "word" else ", or write `probably` before the tag.")
            self._scope.report.error(written.place, "only a probable rule has a weight", advice)
        elif not abs(weight) <= _MOST_WEIGHT:
            fault = f"the weight {shown(written.text)} is not a number between -{_MOST_WEIGHT:,} and {_MOST_WEIGHT:,}"
            self._scope.report.error(written.place, fault, "Write it as 2.5 or -1.")
        return weight
