from itertools import repeat

import pytest

from tagwright.errors import TagwrightError
from tagwright.text.script import check_script, checked_chunks

HINDI = "हम कल घर जाएँगे। "
ENGLISH = "We shall go home tomorrow. "


@pytest.mark.parametrize(
    "text",
    [
        "",
        "iPhone",
        "मैंने नया iPhone लिया।",
        "12, 13.5; 2nd 3rd 4th (!) ...",
        ENGLISH * 3 + HINDI * 5,
        HINDI * 2500 + ENGLISH * 20_000,
        "देखें https://example.org/a/b/c/d a.b@mail.example.org #one #two @three @four",
    ],
    ids=range(7),
)
def test_passes(text):
    check_script(text, "Devanagari")


@pytest.mark.parametrize(
    ("text", "script", "found"),
    [
        (ENGLISH, "Devanagari", "Latin"),
        (HINDI + "१२ । " * 500 + ENGLISH * 50, "Devanagari", "Latin"),
        (HINDI * 3, "Latin", "Devanagari"),
        ("ሰላም ለሁሉም ሰው", "Latin", "Ethiopic"),
    ],
    ids=range(4),
)
def test_refusal_names_both_scripts_and_the_way_out(text, script, found):
    with pytest.raises(TagwrightError, match=f"in {found} script.*expects {script}.*--no-script-check.*check_script=F"):
        check_script(text, script)
    check_script(text, None)


def test_a_stream_is_judged_before_any_of_it_is_passed_on():
    text = ENGLISH + HINDI * 20_000
    assert "".join(checked_chunks(iter(text), "Devanagari")) == text
    with pytest.raises(TagwrightError, match="Latin"):
        next(checked_chunks(repeat(ENGLISH), "Devanagari"))
