"""YAML text to nodes that know their place. Every scalar is a string, and what YAML would misread is reported."""

import re
from bisect import bisect
from dataclasses import dataclass, field
from typing import Any

import yaml

from tagwright import limits
from tagwright.errors import Place
from tagwright.rules.problems import Report, shown

QUOTE_IT = "Put text that holds punctuation in single quotes, as in '?', '#' or '[A-Z]+'."
_SINGLE_QUOTES = "Use single quotes: between double quotes, YAML gives a backslash its own meaning."
_TOO_DEEP = (f"nested more than {limits.YAML_DEPTH} deep", "Check the brackets and the indents.")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
_ODD_SPACE = "\u00a0\u2002\u2003\u2007\u2009\u3000"
_MARGIN = re.compile(f"^[ \t{_INVISIBLE}]+$|^[ {_INVISIBLE}]*[{_INVISIBLE}]", re.MULTILINE)
_QUOTED_OR_ODD_SPACE = re.compile(f"""((?<!\\w)'[^'\n]*'|"[^"\n]*")|[{_ODD_SPACE}]""")
_FORBIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ESCAPED_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_LOST_HASH = re.compile(r"^ *#: +(?:probably +)?\S+ *$|[\[{,] +#(?=[,\]]|: )", re.MULTILINE)

# A piece of PyYAML's message, and what the user is told.
_SYNTAX_FAULTS = (
    ("depth", *_TOO_DEEP),
    ("escape", "YAML cannot read this backslash", _SINGLE_QUOTES),
    ("hexdecimal", "YAML cannot read this backslash", _SINGLE_QUOTES),
    ("quoted scalar", "this quotation mark is never closed", "Close it. Between single quotes, write ' as ''."),
    (
        "mapping values",
        "YAML did not expect a colon here",
        "Line the entry up with its neighbours, or put the text in single quotes. In a context rule, write [:].",
    ),
    ("simple key", "this line has no colon after its key", "Write `key: value`, with a space after the colon."),
    ("flow sequence", "this list is not closed, or holds bare punctuation", f"Write it as [a, b]. {QUOTE_IT}"),
    ("flow mapping", "this table is not closed, or holds bare punctuation", f"Write it as {{a: b}}. {QUOTE_IT}"),
    ("block mapping", "this does not fit the entries above it", f"Line it up with its neighbours. {QUOTE_IT}"),
    ("block collection", "this does not fit the list above it", f"Line it up with its neighbours. {QUOTE_IT}"),
)


@dataclass(slots=True)
class Scalar:
    """Text. `style` is its quotation mark or block sign, and `end` the line and column just after it."""

    place: Place
    text: str
    style: str = ""
    end: tuple[int, int] = (0, 0)

    def at(self, offset: int) -> Place:
        """The place of one character, or of the whole text when escapes or line breaks hide it."""
        line, column, quote = self.place.line, self.place.column, len(self.style)
        if self.end != (line, column + len(self.text) + 2 * quote):
            return self.place
        return Place(self.place.file, line, column + quote + offset)


@dataclass(slots=True)
class Items:
    place: Place
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Table:
    place: Place
    entries: dict[str, tuple[Scalar, "Node"]] = field(default_factory=dict)


@dataclass(slots=True)
class Faulty:
    """Stands where a mistake has been reported already."""

    place: Place


Node = Scalar | Items | Table | Faulty


class _Refused(Exception):
    """The rest of the file cannot be read. The arguments are those of `Report.error`."""


def parse_yaml(text: str, file: str, report: Report) -> Node:
    text = _as_it_looks(text)
    report.lines[file] = text.split("\n")
    composer = _Composer(text, file, report)
    try:
        return composer.document()
    except _Refused as refusal:
        report.error(*refusal.args)
    except yaml.MarkedYAMLError as error:
        report.error(*composer.explain(error))
    return Faulty(Place(file))


def _as_it_looks(text: str) -> str:
    """Word processors and web pages leave characters that look like layout, but that YAML takes for letters."""
    text = _LINE_END.sub("\n", text)
    if any(space in text for space in _ODD_SPACE):
        text = _QUOTED_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)
    return _MARGIN.sub(lambda found: " " * found[0].count(" "), text)


class _Composer:
    """Builds nodes from parser events, which lets it cap nesting and aliases and see duplicate keys."""

    def __init__(self, text: str, file: str, report: Report) -> None:
        self._text, self._file, self._report = text, file, report
        self._events: Any = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._spans: list[tuple[int, int]] = []
        self._size = self._aliased = 0

    def document(self) -> Node:
        if found := _FORBIDDEN.search(self._text):
            fault = f"the control character U+{ord(found[0]):04X} cannot stand in a rule file"
            raise _Refused(self._place_of(found.start()), fault, "Delete it, and save the file as UTF-8.")
        root: Node = Table(Place(self._file))
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                start, first = self._size, next(self._events)
                if isinstance(first, yaml.ScalarEvent) and not first.value and not first.tag:
                    continue
                if start:
                    fault = "`---` starts a second document, and a rule file holds one"
                    raise _Refused(self._place(event.start_mark), fault, "Delete the line, or split the file.")
                root = self._node(first, 1)
        self._find_lost_hashes()
        return root

    def explain(self, error: yaml.MarkedYAMLError) -> tuple[Place, str, str]:
        said = f"{error.context} {error.problem}"
        place = self._place(error.problem_mark)
        if "\t" in self._report.line(place)[: place.column]:
            return place, "YAML cannot read a tab here", "Indent with spaces, and write entries as `key: value`."
        if self._report.line(place).startswith("```"):
            return place, "this line is a Markdown code fence", "Delete it, and the one that pairs with it."
        for piece, fault, advice in _SYNTAX_FAULTS:
            if piece in said:
                opened = piece.startswith(("quoted", "simple", "flow")) and error.context_mark
                return self._place(opened) if opened else place, fault, advice
        return place, "YAML cannot read this", QUOTE_IT

    def _place(self, mark: Any) -> Place:
        return Place(self._file, mark.line + 1, mark.column + 1)

    def _place_of(self, index: int) -> Place:
        return Place(self._file, self._text.count("\n", 0, index) + 1, index - self._text.rfind("\n", 0, index))

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if depth > limits.YAML_DEPTH:
            raise _Refused(place, *_TOO_DEEP)
        start = self._size
        self._size += 1
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            # A long text counts as many nodes, or aliases of it would multiply the file's size unseen.
            self._size += len(event.value) // 20
            node = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(place)
            while not isinstance(inner := next(self._events), yaml.SequenceEndEvent):
                node.items.append(self._node(inner, depth + 1))
        else:
            node = self._table(place, depth)
        if event.tag:
            node = self._fault(place, "YAML drops text that starts with `!`", QUOTE_IT)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._size - start)
        return node

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self._anchors:
            return self._fault(
                place, f"YAML reads {shown('*' + name)} as an alias, and nothing has that name", QUOTE_IT
            )
        node, size = self._anchors[name]
        self._size += size
        self._aliased += size
        if self._aliased > limits.YAML_ALIAS_NODES:
            fault = f"aliases repeat more than {limits.YAML_ALIAS_NODES:,} items"
            raise _Refused(place, fault, "Name the list once under `sets:` instead.")
        return node

    def _scalar(self, event: Any, place: Place) -> Node:
        text, style = event.value, event.style or ""
        end = (event.end_mark.line + 1, event.end_mark.column + 1)
        if style:
            self._spans += [(place.line, place.column), end]
        if style == '"' and _ESCAPED_CONTROL.search(text):
            return self._fault(place, "a backslash here makes a control character", _SINGLE_QUOTES)
        if style in ("|", ">") and not (text := text.strip()):
            return self._fault(place, f"YAML reads a bare `{style}` as empty text", QUOTE_IT)
        if not style and len(text) > 2 and text[0] in "‘“„" and text[-1] in "’”“":
            return self._fault(place, "YAML does not know curly quotes", f"Use straight ones: '{text[1:-1][:60]}'.")
        return Scalar(place, text, style, end)

    def _table(self, place: Place, depth: int) -> Node:
        table = Table(place)
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, value = self._node(event, depth + 1), self._node(next(self._events), depth + 1)
            if isinstance(key, Faulty):
                continue
            if not isinstance(key, Scalar) or not (key.text or key.style):
                # After a bare `?` in a list, the parser loses track of the commas.
                if self._report.line(place)[place.column - 1 : place.column] == "?":
                    raise _Refused(place, "YAML reads a bare `?` as the start of a key", QUOTE_IT)
                self._report.error(key.place, "YAML reads the punctuation here as its own", QUOTE_IT)
            elif (name := key.text.strip(_INVISIBLE) or key.text) in table.entries:
                first = table.entries[name][0].place
                fault = f"{shown(key.text)} stands twice, on line {first.line} and on line {key.place.line}"
                self._report.error(key.place, fault, f"Merge this entry with the one at {first}.")
            else:
                table.entries[name] = (key, value)
        return table

    def _fault(self, place: Place, fault: str, advice: str) -> Faulty:
        self._report.error(place, fault, advice)
        return Faulty(place)

    def _find_lost_hashes(self) -> None:
        """`#: SYM` and `[a, #, b]` are comments to YAML, and would vanish without a word."""
        for number, line in enumerate(self._report.lines[self._file], 1):
            if "#" in line and (found := _LOST_HASH.search(line)):
                column = line.index("#", found.start()) + 1
                quoted = bisect(self._spans, (number, column)) % 2
                if not quoted and not re.search(r"(?:^|\s)#", line[: column - 1]):
                    self._report.error(Place(self._file, number, column), "YAML reads this `#` as a comment", QUOTE_IT)
