"""Finds rules and listed words that the word list, or what the model knows, leaves nothing to do."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from tagwright.rules.problems import Finding, shown, suggest
from tagwright.rules.reading.outline import outline
from tagwright.rules.ruleset import Listing, Rule, RuleSet, Step, Test

Entry = Rule | Listing


def word_of(entry: Entry) -> str:
    return entry.word if isinstance(entry, Listing) else entry.form


def listed_entries(ruleset: RuleSet) -> list[Entry]:
    """Rows of word lists and entries of `words:`, in order of precedence."""
    return [entry for entry in ruleset.ranked if isinstance(entry, Listing) or entry.kind == "word"]


def named_words(step: Step) -> list[str]:
    """The words that a test spells out. A set is made for many rules, so it may well hold some that one cannot use."""
    return [] if step.negated else [text for kind, text in step.terms if kind == "word"]


class Vocabulary:
    """The words that are known: those `listed`, each with the entry in force, and those `seen` in training."""

    def __init__(self, ruleset: RuleSet, seen: Collection[str]) -> None:
        self.seen, self._lower = seen, ruleset.lower
        self.listed: dict[str, Entry] = {}
        self._cased: dict[str, list[Entry]] = defaultdict(list)
        for entry in listed_entries(ruleset):
            word = word_of(entry)
            if self.listed.setdefault(word, entry) is entry and not word.islower():
                self._cased[self._lower(word)].append(entry)

    def entries(self, word: str) -> list[Entry]:
        """Those that hold for the words which pass a test for `word`, in any case. Empty if one of them is unlisted."""
        entry = self.listed.get(word) or self.listed.get(self._lower(word))
        return [entry, *self._cased.get(word, ())] if entry else []

    def tags(self, word: str) -> set[str]:
        return {tag for entry in self.entries(word) for tag in entry.tags}

    def knows(self, word: str) -> bool:
        return word in self.seen or bool(self.entries(word))

    def listing(self, word: str) -> str:
        entry = self.entries(word)[0]
        return f"{shown(word)} is listed as {'|'.join(entry.tags)}, at {entry.place}"


def _only_words(step: Step) -> list[str]:
    """All the words that can pass a test, if it asks for nothing else."""
    return sorted(step.test.words) if step.test == Test(words=step.test.words) and not step.negated else []


def barred_by_vocabulary(ruleset: RuleSet, vocabulary: Vocabulary) -> Iterator[Finding]:
    for rule in ruleset.rules:
        if rule.pattern:
            yield from _pattern_of_known_words(rule, vocabulary)
        for step in rule.context.target if rule.context else ():
            every = _only_words(step)
            # A set whose words this model happens to know still serves a model of less text.
            words = (*named_words(step), *filter(vocabulary.entries, every))
            faults = {word: _obstacle(rule, word, vocabulary) for word in words}
            if every and all(map(faults.get, every)):
                word, when = every[0], "" if len(every) == 1 else " on any of its words"
            else:
                word = next(filter(faults.get, named_words(step)), "")
                when = f" on {shown(word)}"
            if fault := faults.get(word):
                yield rule.place, f"{shown(rule.id)} can never act{when}: {fault[0]}", fault[1]


def _obstacle(rule: Rule, word: str, vocabulary: Vocabulary) -> tuple[str, str] | None:
    """What keeps a context rule from acting on a word, and what to do."""
    assert rule.context
    listed = vocabulary.tags(word)
    steps = []
    if rule.scope == "unknown" and vocabulary.knows(word):
        cause = vocabulary.listing(word) if listed else f"the model knows {shown(word)} from its corpus"
        cause = f"it is for unknown words, and {cause}"
        steps.append("Start it with `any`.")
    elif listed:
        cause = vocabulary.listing(word)
    else:
        return None
    if listed and listed.isdisjoint(rule.tags):
        steps.append(f"Add {'|'.join(rule.tags)} to the word's listed tags: a rule only chooses among those.")
    for step in rule.context.target if listed else ():
        if step.test == Test(tags=step.test.tags) and step.test.tags:
            asked = "|".join(sorted(step.test.tags))
            if listed <= step.test.tags if step.negated else listed.isdisjoint(step.test.tags):
                steps.append(f"Leave out the test {shown('not ' * step.negated + asked)}, which it always fails.")
    return (cause, " ".join(steps)) if steps else None


def _pattern_of_known_words(rule: Rule, vocabulary: Vocabulary) -> Iterator[Finding]:
    assert rule.pattern
    whole = outline(rule.pattern.compiled.pattern, rule.pattern.compiled.named_lists)
    branches = whole.branches or (whole,)
    if "(?" not in rule.pattern_text and all(each.exact and vocabulary.knows(each.literal) for each in branches):
        fault = f"{shown(rule.id)} can never act: patterns are for unknown words, and each word it spells is known"
        yield rule.place, fault, "Put the words under `words:`, or write a context rule that starts with `any`."


def hidden_listings(ruleset: RuleSet, vocabulary: Vocabulary) -> Iterator[Finding]:
    """An upper layer is there to override. Within one pack, two answers for a word are a slip."""
    for listing in ruleset.listings:
        other = vocabulary.listed[listing.word]
        if other.layer == listing.layer and not set(listing.tags) <= set(other.tags):
            fault = f"this row is never used: {vocabulary.listing(listing.word)}"
            yield listing.place, fault, "Keep one of the two, with all the word's tags."


def tags_never_given(ruleset: RuleSet, model_tags: Collection[str]) -> Iterator[Finding]:
    """Tests for a tag that no word can get. Before training, any declared tag may yet come from the corpus."""
    possible = {*(model_tags or ruleset.tags), *(tag for entry in ruleset.ranked for tag in entry.tags)}
    for rule in ruleset.rules:
        for step in (*rule.context.target, *rule.context.left, *rule.context.right) if rule.context else ():
            tags = step.test.tags
            if tags and step.test == Test(tags=tags) and not (step.negated or step.optional or tags & possible):
                tag = min(tags)
                fault = f"{shown(rule.id)} can never fire: no rule, listed word or model gives the tag {shown(tag)}"
                advice = suggest(tag, possible, "") + " If it is meant, list some words with it, or train on some."
                yield rule.place, fault, advice.strip()
