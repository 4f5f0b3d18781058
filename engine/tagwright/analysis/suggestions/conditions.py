"""The conditions that a suggested rule may have, and which of them a word meets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from tagwright.rules.canonical import spell_tag
from tagwright.rules.ruleset import Kind

_LONGEST_AFFIX = 5
_QUOTES = frozenset('"“”„')
_FRAMED = regex.compile(r"((?:\\p\{L[ul]\}|\.)\.\{0,2\}|)\w+(\.\+)")
_SHAPES = [
    regex.compile(shape)
    for shape in (
        r"\p{Lu}.*",
        r"\p{Lu}\p{Ll}+",
        r"\p{Lu}{2,}",
        r"\p{Ll}.*\p{Lu}.*",
        r".*\p{Lu}.*",
        r".*\d.*",
        r"\d.*",
        r"\d+(?:[.,:/-]\d+)*",
        r"\W+",
        r".+-.+",
        r".+\..*",
        r".+['’].*",
        r".{1,2}",
        r"\p{Ll}.{0,3}",
        r"\p{Ll}.{7,}",
        r"\p{Ll}.{10,}",
    )
]


class Condition(NamedTuple):
    """`form` is an affix, a pattern, or what stands before a context rule's arrow; `context` follows its tag."""

    kind: Kind
    form: str
    context: str = ""


LAST_RESORT = Condition("context", "unknown")


class Draft(NamedTuple):
    """A probable rule that has not been measured yet."""

    condition: Condition
    tag: str
    weight: float = 0.0

    @property
    def form(self) -> str:
        kind, form, context = self.condition
        return f"{form} -> probably {tag_test(self.tag)} {context}".strip() if kind == "context" else form


def is_writable(text: str) -> bool:
    """Whether a word or tag can stand in a rule file as one piece that a reader can see."""
    return bool(text) and text.isprintable() and " " not in text


def form_conditions(key: str) -> list[Condition]:
    """Affixes ignore case and patterns see it, so a beginning is tried as both."""
    patterns = [shape.pattern for shape in _SHAPES if shape.fullmatch(key)]
    affixes: list[Condition] = []
    if is_writable(key):
        lower, letters = key.lower(), list(map(regex.escape, key))
        initial = r"\p{Lu}" if key[0].isupper() else r"\p{Ll}" if key[0].islower() else "."
        for size in range(1, min(_LONGEST_AFFIX, len(key) - 1) + 1):
            affixes += [Condition("suffix", lower[-size:]), Condition("prefix", lower[:size])]
            patterns.append(f"{''.join(letters[:size])}.+")
        # A marker just inside the word, such as a tense after any one of several subject prefixes.
        for start_at in range(1, 4):
            for stop in range(start_at + 2, min(start_at + 4, len(key) - 1)):
                patterns.append(f"{initial}.{{0,2}}{''.join(letters[start_at:stop])}.+")
    return affixes + [Condition("pattern", pattern) for pattern in dict.fromkeys(patterns)]


def frame_of(condition: Condition) -> tuple[str, str] | None:
    """What stands before and after the letters of a pattern that has one run of them."""
    found = _FRAMED.fullmatch(condition.form) if condition.kind == "pattern" else None
    return (found[1], found[2]) if found else None


def joined(conditions: Sequence[Condition]) -> Condition:
    """One condition, or patterns of one frame as one: `ku.+` and `uku.+` make `(?:ku|uku).+`."""
    if len(conditions) == 1 or not (frame := frame_of(conditions[0])):
        return conditions[0]
    letters = sorted(condition.form.removeprefix(frame[0]).removesuffix(frame[1]) for condition in conditions)
    return Condition("pattern", f"(?:{'|'.join(letters)})".join(frame))


def word_test(key: str) -> str:
    """How a context rule asks for this word, or "" if it cannot."""
    return f'"{key.lower()}"' if is_writable(key) and (len(key) == 1 or _QUOTES.isdisjoint(key)) else ""


def tag_test(tag: str) -> str:
    """How a context rule writes this tag, or "" if it cannot."""
    return spell_tag(tag) if is_writable(tag) else ""


def context_conditions(words: Sequence[str], tags: Sequence[str], at: int, known: bool) -> Iterator[Condition]:
    """`words` and `tags` are a sentence's tests, between the tests for its edges."""
    left, right = tags[at - 1], tags[at + 1]
    contexts = [f"/ {test} _" for test in (left, words[at - 1]) if test]
    contexts += [f"/ _ {test}" for test in (right, words[at + 1]) if test]
    contexts += [f"/ {left} _ {right}"] * bool(left and right)
    if not known:
        yield LAST_RESORT
    for target in [f"any {test}" for test in (tags[at], words[at]) if test] if known else ["unknown"]:
        for context in contexts:
            yield Condition("context", target, context)
