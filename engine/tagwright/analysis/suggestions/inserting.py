"""Adds a suggestion to the text of a rule file, leaving its comments and layout as they are."""

from itertools import compress
from textwrap import dedent, indent

import yaml

from tagwright.analysis.suggestions.results import Suggestion
from tagwright.analysis.suggestions.writing import scalar
from tagwright.errors import TagwrightError
from tagwright.rules.problems import Mistake
from tagwright.rules.reading.notation import parse_notation
from tagwright.rules.reading.tagset import plain


def insert_suggestion(yaml_text: str, suggestion: Suggestion) -> str:
    """The text with the rule at the end of its section, but before any rule that must follow it.

    The text comes back unchanged if the section has this affix, pattern or context rule already.
    """
    mark = "\ufeff" * yaml_text.startswith("\ufeff")
    text = yaml_text.removeprefix(mark).replace("\r\n", "\n")
    inserted = _insert(text if text.endswith("\n") or not text else text + "\n", suggestion)
    if inserted is None:
        return yaml_text
    return mark + (inserted.replace("\n", "\r\n") if "\r\n" in yaml_text else inserted)


def _insert(text: str, suggestion: Suggestion) -> str | None:
    root = _compose(text)
    if root is None or _is_empty(root):
        at = len(text) if root is None else _line_start(text, root.start_mark.index)
        return text[:at] + suggestion.yaml + text[at:]
    if not isinstance(root, yaml.MappingNode):
        raise TagwrightError("this rule file is not a table of sections; mend it, then add the rule")
    block = dedent(suggestion.yaml.partition("\n")[2])
    [(name, own)] = _compose(suggestion.yaml).value  # type: ignore[union-attr]
    key, section = next((pair for pair in root.value if pair[0].value == name.value), (None, None))
    if key is None or section is None:
        if root.flow_style:
            return _add_to_flow(text, root, None, f"{name.value}: {_flow(own)}")
        at = _after(text, root)
        return text[:at] + "\n" + indent(suggestion.yaml, " " * root.start_mark.column) + text[at:]
    if _is_empty(section):
        colon = text.index(":", key.end_mark.index) + 1
        if root.flow_style:
            return f"{text[:colon]} {_flow(own)}{text[colon:]}"
        at = _line_end(text, colon)
        return text[:at] + indent(block, " " * (key.start_mark.column + 2)) + text[at:]
    if type(section) is not type(own):
        raise TagwrightError(f"line {key.start_mark.line + 1}: `{name.value}` has the wrong shape; mend it first")
    return _add_to_section(text, section, own, block, suggestion)


def _add_to_section(text: str, section: yaml.Node, own: yaml.Node, block: str, suggestion: Suggestion) -> str | None:
    entries = [entry[0] if isinstance(entry, tuple) else entry for entry in section.value]
    forms = list(map(_form, entries))
    if suggestion.form in forms:
        return None
    follows = (form in suggestion.precedes or _is_last_resort(form) for form in forms)
    follower = next(compress(entries, follows), None)
    if getattr(section, "flow_style", False):
        return _add_to_flow(text, section, follower, _flow(own)[1:-1])
    at = _before(text, follower) if follower else _after(text, section)
    first = text[_entry_start(text, entries[0]) :]
    return text[:at] + indent(block, " " * (len(first) - len(first.lstrip(" ")))) + text[at:]


def _is_last_resort(written: str) -> bool:
    try:
        rule = parse_notation(written)
    except Mistake:
        return False
    return not (rule.known_too or rule.target or rule.left or rule.right)


def _compose(text: str) -> yaml.Node | None:
    try:
        return yaml.compose(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        place = getattr(error, "problem_mark", None)
        where = f"line {place.line + 1}: " if place else ""
        raise TagwrightError(f"{where}YAML cannot read this rule file; mend it, then add the rule") from None


def _is_empty(node: yaml.Node) -> bool:
    return node.start_mark.index == node.end_mark.index


def _form(entry: yaml.Node) -> str:
    if isinstance(entry, yaml.MappingNode):
        entry = next((value for key, value in entry.value if key.value in ("match", "rule")), entry)
    return plain(" ".join(entry.value.split())) if isinstance(entry, yaml.ScalarNode) else ""


def _flow(node: yaml.Node) -> str:
    if isinstance(node, yaml.MappingNode):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(value)}" for key, value in node.value) + "}"
    if isinstance(node, yaml.SequenceNode):
        return "[" + ", ".join(map(_flow, node.value)) + "]"
    return scalar(node.value) if getattr(node, "style", None) else str(node.value)


def _add_to_flow(text: str, collection: yaml.Node, follower: yaml.Node | None, entry: str) -> str:
    if follower:
        at, entry = follower.start_mark.index, f"{entry}, "
    elif collection.value:
        last = collection.value[-1]
        at, entry = (last[1] if isinstance(last, tuple) else last).end_mark.index, f", {entry}"
    else:
        at = collection.end_mark.index - 1
    return text[:at] + entry + text[at:]


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_end(text: str, at: int) -> int:
    return text.index("\n", at) + 1


def _entry_start(text: str, entry: yaml.Node) -> int:
    """The start of an entry's first line, which may hold nothing but its dash."""
    at = _line_start(text, entry.start_mark.index)
    above = _line_start(text, max(at - 1, 0))
    return above if text[above:at].partition("#")[0].strip() == "-" else at


def _before(text: str, entry: yaml.Node) -> int:
    """The comments just above an entry are its own."""
    at = _entry_start(text, entry)
    while at and text[(above := _line_start(text, at - 1)) : at].lstrip().startswith("#"):
        at = above
    return at


def _after(text: str, block: yaml.Node) -> int:
    """The end of a block's last line. Comments and blank lines below that belong to what follows."""
    at = int(block.end_mark.index)
    at = at if at == len(text) else _line_start(text, at)
    while text[(above := _line_start(text, at - 1)) : at].strip()[:1] in ("", "#"):
        at = above
    return at
