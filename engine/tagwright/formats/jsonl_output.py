"""Writing JSON Lines: one sentence a line."""

import json
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tagwright.formats.joining import Details, Reading, Spellings, flatten, join_columns, pick, sentence_bounds
from tagwright.text.passage import Passage

_DIGITS = 4
_NEXT_TOKEN = '},{"text":"'
_LINE_SEPARATORS = {ord(mark): f"\\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"}
_NEEDS_ESCAPE = re.compile(r'["\\\x00-\x1f\x85\u2028\u2029]')


def render_jsonl(passage: Passage, tags: list[list[str]], details: Details) -> str:
    words, bounds = flatten(passage.words), sentence_bounds(passage.words)
    starts, ends = passage.spans()
    escapes = Spellings(_escape)
    if marks := [mark.start() for mark in _NEEDS_ESCAPE.finditer("".join(words))]:
        for at in set(np.cumsum(ends - starts).searchsorted(marks, "right").tolist()):
            words[at] = escapes[words[at]]
    columns = [
        words,
        Spellings(lambda tag: f'","tag":"{_escape(tag)}","start":').of(tags),
        *_numerals(starts + passage.offset, ',"end":'),
        *_numerals(ends + passage.offset, ""),
    ]
    if details.probabilities is not None:
        steps = np.rint(np.clip(np.nan_to_num(details.probabilities), 0, 1) * 10**_DIGITS)
        columns.append(pick(_probabilities(), steps.astype(np.intp)))
    if details.alternatives is not None:
        columns.append([_alternatives(choices, escapes) for choices in details.alternatives])
    if details.known is None:
        closings = [_NEXT_TOKEN] * len(words)
    else:
        flags = np.asarray(details.known, bool)
        closings = pick((f',"known":false{_NEXT_TOKEN}', f',"known":true{_NEXT_TOKEN}'), flags)
    for index, (start, end) in enumerate(pairwise(bounds)):
        readings = "" if details.readings is None else _readings(details.readings[index])
        words[start] = '{"tokens":[{"text":"' + words[start]
        closings[end - 1] = f"{closings[end - 1].removesuffix(_NEXT_TOKEN)}}}]{readings}}}\n"
    return join_columns(*columns, closings)


def _escape(text: str) -> str:
    """The inside of a JSON string. Unicode's line separators are escaped too, for tools that split at them."""
    return json.dumps(text, ensure_ascii=False)[1:-1].translate(_LINE_SEPARATORS)


def _numerals(numbers: NDArray[np.int64], suffix: str) -> tuple[list[str], list[str]]:
    """Rising numbers as their thousands and their last digits, both from tables: `str` on each is much slower."""
    thousands, units = np.divmod(numbers, 1000)
    lowest = int(thousands[0])
    heads = [str(head or "") for head in range(lowest, thousands[-1] + 1)]
    return pick(heads, thousands - lowest), pick(_last_digits(suffix), units + 1000 * (thousands > 0))


@cache
def _last_digits(suffix: str) -> NDArray[np.object_]:
    """0 to 999, then 000 to 999."""
    return np.array([f"{number:0{width}}{suffix}" for width in (1, 3) for number in range(1000)], object)


@cache
def _probabilities() -> NDArray[np.object_]:
    return np.array([f',"probability":{step / 10**_DIGITS}' for step in range(10**_DIGITS + 1)], object)


def _alternatives(choices: Sequence[tuple[str, float]], escapes: Spellings) -> str:
    items = [f'{{"tag":"{escapes[tag]}","probability":{probability:.{_DIGITS}g}}}' for tag, probability in choices]
    return f',"alternatives":[{",".join(items)}]'


def _readings(readings: Sequence[Reading]) -> str:
    items = [{"tags": list(tags), "probability": float(f"{probability:.{_DIGITS}g}")} for tags, probability in readings]
    return ',"readings":' + json.dumps(items, ensure_ascii=False, separators=(",", ":"))
