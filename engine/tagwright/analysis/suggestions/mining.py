"""`suggest`: search the held-out mistakes for rules, then measure the best with the tagger itself."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tagwright.analysis.evaluation import is_training_data
from tagwright.analysis.gold import AnyCorpus, check_tagset, gold_document
from tagwright.analysis.suggestions.candidates import Candidates
from tagwright.analysis.suggestions.conditions import Draft
from tagwright.analysis.suggestions.decision_list import choose_decision_list
from tagwright.analysis.suggestions.evidence import Beliefs, choose_evidence, weigh_decision_list
from tagwright.analysis.suggestions.measuring import measure
from tagwright.analysis.suggestions.results import Effect, Suggestions
from tagwright.analysis.suggestions.trial import Trial
from tagwright.analysis.suggestions.writing import rule_file
from tagwright.errors import TagwrightError
from tagwright.tagger import Tagger
from tagwright.trace import Trace

# A known word that the tagger is this sure of, and rightly, will not be moved by a rule.
_CERTAIN = 0.999


def suggest(
    tagger: Tagger, corpus: AnyCorpus, count: int = 30, *, progress: Callable[[float], None] = lambda share: None
) -> Suggestions:
    """At most `count` rules that mend the tagger's mistakes on sentences of (word, tag). No file is written.

    A corpus that the model was trained on, or any corpus if there is no model, is cross-validated.
    `progress` is told each further share of the work that is done; the shares add up to 1.
    """
    if count < 1:
        raise TagwrightError(f"cannot suggest {count} rules; ask for 1 or more")
    check_tagset(tagger, gold := gold_document(corpus, tagger))
    cross_validate = not tagger.model.tags or is_training_data(tagger, gold)
    trial = Trial(tagger, gold, cross_validate, lambda share: progress(share / 2))
    before = trial.trace(trial.taggers(tagger.ruleset), probabilities=tagger.options.guess)
    drafts = _search(trial, before, count)
    progress(0.25 if cross_validate else 0.75)
    right = trial.right(before)
    measured = measure(trial, drafts, right)
    progress(0.25)

    tagged = trial.gold != ""
    overall, unknown = (
        Effect(int(words.sum()), int(right[words].sum()), int(measured.right[words].sum()))
        for words in (tagged, tagged & ~before.known)
    )
    folds = len(trial.folds) * cross_validate
    text = _heading(trial, folds, overall, unknown, len(measured.entries)) + rule_file(measured.entries)
    return Suggestions(measured.suggestions, text, folds, overall, unknown)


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
    # Weights matter only once guessing is on, so they are fitted to a backend that guesses and reads context.
    guessing = replace(options, backend="crf" if trial.folds[0][0].crf else "hmm", guess=True)
    guessed = trial.trace(trial.taggers(trial.tagger.ruleset, guessing), probabilities=True)
    chosen = choose_decision_list(candidates, trial, before, count)
    return weigh_decision_list(candidates, Beliefs(candidates, guessed, studied), chosen)


def _heading(trial: Trial, folds: int, overall: Effect, unknown: Effect, count: int) -> str:
    options = trial.tagger.options
    method = f"cross-validated on {folds} fold{'s' * (folds > 1)}" if folds else "new to the model"
    lines = [
        f"{overall.words:,} words, {method}; {options.backend} backend, guessing {'on' if options.guess else 'off'}."
    ]
    if not count:
        return f"# {lines[0]}\n# No rule mends enough mistakes to be trusted. More tagged text may show some.\n"
    for name, score in (("All words", overall), (f"{unknown.words:,} unknown words", unknown)):
        if score.words:
            lines.append(
                f"{name}: {score.before / score.words:.2%} right, {score.after / score.words:.2%} with these rules."
            )
    lines.append(
        "Save this as a file and give it with --rules."
        if trial.above
        else "Save this as the last rule file, or add each rule at the end of its section."
    )
    return "".join(f"# {line}\n" for line in lines) + "\n"
