"""Finds every mistake in a pack's rule files without tagging anything, and so without Numba."""

import re
from dataclasses import dataclass

from tagwright.errors import Place
from tagwright.packs.folder import MODEL_FILE, Location, RuleSources, find_pack, rule_layers
from tagwright.packs.model import Model
from tagwright.rules.problems import Problem, Report, RuleError, shown
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import RuleSet
from tagwright.rules.warnings.check import find_warnings

_FOLDS_KEY = re.compile(r"[^#]*?\b(folds) *:")


@dataclass(frozen=True)
class Check:
    """Warnings are looked for only once the files load, and `rules` and `listed_words` are 0 until then."""

    errors: list[Problem]
    warnings: list[Problem]
    rules: int = 0
    listed_words: int = 0


def read_rules(pack: Location, rules: RuleSources = None) -> tuple[RuleSet, Model]:
    """A pack's rules, after any others given, and its model. Nothing is compiled."""
    found = find_pack(pack)
    model = found.model()
    return load_rules([*rule_layers(rules), *found.layers()], model.tags), model


def check_rules(pack: Location, rules: RuleSources = None) -> Check:
    """Mistakes in the files are returned. Only a pack that cannot be found, or a damaged model, raises."""
    try:
        ruleset, model = read_rules(pack, rules)
    except RuleError as error:
        return Check(error.problems, [])
    errors = _changed_respellings(ruleset, model, Place(str(find_pack(pack).lexicons / MODEL_FILE)))
    warnings = find_pack(pack).unread_files(ruleset) + find_warnings(ruleset, model)
    return Check(errors, warnings, len(ruleset.rules), len(ruleset.listings))


def _changed_respellings(ruleset: RuleSet, model: Model, model_file: Place) -> list[Problem]:
    now, then = ruleset.text.folds, model.respellings
    changed = [typed for typed in now | then if now.get(typed) != then.get(typed)]
    if not (model.tags and changed):
        return []
    # The place is a `folds:` of the user's own, by preference in a file that names a changed spelling.
    files = sorted(ruleset.own_files, key=lambda file: (changed[0] not in "".join(ruleset.lines[file]), file))
    places = (
        Place(file, number, found.start(1) + 1)
        for file in files
        for number, line in enumerate(ruleset.lines[file], 1)
        if (found := _FOLDS_KEY.match(line))
    )
    report = Report(ruleset.lines)
    fault = f"the folds of {', '.join(map(shown, changed[:10]))} differ from those that the model was trained with"
    report.error(next(places, model_file), fault, "Train the pack again, or put the folds back.")
    return report.errors
