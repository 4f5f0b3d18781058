"""A sentence that is being corrected: its words, and the edits that keep them in step with its text."""

from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np

from tagwright.analysis.selection import likely_tags
from tagwright.document import COLUMNS, Document
from tagwright.errors import TagwrightError
from tagwright.formats.annotations import checked_cell
from tagwright.tagger import Tagger


@dataclass(eq=False)
class Word:
    """`chosen` has the columns that the user set, and `guessed` the tagger's. `doubts` is None if it is sure.

    The last word of a token says what `gap` follows. The first has the `token` as it is written, and the others "".
    """

    form: str
    token: str
    gap: str
    chosen: dict[str, str] = field(default_factory=dict)
    guessed: dict[str, str] = field(default_factory=dict)
    doubts: dict[str, float] | None = None

    def __getitem__(self, column: str) -> str:
        return self.chosen.get(column, self.guessed.get(column, ""))

    @property
    def doubtful(self) -> bool:
        return self.doubts is not None and "tag" not in self.chosen


@dataclass(eq=False)
class Correction:
    """`at` is the place of the selected word. `number` is that of the last sentence of the text that it holds.

    It is `held` once the user has had it in hand. `rest` is what was split off its end.
    """

    words: list[Word]
    number: int | None = None
    at: int = 0
    held: bool = False
    rest: "Correction | None" = None

    @classmethod
    def of(cls, sentence: Document, number: int | None = None) -> "Correction":
        """What the sentence has in its columns counts as chosen."""
        sentence = replace(sentence, text=sentence.running_text or " ".join(sentence.tokens()[0]), source=None)
        (starts, ends), words = sentence.spans(), []
        for at, form in enumerate(sentence.words[0]):
            token = sentence.text[starts[at] : ends[at]] * bool(not at or starts[at] != starts[at - 1])
            gap = " " * bool(at + 1 == len(starts) or starts[at + 1] > ends[at])
            chosen = {column: value for column in COLUMNS if (value := sentence.column(column)[at])}
            words.append(Word(form, token, gap, chosen))
        return cls(words, number)

    @property
    def word(self) -> Word:
        return self.words[self.at]

    def document(self) -> Document:
        forms, firsts = [[word.form for word in self.words]], [at for at, word in enumerate(self.words) if word.token]
        tokens = {at: (len(self._token(at)), self.words[at].token) for at in firsts}
        multiwords = {at: token for at, token in tokens.items() if token != (1, self.words[at].form)}
        columns = {name: np.array([word[name] for word in self.words], object) for name in COLUMNS}
        text = "".join(word.token + word.gap for word in self.words).rstrip()
        return Document(forms, forms, columns, text, multiwords=multiwords)

    def checked(self) -> Document:
        """The document, if each typed value has its proper form. Otherwise the faulty word is selected."""
        for at, word in enumerate(self.words):
            try:
                word.chosen |= {name: checked_cell(name, word[name].strip()) for name in word.chosen.keys() - {"tag"}}
            except TagwrightError:
                self.at = at
                raise
        if not (document := self.document()).tags.any():
            raise TagwrightError("No word has a tag yet. Give some, or skip this sentence.")
        return document

    def guess(self, tagger: Tagger) -> None:
        """Work out again all that the user has not set."""
        tags, doubts = likely_tags(tagger, [[word.form for word in self.words]])
        for word, tag, shares in zip(self.words, tags, doubts, strict=True):
            word.guessed, word.doubts = {"tag": tag}, shares
        filled = tagger.fill(self.document())
        for at, word in enumerate(self.words):
            word.guessed |= {column: filled.columns[column][at] for column in tagger.columns[1:]}

    def move(self, step: int) -> None:
        self.at = min(max(self.at + step, 0), len(self.words) - 1)

    def to_next_doubt(self) -> None:
        """Round to the start, if there is none further on."""
        places = [*range(self.at, len(self.words)), *range(self.at)]
        self.at = next(compress(places, (self.words[at].doubtful for at in places)), self.at)

    def _token(self, at: int) -> range:
        """The words of the token that this one is in."""
        start = max(place for place in range(at + 1) if self.words[place].token)
        stop = next((place for place in range(at + 1, len(self.words)) if self.words[place].token), len(self.words))
        return range(start, stop)

    def token_words(self) -> str:
        return " ".join(self.words[at].form for at in self._token(self.at))

    def split_token(self, typed: str) -> None:
        """Parts that spell the token become tokens. Others become the words of a multiword token."""
        span, parts = self._token(self.at), typed.split()
        token, gap = self.words[span.start].token, self.words[span[-1]].gap
        if parts == self.token_words().split():
            return
        if parts == token.split() or "".join(parts) == token:
            words = [Word(part, part, " " * (" " in token)) for part in parts]
        elif len(parts) > 1:
            words = [Word(part, "" if at else token, "") for at, part in enumerate(parts)]
        else:
            raise TagwrightError("The text's spelling stays as it is. Put in spaces to split this token.")
        words[-1].gap = gap
        self.words[span.start : span.stop], self.at = words, span.start

    def join_tokens(self) -> None:
        """The selected token and the next become one word."""
        span = self._token(self.at)
        if span.stop == len(self.words):
            raise TagwrightError("This is the sentence's last token.")
        words = self.words[span.start : self._token(span.stop).stop]
        text = "".join(word.token + word.gap for word in words).rstrip()
        self.words[span.start : span.start + len(words)], self.at = [Word(text, text, words[-1].gap)], span.start

    def split_sentence(self) -> "Correction":
        """End it after the selected token, and return the rest."""
        if (stop := self._token(self.at).stop) == len(self.words):
            raise TagwrightError("The sentence ends here already.")
        rest = Correction(self.words[stop:], self.number, held=True, rest=self.rest)
        self.words, self.number, self.rest = self.words[:stop], None, rest
        return rest
