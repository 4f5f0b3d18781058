"""Work on several batches at once. Kernels let other threads run, so one batch's Python overlaps another's kernels."""

import os
from operator import index

from tagwright.errors import TagwrightError

# Python's share of the work runs on one thread at a time, so more than these would only wait.
_MOST_USEFUL = 4


def thread_count(asked: int | None) -> int:
    """By default, the cores that this process may use."""
    if asked is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return min(cores, _MOST_USEFUL)
    if index(asked) < 1:
        raise TagwrightError(f"threads is {asked}; choose 1 or more")
    return asked
