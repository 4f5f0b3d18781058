"""Which tags, features and lemmas differ between two versions of a tagger, or from a snapshot, and why."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tagwright.analysis.concordance import Line, concordance_line
from tagwright.analysis.gold import AnyCorpus, gold_document
from tagwright.analysis.snapshot import (
    NOTHING,
    Snapshot,
    Tagged,
    is_snapshot,
    read_snapshot,
    take_snapshot,
    write_snapshot,
)
from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.formats.files import FilePath, read_table_text, read_text
from tagwright.packs.folder import WORD_LIST, Location, is_pack, is_rule_file, rule_layers
from tagwright.rules.reading.loader import load_rules
from tagwright.tagger import Tagger

# How many words away the rule behind a change is looked for.
_CLOSE, _FAR = 2, 50


@dataclass(frozen=True)
class Change(Line):
    """`rules` are the ids of those responsible, and `cause` says how: `suffix:ly (new)`.

    Where no rule acts differently on the word itself, they are those that do on the nearest word. `column` is
    what `before`, `after` and `gold` are values of.
    """

    rules: list[str]
    cause: str
    column: str = "tag"

    def __str__(self) -> str:
        tags = f"{self.column} " * (self.column != "tag") + f"{self.before or '_'} -> {self.after or '_'}"
        return f"sentence {self.sentence}: {self.context}: {tags}, {self.verdict}, by {self.cause}"


@dataclass(frozen=True)
class Diff:
    """`added` and `removed` are the sentences that only the corpus has, and that only the snapshot has.

    `changes` and the counts are of tags. `other_changes` are of the XPOS, features and lemmas that both versions give.
    """

    words: int
    changed: int
    mended: int
    broken: int
    changes: list[Change]
    added: list[str]
    removed: list[str]
    model_changed: bool
    other_changes: list[Change]

    @property
    def same(self) -> bool:
        return not (self.changes or self.other_changes or self.added or self.removed)


def diff(old: Tagger, new: Tagger, corpus: AnyCorpus) -> Diff:
    """Compare two taggers on sentences of (word, tag), or of plain words."""
    text = gold_document(corpus, new)
    return _compare(take_snapshot(old, text), take_snapshot(new, text), text)


def diff_snapshot(tagger: Tagger, corpus: AnyCorpus, snapshot: FilePath) -> Diff:
    """Compare the tagger with the output last accepted."""
    if not Path(snapshot).exists():
        raise TagwrightError(
            "there is no snapshot yet", "Write one with `tagwright rules diff --accept`.", Place(str(snapshot))
        )
    text = gold_document(corpus, tagger)
    return _compare(read_snapshot(snapshot), take_snapshot(tagger, text), text)


def accept(tagger: Tagger, corpus: AnyCorpus, snapshot: FilePath) -> Diff:
    """Make the tagger's output the accepted one, and return what that changed. Only a snapshot is ever replaced."""
    path, text, old = Path(snapshot), gold_document(corpus, tagger), Snapshot("", {}, [])
    if path.is_file() and path.stat().st_size:
        if not is_snapshot(path):
            raise TagwrightError(
                "this file is not a snapshot, so it was left as it is", "Choose another name.", Place(str(path))
            )
        # Accepting is how a damaged snapshot, such as one with a merge conflict, is mended.
        with suppress(TagwrightError):
            old = read_snapshot(path)
    new = take_snapshot(tagger, text)
    with suppress(OSError):  # Writing reports it.
        path.parent.mkdir(parents=True, exist_ok=True)
    write_snapshot(new, path)
    return _compare(old, new, text)


def with_old_rules(tagger: Tagger, old: Location) -> Tagger:
    """The same model with another version of its pack's rules: a pack, a folder of rule files, or a copy of one file.

    A file stands in for the pack's file whose name it starts with, as `nouns.old.yaml` does for `nouns.yaml`.
    """
    path, layers = Path(old), tagger.ruleset.layers
    if path.is_file():
        files = [file for sources in tagger.ruleset.sources for file in sources]
        rule_files = [file for file in files if is_rule_file(file)]
        named = [file for file in files if path.name.startswith(file.stem)] or rule_files * (len(rule_files) == 1)
        if not named:
            raise TagwrightError(
                "which file is this a version of? Start its name as that one's: "
                f"{', '.join(file.name for file in files)}",
                "Or give a folder with all the old rules.",
                Place(str(old)),
            )
        return tagger.reloaded({max(named, key=lambda file: len(file.stem)): read_text(path)})
    *above, last = rule_layers(old)
    # A folder of rule files alone says nothing about the word list. It stays as it is now.
    edits = None
    if path.is_dir() and not is_pack(path) and not last.word_list and layers and layers[-1].word_list:
        last = replace(last, word_list=path / WORD_LIST)
        edits = {path / WORD_LIST: read_table_text(layers[-1].word_list)}
    ruleset = load_rules([*above, last], tagger.model.tags, edits)
    if tagger.model.tags and ruleset.text.folds != tagger.model.respellings:
        raise TagwrightError(
            "these rules have other key folds than the model, so they cannot run with it",
            "Accept a snapshot with the old pack, and compare with that.",
            Place(str(old)),
        )
    return Tagger(tagger.model, ruleset, tagger.options, tagger.pack)


def _compare(old: Snapshot, new: Snapshot, text: Document) -> Diff:
    """Sentences are paired by their words, so a corpus may grow or be reordered."""
    accepted = {tuple(token.word for token in sentence): sentence for sentence in old.sentences}
    present = dict.fromkeys(map(tuple, text.words))
    blame, changes, others = _Blame(old, new), [], []
    blame_for_tag = _Blame(*(replace(each, rules=each.rules | each.of_tags) for each in (old, new)))
    shared = [(name, old.columns.index(name), at) for at, name in enumerate(new.columns) if name in old.columns]
    for start, words, after in zip(text.bounds[:-1], text.words, new.sentences, strict=True):
        before = accepted.get(tuple(words), after)
        for at in () if before == after else range(len(after)):
            if before[at].tag != after[at].tag:
                rules, cause = blame_for_tag(before, after, at)
                line = concordance_line(text, start + at, before[at].tag, after[at].tag)
                changes.append(Change(**vars(line), rules=rules, cause=cause))
            for name, then, now in shared:
                if (was := before[at].further[then]) != (value := after[at].further[now]):
                    rules, cause = blame(before, after, at, "the lemmas or features that rules and word lists give")
                    line = concordance_line(text, start + at, was, value, name)
                    others.append(Change(**vars(line), rules=rules, cause=cause, column=name))
    verdicts = Counter(change.verdict for change in changes)
    return Diff(
        words=text.size,
        changed=len(changes),
        mended=verdicts["mended"],
        broken=verdicts["broken"],
        changes=changes,
        added=[" ".join(words) for words in present if words not in accepted],
        removed=[" ".join(words) for words in accepted if words not in present],
        model_changed=old.model != new.model,
        other_changes=others,
    )


def _saying(snapshot: Snapshot, word: Tagged) -> dict[str, str]:
    """The ids of the rules that fired on a word, by what they say."""
    return {says: name for name in word.rules if (says := snapshot.rules.get(name, name)) != NOTHING}


class _Blame:
    """Finds the rules that act differently. They are compared by what they say, so a new id is no difference."""

    def __init__(self, old: Snapshot, new: Snapshot) -> None:
        self._old, self._new = old, new
        self._in_both = set(old.rules.values()) & set(new.rules.values())

    def __call__(
        self, before: list[Tagged], after: list[Tagged], at: int, otherwise: str = ""
    ) -> tuple[list[str], str]:
        same_model = self._old.model == self._new.model
        # An edit close by is the cause even where other rules now fire differently: they follow the tags that it gave.
        searches = [(_CLOSE, self._edited)]
        if same_model:
            searches += [(0, self._differing), (_FAR, self._edited), (_FAR, self._differing)]
        for reach, find in searches:
            for near in sorted(range(max(at - reach, 0), min(at + reach + 1, len(after))), key=lambda i: abs(i - at)):
                if rules := find(before[near], after[near]):
                    cause = ", ".join(f"{name} ({how})" for name, how in rules.items())
                    return list(rules), cause if near == at else f"{cause} on {after[near].word}"
        if not same_model:
            return [], "the model or its settings"
        if otherwise and before[at].tag == after[at].tag:
            return [], otherwise
        if len(fired := list(_saying(self._new, after[at]).values())) > 1:
            return fired, f"the order of {', '.join(fired)}"
        return [], "`endings`, `beginnings` or the order of a neighbour's rules"

    def _differing(self, before: Tagged, after: Tagged) -> dict[str, str]:
        """Rules that fire in one version only, as after an edit to one of their sets."""
        gone, come = self._only_in_each(before, after)
        return dict.fromkeys(gone.values(), "no longer fires") | dict.fromkeys(come.values(), "now fires")

    def _edited(self, before: Tagged, after: Tagged) -> dict[str, str]:
        """Those of them that one version lacks. A change to the word list is always an edit."""
        edited = {}
        for how, rules in zip(("gone", "new"), self._only_in_each(before, after), strict=True):
            for says, name in rules.items():
                if name.startswith(WORD_LIST):
                    edited[name] = how
                elif says not in self._in_both:
                    edited[name] = "edited" if name in self._old.rules and name in self._new.rules else how
        return edited

    def _only_in_each(self, before: Tagged, after: Tagged) -> tuple[dict[str, str], dict[str, str]]:
        was, now = _saying(self._old, before), _saying(self._new, after)
        gone = {says: name for says, name in was.items() if says not in now}
        return gone, {says: name for says, name in now.items() if says not in was}
