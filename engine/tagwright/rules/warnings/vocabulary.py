"""Finds rules and listed words that the word list, or what the model knows, leaves nothing to do."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from tagwright.rules.matching.paradigms import ParadigmSet
from tagwright.rules.problems import Finding, shown
from tagwright.rules.reading.outline import outline
from tagwright.rules.ruleset import Listing, Rule, RuleSet, Step, Test

Entry = Rule | Listing


def word_of(entry: Entry) -> str:
    return entry.word if isinstance(entry, Listing) else entry.form


def listed_entries(ruleset: RuleSet) -> list[Entry]:
    """Rows of word lists and entries of `words:`, in order of precedence."""
    return [entry for entry in ruleset.ranked if isinstance(entry, Listing) or (entry.kind == "word" and entry.form)]


def named_words(step: Step) -> list[str]:
    """The words that a test spells out. A set is made for many rules, so it may well hold some that one cannot use."""
    return [] if step.negated else [text for kind, text in step.terms if kind == "word"]


class Vocabulary:
    """The words that are known: those `listed`, each with the entry in force, those `seen` in training, and the forms
    of a paradigm's words. `in_phrases` has the tags that phrases give each word, in lower case."""

    def __init__(self, ruleset: RuleSet, seen: Collection[str]) -> None:
        self.seen, self._lower = seen, ruleset.lower
        self.listed: dict[str, Entry] = {}
        self._cased: dict[str, list[Entry]] = defaultdict(list)
        for entry in listed_entries(ruleset):
            word = word_of(entry)
            if self.listed.setdefault(word, entry) is entry and not word.islower():
                self._cased[self._lower(word)].append(entry)
        self._with_words = [rule for rule in ruleset.rules if rule.paradigm and rule.kind == "word"]
        self._edges = ruleset.endings, ruleset.beginnings
        self.in_phrases: dict[str, set[str]] = defaultdict(set)
        for rule in ruleset.rules:
            if rule.phrase and rule.context:
                self.in_phrases[named_words(rule.context.target[0])[0].lower()].update(rule.tags)

    @cached_property
    def _paradigms(self) -> ParadigmSet:
        return ParadigmSet(self._with_words, *self._edges, ())

    def entries(self, word: str) -> list[Entry]:
        """Those that hold for the words which pass a test for `word`, in any case. Empty if one of them is unlisted."""
        entry = self.listed.get(word) or self.listed.get(self._lower(word))
        return [entry, *self._cased.get(word, ())] if entry else []

    def tags(self, word: str) -> set[str]:
        return {tag for entry in self.entries(word) for tag in entry.tags}

    def why_known(self, word: str) -> str:
        """Empty for an unknown word."""
        if entries := self.entries(word):
            return f"{shown(word)} is listed as {'|'.join(entries[0].tags)}, at {entries[0].place}"
        if numbers := self._paradigms.match(self._lower(word)):
            rule = self._with_words[numbers[0]]
            return f"{shown(word)} is a form of a word that {shown(rule.id)} lists, at {rule.place}"
        return f"the model knows {shown(word)} from its corpus" if word in self.seen else ""


def _only_words(step: Step) -> list[str]:
    """All the words that can pass a test, if it asks for nothing else."""
    return sorted(step.test.words) if step.test == Test(words=step.test.words) and not step.negated else []


def barred_by_vocabulary(ruleset: RuleSet, vocabulary: Vocabulary) -> Iterator[Finding]:
    for rule in ruleset.rules:
        if rule.pattern and not (rule.has_feats or rule.has_lemma):
            yield from _pattern_of_known_words(rule, vocabulary)
        # A phrase outranks the word list.
        for at, parts in enumerate(rule.context.required if rule.context and not rule.phrase else ()):
            for step in parts:
                every = _only_words(step)
                # A set whose words this model happens to know still serves a model of less text.
                words = (*named_words(step), *filter(vocabulary.entries, every))
                faults = {word: _obstacle(None if at else rule, parts, word, vocabulary) for word in words}
                if every and all(map(faults.get, every)):
                    word, when = every[0], "" if len(every) == 1 else " on any of its words"
                else:
                    word = next(filter(faults.get, named_words(step)), "")
                    when = f" {'beside' if at else 'on'} {shown(word)}"
                if fault := faults.get(word):
                    yield rule.place, f"{shown(rule.id)} can never act{when}: {fault[0]}", fault[1]


def _obstacle(rule: Rule | None, parts: list[Step], word: str, vocabulary: Vocabulary) -> tuple[str, str] | None:
    """What keeps a word from passing the tests `parts`, or the `rule` from acting on it; and what to do."""
    listed, steps = vocabulary.tags(word), []
    cause = vocabulary.why_known(word)
    if rule and rule.scope == "unknown" and cause:
        cause = f"it is for unknown words, and {cause}"
        steps.append("Start it with `any`.")
    if rule and listed and rule.column == "tag":
        if rule.tags and listed.isdisjoint(rule.tags):
            steps.append(f"Add {'|'.join(rule.tags)} to the word's listed tags: a rule only chooses among those.")
        elif rule.removed and listed.isdisjoint(rule.removed):
            steps.append(f"It has no {'|'.join(rule.removed)} to remove, so leave the word out.")
        elif rule.removed and len(listed) == 1:
            steps.append("A word's last tag is never removed, so list the tag that it should get instead as well.")
    possible = listed | vocabulary.in_phrases[word.lower()]
    for step in parts if listed else ():
        if step.test == Test(tags=step.test.tags) and step.test.tags:
            asked = "|".join(sorted(step.test.tags))
            if possible <= step.test.tags if step.negated else possible.isdisjoint(step.test.tags):
                steps.append(f"Leave out the test {shown('not ' * step.negated + asked)}, which it always fails.")
    return (cause, " ".join(steps)) if steps else None


def _pattern_of_known_words(rule: Rule, vocabulary: Vocabulary) -> Iterator[Finding]:
    assert rule.pattern
    whole = outline(rule.pattern.compiled.pattern, rule.pattern.compiled.named_lists)
    branches = whole.branches or (whole,)
    if "(?" not in rule.pattern_text and all(each.exact and vocabulary.why_known(each.literal) for each in branches):
        fault = f"{shown(rule.id)} can never act: patterns are for unknown words, and each word it spells is known"
        yield rule.place, fault, "Put the words under `words:`, or write a context rule that starts with `any`."


def hidden_listings(ruleset: RuleSet, vocabulary: Vocabulary) -> Iterator[Finding]:
    """An upper layer is there to override. Within one pack, two answers for a word are a slip."""
    for listing in ruleset.listings:
        other = vocabulary.listed[listing.word]
        if other.layer == listing.layer and not set(listing.tags) <= set(other.tags):
            fault = f"this row is never used: {vocabulary.why_known(listing.word)}"
            yield listing.place, fault, "Keep one of the two, with all the word's tags."
