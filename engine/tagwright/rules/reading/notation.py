"""Parses a context rule with Lark, into its parts as written: tags and sets are not yet looked up."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken

from tagwright import limits
from tagwright.rules.problems import Mistake, shown, suggest

_FORM = "A rule reads `unknown -> TAG / left _ right`, with spaces between its parts."
_TRIMS = {"WORD": (1, -1), "SET": (1, -1), "BRACKETED": (1, -1), "SUFFIX": (2, -1), "PREFIX": (1, -2), "TAG": (0, None)}

Atom = tuple[str, str, int]
"""Kind (tag, word, suffix, prefix or set), text, and offset in the rule."""
Literal = tuple[list[Atom], bool]
"""Alternatives, and whether they are negated."""
Item = tuple[list[Literal], bool]
"""What one word must pass, and whether it is optional. A gap has no literals."""
KEYWORDS = frozenset({"and", "only"})
"""These are tags where the tagset has them."""


class Notation(NamedTuple):
    """`limits` are what the words of each gap must pass."""

    known_too: bool
    target: list[Item]
    firm: bool
    removes: bool
    result: list[Atom]
    left: list[Item]
    right: list[Item]
    limits: list[Literal]


class _ToNotation(Transformer[Token, Notation]):
    def start(self, parts: list[Any]) -> Notation:
        scope, target, probably, negated, result, *context = parts
        return Notation(scope == "any", target, probably is None, negated is not None, result, *context or ([], [], []))

    def test(self, tokens: list[Token]) -> list[Atom]:
        return list(map(_atom, tokens))

    def literal(self, parts: list[Any]) -> Literal:
        return parts[1], parts[0] not in (None, "only")

    def step(self, parts: list[Any]) -> Item:
        return parts[:-1], parts[-1] is not None

    def gap(self, _: list[Token]) -> Item:
        return [], True

    def side(self, parts: list[Any]) -> list[Any]:
        return parts

    result = test
    limit = literal
    target = limits = side


def _atom(token: Token) -> Atom:
    kind = "tag" if token.type == "BRACKETED" else token.type.lower()
    return kind, token[slice(*_TRIMS[token.type])], token.start_pos or 0


@cache
def _parser() -> Lark:
    return Lark.open("context.lark", rel_to=__file__, parser="lalr", lexer="basic", transformer=_ToNotation())


@lru_cache(maxsize=10_000)  # The workbench loads the same rules again after every edit.
def parse_notation(text: str, tags: frozenset[str] = frozenset()) -> Notation:
    """`tags` are those of `KEYWORDS` that are to be read as tags."""
    if len(text) > limits.RULE_LENGTH:
        raise Mistake(f"this rule is over {limits.RULE_LENGTH:,} characters long", "Move its words into a set.")
    try:
        parser = _parser().parse_interactive()
        for token in _parser().lex(text):
            parser.feed_token(token.update("TAG") if token in tags else token)
        return parser.feed_eof()  # type: ignore[no-any-return, no-untyped-call]
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        offset = len(text) if ended else error.pos_in_stream or 0
        raise Mistake(*_explain(text[:offset].split(), text[offset:].split()), offset) from None


def _explain(before: list[str], after: list[str]) -> tuple[str, str]:
    """What is wrong and what to write, from the pieces that were read and those that were not."""
    piece = after[0] if after else ""
    has_arrow = any(part.endswith(("->", "–>", "→")) for part in before)
    has_focus = any(not part.strip("_") for part in before)
    if len(piece) > 2 and "->" in piece:
        return f"{shown(piece)} needs spaces around the arrow", _FORM
    if not before:
        return "a rule starts with `unknown` or `any`", suggest(piece, ("unknown", "any"), _FORM)
    if not has_arrow and piece in ("", "/", "probably"):
        return "the arrow `->` is missing", _FORM
    if not piece:
        if "/" in before and not has_focus:
            return "the context has no `_` to mark the word's own place", f"{_FORM} For a tag `#`, write [#]."
        return f"something must follow {shown(before[-1])}", f"{_FORM} For a tag `#`, write [#]."
    if piece.startswith("?"):
        return "`?` must come straight after a whole test", "Write NN? or NN|JJ? for an optional word, [?] for the tag."
    if any(quote in piece for quote in '"“”„'):
        advice = 'Write one word as "is", a suffix as -"ing", a prefix as "un"-. None can stand after the arrow.'
        return f"cannot read {shown(piece)} here", advice
    if piece == "_" and has_focus:
        return "a context has only one `_`", "For a tag `_`, write [_]."
    if has_arrow and "/" not in before:
        advice = suggest(
            before[-1], ["probably"], f"Write several tags as NN|JJ, and a tag and features in two rules. {_FORM}"
        )
        return f"expected a tag, then `/` and the context, but found {shown(piece)}", advice
    return f"{shown(piece)} cannot stand here", f"{_FORM} Put a tag that looks like notation in brackets: [/]."
