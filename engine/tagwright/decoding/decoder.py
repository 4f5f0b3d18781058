"""Feeds sentences to the kernels, and keeps the table of words met so far."""

import threading
from codecs import utf_32_le_decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, pairwise

import numpy as np

from tagwright import limits
from tagwright.decoding.rule_tables import RuleTables, tagset
from tagwright.decoding.sentences import Sentences, check_words
from tagwright.decoding.space import allocate_words, allocate_work
from tagwright.errors import TagwrightError
from tagwright.kernels import pipeline
from tagwright.kernels.arrays import Engine
from tagwright.kernels.boxing import box
from tagwright.kernels.hashing import Array
from tagwright.kernels.words import BAD_WORD, WORDS_FULL, WORK_FULL, describe, look_up
from tagwright.models.backends import build_backend
from tagwright.models.model import Model
from tagwright.models.options import Options
from tagwright.rules.patterns import Memo, PatternSet
from tagwright.rules.ruleset import Rule, RuleSet
from tagwright.text.keys import KeyFolder
from tagwright.text.passage import code_points

# Distinct words remembered; half as many for a large tagset, whose rows are long. When the table fills it starts
# afresh, which changes no tag.
_WORD_ROWS, _LARGE_TAGSET = 130_000, 32
_WARM_WORDS = 25_000
_WORK_TOKENS = 1 << 16


def _pattern_code(numbers: tuple[int, ...]) -> str:
    """Spells the numbers of the patterns that a word matched, so that they travel to the kernel with the word."""
    return "".join(chr(number + 1) for number in numbers)


class Decoder:
    """One model, rule set and backend, compiled. Hold `lock` from `run` until its results have been read."""

    def __init__(self, model: Model, ruleset: RuleSet, options: Options) -> None:
        self.tags = tagset(model, ruleset) or ("",)
        if len(self.tags) > limits.TAGS:
            raise TagwrightError(f"the tagset has {len(self.tags):,} tags; the limit is {limits.TAGS:,}")
        self.names = np.array(["", *self.tags, ""], object)
        self._name_of = self.names.tolist().__getitem__
        self.lock = threading.RLock()
        self.fold = KeyFolder(ruleset.text.folds)
        self._lower = ruleset.lower
        self.rules = RuleTables(ruleset, self.tags, model.rule_weights.get(options.backend, {}), options.guess)
        self._patterns = PatternSet(self.rules.patterns)
        self._codes = Memo(_pattern_code)
        lexicon, weights, chain = build_backend(model, options, self.tags, self.rules.arrays)
        words = allocate_words(_WORD_ROWS >> (len(self.tags) > _LARGE_TAGSET), weights, self.rules.arrays)
        self._install(
            Engine(lexicon, weights, chain, self.rules.arrays, words, allocate_work(_WORK_TOKENS, 4 * _WORK_TOKENS))
        )
        self._one_length = np.zeros(1, np.int64)
        self._look_up = look_up.compiled_for(self.box, code_points(""), self._one_length)
        self._describe = describe.compiled_for(self.box, code_points(""))
        self._decode = pipeline.decode.compiled_for(self.box, False)
        self._describe_boundary()

    def _install(self, engine: Engine) -> None:
        self.engine, self.box, self._tag_numbers = engine, box(engine), engine.work.tokens["tag"]
        # For a few items, memory views are quicker than NumPy.
        self._spelt, self._tag_view = engine.work.spelt.data, self._tag_numbers.data

    def _describe_boundary(self) -> None:
        self._describe(self.box, code_points(""))
        boundary = self.engine.words.table[0]
        boundary["marks"] = boundary["tests"] = boundary["marks_end"] = self.engine.words.sieve[0] = 0

    def _forget_words(self, rows: int = 0, pools: int = 0) -> None:
        old = self.engine.words
        rows, pools = max(rows, len(old.table)), max(pools, len(old.candidates) // len(old.table))
        self._install(self.engine._replace(words=allocate_words(rows, self.engine.weights, self.engine.rules, pools)))
        self._describe_boundary()

    def _grow_work(self, tokens: int) -> None:
        old = self.engine.work
        work = allocate_work(max(tokens, len(old.tokens)), 2 * len(old.nodes))
        work.tokens[: len(old.tokens)], work.sizes[:] = old.tokens, old.sizes
        self._install(self.engine._replace(work=work))

    def _spell_new_words(self, length: int) -> Array:
        keys = self.fold(utf_32_le_decode(self._spelt[:length], "surrogatepass")[0])
        codes = map(self._codes.__getitem__, self._patterns.match(keys[:-1].split("\0")))
        return code_points(keys + keys.lower() + self._lower(keys) + "\0".join(codes))

    def look_up(self, sentences: Sentences, joined: str, lengths: Array) -> None:
        """Put the sentences in `engine.work.tokens`. `joined` is all their words, with a NUL between each two."""
        points, afresh = code_points(joined), False
        while True:
            try:
                status = self._look_up(self.box, points, lengths)
                if status > 0:
                    status = self._describe(self.box, self._spell_new_words(status))
            except BaseException:
                self._forget_words()
                raise
            if status == 0:
                return
            tokens = int(lengths.sum()) + len(lengths) + 2
            pools = len(self.engine.words.candidates) // len(self.engine.words.table)
            self._forget_words(*((tokens, 2 * pools) if afresh and status == WORDS_FULL else ()))
            afresh = True
            if status == WORK_FULL:
                self._grow_work(tokens)
            elif status == BAD_WORD:
                points = code_points("\0".join(check_words(sentences)))

    def decode(self, given: bool = False) -> int:
        """Tag the tokens that were looked up, and return how many there are, boundaries included."""
        while (size := self._decode(self.box, given)) == WORK_FULL:
            self._grow_work(0)
        return size

    def run(self, sentences: Sentences) -> int:
        try:
            joined = "\0".join(map("\0".join, filter(None, sentences)))
        except TypeError:
            joined = "\0".join(check_words(sentences))
        self.look_up(sentences, joined, np.fromiter(map(len, sentences), np.int64, len(sentences)))
        return self.decode()

    def predict(self, sentences: Sentences) -> list[list[str]]:
        with self.lock:
            size = self.run(sentences)
            tags = self.names.take(self._tag_numbers[:size]).tolist()
        ends = accumulate(map((1).__add__, map(len, sentences)), initial=0)
        return [tags[start + 1 : stop] for start, stop in pairwise(ends)]

    def tag(self, words: Sequence[str]) -> list[tuple[str, str]]:
        """One sentence as pairs, without the costs of a batch."""
        try:
            joined = "\0".join(words)
        except TypeError:
            joined = "\0".join(check_words([words]))
        with self.lock:
            self._one_length[0] = len(words)
            self.look_up((words,), joined, self._one_length)
            size = self.decode()
            return list(zip(words, map(self._name_of, self._tag_view[1:size])))  # noqa: B905

    def warm(self, model: Model) -> None:
        """Work out the commonest known words ahead of the text that will need them."""
        commonest = np.argsort(-model.seen.by_word(), kind="stable")[:_WARM_WORDS]
        with self.lock:
            self.run([[word for word in map(model.seen.words.__getitem__, commonest.tolist()) if word]])
            pipeline.remember(self.box)

    def weigh(self, sentences: int, flows: Array | None = None) -> Array:
        """After `run`: put probabilities in the nodes and add pairs' to `flows`. Returns each sentence's log total."""
        totals = np.empty(sentences)
        pairs = np.zeros((len(self.names),) * 2)
        while not pipeline.weigh(self.box, pairs, totals):
            pairs[:] = 0
            self._grow_work(0)
            self.decode()
        if flows is not None:
            flows += pairs
        return totals

    @contextmanager
    def without(self, rule: Rule) -> Iterator[None]:
        """Switch one rule off, for this thread alone: others wait."""
        enabled, number = self.engine.rules.table["enabled"], self.rules.ranked.index(rule)
        with self.lock:
            before, enabled[number] = enabled[number], False
            try:
                if rule.kind == "word":
                    self._forget_words()
                yield
            finally:
                enabled[number] = before
                if rule.kind == "word":
                    self._forget_words()

    @contextmanager
    def weightless(self) -> Iterator[None]:
        """Let probable rules fire but count for nothing."""
        weights = self.engine.rules.table["weight"]
        with self.lock:
            before, weights[:] = weights.copy(), 0
            try:
                yield
            finally:
                weights[:] = before
