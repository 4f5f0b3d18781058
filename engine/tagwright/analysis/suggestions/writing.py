"""Suggested rules as YAML."""

from collections.abc import Iterable, Sequence

import regex
import yaml

from tagwright.analysis.suggestions.conditions import Draft, is_writable
from tagwright.rules.canonical import spell_tag

SECTIONS = {"pattern": "patterns", "suffix": "suffixes", "prefix": "prefixes", "context": "context"}
_BARE = regex.compile(r"[\p{L}\p{M}][\w <>/\"-]*")


def scalar(text: str) -> str:
    """Bare where any YAML reader would take it as this text, or else in single quotes."""
    if _BARE.fullmatch(text) and yaml.safe_load(text) == text:
        return text
    return "'" + text.replace("'", "''") + "'"


def entry(draft: Draft, examples: Sequence[str] = (), comment: str = "") -> str:
    """The lines of one rule, as they stand under its section."""
    kind, form = draft.condition.kind, scalar(draft.form)
    lines = [f"  # {comment}"] * bool(comment)
    lines.append({"pattern": f"  - match: {form}", "context": f"  - rule: {form}"}.get(kind, f"  {form}:"))
    if kind != "context":
        lines.append(f"    tag: {scalar(f'probably {spell_tag(draft.tag)}')}")
    lines.append(f"    weight: {draft.weight:g}")
    if examples:
        lines.append(f"    examples: [{', '.join(map(scalar, examples))}]")
    return "".join(f"{line}\n" for line in lines)


def rule_file(entries: Iterable[tuple[Draft, str]]) -> str:
    """Rules of one kind keep their order."""
    sections = dict.fromkeys(SECTIONS, "")
    for draft, text in entries:
        sections[draft.condition.kind] += text
    return "\n".join(f"{SECTIONS[kind]}:\n{text}" for kind, text in sections.items() if text)


def example(keys: Sequence[str], tags: Sequence[str], target: int, expected: str) -> str:
    """A few words in the notation of examples, or "" if the target cannot be written. An unknown target has no tag."""
    pieces = [_tagged(key, tag) for key, tag in zip(keys, tags, strict=True)]
    if not pieces[target]:
        return ""
    pieces[target] = f"{{{pieces[target]}}}" + ("" if "}" in expected else f"/{spell_tag(expected)}")
    start = max((at + 1 for at in range(target) if not pieces[at] or pieces[at].startswith("{")), default=0)
    stop = next((at for at in range(target + 1, len(pieces)) if not pieces[at] or pieces[at].startswith("{")), None)
    return " ".join(pieces[start:stop])


def _tagged(key: str, tag: str) -> str:
    if not is_writable(key):
        return ""
    if is_writable(tag) and "/" not in tag:
        return f"{key}/{tag}"
    return key + "/" * ("/" in key)
