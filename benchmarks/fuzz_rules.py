"""Feeds the rule loader damaged rule files for a bounded time. Exits with 1 if one crashes it or is mismatched.

python benchmarks/fuzz_rules.py [--seconds 60] [--seed 0]
"""

import argparse
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from tagwright import locations
from tagwright.errors import TagwrightError
from tagwright.rules.matching.patterns import PatternSet
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import Layer
from tagwright.rules.warnings.check import find_warnings

REFERENCE = Path(__file__).parents[1] / "docs" / "rules.md"
PIECES = [
    *":-[]{}(),#&*!|>'\"%@`?\\/_<^$+. \t\n\r\0\u00a0\u200b\u200d\u2028\ufeff\u095b\u093c\ud800“”’é😀",
    *(": ", "- ", "? ", "\n  ", "---\n", "&a ", "*a", "!!", "''", "%TAG ", "%YAML 1.3\n", "../", "1e999", "9" * 30),
    *(
        "probably ",
        "not ",
        " ... ",
        " without ",
        " -> ",
        "<start>",
        "{0}",
        "{9999}",
        "{2,1}",
        "(?",
        "(?i)",
        "(?x)",
        "(?<=",
    ),
    *("\\L<", "\\p{", "\\N{", "\\u", "\\U", "\\x", "\\1", "\\g<", "\\ud800", "\\U00110000", "[:", "(?P<", "(?P="),
]
KEYS = ["a", "Walked", "12,500", "10:30", "किताबें", "har'a", "-", "ab" * 15]


def samples() -> list[str]:
    """The reference's examples, and the start of each section of each bundled file."""
    found = [block.split("```")[0] for block in REFERENCE.read_text(encoding="utf-8").split("```yaml\n")[1:]] * 10
    for path in sorted(locations.RULES.glob("*/*.yaml")):
        lines = [line for line in path.read_text(encoding="utf-8").split("\n") if line and line.lstrip()[:1] != "#"]
        found += ["\n".join(lines[start : start + 9]) for start, line in enumerate(lines) if line[0].isalpha()]
    return found


def damaged(text: str, others: list[str], rng: random.Random) -> str:
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, other = rng.randrange(len(text) + 1), rng.choice(others)
        start = rng.randrange(len(other))
        new = rng.choice([rng.choice(PIECES), rng.choice(PIECES), "", other[start : start + rng.randrange(40)]])
        text = text[:at] + new + text[at + rng.choice([0, 0, 1, 3, 12]) :]
    return text


def outcome(text: str, file: Path) -> str:
    try:
        rules = load_rules([Layer(file.parent, (file,))], edits={file: text})
        find_warnings(rules)
        patterns = [rule.pattern for rule in rules.rules if rule.pattern]
        found = ["".join(sorted(codes)) for codes in PatternSet(patterns).match(KEYS)]
    except TagwrightError as error:
        str(error).encode()
        return "refused"
    assert found == [
        "".join(chr(n) for n, one in enumerate(patterns, 1) if one.compiled.fullmatch(key)) for key in KEYS
    ]
    return "loaded"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, texts, counts, seen = random.Random(options.seed), samples(), Counter[str](), set()
    end = time.monotonic() + options.seconds
    with tempfile.TemporaryDirectory() as folder:
        while time.monotonic() < end:
            text = damaged(rng.choice(texts), texts, rng)
            try:
                counts[outcome(text, Path(folder) / "rules.yaml")] += 1
            except Exception as error:
                counts["crashed"] += 1
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (where := f"{frame.filename}:{frame.lineno}") not in seen:
                    seen.add(where)
                    print(f"{where}: {error!a}\n  {text!a}")
    print(", ".join(f"{counts[name]:,} {name}" for name in ("loaded", "refused", "crashed")))
    return 1 if seen else 0


if __name__ == "__main__":
    sys.exit(main())
