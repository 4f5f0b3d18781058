"""Finds rules that load but cannot do what their author meant. Nothing here needs a corpus, or tags a word."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tagwright.rules.problems import Finding, Problem, Report, in_order, shown
from tagwright.rules.ruleset import Pattern, Rule, RuleSet
from tagwright.rules.warnings.cutting import Cuts
from tagwright.rules.warnings.labels import never_given
from tagwright.rules.warnings.logic import FirmContexts, OpenChoices, contradiction
from tagwright.rules.warnings.vocabulary import Vocabulary, barred_by_vocabulary, hidden_listings
from tagwright.text.keys import KeyMaker
from tagwright.text.merging import in_force

if TYPE_CHECKING:
    from tagwright.packs.model import Model

_AFFIX_PATTERN = re.compile(r"\.[*+](?P<suffix>[^\\.^$*+?{}\[\]|()]*)|(?P<prefix>[^\\.^$*+?{}\[\]|()]+)\.[*+]")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\[pPLN][{<].*?[}>]|\\[A-Za-z]")


def find_warnings(ruleset: RuleSet, model: "Model | None" = None) -> list[Problem]:
    """Warnings about the layers' own files, in order of place. A borrowed file is not the user's to mend.

    The pack's `model` says which words are known, which tags it can give, and how it cuts text.
    """
    seen = set(model.counts.seen.words if model else ())
    vocabulary = Vocabulary(ruleset, seen)
    report = Report(ruleset.lines)
    own = ruleset.own_files
    ranked = [entry for entry in ruleset.ranked if isinstance(entry, Rule)]
    findings = (
        *_contradictory(ruleset),
        *_repeated(ranked),
        *_outranked_entries(ruleset),
        *_shadowed_by_patterns(ranked),
        *_shadowed_by_contexts(ranked, ruleset),
        *_hyphenated(ranked),
        *barred_by_vocabulary(ruleset, vocabulary),
        *hidden_listings(ruleset, vocabulary),
        *(never_given(ruleset, model) if model else ()),
        *Cuts(ruleset, in_force(ruleset.text, model.cutting if model else None, ruleset.listed_words), seen).findings(),
    )
    warned = set()
    for place, fault, advice in findings:
        if place not in warned:
            warned.add(place)
            report.warn(place, fault, advice)
    key_of = KeyMaker(ruleset.text.folds)
    for pattern in _patterns(ruleset):
        if lost := _lost_in_respelling(pattern, ruleset, key_of):
            spelling = shown(lost) if lost.isprintable() else f"U+{ord(lost[0]):04X}"
            fault = f"patterns see lookup keys, which never hold {spelling}"
            key = key_of(lost)
            report.warn(pattern.place, fault, f"Write {shown(key)} instead." if key else "Leave it out.")
    return in_order(problem for problem in (*ruleset.warnings, *report.warnings) if problem.place.file in own)


def _shadowed(rule: Rule, other: Rule, when: str = "") -> Finding:
    fault = (
        f"{shown(rule.id)} never decides a word{when}: {shown(other.id)}, at {other.place}, takes each one it matches"
    )
    return rule.place, fault, "Remove one of the two, or narrow the other rule."


def _contradictory(ruleset: RuleSet) -> Iterator[Finding]:
    for rule in ruleset.rules:
        if rule.context and (found := contradiction(rule.context)):
            yield rule.place, f"{shown(rule.id)} can never fire: {found[0]}", found[1]


def _repeated(ranked: list[Rule]) -> Iterator[Finding]:
    """Layers may give one set name different members, so only a repeat within a layer is certain."""
    seen: dict[tuple[int, str], Rule] = {}
    for rule in ranked:
        first = seen.setdefault((rule.layer, rule.says), rule)
        if first is not rule:
            effect = "" if rule.firm else ", so its weight counts twice"
            yield rule.place, f"this repeats the rule at {first.place}{effect}", "Remove one of the two."


def _outranked_entries(ruleset: RuleSet) -> Iterator[Finding]:
    """A table gives one match, from its earliest layer, so a short affix there hides the longer ones below."""
    entries: dict[tuple[str, str], Rule] = {}
    for rule in ruleset.rules:
        if rule.form:
            entries.setdefault((rule.kind, rule.form), rule)
        if not rule.form or not rule.layer or rule.has_feats or rule.has_lemma:
            continue
        lengths = [len(rule.form)] if rule.kind == "word" else range(1, len(rule.form) + 1)
        for length in lengths:
            other = entries.get((rule.kind, rule.form[-length:] if rule.kind == "suffix" else rule.form[:length]))
            if other and other.layer < rule.layer:
                yield _shadowed(rule, other)


def _shadowed_by_patterns(ranked: list[Rule]) -> Iterator[Finding]:
    """Rules that an earlier firm pattern leaves nothing to: the same pattern, `.+`, or one such as `.+ing`."""
    choices = OpenChoices(ranked)
    same: dict[object, Rule] = {}
    affixes: dict[tuple[str, str], Rule] = {}
    for rule in ranked:
        if rule.scope == "any":
            continue
        kind, form, identity = str(rule.kind), rule.form, None
        if rule.pattern:
            compiled = rule.pattern.compiled
            identity = (compiled.pattern, frozenset(compiled.named_lists.items()))
            if affix := _AFFIX_PATTERN.fullmatch(compiled.pattern):
                kind = str(affix.lastgroup)
                form = affix[kind]
        # `.*ing` also matches the bare affix, which `.+ing` leaves to it.
        longest = len(form) - (rule.pattern is not None and ".*" in rule.pattern.compiled.pattern)
        parts = [(kind, form[-size:] if kind == "suffix" else form[:size]) for size in range(1, longest + 1)]
        whole = same.get(identity) or affixes.get(("suffix", ""))
        if other := whole or next((affixes[part] for part in parts if part in affixes), None):
            if not (choices.left_to(rule, other) or rule.has_feats or rule.has_lemma):
                yield _shadowed(rule, other, "" if whole or rule.pattern or form == form.upper() else " in lower case")
        elif rule.pattern and rule.firm:
            same[identity] = rule
            if kind != "pattern":
                affixes.setdefault((kind, form), rule)


def _shadowed_by_contexts(ranked: list[Rule], ruleset: RuleSet) -> Iterator[Finding]:
    """A firm rule hides the narrower firm rules after it, and the narrower probable ones wherever they stand."""
    choices = OpenChoices(ranked)
    firm = FirmContexts({entry.tags for entry in ruleset.listings} | {r.tags for r in ranked if r.kind == "word"})
    # Later passes see other tags, so what holds of the first says nothing of them.
    first_pass = (rule for rule in ranked if rule.context and rule.tags and rule.pass_number == 1)
    for rule in sorted(first_pass, key=lambda rule: (rule.layer, not rule.firm)):
        if (other := firm.covering(rule)) and not choices.left_to(rule, other):
            yield _shadowed(rule, other)
        elif rule.firm:
            firm.add(rule)


def _hyphenated(ranked: list[Rule]) -> Iterator[Finding]:
    """Grammars print `-ing`. A few such entries may be meant (`-like`); most of a table is not."""
    tables: dict[tuple[str, str], list[Rule]] = {}
    for rule in ranked:
        if rule.kind in ("suffix", "prefix"):
            tables.setdefault((rule.place.file, rule.kind), []).append(rule)
    for (_, kind), rules in tables.items():
        marked = [rule for rule in rules if rule.form[0 if kind == "suffix" else -1] == "-" and rule.form.strip("-")]
        for rule in marked if 2 * len(marked) > len(rules) else ():
            if not any(rule.form in example.words[example.target] for example in rule.examples):
                advice = f"Write {shown(rule.form.strip('-'))}; or, if the hyphen is meant, give the rule an example."
                yield rule.place, f"the {kind} {shown(rule.form)} matches only words written with that hyphen", advice


def _patterns(ruleset: RuleSet) -> list[Pattern]:
    contexts = [rule.context for rule in ruleset.rules if rule.context]
    in_sets = {pattern for context in contexts for test in context.tests for pattern in test.patterns}
    return [*(rule.pattern for rule in ruleset.rules if rule.pattern), *in_sets]


def _lost_in_respelling(pattern: Pattern, ruleset: RuleSet, key_of: KeyMaker) -> str:
    """A spelling that the pattern asks for and no key has, unless the pattern offers the respelled one too."""
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", pattern.compiled.pattern)
    for spelling in (*ruleset.text.folds, *(character for character in text if not character.isprintable())):
        if spelling in text and spelling not in (key := key_of(spelling)) and not (key and key in text):
            # An optional mark, or one choice of a class, costs the pattern nothing when it is dropped.
            harmless = not key and re.search(rf"{re.escape(spelling)}(?:[?*]|[^\[]*\])", text)
            if not harmless and not (len(spelling) == 1 and spelling in "\\.^$*+?{}[]|()-,:"):
                return spelling
    return ""
