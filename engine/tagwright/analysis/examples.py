"""Runs each rule's examples and counterexamples through the tagger's own matcher."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from tagwright.backends.options import Options
from tagwright.document import feature_values
from tagwright.lattice.lattice import NONE
from tagwright.packs.model import Model
from tagwright.rules.paradigm import Paradigm, Standing
from tagwright.rules.ruleset import Example, Listing, Rule, RuleSet
from tagwright.tagger import Tagger

PASSED, NOT_FIRED, FIRED_WRONGLY = "passed", "did not fire", "fired wrongly"
WRONG_TAG, WRONG_ANALYSIS, OVERRULED = "gave the wrong tag", "gave the wrong lemma or features", "overruled"


@dataclass(frozen=True)
class ExampleResult:
    """`outcome` is "passed", "did not fire", "fired wrongly", "overruled", or that the rule gave a wrong result.

    `by` is the id of the rule that overruled, and `message` says the outcome in full.
    """

    rule: str
    example: str
    counterexample: bool
    file: str
    line: int
    outcome: str
    by: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.rule} on `{self.example}`: {self.message}"


@dataclass(frozen=True)
class Untested:
    rule: str
    file: str
    line: int


@dataclass(frozen=True)
class ExampleReport:
    """`untested` are the pack's own rules with no example. An entry of `words:` is its own example."""

    passed: int
    failed: int
    results: list[ExampleResult]
    untested: list[Untested]

    @property
    def failures(self) -> list[ExampleResult]:
        return [result for result in self.results if result.outcome != PASSED]


def run_examples(tagger: Tagger) -> ExampleReport:
    """The model has no say in the outcomes: an example gives its neighbours' tags itself."""
    return ExampleRunner(tagger.ruleset, tagger.model.tags).report()


class ExampleRunner:
    """Runs examples without a model, of which only the tagset matters."""

    def __init__(self, ruleset: RuleSet, model_tags: Iterable[str] = ()) -> None:
        examples = (example for rule in ruleset.rules for example in (*rule.examples, *rule.counterexamples))
        tags = [*model_tags, *ruleset.tags, *(tag for example in examples for tag in example.tags if tag)]
        self._ruleset, self._own = replace(ruleset, tags=dict.fromkeys(tags, "")), ruleset.own_files

    @cached_property
    def _listed(self) -> Tagger:
        return Tagger(Model(), self._ruleset, Options())

    @cached_property
    def _unlisted(self) -> Tagger:
        """With no word lists, so that a bare target is unknown whatever they hold."""
        return Tagger(Model(), self._ruleset.without_words(), Options())

    @cached_property
    def _paradigms_alone(self) -> Tagger:
        rules = tuple(rule for rule in self._ruleset.rules if rule.paradigm)
        return Tagger(Model(), replace(self._ruleset, rules=rules, listings=()), Options())

    @cached_property
    def _by_standing(self) -> dict[tuple[Paradigm, Standing | None], Rule]:
        return {(rule.paradigm, rule.standing): rule for rule in self._ruleset.rules if rule.paradigm}

    def report(self) -> ExampleReport:
        rules = self._ruleset.rules
        results = [result for rule in rules for result in self.run(rule)]
        passed = sum(result.outcome == PASSED for result in results)
        untested = [Untested(rule.id, rule.place.file, rule.place.line) for rule in rules if self.lacks_example(rule)]
        return ExampleReport(passed, len(results) - passed, results, untested)

    def lacks_example(self, rule: Rule) -> bool:
        # A paradigm that lists words keeps all its examples on the rule for those.
        holder = self._by_standing.get((rule.paradigm, Standing.LISTED), rule) if rule.paradigm else rule
        return (
            not holder.examples
            and rule.kind != "word"
            and not (rule.phrase or rule.standing == Standing.RELATED)
            and rule.place.file in self._own
        )

    def run(self, rule: Rule) -> list[ExampleResult]:
        results = []
        for example in (*rule.examples, *rule.counterexamples):
            tried = self._rule_for(rule, example)
            outcome, rival = self._outcome(tried, example)
            # A pack is free to overrule what it includes from another.
            if rival and rule.place.file not in self._own:
                continue
            by = "" if not rival else f"word:{rival.word}" if isinstance(rival, Listing) else rival.id
            message = f"overruled by rule {by}, at {rival.place}" if rival else outcome
            if outcome == WRONG_TAG:
                gave = "|".join(rule.tags) or f"anything but {'|'.join(rule.removed)}"
                message = f"{outcome}: {gave}, not {'|'.join(example.expected)}"
            elif outcome == WRONG_ANALYSIS:
                message = f"{outcome}: {self._misanalysis(tried, example)}"
            elif outcome == NOT_FIRED and (cause := self._cause(tried, example)):
                message = f"{outcome}: {cause}"
            file, line = example.place.file, example.place.line
            results.append(ExampleResult(rule.id, example.text, example.counter, file, line, outcome, by, message))
        return results

    def _rule_for(self, rule: Rule, example: Example) -> Rule:
        """An example of a word that a paradigm does not list tests its guessing, if it guesses."""
        if rule.paradigm and rule.kind == "word" and not example.counter and not self._lists(rule, example):
            return self._by_standing.get((rule.paradigm, Standing.FITTING), rule)
        return rule

    def _lists(self, rule: Rule, example: Example) -> bool:
        """Whether the target is a form of a word that this paradigm lists."""
        return rule in _run(self._paradigms_alone, rule, example, known=True)[0]

    def _cause(self, rule: Rule, example: Example) -> str:
        """Why a rule did not fire, where the example does not make it plain."""
        if rule.kind == "word":
            return "this is no form of a word that the paradigm lists" if rule.paradigm else ""
        if example.tags[example.target] and rule in _run(self._unlisted, rule, example, known=False)[0]:
            return "the rule is for unknown words, and a tag inside the braces marks a known one"
        return ""

    def _outcome(self, rule: Rule, example: Example) -> tuple[str, Rule | Listing | None]:
        known = bool(example.tags[example.target]) or rule.kind == "word"
        tagger = self._listed if known else self._unlisted
        acting, fixed_by = _run(tagger, rule, example, known)
        if example.counter:
            return FIRED_WRONGLY if rule in acting else PASSED, None
        if rule not in acting:
            rival = self._hidden_by(tagger, rule, example, known, acting)
            return OVERRULED if rival else NOT_FIRED, rival
        if rule.column == "tag" and not all(map(rule.speaks_for, example.expected)):
            return WRONG_TAG, None
        if self._misanalysis(rule, example):
            return WRONG_ANALYSIS, None
        # With no model a probable rule may fix the tag too, but it overrules nothing.
        if isinstance(fixed_by, Rule) and fixed_by.firm and fixed_by is not rule and rule.kind != "word" and rule.tags:
            still_counts = not rule.firm and len(fixed_by.tags) > 1 and set(example.expected) & set(fixed_by.tags)
            if not still_counts:
                return OVERRULED, fixed_by
        return PASSED, None

    def _misanalysis(self, rule: Rule, example: Example) -> str:
        """What is amiss if none of the rule's readings has the lemma and the features that the example states."""
        if not (example.lemma or example.expected_feats):
            return ""
        stated = feature_values(example.expected_feats).items()
        found = [
            (each.lemma, dict(each.values)) for each in self._listed.readings_by(rule, example.words[example.target])
        ]
        if any(example.lemma.lower() in ("", lemma.lower()) and stated <= values.items() for lemma, values in found):
            return ""
        shown = (
            ",".join(filter(None, [lemma, "|".join(f"{a}={b}" for a, b in values.items() if b)]))
            for lemma, values in found
        )
        wanted = ",".join(filter(None, [example.lemma, example.expected_feats]))
        return f"{' or '.join(filter(None, shown)) or 'none'}, not {wanted}"

    def _hidden_by(
        self, tagger: Tagger, rule: Rule, example: Example, known: bool, acting: list[Rule | Listing]
    ) -> Rule | Listing | None:
        """The entry that keeps a rule from firing: another of the same table, or the word's listed tags."""
        if rule.context:
            return acting[0] if known and acting and rule in _run(self._unlisted, rule, example, known)[0] else None
        if rule.paradigm and rule.kind == "word":
            return acting[0] if acting and self._lists(rule, example) else None
        rivals: list[Rule] = []
        while rule.form and rule not in acting:
            rival = next((other for other in acting if getattr(other, "kind", "word") == rule.kind), None)
            if not isinstance(rival, Rule):
                return rival if rival and rival.word.lower() == rule.form.lower() else None
            rivals.append(rival)
            acting = _run(tagger, rule, example, known, rivals)[0]
        return rivals[0] if rivals else None


def _run(
    tagger: Tagger, rule: Rule, example: Example, known: bool, without: Collection[Rule] = ()
) -> tuple[list[Rule | Listing], Rule | Listing | None]:
    """The target's listing and the rules that fired on it; and the rule that fixed its tag.

    A bare target has no guess behind it, so each tag that the rule asks of the word itself is tried as one.
    """
    at, tags = example.target, list(example.tags)
    asked = {tag for step in rule.context.target for tag in step.test.tags} if rule.context and not known else set()
    for guess in (example.tags[at], *sorted(asked)):
        tags[at] = guess
        found = tagger.match(example.words, tags, [known or i != at for i in range(len(tags))], without, example.feats)
        numbers = [found.listing[at], *found.fired_rules[found.fired_words == at]]
        acting = [found.rules[number] for number in numbers if number != NONE]
        if rule in acting:
            break
    return acting, None if found.fixed_by[at] == NONE else found.rules[found.fixed_by[at]]
