"""Shapes of YAML values. Each can check a node against itself, and describe itself as JSON Schema.

`read` returns plain lists and dicts with `Scalar` leaves, leaving out whatever it has reported as wrong.
"""

import re
from dataclasses import dataclass
from typing import Any, ClassVar

from tagwright.rules.problems import Report, shown, suggest
from tagwright.rules.reading.nodes import QUOTE_IT, Faulty, Items, Node, Scalar, Table

_SEVERAL = re.compile(r"\s|[^\W\d],\w")
_NAMES = {Scalar: "text", Items: "a list", Table: "a table of `key: value` entries"}


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text and not node.style


class Shape:
    takes: ClassVar[type]

    def read(self, node: Node, report: Report) -> Any:
        """The node's content, or None when it has none that can be used."""
        if isinstance(node, self.takes):
            return self._content(node, report)
        if not isinstance(node, Faulty) and not _is_blank(node):
            fault = f"expected {_NAMES[self.takes]}, but YAML reads this as {_NAMES[type(node)]}"
            report.error(node.place, fault, self._advice())
        return None

    def schema(self) -> dict[str, Any]:
        raise NotImplementedError

    def _content(self, node: Any, report: Report) -> Any:
        raise NotImplementedError

    def _advice(self) -> str:
        return "Write each entry as `key: value` on its own line, with a space after the colon and no dash before it."


@dataclass(frozen=True)
class Text(Shape):
    """One string. Unless it is `spaced`, a bare space or comma in it is taken for a list gone wrong."""

    noun: str
    spaced: bool = False
    may_be_empty: bool = False
    takes = Scalar

    def schema(self) -> dict[str, Any]:
        # An editor's YAML reader sees a number in `10` and a boolean in `no`.
        return {"type": ["string", "number", "boolean", *(["null"] if self.may_be_empty else [])]}

    def _content(self, node: Scalar, report: Report) -> Scalar | None:
        if not node.text and not self.may_be_empty:
            report.error(node.place, f"{self.noun} is missing here", QUOTE_IT)
        elif not node.style and not self.spaced and _SEVERAL.search(node.text):
            advice = "Write several as a list with commas, [a, b]. If it is just one, put it in single quotes."
            report.error(node.place, f"{shown(node.text)} looks like several items, but should be {self.noun}", advice)
        else:
            return node
        return None

    def _advice(self) -> str:
        return f"Write {self.noun}. {QUOTE_IT}"


@dataclass(frozen=True)
class ListOf(Shape):
    """A list. One item may stand alone, without brackets."""

    item: Shape
    takes = Items

    def read(self, node: Node, report: Report) -> Any:
        lone = isinstance(node, Scalar) and not _is_blank(node) and not isinstance(self.item, Record)
        return super().read(Items(node.place, [node]) if lone else node, report)

    def schema(self) -> dict[str, Any]:
        item = self.item.schema()
        several = {"type": ["array", "null"], "items": item}
        return several if isinstance(self.item, Record) else {"anyOf": [several, Text("").schema()]}

    def _content(self, node: Items, report: Report) -> list[Any]:
        return [item for child in node.items if (item := self.item.read(child, report)) is not None]

    def _advice(self) -> str:
        return f"Start each item with `- `, or write [a, b]. {QUOTE_IT}"


@dataclass(frozen=True)
class TableOf(Shape):
    """A table whose keys the user chooses. It reads as a list of (key, value)."""

    value: Shape
    key_may_be_empty: bool = False
    takes = Table

    def schema(self) -> dict[str, Any]:
        return {"type": ["object", "null"], "additionalProperties": self.value.schema()}

    def _content(self, node: Table, report: Report) -> list[tuple[Scalar, Any]]:
        pairs = [(key, self.value.read(child, report)) for key, child in node.entries.values()]
        for key in (key for key, _ in pairs if not key.text and not self.key_may_be_empty):
            report.error(key.place, "this entry's key is empty", "Write it between the quotes, or remove the entry.")
        return [(key, value) for key, value in pairs if value is not None and (key.text or self.key_may_be_empty)]


@dataclass(frozen=True)
class Key:
    shape: Shape
    description: str
    required: bool = False


@dataclass(frozen=True)
class Record(Shape):
    """A table with fixed keys. It reads as a dict."""

    keys: dict[str, Key]
    takes = Table

    def schema(self) -> dict[str, Any]:
        required = self._required()
        return {
            "type": "object" if required else ["object", "null"],
            "properties": {
                name: {"description": key.description, **key.shape.schema()} for name, key in self.keys.items()
            },
            "additionalProperties": False,
            **({"required": required} if required else {}),
        }

    def _required(self) -> list[str]:
        return [name for name, key in self.keys.items() if key.required]

    def _content(self, node: Table, report: Report) -> dict[str, Any] | None:
        content = {}
        for name, (key, child) in node.entries.items():
            if name not in self.keys:
                advice = suggest(name, self.keys, f"The keys here are {', '.join(self.keys)}. Check the indent too.")
                report.error(key.place, f"unknown key {shown(name)}", advice)
            elif (value := self.keys[name].shape.read(child, report)) is not None:
                content[name] = value
        missing = [name for name in self._required() if name not in content]
        if node.entries.keys() <= self.keys.keys():
            for name in missing:
                if name not in node.entries:
                    report.error(node.place, f"`{name}:` is missing", f"Add it. {self.keys[name].description}")
        return None if missing else content

    def _advice(self) -> str:
        return f"Write `key: value` entries, with a space after the colon. The keys here are {', '.join(self.keys)}."


@dataclass(frozen=True)
class Either(Shape):
    """A short form or a long one, told apart by the kind of node. The first is the usual one."""

    forms: tuple[Shape, ...]

    def read(self, node: Node, report: Report) -> Any:
        return next((form for form in self.forms if isinstance(node, form.takes)), self.forms[0]).read(node, report)

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [form.schema() for form in self.forms]}
