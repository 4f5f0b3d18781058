"""`suggest`: search the held-out mistakes for rules, then measure the best with the tagger itself."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

import numpy as np

from tagwright.analysis.evaluation import is_training_data
from tagwright.analysis.gold import AnyCorpus, check_tagset, gold_document
from tagwright.analysis.suggestions.candidates import Candidates
from tagwright.analysis.suggestions.conditions import Draft
from tagwright.analysis.suggestions.decision_list import choose_decision_list
from tagwright.analysis.suggestions.evidence import Beliefs, choose_evidence
from tagwright.analysis.suggestions.measuring import measure
from tagwright.analysis.suggestions.results import Effect, Suggestions
from tagwright.analysis.suggestions.trial import Trial
from tagwright.analysis.suggestions.words import disagreements, words_to_list
from tagwright.analysis.suggestions.writing import rule_file
from tagwright.arrays import Array
from tagwright.errors import TagwrightError
from tagwright.tagger import Tagger
from tagwright.trace import Trace
from tagwright.wording import counted

# A known word that the tagger is this sure of, and rightly, will not be moved by a rule.
_CERTAIN = 0.999
# Unprintable, yet part of a line of a word list.
_KEPT = "\t\u200c\u200d"


def suggest(
    tagger: Tagger,
    corpus: AnyCorpus,
    count: int = 30,
    *,
    lines: int = 5,
    progress: Callable[[float], None] = lambda share: None,
) -> Suggestions:
    """At most `count` rules that mend the tagger's mistakes on sentences of (word, tag). No file is written.

    A corpus that the model was trained on, or any corpus if there is no model, is cross-validated. Each finding keeps
    so many concordance `lines`. `progress` is told each further share of the work that is done, up to 1.
    """
    if count < 1:
        raise TagwrightError(f"cannot suggest {count} rules; ask for 1 or more")
    check_tagset(tagger, gold := gold_document(corpus, tagger))
    cross_validate = not tagger.model.tags or is_training_data(tagger, gold)
    trial = Trial(tagger, gold, cross_validate, lambda share: progress(share / 2))
    before = trial.trace(trial.taggers(tagger.ruleset), probabilities=tagger.options.guess)
    right, tagged = trial.right(before), trial.gold != ""
    drafts = _search(trial, before, count)
    progress(0.25 if cross_validate else 0.75)
    elsewhere = _right_with_rules_from_elsewhere(trial, before, count) if drafts else right
    expected = Effect(int(tagged.sum()), int(right.sum()), int(elsewhere.sum()))
    # Half a small corpus may show nothing, so only a loss counts against the rules. But the CRF has features for all
    # that they can say, so there it takes a gain to show that they are more than chance.
    withheld = bool(drafts) and expected.after < expected.before + (tagger.options.backend == "crf")
    measured = measure(trial, [] if withheld else drafts, before, lines)
    progress(0.25)

    overall, unknown = (
        Effect(int(words.sum()), int(right[words].sum()), int(measured.right[words].sum()))
        for words in (tagged, tagged & ~before.known)
    )
    folds, advice = len(trial.folds) * cross_validate, _advice(tagger, expected, bool(measured.entries), withheld)
    words, slips = words_to_list(tagger, gold, count, lines), disagreements(tagger, gold, count, lines)
    found = Suggestions(measured.suggestions, "", folds, overall, unknown, expected, advice, words, slips)
    return replace(found, yaml=_heading(trial, found) + rule_file(measured.entries) + _word_comments(found))


def _right_with_rules_from_elsewhere(trial: Trial, before: Trace, count: int) -> Array:
    """The words that get their tag from the rules which the same search finds in the other half of the text."""
    bounds, right = trial.held_out.bounds, trial.right(before)
    in_first = np.arange(len(right)) < bounds[len(bounds) // 2]
    for hidden in (in_first, ~in_first):
        half = copy(trial)
        half.gold = np.where(hidden, "", trial.gold)
        rules = rule_file(measure(half, _search(half, before, count), before, 0).entries)
        right[hidden] = trial.right(trial.trace(trial.taggers(trial.with_rules(rules)[0])))[hidden]
    return right


def _search(trial: Trial, before: Trace, count: int) -> list[Draft]:
    options = trial.tagger.options
    studied = trial.gold != ""
    if options.guess:
        certain = np.zeros(len(studied), bool)
        certain[before.node_words[before.node_probabilities > _CERTAIN]] = True
        studied &= (before.fixed_by < 0) & ~(certain & before.known & (trial.right(before) | (before.listing >= 0)))
    else:
        studied &= ~before.known
    candidates = Candidates(trial, before, studied)
    if not candidates.of:
        return []
    if options.guess:
        return choose_evidence(candidates, Beliefs(candidates, before, studied), count)
    return choose_decision_list(candidates, trial, before, count)


def _advice(tagger: Tagger, expected: Effect, found: bool, withheld: bool) -> str:
    if found:
        before, after = (f"{right / expected.words:.2%}" for right in (expected.before, expected.after))
        return f"On text that they were not found in, rules from this search take accuracy from {before} to {after}."
    if expected.before == expected.words:
        return "The tagger makes no mistake on this corpus. Try text that is less like its training data."
    cause = "The rules that were found gain nothing on other text" if withheld else "No rule mends enough mistakes"
    learned = ": the CRF learns affixes and neighbours by itself" * (tagger.options.backend == "crf")
    return f"{cause}{learned}. List the words that it gets wrong, or correct and teach more sentences."


def _comments(lines: list[str]) -> str:
    """A corpus's words may hold what YAML takes for a line end, or refuses."""
    return "".join(f"# {''.join(c if c.isprintable() or c in _KEPT else '?' for c in line)}\n" for line in lines)


def _heading(trial: Trial, found: Suggestions) -> str:
    options, folds = trial.tagger.options, found.folds
    method = f"cross-validated on {folds} fold{'s' * (folds > 1)}" if folds else "new to the model"
    settings = f"{options.backend} backend, guessing {'on' if options.guess else 'off'}"
    lines = [f"{found.overall.words:,} words, {method}; {settings}.", found.advice]
    if found.rules:
        lines.append("Each rule's own figures are from the text that it was found in, so expect less of it.")
        lines.append(
            "Save this as a file and give it with --rules."
            if trial.above
            else "Save this as the last rule file, or add each rule at the end of its section."
        )
    return _comments(lines) + "\n" * bool(found.rules)


def _word_comments(found: Suggestions) -> str:
    sections = {
        "Words for lexicons/words.tsv. Add any tag that this corpus happens to lack.": [
            f"{each.word}\t{' '.join(each.tags)}\t({counted(each.mistakes, 'mistake')} here)" for each in found.words
        ],
        "The corpus tags these in two ways. One may be a slip.": [
            f"{each.context}: {each.tally}; see sentence {each.lines[0].sentence}" for each in found.disagreements
        ],
    }
    return "".join("\n" + _comments([title, *lines]) for title, lines in sections.items() if lines)
