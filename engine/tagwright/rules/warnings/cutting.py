"""Finds words, affixes and patterns that running text never shows to the rules, by asking the pack's own tokenizer."""

from collections.abc import Collection, Iterator

import regex

from tagwright import limits
from tagwright.document import flatten
from tagwright.errors import Place
from tagwright.rules.problems import Finding, shown
from tagwright.rules.reading.compiling import without_layout
from tagwright.rules.reading.outline import PIECE, outline
from tagwright.rules.ruleset import Rule, RuleSet
from tagwright.rules.warnings.vocabulary import listed_entries, named_words, word_of
from tagwright.text.keys import KeyMaker
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer

# A clitic is a token only beside its host, an abbreviation perhaps only before a number, a mark only between others.
_SETTINGS = ("{}", "aaa{}", "{}aaa", "{} 1", "aaa {} aaa", "1{}", "{}1")
_MARK = regex.compile(r"[^\w\p{M}]")
_LETTER = regex.compile(r"\p{L}")
_SPACE = regex.compile(r"\\?\s|\\[snt]|\\x20|\\u00[2aA]0|\[(?:\s|\\s)+\]")


class Cuts:
    """A word of the training corpus is never reported: text that is cut like that corpus has it."""

    def __init__(self, ruleset: RuleSet, settings: TextSettings, seen: Collection[str]) -> None:
        self._ruleset, self._seen = ruleset, seen
        self._tokenizer, self._key_of = Tokenizer(settings), KeyMaker(settings.folds)
        tables = (settings.splits, settings.multiwords, settings.split_contexts, settings.affixes, settings.quotes)
        self._made = {self._key_of(word) for table in tables for words in table.values() for word in words.split()}

    def findings(self) -> Iterator[Finding]:
        yield from self._words()
        for rule in self._ruleset.rules:
            if rule.pattern:
                yield from self._pattern(rule)
            elif rule.kind in ("suffix", "prefix"):
                yield from self._affix(rule, rule.kind, rule.form)
            for step in rule.context.parts if rule.context else ():
                for kind, form in step.terms:
                    if kind in ("suffix", "prefix"):
                        yield from self._affix(rule, kind, form)
        yield from self._token_patterns()

    def _cut(self, text: str) -> list[str]:
        return list(map(self._key_of, flatten(self._tokenizer.cut(text, lines=True).forms)))

    def _is_token(self, word: str) -> bool:
        # Where a fold made the key, the text may have what was folded: a hyphen for a dash, say.
        typed = {word, word.title(), word.upper()}
        typed |= {word.replace(new, old) for old, new in self._ruleset.text.folds.items() if new}
        tokens = self._cut("\n".join(setting.format(each) for each in typed for setting in _SETTINGS))
        return word in tokens or word in map(self._ruleset.lower, tokens)

    def _words(self) -> Iterator[Finding]:
        own = self._ruleset.own_files
        listed = {word_of(entry): entry.place for entry in listed_entries(self._ruleset) if entry.place.file in own}
        tested: dict[str, Place] = {}
        lemmas: dict[str, Place] = {}
        in_sets: set[str] = set()
        for rule in self._ruleset.rules:
            if rule.paradigm and rule.kind == "word":
                lemmas |= dict.fromkeys(map(self._key_of, rule.paradigm.lemmas.values()), rule.place)
            for step in rule.context.parts if rule.context else ():
                in_sets |= step.test.words
                tested |= dict.fromkeys(named_words(step), rule.place)
        words = [word for word in {*listed, *lemmas, *in_sets} if word not in self._seen and word not in self._made]
        # One run over them all clears nearly every word.
        for word in sorted(set(words).difference(self._cut("\n".join(words)))):
            if len(word) > limits.TOKEN_LENGTH or self._is_token(word) or not (pieces := self._cut(word)):
                continue
            fault = f"{shown(word)} never matches running text, which is cut into {_spelt(pieces)}"
            if word in listed:
                yield listed[word], fault, self._advice(word, pieces, "To tag its words, put it under `phrases:`.")
            if word in lemmas:
                yield self._find(word) or lemmas[word], fault, self._advice(word, pieces, "List one word alone.")
            if word in in_sets and (place := tested.get(word) or self._find(word)):
                yield place, fault, self._advice(word, pieces, "Test its words one by one.")

    def _advice(self, word: str, pieces: list[str], for_several: str) -> str:
        if len(word.split()) > 1:
            return f"{for_several} To make them one word, add it to `text: compounds:`."
        if pieces == [word[:-1], "."]:
            return "Add it to `text: abbreviations:`."
        advice = "Write its pieces instead, or keep it whole: "
        if word.isalpha() or pieces[-1].lower() in self._tokenizer.settings.clitics:
            return advice + "under `text: splits:`, give it itself as its value."
        pattern = regex.escape(word).replace("'", "''")
        return advice + f"add '(?i:{pattern})' to `text: tokens:`."

    def _affix(self, rule: Rule, kind: str, form: str) -> Iterator[Finding]:
        if not _MARK.search(form) or self._has_whole_example(rule):
            return

        def has_it(word: str) -> bool:
            return word != form and (word.endswith(form) if kind == "suffix" else word.startswith(form))

        words = [stem + form if kind == "suffix" else form + stem for stem in (_stem(form), "123")]
        if not any(map(has_it, self._cut("\n".join(words)))) and not any(map(has_it, self._seen)):
            yield self._cut_apart(rule, f"the {kind} {shown(form)}", words[0])

    def _pattern(self, rule: Rule) -> Iterator[Finding]:
        """Only a mark that every match must have is looked into, on words made up to fit the pattern."""
        assert rule.pattern
        compiled = rule.pattern.compiled
        literal = outline(compiled.pattern, compiled.named_lists).literal
        if _has_space(compiled.pattern, optional_too=False) and not self._tokenizer.settings.compounds:
            fault = f"the pattern of {shown(rule.id)} asks for a space, and it sees one word at a time"
            yield rule.place, fault, "Write a context rule, or put the words under `phrases:`."
        elif _MARK.search(literal) and self._key_of(literal) == literal and not self._has_whole_example(rule):
            stems = ("", _stem(self._sample), _stem(self._sample).title(), "123")
            words = [word for a in stems for b in stems if compiled.fullmatch(word := a + literal + b)]
            if words and not any(map(self._is_token, words)):
                yield self._cut_apart(rule, f"the pattern of {shown(rule.id)}", words[0])

    @property
    def _sample(self) -> str:
        """Some text in the pack's own letters."""
        return "".join(word_of(entry) for entry in self._ruleset.ranked[:50])

    def _has_whole_example(self, rule: Rule) -> bool:
        return any(self._is_token(self._key_of(example.words[example.target])) for example in rule.examples)

    def _cut_apart(self, rule: Rule, what: str, word: str) -> Finding:
        fault = f"{what} cannot match a word like {shown(word)} in running text, which is cut into "
        advice = "Write a context rule about the pieces, or keep such words whole with a pattern under `text: tokens:`."
        if " " in word:
            advice = "A word has no space in it. Write a context rule about the two words."
        return rule.place, fault + _spelt(self._cut(word)), advice

    def _token_patterns(self) -> Iterator[Finding]:
        for pattern in (*self._ruleset.text.tokens, *self._ruleset.text.shapes):
            if _has_space(without_layout(pattern), optional_too=True):
                place = self._find(pattern.strip().split("\n")[0]) or self._find("tokens:")
                fault = "a space in a token pattern never matches: text is cut at spaces first"
                advice = "Leave the space out. List words that have spaces under `text: compounds:`, 0 for any digit."
                yield from [(place, fault, advice)] if place else ()

    def _find(self, text: str) -> Place | None:
        """Where the pack's own files have this text. Loading keeps no place for a set's member or a text setting."""
        places = (
            Place(file, number, line.index(text) + 1)
            for file in sorted(self._ruleset.own_files, key=lambda file: (not file.endswith((".yaml", ".yml")), file))
            for number, line in enumerate(self._ruleset.lines.get(file, ()), 1)
            if text in line and not line.lstrip().startswith("#")
        )
        return next(places, None)


def _stem(text: str) -> str:
    return 3 * (found[0].lower() if (found := _LETTER.search(text)) else "a")


def _spelt(pieces: list[str]) -> str:
    return " ".join(map(shown, pieces[:8])) + " ..." * (len(pieces) > 8)


def _has_space(pattern: str, optional_too: bool) -> bool:
    """Whether a pattern would take in a space, outside any lookaround."""
    pieces, looks = list(PIECE.finditer(pattern)), list[bool]()
    for piece, following in zip(pieces, [*(piece[0] for piece in pieces[1:]), ""], strict=False):
        if piece.lastgroup in ("open", "look"):
            looks.append(piece.lastgroup == "look")
        elif piece.lastgroup == "close":
            looks.pop()
        elif _SPACE.fullmatch(piece[0]) and not any(looks) and (optional_too or following[:1] not in ("?", "*")):
            return True
    return False
