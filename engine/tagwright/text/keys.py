"""Lookup keys: the one spelling under which a word is counted, listed and matched."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import partial

# Format controls change how a word looks, not which word it is. These are Word_Break=Format, the joiners and the
# zero-width space, as the inside of a class. A stored model's keys must not vary with the version of Unicode.
INVISIBLE = (
    "\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufeff\ufff9-\ufffb"
    "\U00013430-\U0001343f\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0001"
)
_INVISIBLES = [chr(c) for span in re.findall(".-.|.", INVISIBLE) for c in range(ord(span[0]), ord(span[-1]) + 1)]
_SHORT = 40
nfc = partial(unicodedata.normalize, "NFC")


class KeyMaker:
    """Turns text into its lookup key. Works on one word, or on many joined by control characters."""

    def __init__(self, respellings: Mapping[str, str]) -> None:
        composed = {nfc(old): nfc(new) for old, new in respellings.items()}
        self._respellings = sorted(composed.items(), key=lambda pair: -len(pair[0]))
        # Most words hold nothing to respell, and one search tells so. On long text, replacing is the quicker test.
        self._changeable = re.compile("|".join([*map(re.escape, composed), f"[{INVISIBLE}]"]))

    def __call__(self, text: str) -> str:
        if len(text) < _SHORT and not self._changeable.search(text) and unicodedata.is_normalized("NFC", text):
            return text
        if not text.isascii():
            for mark in filter(text.__contains__, _INVISIBLES):
                text = text.replace(mark, "")
            # One mark that might compose, such as a nukta, puts a whole string on the slow path. Text that starts in
            # ASCII seldom has one; other text goes word by word.
            text = nfc(text) if text[:_SHORT].isascii() else "\0".join(map(nfc, text.split("\0")))
        for old, new in self._respellings:
            if old in text:
                text = text.replace(old, new)
        return text


def has_dotless_i(words: Sequence[str]) -> bool:
    """Whether `ı` is a letter of the words' own alphabet, and not only of a few borrowed names."""
    return 100 * sum("ı" in word for word in words) > len(words)


def lower_case(text: str, dotless: bool) -> str:
    """With `dotless`, by Unicode's special casing for alphabets that have two letters i."""
    return (text.replace("İ", "i").replace("I", "ı") if dotless else text).lower()
