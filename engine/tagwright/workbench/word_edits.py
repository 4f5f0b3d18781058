"""From a corrected word to the editor: a line of the word list, or the start of a rule."""

from tagwright.analysis.suggestions.conditions import Condition, Draft, tag_test
from tagwright.analysis.suggestions.inserting import insert_suggestion
from tagwright.analysis.suggestions.results import Suggestion
from tagwright.analysis.suggestions.writing import entry, example, rule_file
from tagwright.errors import TagwrightError
from tagwright.rules.matching.tables import DEFAULT_WEIGHT
from tagwright.tagger import Tagger
from tagwright.workbench.correction import Correction
from tagwright.workbench.rules_pane import RulesPane

_SUFFIX_LENGTH = 3


def _tagged(tagger: Tagger, sentence: Correction) -> tuple[str, str]:
    if not sentence.word["tag"]:
        raise TagwrightError("Give this word a tag first.")
    return tagger.key_of(sentence.word.form), sentence.word["tag"]


def list_word(rules: RulesPane, tagger: Tagger, sentence: Correction) -> None:
    key, tag = _tagged(tagger, sentence)
    rules.list_word(key, [tag])


def start_rule(rules: RulesPane, tagger: Tagger, sentence: Correction) -> None:
    """A suffix for an unknown word. Those pass over a known one, which gets a rule about its neighbour."""
    (key, tag), at = _tagged(tagger, sentence), sentence.at
    forms, tags = [word.form for word in sentence.words], [word["tag"] for word in sentence.words]
    if not tagger.trace([forms]).known[at] and len(key) > 1:
        condition = Condition("suffix", key.lower()[1:][-_SUFFIX_LENGTH:])
        shown = example([key], [""], 0, tag)
    else:
        start = max(at - 1, 0)
        context = f"/ {tag_test(tags[start])} _" if at and tags[start] else ""
        condition = Condition("context", f'any "{key}"', context)
        shown = example(forms[start : at + 1], [*tags[start:at], sentence.word.guessed["tag"]], at - start, tag)
    if not shown:
        raise TagwrightError("This word cannot stand in a rule's example. Write a pattern for it.")
    draft = Draft(condition, tag, DEFAULT_WEIGHT)
    yaml = rule_file([(draft, entry(draft, [shown]))])
    rules.rewrite(lambda text: insert_suggestion(text, Suggestion("", draft.form, tag, 0, 0, 0, 0, 0, shown, yaml)))
