"""Accuracy on the corpus before and after the unsaved edits. Each count opens its words."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from nicegui import ui

from tagwright.analysis.concordance import Line, lines_of
from tagwright.analysis.diff import Change, Diff, diff
from tagwright.analysis.evaluation import Evaluation, evaluate, with_answers
from tagwright.analysis.gold import gold_document
from tagwright.analysis.scores import Score
from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.tagger import Tagger
from tagwright.wording import counted
from tagwright.workbench.concordance_lines import Concordance, Count
from tagwright.workbench.controls import box, notice, percent
from tagwright.workbench.corpus_chooser import OTHER_TAGS
from tagwright.workbench.markup import COLUMN_TITLES

_MOST_FOREIGN_TAGS = 10


@dataclass(frozen=True)
class Measured:
    """`answered` is the corpus with the edited tagger's answers. With no edits, there are no `changes`."""

    before: Evaluation
    after: Evaluation
    changes: Diff | None
    answered: Document

    @classmethod
    def of(cls, saved: Tagger, edited: Tagger, corpus: Document) -> "Measured":
        after, answered = evaluate(edited, corpus), with_answers(edited, gold_document(corpus, edited))
        if saved is edited:
            return cls(after, after, None, answered)
        return cls(evaluate(saved, corpus), after, diff(saved, edited, corpus), answered)

    def lines(self, chosen: Array, column: str = "tag") -> list[Line]:
        return lines_of(self.answered, np.flatnonzero(chosen).tolist(), self.answered.column(f"given_{column}"), column)


def show_scores(found: Measured, concordance: Concordance) -> None:
    before, after, known = found.before, found.after, found.answered.column("known")
    _show_cautions(found, concordance)
    with box("scores"):
        tile = partial(_show_score, found, concordance)
        tile("All tags", before.overall, after.overall, known | True)
        tile("Known", before.known, after.known, known)
        tile("Unknown", before.unknown, after.unknown, ~known)
        for name, title in COLUMN_TITLES.items():
            if new := after.columns.get(name):
                tile(title, before.columns.get(name, new).overall, new.overall, known | True, name)
    if found.changes:
        show_effect("Your unsaved edits change", found.changes, concordance)


def _show_cautions(found: Measured, concordance: Concordance) -> None:
    after, tags = found.after, found.answered.tags
    if after.training_data:
        notice("The model was trained on this corpus, so these accuracies say nothing of new text.", "warning")
    if foreign := after.foreign_tags:
        parts: list[str | Count] = []
        for tag, count in list(foreign.items())[:_MOST_FOREIGN_TAGS]:
            parts += [", ", Count(f"{tag} ({count:,})", partial(found.lines, tags == tag))]
        with box("notice warning"):
            concordance.say(
                f"The pack lacks {counted(len(foreign), 'tag')} of the corpus: ", *parts[1:], f". {OTHER_TAGS}"
            )
    if after.unscored:
        with box("notice warning"):
            unscored = Count(counted(after.unscored, "word"), partial(found.lines, tags == ""))
            concordance.say("Not scored, for want of a tag in the corpus: ", unscored, ".")


def _show_score(
    found: Measured, concordance: Concordance, title: str, old: Score, new: Score, chosen: Array, column: str = "tag"
) -> None:
    gold = found.answered.column(column)
    scored, right = chosen & (gold != ""), gold == found.answered.column(f"given_{column}")
    gain = (new.accuracy or 0) - (old.accuracy or 0)
    trend, arrow = ("better", " ▲") if gain > 0 else ("worse", " ▼") if gain else ("", "")
    counts = {f"{new.correct:,} right": right, f"{new.words - new.correct:,} wrong": ~right}
    with box("score"):
        ui.label(title).classes("heading")
        ui.label(percent(new.accuracy, 2) + arrow).classes(f"value {trend}")
        for text, words in counts.items():
            concordance.say(Count(text, partial(found.lines, scored & words, column), title)).classes("quiet")
        if found.changes:
            ui.label(f"was {percent(old.accuracy, 2)}").classes("quiet before")


def show_effect(cause: str, changes: Diff, concordance: Concordance) -> None:
    """A sentence for the tags, and one for the further columns that changed."""

    def counts(noun: str, lines: list[Change]) -> list[str | Count]:
        mended, broken = ([line for line in lines if line.verdict == each] for each in ("mended", "broken"))
        verdicts = Count(f"{len(mended):,} mended", mended.copy), ", ", Count(f"{len(broken):,} broken", broken.copy)
        judged = any(line.gold for line in lines)
        return [Count(counted(len(lines), noun), lines.copy), *((": ", *verdicts) if judged else ())]

    concordance.say(f"{cause} ", *counts("tag", changes.changes), ".").classes("effect")
    further: list[str | Count] = []
    for column, noun in {"lemma": "lemma", "xpos": "XPOS tag", "feats": "feature bundle"}.items():
        if lines := [change for change in changes.other_changes if change.column == column]:
            further += ["; ", *counts(noun, lines)]
    if further:
        concordance.say("Also ", *further[1:], ".").classes("quiet also")
