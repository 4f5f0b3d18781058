"""Writing JSON Lines: one sentence a line."""

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tagwright.arrays import code_points
from tagwright.formats.joining import Details, Reading, Spellings, flatten, join_columns, pick, sentence_bounds
from tagwright.text.passage import Passage

_DIGITS = 4
_NEXT_TOKEN = '},{"text":"'
_LINE_SEPARATORS = {ord(mark): f"\\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"}
_CLOSINGS = (f',"known":false{_NEXT_TOKEN}', f',"known":true{_NEXT_TOKEN}', _NEXT_TOKEN)


def render_jsonl(passage: Passage, tags: list[str], details: Details) -> str:
    """`tags` has one for each token, all sentences in a row."""
    words, bounds = flatten(passage.words), sentence_bounds(passage.words)
    if not words:
        return ""
    starts, ends = passage.spans()
    escapes = Spellings(_escape)
    for at in _tokens_to_escape(passage.text, starts, ends):
        words[at] = escapes[words[at]]
    closing = np.full(len(words), 2) if details.known is None else np.asarray(details.known, bool).astype(np.intp)
    # Each column costs time, so the closing is written with the end's last digits when nothing stands between them.
    plain = details.probabilities is None and details.alternatives is None
    columns = [
        words,
        Spellings(lambda tag: f'","tag":"{_escape(tag)}","start":').of([tags]),
        *_numerals(starts + passage.offset, (',"end":',), 0),
        *_numerals(ends + passage.offset, _CLOSINGS if plain else ("",), closing * plain),
    ]
    if details.probabilities is not None:
        steps = np.rint(np.clip(np.nan_to_num(details.probabilities), 0, 1) * 10**_DIGITS)
        columns.append(pick(_probabilities(), steps.astype(np.intp)))
    if details.alternatives is not None:
        columns.append([_alternatives(choices, escapes) for choices in details.alternatives])
    if not plain:
        columns.append(pick(_CLOSINGS, closing))
    closings = columns[-1]
    for index, (start, end) in enumerate(pairwise(bounds)):
        readings = "" if details.readings is None else _readings(details.readings[index])
        words[start] = '{"tokens":[{"text":"' + words[start]
        closings[end - 1] = f"{closings[end - 1].removesuffix(_NEXT_TOKEN)}}}]{readings}}}\n"
    return join_columns(*columns)


def _tokens_to_escape(text: str, starts: NDArray[np.int64], ends: NDArray[np.int64]) -> set[int]:
    codes = code_points(text)
    special = codes < ord(" ")
    for code in (ord('"'), ord("\\"), *_LINE_SEPARATORS):
        special |= codes == code
    marks = np.flatnonzero(special[: ends[-1]])
    tokens = ends.searchsorted(marks, "right")
    return set(tokens[starts[tokens] <= marks].tolist())


def _escape(text: str) -> str:
    """The inside of a JSON string. Unicode's line separators are escaped too, for tools that split at them."""
    return json.dumps(text, ensure_ascii=False)[1:-1].translate(_LINE_SEPARATORS)


def _numerals(
    numbers: NDArray[np.int64], suffixes: tuple[str, ...], chosen: NDArray[np.intp] | int
) -> tuple[list[str], list[str]]:
    """Rising numbers as their thousands, and their last digits with a suffix. `str` is much slower than tables."""
    thousands = numbers // 1000
    lowest = int(thousands[0])
    heads = [str(head or "") for head in range(lowest, thousands[-1] + 1)]
    rows = numbers + 1000 * ((thousands > 0) - thousands + 2 * chosen)
    return pick(heads, thousands - lowest), pick(_last_digits(suffixes), rows)


@cache
def _last_digits(suffixes: tuple[str, ...]) -> NDArray[np.object_]:
    """For each suffix, 0 to 999 and then 000 to 999."""
    digits = [f"{number:0{width}}" for width in (1, 3) for number in range(1000)]
    return np.array([number + suffix for suffix in suffixes for number in digits], object)


@cache
def _probabilities() -> NDArray[np.object_]:
    return np.array([f',"probability":{step / 10**_DIGITS}' for step in range(10**_DIGITS + 1)], object)


def _alternatives(choices: Sequence[tuple[str, float]], escapes: Spellings) -> str:
    items = [f'{{"tag":"{escapes[tag]}","probability":{probability:.{_DIGITS}g}}}' for tag, probability in choices]
    return f',"alternatives":[{",".join(items)}]'


def _readings(readings: Sequence[Reading]) -> str:
    items = [{"tags": list(tags), "probability": float(f"{probability:.{_DIGITS}g}")} for tags, probability in readings]
    return ',"readings":' + json.dumps(items, ensure_ascii=False, separators=(",", ":"))
