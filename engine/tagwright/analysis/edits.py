"""The edit that turns a harmful firm rule into a gentler one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tagwright.rules.ruleset import Rule, RuleSet


@dataclass(frozen=True)
class Edit:
    """`after` replaces the line `before`. Both are "" where the change is more than one line of the user's files."""

    advice: str
    file: str
    line: int
    before: str = ""
    after: str = ""


def soften(rule: Rule, ruleset: RuleSet, missed: Sequence[str]) -> Edit:
    """Make a rule probable; or, for a listed word, allow the gold tags that it `missed`."""
    if rule.phrase or rule.paradigm:
        advice = "Write `probably` before the phrase's tags, and train again to learn its weight."
        if rule.paradigm:
            advice = (
                "Take out the words that it tags wrongly, or list those forms in the word list with all their tags."
            )
        return Edit(advice, rule.place.file, rule.place.line)
    if rule.kind == "word":
        result = "|".join(dict.fromkeys((*rule.tags, *missed)))
        advice = f"List all of the word's tags, {result}, or remove the entry."
    else:
        result = f"probably {'not ' * bool(rule.removed)}{'|'.join(rule.removed or rule.tags)}"
        advice = f"Make it `{result}`, and train again to learn its weight."
    place = rule.result or rule.place
    if place.file not in ruleset.own_files:
        if rule.form:
            advice = f"It is an included pack's. Override it in your own file: `{rule.form}: {result}`."
        else:
            copy = Path("rules", *Path(place.file).parts[-2:]).as_posix()
            advice = f"It is an included pack's. Copy its file to {copy} in your pack, and edit the copy. {advice}"
        return Edit(advice, place.file, place.line)
    before = ruleset.lines[place.file][place.line - 1]
    head, tail = before[: place.column - 1], before[place.column - 1 :]
    quoted = "'{}'".format(result.replace("'", "''"))
    if rule.context:
        after = f"{head}probably {tail}" if head.rstrip().endswith(("->", "→")) else ""
    elif (bracket := re.search(r"\[\s*$", head)) and "]" in tail:
        after = head[: bracket.start()] + quoted + tail.partition("]")[2]
    elif head.rstrip(" '\"").endswith(":") and (written := re.match(r"[^\s,}'\"]+(?: *\| *[^\s,}'\"]+)*", tail)):
        bare = head.endswith(" ") and re.search(r"[^\w| $+-]", result)
        after = head + (quoted if bare else result) + tail[written.end() :]
    else:
        after = ""
    return Edit(advice, place.file, place.line, before if after else "", after)
