"""The state of the teaching loop: the user's texts, the queue of their sentences, and the last round's results."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from tagwright import limits
from tagwright.analysis.curve import Curve, learning_curve
from tagwright.analysis.diff import Diff, diff
from tagwright.analysis.selection import select
from tagwright.document import Document, flatten
from tagwright.errors import TagwrightError
from tagwright.packs.taught import Taught, sentence_key
from tagwright.training.teaching import teach
from tagwright.workbench.bench import Bench
from tagwright.workbench.correction import Correction

_QUEUE_SENTENCES = 30
_COMPARED_WORDS = 20_000


@dataclass(frozen=True)
class Round:
    """`changes` are those that teaching made to the tags of the user's text."""

    changes: Diff
    curve: Curve | None


def _key(sentence: Correction) -> str:
    return sentence_key(word.token for word in sentence.words)


class Course:
    """The first of `queue` is the sentence in hand. `refresh` and `teach` are slow: call them in a thread."""

    def __init__(self, bench: Bench) -> None:
        self._bench, self._teaching = bench, threading.Lock()
        self.queue: list[Correction] = []
        self.round: Round | None = None
        self.pool = Document.of([])
        self.sentences = self.tokens = 0
        self.learned = True
        self._accepted: list[Correction] = []
        self._passed: list[list[str]] = []
        self._cut_from: object = None

    @property
    def kept(self) -> Taught:
        return Taught(self._bench.working.pack)

    def refresh(self) -> list[Correction]:
        """Read what the pack holds, and return the sentences most worth correcting, for `offer`."""
        tagger, kept = self._bench.tagger, self.kept
        taught, texts = kept.sentences(), list(kept.read_texts())
        self.sentences, self.tokens, self.learned = len(taught.words), taught.size, kept.is_learned()
        if self._cut_from != (texts, tagger.tokenizer):
            passages = flatten(list(tagger.tokenizer.passages([text])) for text in texts)
            self.pool, self._cut_from = Document.join(passages).first(limits.SELECTION_POOL), (texts, tagger.tokenizer)
        # A sentence that was split or joined before it was accepted is found only in the running letters.
        done = sentence_key(taught.tokens()[0])
        while choices := select(tagger, [self.pool], sentences=_QUEUE_SENTENCES, exclude=self._passed).sentences:
            if new := [choice.number - 1 for choice in choices if sentence_key([choice.text]) not in done]:
                return [Correction.of(self.pool.take([number]), number) for number in new]
            self._passed += [choice.words for choice in choices]
        return []

    def offer(self, sentences: list[Correction]) -> None:
        """Replace the queue, except for the sentence in hand and those that the user has worked on."""
        held = self.queue[:1] + [each for each in self.queue[1:] if each.held]
        taken = {*map(_key, held + self._accepted), *map(sentence_key, self._passed)}
        self.queue = held + [each for each in sentences if _key(each) not in taken]
        self._take_up()

    def _take_up(self) -> None:
        if self.queue:
            first = self.queue[0]
            first.guess(self._bench.tagger)
            if not first.held:
                first.to_next_doubt()
            first.held = True

    def begin(self, sentence: Correction) -> None:
        """Take this sentence in hand, before the rest."""
        self.queue = [sentence, *(each for each in self.queue if _key(each) != _key(sentence))]
        self._take_up()

    def accept(self) -> None:
        kept, sentence = self.kept, self.queue[0].checked()
        if kept.news(sentence):
            kept.add(sentence, "workbench", self._bench.tagger.tags, append=True)
            self.learned = False
        taught = kept.sentences()
        self.sentences, self.tokens = len(taught.words), taught.size
        self._accepted.append(self.queue.pop(0))
        self._take_up()

    def skip(self) -> None:
        self._passed.append([word.form for word in self.queue.pop(0).words])
        self._take_up()

    def go_back(self) -> None:
        """The last accepted sentence, to be accepted again in place of its first version."""
        if not self._accepted:
            raise TagwrightError("No sentence has been accepted since the workbench started.")
        self.begin(self._accepted.pop())

    def split_sentence(self) -> None:
        self.queue.insert(1, self.queue[0].split_sentence())

    def join_sentences(self) -> None:
        """Add the sentence that follows in the text, or the rest of one that was split."""
        first = self.queue[0]
        if first.rest and first.rest in self.queue:
            following = first.rest
        elif first.number is not None and first.number + 1 < len(self.pool.words):
            following = Correction.of(self.pool.take([first.number + 1]), first.number + 1)
        else:
            raise TagwrightError("No sentence follows this one in your texts.")
        first.words, first.number, first.rest = first.words + following.words, following.number, following.rest
        self.queue = [each for each in self.queue if _key(each) != _key(following)]

    def teach(self, progress: Callable[[float], None]) -> None:
        bench = self._bench
        with self._teaching:
            before = bench.tagger
            lesson = teach(bench.working.pack, progress=lambda share: progress(share / 2))
            bench.update(bench.working.edits())
            changes = diff(before, bench.tagger, self.pool.first(_COMPARED_WORDS))
            curve = learning_curve(lesson.tagger, bench.corpus or None, progress=lambda share: progress(share / 2))
            self.round, self.learned = Round(changes, curve), self.kept.is_learned()
