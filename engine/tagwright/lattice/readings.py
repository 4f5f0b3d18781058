"""The n best readings of a sentence, found by searching back through the trellis that Viterbi left."""

import heapq
import math
from itertools import count
from typing import Any, NamedTuple

from tagwright.arrays import Array
from tagwright.lattice.lattice import Chain, Lattice, step_score


class Reading(NamedTuple):
    """`probability` is the reading's share among all readings. For an HMM, `score` is log P(words, tags)."""

    tags: list[str]
    probability: float
    score: float


def best_readings(chain: Chain, lattice: Lattice, names: Array, total: float, limit: int) -> list[Reading]:
    """The lattice holds one sentence, after `marginals`, which gave `total`. `names` has the name of each tag."""
    sizes = lattice.sizes[0]
    last, end = int(sizes["last_states"]), int(sizes["states"])
    states = lattice.states[:end]
    best, rows, sources, source_ends = (states[name].tolist() for name in ("best", "row", "source", "source_end"))
    tags = lattice.nodes["tag"][states["node"]].tolist()
    tagged = names[lattice.tags[1 : sizes["tokens"] - 1]].tolist()

    # Each entry is the tail of a path, ranked by the best score that any head can give it. Among equals the newest
    # goes first, so that a path is finished before another is begun.
    order = count(0, -1)
    heap: list[tuple[float, int, int, Any]] = [
        (-best[state], next(order), state, None) for state in reversed(range(last, end))
    ]
    heapq.heapify(heap)
    readings: list[Reading] = []
    while heap and len(readings) < limit:
        cost, _, state, tail = heapq.heappop(heap)
        if state == 0:
            path = []
            for name in tagged:
                tag, tail = tail
                path.append(name and names[tag])
            readings.append(Reading(path, min(math.exp(-cost - total), 1.0), -cost))
            continue
        arrivals = {
            source: best[source] + float(step_score(chain, rows[source], tags[state]))
            for source in reversed(range(sources[state], source_ends[state]))
        }
        top = max(arrivals.values())
        for source, score in arrivals.items():
            heapq.heappush(heap, (cost + (top - score), next(order), source, (tags[state], tail)))
    return readings
