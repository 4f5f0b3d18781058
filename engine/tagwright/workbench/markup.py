"""The views that are too large for one component a cell. All text is escaped here, and only here is HTML made."""

from collections import Counter
from collections.abc import Iterable, Mapping
from html import escape
from itertools import count
from unicodedata import bidirectional

from tagwright.document import feature_values
from tagwright.tokens import Token
from tagwright.workbench.correction import Correction, Word
from tagwright.workbench.tagged_text import TaggedText

UNTAGGED = "–"
COLUMN_TITLES = {"lemma": "Lemma", "xpos": "XPOS", "feats": "Features"}
# Six hues can be told apart at a glance. Further tags take them stronger, then in outline, and then a little turned.
_HUES = (250, 70, 310, 145, 20, 195)
_SHADES = ("--light:92%", "--light:80%;--chroma:0.11", "--light:99%;--chroma:0.01;--edge:1px")


class Palette:
    """A colour for each tag, by its place in the tagset, where a model's commonest tags come first."""

    def __init__(self, tags: Iterable[str]) -> None:
        self._styles = {}
        for number, tag in enumerate(tags):
            lap, hue = divmod(number, len(_HUES))
            self._styles[tag] = f"--hue:{_HUES[hue] + 25 * lap};{_SHADES[lap % len(_SHADES)]}"

    def style(self, tag: str) -> str:
        return self._styles.get(tag, "--chroma:0")


def direction(words: Iterable[str]) -> str:
    """That of most letters. A browser would go by the first, which may be a foreign name's."""
    kinds = Counter(map(bidirectional, "".join(words)))
    return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else "ltr"


def _columns_html(lemma: str | None, xpos: str | None, feats: Mapping[str, str]) -> str:
    shown = {"lemma": lemma, "xpos": xpos, "feats": "\n".join(map("=".join, feats.items()))}
    return "".join(f'<span class="{name}">{escape(value)}</span>' for name, value in shown.items() if value)


def _words_html(forms: list[str], words: Iterable[str]) -> str:
    return f'<div class="words" dir="{direction(forms)}">{"".join(words)}</div>'


def sentences_html(tagged: TaggedText, numbers: Iterable[int], palette: Palette) -> list[str]:
    """Each word over its tag and further columns. A word's `data-word` is its number in the text."""

    def word(token: Token, number: int) -> str:
        marks = [mark for mark, test in tagged.tests.items() if test(token)]
        old = (tagged.before or {}).get((token.start, token.end, token.text)) if "changed" in marks else None
        was = "" if old is None else f"<del>{escape(old or UNTAGGED)}</del>"
        return (
            f'<button class="{" ".join(["word", *marks])}" data-word="{number}" tabindex="-1">'
            f'<span class="form">{escape(token.text)}</span>'
            f'<span class="tag" style="{palette.style(token.tag)}">{escape(token.tag or UNTAGGED)}</span>{was}'
            f"{_columns_html(token.lemma, token.xpos, token.feats)}</button>"
        )

    def words(number: int) -> str:
        tokens = tagged.sentences[number]
        return _words_html([token.text for token in tokens], map(word, tokens, count(tagged.bounds[number])))

    rows = [f'<span class="number">{number + 1}</span>{words(number)}' for number in numbers]
    # Tab stops at each sentence's first word; the arrow keys go on from there.
    return [row.replace('tabindex="-1"', 'tabindex="0"', 1) for row in rows]


def correction_html(sentence: Correction, palette: Palette) -> str:
    """The sentence in hand. A word's `data-place` is its place in it."""

    def word(place: int, word: Word) -> str:
        marks = {"doubtful": word.doubtful, "chosen": "tag" in word.chosen, "selected": place == sentence.at}
        return (
            f'<button class="{" ".join(["word", *filter(marks.get, marks)])}" data-place="{place}" tabindex="-1">'
            f'<span class="form">{escape(word.form)}</span>'
            f'<span class="tag" style="{palette.style(word["tag"])}">{escape(word["tag"] or UNTAGGED)}</span>'
            f"{_columns_html(word['lemma'], word['xpos'], feature_values(word['feats']))}</button>"
        )

    return _words_html([word.form for word in sentence.words], map(word, count(), sentence.words))


def curve_html(points: Mapping[int, float]) -> str:
    """Accuracy against the number of taught tokens."""
    low, high = min(points.values()), max(points.values())
    places = [
        (30 + 340 * tokens / max(*points, 1), 95 - 70 * (accuracy - low) / (high - low or 1))
        for tokens, accuracy in points.items()
    ]
    marks = "".join(
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="3"/><text x="{x:.0f}" y="{y - 9:.0f}">{accuracy:.1%}</text>'
        f'<text x="{x:.0f}" y="118">{tokens:,}</text>'
        for (x, y), (tokens, accuracy) in zip(places, points.items(), strict=True)
    )
    line = " ".join(f"{x:.0f},{y:.0f}" for x, y in places)
    return (
        f'<svg class="curve" viewBox="0 0 400 138"><path d="M10 105H390"/><polyline points="{line}"/>{marks}'
        '<text x="200" y="134">tokens taught</text></svg>'
    )


def heat_map_html(confusion: Mapping[tuple[str, str], int], tags: list[str]) -> str:
    """A row for each of the corpus's tags and a column for each given. Errors are the darker the commoner."""
    worst = max((count for (gold, given), count in confusion.items() if gold != given), default=1)

    def cell(gold: str, given: str) -> str:
        if not (count := confusion.get((gold, given))):
            return "<td></td>"
        title = escape(f"{count:,} × {gold} tagged {given or UNTAGGED}")
        shown = f'<button data-gold="{escape(gold)}" data-given="{escape(given)}">{count}</button>'
        if gold == given:
            return f'<td class="right" title="{title}">{shown}</td>'
        heat = (count / worst) ** 0.5
        return f'<td class="wrong{" hot" * (heat > 0.7)}" style="--heat:{heat:.2f}" title="{title}">{shown}</td>'

    head = "".join(f'<th scope="col"><span>{escape(tag or UNTAGGED)}</span></th>' for tag in tags)
    rows = "".join(
        f'<tr><th scope="row">{escape(gold)}</th>{"".join(cell(gold, given) for given in tags)}</tr>'
        for gold in tags
        if gold
    )
    return f'<table class="heat-map"><tr><td></td>{head}</tr>{rows}</table>'
