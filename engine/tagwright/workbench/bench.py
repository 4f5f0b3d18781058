"""What outlives a reload of the page: the pack with its edits, the text, and the last rules that worked."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tagwright.analysis.gold import check_tagset
from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.explanation import Reason
from tagwright.rules.problems import Problem, RuleError
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import RuleSet
from tagwright.tagger import Tagger
from tagwright.text.script import check_script
from tagwright.text.settings import TextSettings
from tagwright.workbench.corpus_source import CorpusSource
from tagwright.workbench.sample import sample_text
from tagwright.workbench.tagged_text import Span, TaggedText, tags_by_span
from tagwright.workbench.working_pack import WorkingPack


def as_problem(error: TagwrightError) -> Problem:
    """An error met while tagging, such as a runaway pattern's."""
    return Problem(error.place or Place(""), error.fault, error.advice)


class Bench:
    """`tagger` has the last good rules and `saved` those without the edits. Call the methods in a thread."""

    def __init__(self, working: WorkingPack) -> None:
        self.working = working
        self._take_model()
        self._saved_from = working.stamps()
        self.problems: list[Problem] = []
        self.tagged = TaggedText()
        self.text = self.text_name = ""
        self.any_script = False
        self.corpus = Document.of([])
        self.source = CorpusSource()
        self.open_file: Path | None = None
        self._lock = threading.Lock()
        self._tagged_source = ""
        self._before: tuple[Tagger, str, dict[Span, str] | None] | None = None
        self.update({})
        self.text = sample_text(self.tagger, working.pack)
        self.update({})

    def _take_model(self) -> None:
        self._model_stamp, model = self.working.model_stamp(), self.working.pack.model()
        # Until the rules first load the model tags alone, so that a broken pack can be opened and mended.
        bare = RuleSet(text=TextSettings(folds=model.respellings))
        self.tagger: Tagger = Tagger(model, bare, model.options, self.working.pack)
        self.saved: Tagger = self.tagger
        self._saved_works = False

    def _with_rules(self, edits: Mapping[Path, str]) -> Tagger:
        model = self.tagger.model
        return Tagger(model, load_rules(self.working.layers(), model.tags, edits), model.options, self.working.pack)

    def _follow_disk(self, edited: bool) -> None:
        """Take in a new model, and the saved rules as they are now."""
        if self._model_stamp != self.working.model_stamp():
            self._take_model()
        if self._saved_from != (stamps := self.working.stamps()):
            self._saved_from, self._saved_works = stamps, False
            with suppress(TagwrightError):
                if edited:  # Otherwise `update` is about to load just these.
                    self.saved, self._saved_works = self._with_rules({}), True

    def update(self, edits: Mapping[Path, str]) -> None:
        """Load the rules with these edits and tag the text. After a mistake the last good rules tag it."""
        with self._lock:
            text, problems = self.text, []
            tagger, tagged = self.tagger, None
            try:
                self._follow_disk(bool(edits))
                tagger = self.tagger
                edited = self._with_rules(edits)
                tagger, tagged = edited, self._tag(edited, text)
            except RuleError as error:
                problems = error.problems
            except TagwrightError as error:
                problems = [as_problem(error)]
            if tagged is None:
                try:
                    tagged = self._tag(tagger, text)
                except TagwrightError as error:
                    # The last good rules fail too, so the fault came with the text.
                    tagged = TaggedText(refusal=str(error))
                    problems = [problem for problem in problems if problem.place.file]
            elif not edits:
                self.saved, self._saved_works = tagger, True
            if not (edits and self._saved_works):
                self.saved = tagger  # There is nothing to compare with.
            tagged.before = self._saved_tags(text, tagged if tagger is self.saved else None)
            _ = tagged.counts  # counted here, off the event loop
            self.tagger, self.tagged, self._tagged_source = tagger, tagged, text
            self.problems = problems

    def _tag(self, tagger: Tagger, text: str) -> TaggedText:
        try:
            check_script(text, None if self.any_script else tagger.ruleset.script)
        except TagwrightError as error:
            # The advice is about command-line options; the page has a button instead.
            return TaggedText(refusal=f"{error.fault}.", wrong_script=True)
        return TaggedText(tagger.tag_text(text, check_script=False, probabilities=True))

    def _saved_tags(self, text: str, unedited: TaggedText | None) -> dict[Span, str] | None:
        if unedited:
            return None
        if not self._before or self._before[:2] != (self.saved, text):
            try:
                self._before = self.saved, text, tags_by_span(self.saved.tag_text(text, check_script=False))
            except TagwrightError:
                self._before = self.saved, text, None
        return self._before[2]

    def take_corpus(self, source: CorpusSource) -> None:
        """A corpus in another tagset is refused."""
        if source.read:
            corpus = source.read(column=source.column, tag_map=source.tag_map, tagset=self.tagger.tags)
            check_tagset(self.tagger, corpus)
            self.source, self.corpus = source, corpus

    def move_to_copy(self, name: str) -> None:
        """Save the pack under a new name, with the edits, and keep the same file open there."""
        with self._lock:
            opened = self.open_file and self.working.name(self.open_file)
            self.working.save_copy(name, self.saved)
            files = self.working.files()
            self.open_file = next((path for path in files if self.working.name(path) == opened), None)

    def sentence(self, number: int) -> tuple[Document, int] | None:
        """The sentence that holds the text's word with this number, and the word's place in it."""
        with self._lock:
            if not (found := self.tagged.find(number)):
                return None
            sentence, word = found
            for passage in self.tagger.tokenizer.passages([self._tagged_source]):
                if sentence < len(passage.words):
                    return passage.take([sentence]), word
                sentence -= len(passage.words)
            return None

    def explain(self, number: int) -> Reason | None:
        """The reason for the tag of the text's word with this number, if it still has so many."""
        found = self.sentence(number)
        # A pack may respell a token by its position, so the tagger needs the forms, not the tokens' own text.
        return self.tagger.explain(found[0].forms[0])[found[1]] if found else None
