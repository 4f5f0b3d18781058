"""Reads a layer's word list: tags, and where it has those columns, lemmas, features and paradigms."""

from collections.abc import Mapping

from tagwright.errors import Place, TagwrightError
from tagwright.formats.tables import ListedWord, parse_word_list
from tagwright.formats.tagnames import match_case
from tagwright.rules.paradigm import Analysis, Paradigm
from tagwright.rules.problems import Mistake, shown, suggest
from tagwright.rules.reading.features import parse_bundle
from tagwright.rules.reading.paradigms import list_word
from tagwright.rules.reading.scope import Scope
from tagwright.rules.reading.tagset import plain
from tagwright.rules.ruleset import Listing


def read_word_list(text: str, file: str, layer: int, paradigms: Mapping[str, Paradigm], scope: Scope) -> list[Listing]:
    """Rows whose words share a key are one listing, with the tags of all. A row with a paradigm is added to that."""
    try:
        rows = parse_word_list(text, file) if text else []
    except TagwrightError as error:
        scope.report.adopt(error, file)
        return []
    spelling = match_case(map(plain, {tag for row in rows for tag in row.tags}), scope.tagset.spellings)
    listings: dict[str, Listing] = {}
    checked: dict[tuple[str, ...], tuple[str, ...]] = {}
    for row in rows:
        place = Place(file, row.line)
        if (tags := checked.get(row.tags)) is None:
            mistakes, line = len(scope.report.errors), scope.report.line(place)
            places = [Place(file, row.line, line.rfind(tag) + 1) for tag in row.tags]
            found = map(scope.tag, (spelling[plain(tag)] for tag in row.tags), places)
            tags = tuple(dict.fromkeys(tag for same in found for tag in same))
            if len(scope.report.errors) == mistakes:
                checked[row.tags] = tags
        # In a pack with no paradigms, such a column beside the tags is a note like any other.
        if row.paradigm and (paradigms or not tags):
            _add_to_paradigm(row, tags, place, paradigms, scope)
            continue
        key, analyses = scope.key(row.word, place), _analyses(row, tags, place, scope)
        if first := listings.get(key):
            tags, place, analyses = tuple(dict.fromkeys(first.tags + tags)), first.place, first.analyses + analyses
        listings[key] = Listing(key, tags, place, layer, analyses)
    return list(listings.values())


def _analyses(row: ListedWord, tags: tuple[str, ...], place: Place, scope: Scope) -> tuple[Analysis, ...]:
    try:
        feats = parse_bundle(row.feats) if row.feats else ""
    except Mistake as mistake:
        # A column of this name may hold notes in another notation.
        scope.report.warn(place, f"{mistake.fault}, so this row's features are not used", mistake.advice)
        feats = ""
    return (Analysis(tags, feats, plain(row.lemma)),) if feats or row.lemma else ()


def _add_to_paradigm(
    row: ListedWord, tags: tuple[str, ...], place: Place, paradigms: Mapping[str, Paradigm], scope: Scope
) -> None:
    if not (paradigm := paradigms.get(row.paradigm) or paradigms.get(plain(row.paradigm))):
        advice = suggest(row.paradigm, paradigms, "Define it under `paradigms:`.")
        scope.report.error(place, f"there is no paradigm {shown(row.paradigm)}", advice)
    elif not set(tags) <= set(paradigm.tags):
        fault = f"the paradigm {shown(paradigm.name)} is for {'|'.join(paradigm.tags)}, not {'|'.join(tags)}"
        scope.report.error(place, fault, "Leave the tag out, or give the word a second row with no paradigm.")
    elif row.feats:
        fault = "a word in a paradigm has the features of its forms"
        scope.report.error(place, fault, "Leave this cell empty, and put them under the paradigm's `feats:`.")
    else:
        list_word(paradigm, row.lemma or row.word, place, scope)
