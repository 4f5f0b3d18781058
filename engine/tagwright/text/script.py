"""The script check: refusing running text that is plainly not in the pack's writing system."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

import regex

from tagwright.errors import TagwrightError

_WORDS_READ = 10_000
_CHARACTERS_READ = 200_000
_LEAST_SHARE = 0.2
# So few foreign words may be a name or a brand; they show nothing about the language.
_STRAY_WORDS = 2

# Links and addresses are in Latin letters in every language. They match with an empty group, and are not counted.
_WORD = regex.compile(r"(?:https?://|www\.|[@#]|\w[\w.+-]{0,63}+@)\S*+|\d\w*+|(\p{L})[\w'’]*+")
# Only for naming the script that was found: a pack may expect any script that Unicode has.
_COMMON_SCRIPTS = (
    "Latin Devanagari Arabic Cyrillic Han Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala "
    "Ethiopic Greek Hebrew Thai Lao Khmer Myanmar Tibetan Hangul Hiragana Katakana Armenian Georgian Thaana"
)


def check_script(text: str, script: str | None) -> None:
    """Refuse a text if under a fifth of its first words are in `script`. Without a script there is no check."""
    if not script:
        return
    is_native = _letter_of(script).match
    native, foreign = 0, []
    for initial in islice(filter(None, (match[1] for match in _WORD.finditer(text, 0, _CHARACTERS_READ))), _WORDS_READ):
        if not is_native(initial):
            foreign.append(initial)
        elif (native := native + 1) >= _LEAST_SHARE * min(_WORDS_READ, len(text) / 2 + 1):
            return  # the words still to come cannot outnumber these by enough
    words = native + len(foreign)
    if words <= _STRAY_WORDS or native >= _LEAST_SHARE * words:
        return
    names = _COMMON_SCRIPTS.split()
    found = Counter(next((name for name in names if _letter_of(name).match(letter)), "another") for letter in foreign)
    raise TagwrightError(
        f"This text is in {found.most_common(1)[0][0]} script, but the pack expects {script}: only {native:,} of its "
        f"first {words:,} words are {script}",
        option="Choose another pack, or turn the check off with --no-script-check (in Python, check_script=False).",
    )


def checked_chunks(chunks: Iterable[str], script: str | None) -> Iterator[str]:
    """The same text, with its start held back until it has passed the script check."""
    rest = iter(chunks)
    start, size = [], 0
    for chunk in rest:
        start.append(chunk)
        size += len(chunk)
        if size >= _CHARACTERS_READ:
            break
    check_script("".join(start), script)
    yield from start
    yield from rest


@cache
def _letter_of(script: str) -> regex.Pattern[str]:
    try:
        return regex.compile(rf"\p{{scx={script}}}")
    except regex.error:
        raise TagwrightError(f"Unicode has no script {script!r}", "Write a name such as Latin or Devanagari.") from None
