"""Loads rule files and word lists into a RuleSet, or reports every mistake in them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tagwright.errors import Place, TagwrightError
from tagwright.formats.tables import parse_word_list
from tagwright.formats.tagnames import match_case
from tagwright.rules.problems import Problem, Report, RuleError, in_order, shown
from tagwright.rules.reading.compiling import PatternCompiler
from tagwright.rules.reading.declarations import read_script, read_tags, read_text_settings
from tagwright.rules.reading.entries import Entry, EntryReader
from tagwright.rules.reading.includes import LayerFiles, RuleFile
from tagwright.rules.reading.scope import EDGES, NamedSet, Scope
from tagwright.rules.reading.tagset import Tagset, plain
from tagwright.rules.ruleset import Layer, Listing, Rule, RuleSet, Test
from tagwright.text.keys import KeyMaker

__all__ = ["Problem", "RuleError", "load_rules"]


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
    rules: list[Rule] = []
    sets: list[NamedSet] = []
    ids: dict[str, int] = {}
    for number in reversed(range(len(layers))):
        scope = replace(scope, sets=dict(scope.sets))
        sets += _define_sets(files[number], scope)
        readers = [EntryReader(file, number, replace(scope, tag_map=file.tag_map)) for file in files[number]]
        entries = _without_overridden([entry for reader in readers for entry in reader.entries()], report)
        rules[:0] = _with_unique_ids(entries, ids, report)
    listings = [
        listing
        for number, layer in enumerate(layers)
        for listing in _listings(read[number].word_list, str(layer.word_list), number, scope)
    ]
    endings, beginnings = (
        tuple(
            dict.fromkeys(key for layer in files for file in layer for key in scope.keys(file.sections.get(name, [])))
        )
        for name in ("endings", "beginnings")
    )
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
    """Leaves one entry for each word and affix of a layer. Only a pack's own may override another."""
    chosen: dict[tuple[str, str], Entry] = {}
    overridden: dict[Rule, Rule] = {}
    for entry in sorted(entries, key=lambda entry: entry.borrowed):
        rule = entry.rule
        first = chosen.setdefault((rule.kind, rule.form), entry)
        if not rule.form or first is entry:
            continue
        if first.borrowed != entry.borrowed:
            overridden.setdefault(first.rule, rule)
        else:
            fault = f"the {rule.kind} {shown(rule.form)} is already listed, at {first.rule.place}"
            report.error(rule.place, fault, "Keep one entry in this pack; it may give several tags, as in NN|JJ.")
    kept = [entry for entry in entries if not entry.rule.form or chosen[entry.rule.kind, entry.rule.form] is entry]
    return [
        replace(entry, rule=replace(entry.rule, overrides=other)) if (other := overridden.get(entry.rule)) else entry
        for entry in kept
    ]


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


def _listings(text: str, file: str, layer: int, scope: Scope) -> list[Listing]:
    """A word list. Rows whose words share a key are one listing, with the tags of all."""
    try:
        rows = parse_word_list(text, file) if text else []
    except TagwrightError as error:
        scope.report.adopt(error, file)
        return []
    spelling = match_case(map(plain, {tag for _, tags, _ in rows for tag in tags}), scope.tagset.spellings)
    listings: dict[str, Listing] = {}
    checked: dict[tuple[str, ...], tuple[str, ...]] = {}
    for word, written, line in rows:
        place = Place(file, line)
        if not (tags := checked.get(written)):
            mistakes, row = len(scope.report.errors), scope.report.line(place)
            places = [Place(file, line, row.rfind(tag) + 1) for tag in written]
            found = map(scope.tag, (spelling[plain(tag)] for tag in written), places)
            tags = tuple(dict.fromkeys(tag for same in found for tag in same))
            if len(scope.report.errors) == mistakes:
                checked[written] = tags
        key = scope.key(word, place)
        if first := listings.get(key):
            tags, place = tuple(dict.fromkeys(first.tags + tags)), first.place
        listings[key] = Listing(key, tags, place, layer)
    return list(listings.values())
