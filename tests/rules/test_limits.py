import subprocess
import sys

import pytest

from tagwright import limits

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps memory with setrlimit")

CAPPED = """
import resource, sys
from pathlib import Path
from tagwright.errors import TagwrightError
from tagwright.rules import ruleset
from tagwright.rules.matching import patterns
from tagwright.rules.reading import loader

used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (400 << 20),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
file = Path(sys.argv[1])
try:
    rules = loader.load_rules([ruleset.Layer(file.parent, (file,))]).rules
    patterns.PatternSet([rule.pattern for rule in rules if rule.pattern]).match(["a" * 80 + "!a"])
except TagwrightError as error:
    print(error)
"""


def patterns(*texts):
    return "patterns:\n" + "".join(f"  - {{match: '{text}', tag: X}}\n" for text in texts)


def numbered(form, count):
    return "".join(form.format(number, number + 1) for number in range(count))


BIG_SET = f"sets: {{big: {{words: [{numbered('w{},', 30_000)}]}}}}\n"
CASES = {
    "bytes at most": lambda: "#" * (limits.RULE_FILE_BYTES + 1),
    "nested more than 20": lambda: "words: " + "[" * 200_000,
    "aliases repeat": lambda: "a0: &a0 [x]\n" + numbered("a{1}: &a{1} [*a{0}, *a{0}, *a{0}]\n", 40),
    "aliases repeat more": lambda: f"endings: [&a {'x' * 1_000_000}{', *a' * 10_000}]",
    "includes are nested": lambda: {
        "rules.yaml": "include: s/0.yaml",
        **{f"s/{number}.yaml": f"include: {number + 1}.yaml" for number in range(50)},
    },
    "tags at most": lambda: f"tags: [{numbered('T{},', limits.TAGS + 1)}]",
    "a word may have": lambda: f"endings: [{'x' * (limits.TOKEN_LENGTH + 1)}]",
    "tests a side": lambda: f"context: ['unknown -> X / _ {'X? ' * (limits.CONTEXT_STEPS + 1)}']",
    "this rule is over": lambda: f"context: ['unknown -> X / _ {'X|' * 500_000}X']",
    "this pattern is over 5,000": lambda: patterns("a" * (limits.RULE_LENGTH + 1)),
    "groups are nested": lambda: patterns("(" * 2000 + ")" * 2000),
    "written out, the": lambda: patterns("a{100000000}", "((a{999}){999}){999}", "(" * 28 + "a" + ")+" * 28),
    "sets written out": lambda: BIG_SET + patterns("\\L<big>" * 700),
    "the patterns are over": lambda: patterns(*(f"a{{{40_000 + number}}}" for number in range(400))),
    "patterns are over": lambda: patterns(*range(20_000)),
    "takes too long": lambda: patterns("(a|aa)+"),
    "times as long": lambda: (
        "endings: [一]\ntext:\n  folds:\n"
        + "".join(f"    {chr(0x4E00 + n)}: {chr(0x4E01 + n) * 9}\n" for n in range(20))
    ),
    "stopped after": lambda: numbered("key{}: x\n", 20_000),
}


@pytest.mark.parametrize("message", CASES)
def test_too_much_is_refused_within_a_memory_and_time_cap(make_layer, message):
    command = [sys.executable, "-c", CAPPED, make_layer(CASES[message]()).files[0]]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr) == (0, "")
    assert message in run.stdout
