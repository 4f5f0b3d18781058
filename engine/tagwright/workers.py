"""Does one kind of work on a stream of items in several processes or threads, keeping their order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from typing import Any, TypeVar

from tagwright.errors import TagwrightError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Items handed out ahead of the one awaited, for each worker: enough to keep it busy, and a bound on memory.
_LOOK_AHEAD = 2
# Python refuses a larger pool on Windows.
_MOST_ON_WINDOWS = 61

# Pools in several threads take turns to change the main module's spec.
_starting = threading.Lock()
_work: Callable[[Any], Any]


def map_in_processes(work: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> Generator[Result]:
    """Like `map`. A worker gets `work` once: by sharing this process's memory where it is forked, else pickled."""
    jobs = min(jobs, os.cpu_count() or 1, _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(work,))

    def submit(item: Item) -> Future[Result]:
        with _starting, _main_not_imported():
            return pool.submit(_do_work, item)

    try:
        yield from _in_order(pool, _submitted(submit, items), jobs)
    except BrokenProcessPool:
        raise TagwrightError("a worker process was stopped, perhaps for lack of memory. Try fewer jobs.") from None


def map_in_threads(work: Callable[[Item], Result], items: Iterable[Item], threads: int) -> Generator[Result]:
    pool = ThreadPoolExecutor(threads)
    return _in_order(pool, _submitted(lambda item: pool.submit(work, item), items), threads)


def _in_order(pool: Executor, futures: Iterable[Future[Result]], workers: int) -> Generator[Result]:
    pending: deque[Future[Result]] = deque()
    try:
        for future in futures:
            pending.append(future)
            if len(pending) > _LOOK_AHEAD * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _submitted(submit: Callable[[Item], Future[Result]], items: Iterable[Item]) -> Iterator[Future[Result]]:
    """A fault in reading the items waits its turn, so the first fault in the input is the one reported."""
    try:
        yield from map(submit, items)
    except TagwrightError as error:
        failed: Future[Result] = Future()
        failed.set_exception(error)
        yield failed


@contextmanager
def _main_not_imported() -> Iterator[None]:
    """A worker that is not forked would first run the user's script again, and hang if that has no main guard.

    Workers need nothing from the script, and `multiprocessing` skips a main module whose spec is named `__main__`.
    """
    main = sys.modules["__main__"]
    spec, main.__spec__ = getattr(main, "__spec__", None), ModuleSpec("__main__", None)
    try:
        yield
    finally:
        main.__spec__ = spec


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    # Ctrl-C reaches every process of the group; the parent ends the workers in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do_work(item: Any) -> Any:
    return _work(item)
