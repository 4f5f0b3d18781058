"""Loads rule files and word lists into a RuleSet, or reports every mistake in them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tagwright.errors import Place
from tagwright.rules.paradigm import Edge
from tagwright.rules.problems import Problem, Report, RuleError, in_order, shown
from tagwright.rules.reading.compiling import PatternCompiler
from tagwright.rules.reading.declarations import read_script, read_tags, read_text_settings
from tagwright.rules.reading.entries import Entry, EntryReader
from tagwright.rules.reading.includes import LayerFiles, RuleFile
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.paradigms import paradigm_rules
from tagwright.rules.reading.scope import EDGES, NamedSet, Scope
from tagwright.rules.reading.tagset import Tagset, plain
from tagwright.rules.reading.word_list import read_word_list
from tagwright.rules.ruleset import Layer, Rule, RuleSet, Test
from tagwright.text.keys import KeyMaker

__all__ = ["Problem", "RuleError", "load_rules"]

_EDGES = ("endings", "beginnings")


def load_rules(
    layers: Sequence[Layer], model_tags: Collection[str] = (), edits: Mapping[Path, str] | None = None
) -> RuleSet:
    """Reads the layers, the first of which outranks the rest. `edits` holds unsaved text that stands in for files."""
    report, compiler = Report(), PatternCompiler()
    unsaved = {path.resolve(): text for path, text in (edits or {}).items()}
    read = [LayerFiles(layer, unsaved, report) for layer in layers]
    files = [layer.files for layer in read]
    script = read_script(files, report)
    tags = read_tags(files, model_tags, report)
    text = read_text_settings(files, compiler, report)
    # A file that could not be read may declare tags and sets; reporting each use of them would bury its mistake.
    all_read = all(layer.all_read for layer in read)
    tagset = Tagset([*model_tags, *tags] if all_read else (), report)
    scope = Scope(report, tagset, KeyMaker(text.folds), compiler, all_read)

    # The last layer goes first: the others see its sets, and its rules keep their ids whatever is laid over them.
    entries: list[list[Entry]] = []
    sets: list[NamedSet] = []
    for number in reversed(range(len(layers))):
        scope = replace(scope, sets=dict(scope.sets))
        sets += _define_sets(files[number], scope)
        readers = [EntryReader(file, number, replace(scope, tag_map=file.tag_map)) for file in files[number]]
        entries.append(_without_overridden([entry for reader in readers for entry in reader.entries()], report))
    paradigms = {
        entry.rule.paradigm.name: entry.rule.paradigm for each in entries for entry in each if entry.rule.paradigm
    }
    listings = [
        listing
        for number, layer in enumerate(layers)
        for listing in read_word_list(read[number].word_list, str(layer.word_list), number, paradigms, scope)
    ]
    rules: list[Rule] = []
    ids: dict[str, int] = {}
    for each in entries:
        unique = _with_unique_ids(each, ids, report)
        rules[:0] = (part for rule in unique for part in (paradigm_rules(rule) if rule.paradigm else [rule]))
    endings, beginnings = (_edges([file for layer in files for file in layer], name, scope) for name in _EDGES)
    if report.errors:
        raise RuleError(in_order(report.errors))
    for named in sets:
        if not named.used and not named.borrowed:
            fault = f"no rule uses the set {shown(named.name.text)}"
            report.warn(named.name.place, fault, f"Use it as <{named.name.text}> in a context rule, or remove it.")
    return RuleSet(
        script=script,
        tags=tags,
        text=text,
        endings=endings,
        beginnings=beginnings,
        rules=tuple(rules),
        listings=tuple(listings),
        layers=tuple(layers),
        sources=tuple(layer.sources for layer in read),
        warnings=tuple(report.warnings),
        lines=report.lines,
        fingerprints={path: found for layer in read for path, found in layer.fingerprints.items()},
    )


def _define_sets(files: Sequence[RuleFile], scope: Scope) -> list[NamedSet]:
    """Adds a layer's sets to the scope. A pack's own set overrides a borrowed one."""
    defined: dict[str, NamedSet] = {}
    patterns = []
    for file in sorted(files, key=lambda file: file.borrowed):
        local = replace(scope, tag_map=file.tag_map)
        for written, parts in file.sections.get("sets", ()):
            name = plain(written.text)
            if name in EDGES or not re.fullmatch(r"[^\s<>]+", name):
                advice = "Choose a name with no space or angle bracket, other than the built-in start and end."
                scope.report.error(written.place, f"a set cannot be named {shown(name)}", advice)
            elif name not in defined:
                tags = frozenset(tag for item in parts.get("tags", ()) for tag in local.tags(item))
                words, suffixes, prefixes = (
                    frozenset(scope.keys(parts.get(part, []))) for part in ("words", "suffixes", "prefixes")
                )
                only_words = bool(words) and not (tags or suffixes or prefixes or "match" in parts)
                defined[name] = NamedSet(written, file.borrowed, Test(tags, words, suffixes, prefixes), only_words)
                if "match" in parts:
                    patterns.append((defined[name], parts["match"]))
            elif defined[name].borrowed == file.borrowed:
                fault = f"the set {shown(name)} is already defined, at {defined[name].name.place}"
                scope.report.error(written.place, fault, "Merge the two, or rename one.")
    scope.sets.update(defined)
    # Patterns come last, since they may use any set of words.
    for named, match in patterns:
        if pattern := scope.pattern(match, f"the set {shown(named.name.text)}"):
            named.test = replace(named.test, patterns=frozenset([pattern]))
    return list(defined.values())


def _without_overridden(entries: list[Entry], report: Report) -> list[Entry]:
    """Leaves one entry for each word, affix and paradigm of a layer. Only a pack's own may override another."""
    chosen: dict[tuple[str, str], Entry] = {}
    overridden: dict[Rule, Rule] = {}
    for entry in sorted(entries, key=lambda entry: entry.borrowed):
        rule, (kind, name) = entry.rule, _heading(entry.rule)
        first = chosen.setdefault((kind, name), entry)
        if not name or first is entry:
            continue
        if first.borrowed == entry.borrowed:
            fault = f"the {kind} {shown(name)} is already listed, at {first.rule.place}"
            advice = (
                "Rename one."
                if rule.paradigm
                else "Keep one entry in this pack; it may give several tags, as in NN|JJ."
            )
            report.error(rule.place, fault, advice)
        elif rule.form:
            overridden.setdefault(first.rule, rule)
    kept = [entry for entry in entries if not (heading := _heading(entry.rule))[1] or chosen[heading] is entry]
    return [
        replace(entry, rule=replace(entry.rule, overrides=other)) if (other := overridden.get(entry.rule)) else entry
        for entry in kept
    ]


def _heading(rule: Rule) -> tuple[str, str]:
    return ("paradigm", rule.paradigm.name) if rule.paradigm else (rule.kind, rule.form)


def _with_unique_ids(entries: list[Entry], taken: dict[str, int], report: Report) -> list[Rule]:
    """An id that a pack writes twice is a mistake. Other clashes get a number: `suffix:ing~2`."""
    written: dict[str, Place] = {}
    rules = [entry.rule for entry in entries]
    for index, entry in sorted(enumerate(entries), key=lambda item: (item[1].borrowed, item[1].name is None)):
        name = unique = entry.rule.id
        if entry.name and not entry.borrowed:
            if name in written:
                report.error(
                    entry.name.place, f"the id {shown(name)} is already used, at {written[name]}", "Rename one."
                )
            written.setdefault(name, entry.name.place)
        while unique in taken:
            taken[name] += 1
            unique = f"{name}~{taken[name]}"
        taken[unique] = 1
        if unique != name:
            rules[index] = replace(entry.rule, id=unique)
    return rules


def _edges(files: list[RuleFile], section: str, scope: Scope) -> tuple[Edge, ...]:
    """A list has pieces to strip. A table has pieces to change back, as `ph: p`, or `f: b|m` if there are several."""
    edges: list[Edge] = []
    for item in (item for file in files for item in file.sections.get(section, [])):
        if isinstance(item, Scalar):
            edges.append(scope.key(item.text, item.place))
        else:
            changed, originals = (scope.key_of(part.text).lower() for part in item)
            edges += [(changed, original) if original else changed for original in originals.split("|")]
    return tuple(dict.fromkeys(edges))
