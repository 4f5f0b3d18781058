"""Which tags differ between two versions of a tagger, or from an accepted snapshot, and which rules did it."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tagwright.analysis.concordance import AnyCorpus, Concordance, Line
from tagwright.analysis.snapshot import Snapshot, Tagged, is_snapshot, read_snapshot, take_snapshot, write_snapshot
from tagwright.errors import TagwrightError
from tagwright.formats.files import FilePath
from tagwright.tagger import Tagger


@dataclass(frozen=True)
class Change(Line):
    """`rules` are the ids of those responsible, and `cause` says how: `suffix:ly (new)`.

    Where no rule acts differently on the word itself, they are those that do on the nearest word.
    """

    rules: list[str]
    cause: str


@dataclass(frozen=True)
class Diff:
    """`added` and `removed` are the sentences that only the corpus has, and that only the snapshot has."""

    words: int
    changed: int
    mended: int
    broken: int
    changes: list[Change]
    added: list[str]
    removed: list[str]
    model_changed: bool

    @property
    def same(self) -> bool:
        return not (self.changes or self.added or self.removed)


def diff(old: Tagger, new: Tagger, corpus: AnyCorpus) -> Diff:
    """Compare two taggers on sentences of (word, tag), or of plain words."""
    text = Concordance(corpus, new)
    return _compare(take_snapshot(old, text.sentences), take_snapshot(new, text.sentences), text)


def diff_snapshot(tagger: Tagger, corpus: AnyCorpus, snapshot: FilePath) -> Diff:
    """Compare the tagger with the output last accepted."""
    if not Path(snapshot).exists():
        raise TagwrightError(f"{snapshot}: there is no snapshot yet. Write one with `tagwright rules diff --accept`.")
    text = Concordance(corpus, tagger)
    return _compare(read_snapshot(snapshot), take_snapshot(tagger, text.sentences), text)


def accept(tagger: Tagger, corpus: AnyCorpus, snapshot: FilePath) -> None:
    """Make the tagger's output the accepted one. A file that is not a snapshot is never replaced."""
    path = Path(snapshot)
    if path.is_file() and path.stat().st_size and not is_snapshot(path):
        raise TagwrightError(f"{snapshot}: this file is not a snapshot, so it was left as it is. Choose another name.")
    taken = take_snapshot(tagger, Concordance(corpus, tagger).sentences)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_snapshot(taken, path)


def _compare(old: Snapshot, new: Snapshot, text: Concordance) -> Diff:
    """Sentences are paired by their words, so a corpus may grow or be reordered."""
    accepted = {tuple(token.word for token in sentence): sentence for sentence in old.sentences}
    present = dict.fromkeys(map(tuple, text.sentences))
    blame, changes = _Blame(old, new), []
    for start, words, after in zip(text.starts.tolist(), text.sentences, new.sentences, strict=True):
        before = accepted.get(tuple(words), after)
        for at in () if before == after else range(len(after)):
            if before[at].tag != after[at].tag:
                rules, cause = blame(before, after, at)
                line = text.line(start + at, before[at].tag, after[at].tag)
                changes.append(Change(**vars(line), rules=rules, cause=cause))
    verdicts = Counter(change.verdict for change in changes)
    return Diff(
        words=len(text.words),
        changed=len(changes),
        mended=verdicts["mended"],
        broken=verdicts["broken"],
        changes=changes,
        added=[" ".join(words) for words in present if words not in accepted],
        removed=[" ".join(words) for words in accepted if words not in present],
        model_changed=old.model != new.model,
    )


class _Blame:
    """Finds the rules that act differently. They are compared by what they say, so a new id is no difference."""

    # Further off than this, a rule's effect on a word is lost in the noise.
    _REACH = 50

    def __init__(self, old: Snapshot, new: Snapshot) -> None:
        self._old, self._new = old, new
        self._in_both = set(old.rules.values()) & set(new.rules.values())

    def __call__(self, before: list[Tagged], after: list[Tagged], at: int) -> tuple[list[str], str]:
        nearby = range(max(at - self._REACH, 0), min(at + self._REACH + 1, len(after)))
        for near in sorted(nearby, key=lambda near: abs(near - at)):
            if rules := self._differences(before[near], after[near]):
                cause = ", ".join(f"{name} ({how})" for name, how in rules.items())
                return list(rules), cause if near == at else f"{cause} on {after[near].word}"
        if self._old.model != self._new.model:
            return [], "the model or its settings"
        if len(after[at].rules) > 1:
            return list(after[at].rules), f"the order of {', '.join(after[at].rules)}"
        return [], "no rule: a setting such as `endings`, or the order of a neighbour's rules"

    def _differences(self, before: Tagged, after: Tagged) -> dict[str, str]:
        was = {self._old.rules.get(name, name): name for name in before.rules}
        now = {self._new.rules.get(name, name): name for name in after.rules}
        gone, come = (
            {says: rules[says] for says in rules if says not in other} for rules, other in ((was, now), (now, was))
        )
        edited = {name: "gone" for says, name in gone.items() if says not in self._in_both}
        edited |= {name: "new" for says, name in come.items() if says not in self._in_both}
        edited |= {name: "edited" for name in edited if name in self._old.rules and name in self._new.rules}
        # Under another model, an unedited rule that fires differently is an effect and not a cause.
        if edited or self._old.model != self._new.model:
            return edited
        return dict.fromkeys(gone.values(), "no longer fires") | dict.fromkeys(come.values(), "now fires")
