"""What each rule adds to a corpus's features and lemmas, measured with the tags held as they are."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from tagwright.analysis.concordance import Line, concordance_line, in_turns
from tagwright.arrays import Array
from tagwright.document import Document
from tagwright.rules.ruleset import Rule
from tagwright.tagger import Tagger


@dataclass(frozen=True)
class ColumnEffect:
    """So many words get another value without the rule. `mended` and `broken` are None if the corpus lacks the column.

    In `lines`, `before` is the value without the rule.
    """

    changed: int
    mended: int | None
    broken: int | None
    lines: list[Line]


class ColumnEffects:
    def __init__(self, corpus: Document) -> None:
        self._corpus = corpus
        self._lines: dict[Rule, dict[str, list[Line]]] = defaultdict(dict)

    def measure(self, tagger: Tagger, sentences: range, tags: Array) -> None:
        """Each rule that settled a value in these sentences is left out in turn, and its sentences are filled again."""
        if not any(rule.has_feats or rule.has_lemma for rule in tagger.ruleset.rules):
            return
        corpus, forms = self._corpus, self._corpus.forms[sentences.start : sentences.stop]
        tagged, first = Document(forms, forms, {"tag": tags}), corpus.bounds[sentences.start]
        columns, settled = tagger.trace_columns(tagged), defaultdict(list)
        for name, column in columns.items():
            for word, causes in enumerate(column.causes()):
                for rule in (cause for cause in causes if isinstance(cause, Rule)):
                    settled[rule].append(word)
                    self._lines[rule].setdefault(name, [])
        for rule, words in settled.items():
            again = np.unique(np.searchsorted(tagged.bounds, words, "right") - 1).tolist()
            around = tagged.word_numbers(again)
            for name, column in tagger.trace_columns(tagged.take(again), [rule]).items():
                values, changed = columns[name].values, column.values != columns[name].values[around]
                for word, before in zip(around[changed].tolist(), column.values[changed], strict=True):
                    line = concordance_line(corpus, first + word, before, values[word], name)
                    self._lines[rule].setdefault(name, []).append(line)

    def of(self, rule: Rule, most_lines: int) -> dict[str, ColumnEffect]:
        return {name: self._effect(name, lines, most_lines) for name, lines in self._lines[rule].items()}

    def _effect(self, name: str, lines: list[Line], most_lines: int) -> ColumnEffect:
        broken, mended = ([line for line in lines if line.verdict == each] for each in ("broken", "mended"))
        shown = list(dict.fromkeys([*in_turns(broken, mended), *lines]))[:most_lines]
        if not self._corpus.column(name).any():
            return ColumnEffect(len(lines), None, None, shown)
        return ColumnEffect(len(lines), len(mended), len(broken), shown)
