"""A tagger's workspaces. Each call takes one for itself, so threads share the tagger without a lock."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from threading import Lock, local

from tagwright.backends.backend import Backend
from tagwright.rules.matching.tables import RuleTables
from tagwright.rules.ruleset import Rule
from tagwright.sentences import Result, Sentences
from tagwright.workspace import KnownWords, Teammate, Workspace

# More than a block of a file usually holds, since blocks have threads of their own.
_BATCHES_WORTH_THREADS = 5


class Pool:
    """`idle` are those that no call is using. Each keeps the words that it has met, so the latest is taken first."""

    def __init__(self, backend: Backend, rules: RuleTables, known: KnownWords | None) -> None:
        self._backend, self._rules = backend, rules
        self.start_from(known)

    def start_from(self, known: KnownWords | None) -> None:
        self._known, self.idle = known, [Workspace(self._backend, self._rules, known)]

    def take(self) -> Workspace:
        """Put it back in `idle` when done, unless there was an exception."""
        try:
            return self.idle.pop()
        except IndexError:
            return Workspace(self._backend, self._rules, self._known)

    def map(
        self, work: Callable[[Workspace, Sentences], Result], threads: int, batches: list[Sentences]
    ) -> list[Result]:
        """`work` on each batch. On several threads, one batch is read while others are tagged."""
        space = self.take()
        if threads == 1 or len(batches) < _BATCHES_WORTH_THREADS:
            results = [work(space, batch) for batch in batches]
        else:
            mine, turns, joined = local(), (Lock(), Lock()), count()

            def join() -> None:
                mine.space = Teammate(space, *turns, first=not next(joined))

            with ThreadPoolExecutor(threads, initializer=join) as team:
                results = list(team.map(lambda batch: work(mine.space, batch), batches))
        if space.is_sound:
            self.idle.append(space)
        return results

    @contextmanager
    def lend(self, without: Collection[Rule] = (), weight_scale: float = 1) -> Iterator[Workspace]:
        """One in which some rules are switched off, or the weights of all are scaled."""
        # A listed word is part of what a workspace keeps of its words, so leaving one out needs a workspace apart.
        apart = any(rule.kind == "word" for rule in without)
        space = Workspace(self._backend, self._rules) if apart else self.take()
        space.adjust_rules([self._numbers[rule] for rule in without], weight_scale)
        yield space
        if not apart:
            space.adjust_rules([], 1)
            self.idle.append(space)

    @cached_property
    def _numbers(self) -> dict[Rule, int]:
        return {rule: number for number, rule in enumerate(self._rules.ranked) if isinstance(rule, Rule)}
