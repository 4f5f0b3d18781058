"""Times rivals side by side: in turns, each from a fresh start, by the median of several repeats."""

import gc
import json
import multiprocessing
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from corpora import Words

import tagwright

Result = TypeVar("Result")
Work = Callable[[], object]
# Prepares one repeat, off the clock, and returns the work to be timed.
Rival = Callable[[], Work]
Tagging = Callable[[Words], object]

REPEATS = 5
UNRELATED = [["Zebras", "seldom", "yodel", "."]]
TAGWRIGHT = (sys.executable, "-m", "tagwright")


def seconds(work: Work) -> float:
    gc.collect()
    start = time.perf_counter()
    result = work()
    elapsed = time.perf_counter() - start
    del result  # Only now, so that freeing it is not timed.
    return elapsed


def peak_megabytes() -> float:
    """Of this process. getrusage would report the parent's peak, if that is higher."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def race(*rivals: Rival, repeats: int = REPEATS) -> list[float]:
    """Each rival's median seconds."""
    rounds = [[seconds(rival()) for rival in rivals] for _ in range(repeats)]
    return list(map(statistics.median, zip(*rounds, strict=True)))


def fresh(sentences: Words) -> Words:
    """New string objects, whose hashes and encodings no earlier repeat has cached."""
    return json.loads(json.dumps(sentences))


def tagging(make: Callable[[], Tagging], sentences: Words) -> Rival:
    """Each repeat makes its tagger, warms it on one unrelated sentence, and times it on fresh strings."""

    def prepare() -> Work:
        tag = make()
        tag(UNRELATED)
        return partial(tag, fresh(sentences))

    return prepare


def predicting(pack: str | Path, sentences: Words, **settings: object) -> Rival:
    return tagging(lambda: tagwright.load(pack, **settings).predict, sentences)


def run(*command: str | Path, allowed: tuple[int, ...] = (0,), env: dict[str, str] | None = None) -> None:
    """A whole process, whose output is dropped."""
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, env=env)
    if done.returncode not in allowed:
        sys.exit(f"{' '.join(map(str, command))} ended with status {done.returncode}:\n{done.stderr}")


def process(*command: str | Path, env: dict[str, str] | None = None) -> Rival:
    return lambda: partial(run, *command, env=env)


def peak_of(*command: str | Path) -> tuple[float, float]:
    """Seconds and peak megabytes of a process. A small one starts it, since a child inherits its parent's peak."""
    program = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    start = time.perf_counter()
    kilobytes = int(subprocess.check_output([sys.executable, "-c", program, *command]))
    return time.perf_counter() - start, kilobytes * 1024 / 1e6


def in_new_process(work: Callable[[], Result]) -> Result:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work)


def rate(tokens: int, elapsed: float) -> str:
    """Million tokens a second."""
    return f"{tokens / elapsed / 1e6:#.3g}"
