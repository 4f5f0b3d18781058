"""How long `rules check`, `rules test` and `rules coverage` take beside `evaluate`, for the pack hi on HDTB dev.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/analysis.py

Each figure is the median of five runs, after one that fills the caches on disk. A command is a new process. A function
gets a freshly loaded tagger, which has met no word, and the corpus already read.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import tagwright
from tagwright.analysis.check import check_rules
from tagwright.analysis.coverage import coverage
from tagwright.analysis.evaluation import evaluate
from tagwright.analysis.examples import run_examples

PACK, CORPUS, RUNS = "hi", "hindi-hdtb/dev.tsv", 5
MOST_TIMES_EVALUATE = 10


def seconds(work: Callable[[tagwright.Tagger], object]) -> float:
    times = []
    for _ in range(RUNS + 1):
        tagger = tagwright.load(PACK, warm=False)
        start = time.perf_counter()
        work(tagger)
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def command(*arguments: str) -> Callable[[tagwright.Tagger], object]:
    line = [sys.executable, "-c", "from tagwright.cli import main; main()", *arguments, "--pack", PACK]
    return lambda _: subprocess.run(line, check=True, capture_output=True)


def main() -> None:
    if "TAGWRIGHT_CORPORA" not in os.environ:
        sys.exit("Set TAGWRIGHT_CORPORA to the folder of public corpora (see docs/benchmarks.md).")
    path = str(Path(os.environ["TAGWRIGHT_CORPORA"], CORPUS))
    corpus = tagwright.read_corpus(path)
    jobs = {
        "rules check": (command("rules", "check"), lambda _: check_rules(PACK)),
        "rules test": (command("rules", "test"), run_examples),
        "evaluate": (command("evaluate", path), lambda tagger: evaluate(tagger, corpus)),
        "rules coverage": (command("rules", "coverage", path), lambda tagger: coverage(tagger, corpus)),
    }
    times = {name: [seconds(work) for work in ways] for name, ways in jobs.items()}
    ratios = [slow / fast for slow, fast in zip(times["rules coverage"], times["evaluate"], strict=True)]
    print("| | as a command | as a function |\n|---|---|---|")
    for name, (as_command, as_function) in times.items():
        print(f"| `{name}` | {as_command:.2f} s | {as_function:.3f} s |")
    print(f"| `rules coverage` / `evaluate` | {ratios[0]:.1f} | {ratios[1]:.1f} |")
    if max(ratios) > MOST_TIMES_EVALUATE:
        sys.exit(f"Coverage takes over {MOST_TIMES_EVALUATE} times as long as evaluation.")


if __name__ == "__main__":
    main()
