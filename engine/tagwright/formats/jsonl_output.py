"""Writing JSON Lines: one sentence a line."""

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, repeat
from json.encoder import encode_basestring
from typing import Any

import numpy as np

from tagwright.document import Document, feature_values, flatten
from tagwright.formats.joining import pick, spelled

Reading = tuple[Sequence[str], float]

_DIGITS = 4


def render_jsonl(document: Document, readings: Sequence[Sequence[Reading]] = ()) -> str:
    """Those of the further columns in `_WRITERS` that the document has are written, and each sentence's `readings`."""
    starts, ends = ((positions + document.offset).tolist() for positions in document.spans())
    fields = {
        "text": map(encode_basestring, flatten(document.words)),
        "tag": spelled(encode_basestring, document.coded("tag")),
    }
    fields |= {"start": starts, "end": ends}
    fields |= {name: write(document.columns[name]) for name, write in _WRITERS.items() if name in document.columns}
    # Filling in one template for the whole takes no Python step a token.
    token = "{" + ",".join(f'"{name}":%s' for name in fields) + "}"
    closings = (_readings(each).replace("%", "%%") for each in readings) if readings else repeat("")
    lines = map('{{"tokens":[{}]{}}}\n'.format, (",".join([token] * len(words)) for words in document.words), closings)
    text = "".join(lines) % tuple(chain.from_iterable(zip(*fields.values(), strict=True)))
    for mark in "\x85\u2028\u2029":  # Some tools split lines at these.
        text = text.replace(mark, f"\\u{ord(mark):04x}")
    return text


def _string(value: str) -> str:
    return encode_basestring(value) if value else "null"


def _features(feats: str) -> str:
    return json.dumps(feature_values(feats), ensure_ascii=False, separators=(",", ":"))


def _alternatives(choices: Mapping[str, float]) -> str:
    items = (f'{{"tag":{encode_basestring(tag)},"probability":{share:.{_DIGITS}g}}}' for tag, share in choices.items())
    return f"[{','.join(items)}]"


def _readings(readings: Sequence[Reading]) -> str:
    items = [{"tags": list(tags), "probability": float(f"{probability:.{_DIGITS}g}")} for tags, probability in readings]
    return ',"readings":' + json.dumps(items, ensure_ascii=False, separators=(",", ":"))


_WRITERS: dict[str, Callable[[Any], Any]] = {
    "probability": lambda column: np.nan_to_num(column).round(_DIGITS).tolist(),
    "alternatives": lambda column: map(_alternatives, column),
    "known": lambda column: pick(("false", "true"), column),
    "lemma": lambda column: spelled(_string, column),
    "xpos": lambda column: spelled(_string, column),
    "feats": lambda column: spelled(_features, column),
}
