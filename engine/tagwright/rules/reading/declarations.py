"""Merges what rule files declare for the whole tagger: script, tagset and text settings."""

import re
from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any

import regex

from tagwright import limits
from tagwright.rules.problems import Mistake, Report, shown, suggest
from tagwright.rules.reading.compiling import PatternCompiler
from tagwright.rules.reading.includes import RuleFile
from tagwright.rules.reading.nodes import Scalar
from tagwright.rules.reading.tagset import mapped, plain
from tagwright.text.checking import fault_in
from tagwright.text.keys import nfc
from tagwright.text.settings import TextSettings

Layers = Sequence[Sequence[RuleFile]]
# Entries of a table under `text:`, each with its file's rank (layer, borrowed), its key and its value.
_RankedEntries = list[tuple[tuple[int, bool], tuple[Scalar, Scalar]]]


def read_script(layers: Layers, report: Report) -> str | None:
    """The first layer's script. A pack's own files count before those it borrows."""
    scripts = []
    for files in layers:
        named = [file for file in files if "script" in file.sections]
        first = None
        for file in [file for file in named if not file.borrowed] or named[:1]:
            written = file.sections["script"]
            if not (script := _script_name(written, report)):
                continue
            if first and script != scripts[-1]:
                report.error(written.place, f"the script is already {scripts[-1]}, at {first}", "Keep one of the two.")
            else:
                first = written.place
                scripts.append(script)
    return scripts[0] if scripts else None


def _script_name(written: Scalar, report: Report) -> str | None:
    name = plain(written.text).title().replace(" ", "_")
    try:
        if regex.fullmatch(r"[A-Za-z_]+", name) and regex.compile(rf"\p{{Script={name}}}"):
            return name
    except regex.error:
        pass
    # The regex module has no public list of scripts; without this one, only the suggestion is lost.
    properties = getattr(getattr(regex, "_regex_core", None), "PROPERTIES", {})
    names = [known.title() for known in properties.get("SCRIPT", (0, ()))[1]]
    advice = suggest(name, names, "Name the script, not the language: Latin, Devanagari, Arabic, Ethiopic.")
    report.error(written.place, f"{shown(written.text)} is not a Unicode script", advice)
    return None


def read_tags(layers: Layers, model_tags: Collection[str], report: Report) -> dict[str, str]:
    """Each declared tag, with the first description that a pack's own files give it, or else a borrowed file."""
    tags: dict[str, str] = {}
    spellings = {plain(tag): tag for tag in model_tags}
    for file in (file for files in layers for file in sorted(files, key=lambda file: file.borrowed)):
        for item in file.sections.get("tags", ()):
            written, description = (item, "") if isinstance(item, Scalar) else (item[0], item[1].text)
            if len(plain(written.text).split()) != 1:
                report.error(
                    written.place, f"{shown(written.text)} cannot be a tag", "Write a tag with no space in it."
                )
                continue
            for name in mapped([written.text], file.tag_map):
                tag = spellings.setdefault(name, name)
                tags[tag] = tags.get(tag) or description
            if len(spellings) > limits.TAGS:
                report.error(written.place, f"a tagset may have {limits.TAGS:,} tags at most", "Merge the rare ones.")
                return {}
    return tags


def read_text_settings(layers: Layers, compiler: PatternCompiler, report: Report) -> TextSettings:
    """Lists are joined. In a table, an earlier layer overrides a later one, and a pack's own file a borrowed one."""
    settings: dict[str, Any] = {}
    for setting in fields(TextSettings):
        found = [
            ((layer, file.borrowed), item)
            for layer, files in enumerate(layers)
            for file in files
            for item in file.sections.get("text", {}).get(setting.name, ())
        ]
        if setting.default_factory is dict:
            settings[setting.name] = _merged(found, report)
            for _, (key, value) in found:
                # Merging reports a missing value.
                if (value.text or value.style) and (fault := fault_in(setting.name, key.text, value.text)):
                    report.error(value.place, *fault)
            if setting.name == "folds" and not _respellings_are_safe(settings["folds"], found, report):
                settings["folds"] = {}
        elif found:
            settings[setting.name] = tuple(dict.fromkeys(item.text for _, item in found))
            for _, item in found:
                if fault := fault_in(setting.name, item.text):
                    report.error(item.place, *fault)
        for _, entry in found if setting.metadata.get("patterns") else ():
            item = entry if isinstance(entry, Scalar) else entry[1]
            try:
                compiler.for_text(item.text)
            except Mistake as mistake:
                report.error(item.at(mistake.offset), mistake.fault, mistake.advice)
    return TextSettings(**settings)


def _merged(found: _RankedEntries, report: Report) -> dict[str, str]:
    chosen: dict[str, tuple[tuple[int, bool], Scalar]] = {}
    for rank, (key, value) in sorted(found, key=lambda item: item[0]):
        first_rank, first = chosen.setdefault(key.text, (rank, value))
        if not value.text and not value.style:
            report.error(key.place, f"{shown(key.text)} has no value", "Put it in single quotes; '' means nothing.")
        elif rank == first_rank and value.text != first.text:
            fault = f"{shown(key.text)} is already {shown(first.text)}, at {first.place}"
            report.error(key.place, fault, "Keep one of the two.")
    return {key: value.text for key, (_, value) in chosen.items()}


def _respellings_are_safe(respellings: dict[str, str], found: _RankedEntries, report: Report) -> bool:
    """Respellings that lengthen each other's results can fill the memory."""
    places = {key.text: key.place for _, (key, _) in found}
    # How long each character can become, working back from the last respelling that KeyMaker applies.
    growth: dict[str, float] = {}
    for typed in reversed(sorted(respellings, key=lambda old: -len(nfc(old)))):  # noqa: C413 (ties too)
        old, new = nfc(typed), nfc(respellings[typed])
        ratio = sum(growth.get(character, 1) for character in new) / len(old)
        if re.search(r"[\t\n]", old + new):
            report.error(places[typed], "a fold cannot hold a tab or a line break", "Write it on one line.")
            return False
        if ratio > limits.RESPELLING_GROWTH:
            fault = f"this fold can make a word over {limits.RESPELLING_GROWTH} times as long"
            report.error(places[typed], fault, "Fold each spelling straight to its final form.")
            return False
        growth.update({character: max(growth.get(character, 1), ratio) for character in old})
    return True
