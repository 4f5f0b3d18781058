"""The sentence in hand, and the fields that correct its selected word."""

from collections.abc import Callable
from functools import partial

from nicegui import events, ui

from tagwright.errors import TagwrightError
from tagwright.workbench.bench import Bench
from tagwright.workbench.controls import box, button, tag_label
from tagwright.workbench.correction import Correction, Word
from tagwright.workbench.course import Course
from tagwright.workbench.markup import COLUMN_TITLES, Palette, correction_html
from tagwright.workbench.rules_pane import RulesPane
from tagwright.workbench.word_edits import list_word, start_rule

_MOST_TAG_BUTTONS = 40
_KEYS = "Type a tag's first letters, then Enter for the next doubtful word. ← → move. Ctrl+Enter accepts."
_WORD_CLICKED = """(event) => {
    const word = event.target.closest('.word');
    if (word) emit(+word.dataset.place);
    workbench.focusTag();
}"""


def _tag_meant(typed: str, tags: list[str], likely: list[str], declared: bool) -> str:
    """The tag of this name, or the only one that begins so, or the likeliest of several for this word."""
    starting = [tag for tag in tags if tag.casefold().startswith(typed.casefold())]
    exact = [tag for tag in starting if tag == typed] or [tag for tag in starting if len(tag) == len(typed)]
    if found := exact or (starting if len(starting) == 1 else [tag for tag in likely if tag in starting]):
        return found[0]
    if starting:
        raise TagwrightError(f"{typed} may be {', '.join(starting)}. Type more of it.")
    if declared or typed.split() != [typed] or typed == "_":
        raise TagwrightError(f"No tag begins with {typed}. To add one, list it under tags: in the rules.")
    return typed


class CorrectionView:
    """`on_change` is told when the queue has moved."""

    def __init__(self, bench: Bench, course: Course, rules: RulesPane, on_change: Callable[[], None]) -> None:
        self._bench, self._course, self._rules, self._on_change = bench, course, rules, on_change
        self._fields_for: object = None
        self._tags_for: object = None
        self._typed_words = ""
        with box("correction") as self._frame:
            self._words = ui.html("", sanitize=False).classes("in-hand")
            self._words.on("click", lambda event: self._do(partial(self._select, event.args)), js_handler=_WORD_CLICKED)
            with box("tag-row"):
                self._tag = ui.element("input").classes("tag-input")
                self._tag.props(
                    'aria-label="Tag" placeholder="Tag" autocomplete=off autocapitalize=off spellcheck=false'
                )
                self._likely = ui.label().classes("quiet likely")
            self._fault = ui.label().classes("fault").props("role=alert")
            self._tags = box("tag-buttons")
            self._fields = box("fields")
            with box("toolbar"):
                self._button("Accept", course.accept, main=True)
                self._button("Skip", course.skip)
                self._button("Back", course.go_back)
            with box("toolbar minor"):
                self._button("Join with next token", lambda: self._sentence.join_tokens())
                self._button("End sentence here", course.split_sentence)
                self._button("Add next sentence", course.join_sentences)
                self._button("Add to word list", lambda: list_word(rules, bench.tagger, self._sentence), leaves=True)
                self._button("Start a rule", lambda: start_rule(rules, bench.tagger, self._sentence), leaves=True)
            ui.label(_KEYS).classes("quiet")
        self._frame.on("keydown", self._key, js_handler="(event) => workbench.correctionKey(event, emit)")

    @property
    def _sentence(self) -> Correction:
        return self._course.queue[0]

    def _button(self, text: str, action: Callable[[], None], main: bool = False, leaves: bool = False) -> None:
        """An action that `leaves` takes the keyboard to the rule editor."""
        made = button(text, lambda: self._do(action), main=main)
        if not leaves:
            made.on("click", js_handler="() => workbench.focusTag()")

    def _do(self, action: Callable[[], None]) -> None:
        if self._rules.replaced or not self._course.queue:
            return
        self._fault.text = ""
        try:
            action()
            if self._course.queue:
                self._sentence.guess(self._bench.tagger)
        except TagwrightError as error:
            self._fault.text = self._bench.working.shorten(str(error))
        self._on_change()

    def _select(self, place: int) -> None:
        self._sentence.move(place - self._sentence.at)

    def _key(self, event: events.GenericEventArguments) -> None:
        """The browser sends what the tag field held along with the key, so that fast typing cannot overtake it."""
        command, typed = event.args

        def act() -> None:
            sentence, tagger = self._sentence, self._bench.tagger
            if typed.strip():
                likely = list(sentence.word.doubts or [sentence.word["tag"]])
                tag = _tag_meant(typed.strip(), list(tagger.tags), likely, bool(tagger.ruleset.tags))
                sentence.word.chosen["tag"] = tag
            if command in ("split", "accept") and self._fields_for == self._shown_word():
                sentence.split_token(self._typed_words)
            if command == "accept":
                self._course.accept()
            elif command == "confirm":
                self._confirm(sentence.word["tag"])
            elif command in ("forward", "back"):
                sentence.move(1 if command == "forward" else -1)

        self._do(act)

    def _confirm(self, tag: str) -> None:
        sentence = self._sentence
        if tag:
            sentence.word.chosen["tag"] = tag
        sentence.move(1)
        sentence.to_next_doubt()

    def _shown_word(self) -> tuple[Word, str]:
        return self._sentence.word, self._sentence.word["tag"]

    def show(self) -> None:
        self._frame.visible = bool(self._course.queue)
        if not self._course.queue:
            return
        sentence, tags = self._sentence, self._bench.tagger.tags
        self._words.content = correction_html(sentence, Palette(tags))
        shares = ", ".join(f"{tag} {share:.0%}" for tag, share in (sentence.word.doubts or {}).items())
        self._likely.text = shares or tags.get(sentence.word["tag"], "")
        if self._tags_for != list(tags):
            self._tags_for = list(tags)
            self._show_tags(tags)
        if self._fields_for != self._shown_word():
            self._fields_for = self._shown_word()
            self._show_fields(sentence)
            ui.run_javascript("workbench.revealSelected()")

    def _show_tags(self, tags: dict[str, str]) -> None:
        palette = Palette(tags)
        with self._tags.clear():
            for tag in sorted(list(tags)[:_MOST_TAG_BUTTONS]):
                with ui.element("button").classes("link").props("tabindex=-1") as chip:
                    tag_label(tag, palette)
                chip.props["title"] = tags[tag]
                chip.on("click", partial(self._do, partial(self._confirm, tag)), [])
                chip.on("click", js_handler="() => workbench.focusTag()")

    def _show_fields(self, sentence: Correction) -> None:
        word, self._typed_words = sentence.word, sentence.token_words()

        def set_column(column: str, event: events.ValueChangeEventArguments[str]) -> None:
            word.chosen[column] = event.value or ""
            self._words.content = correction_html(sentence, Palette(self._bench.tagger.tags))

        with self._fields.clear():
            for column, title in COLUMN_TITLES.items():
                if column != "xpos" or column in self._bench.tagger.columns:
                    ui.input(title, value=word[column], on_change=partial(set_column, column)).classes(column)
            split = ui.input("Split with spaces", value=self._typed_words).classes("split")
            split.on_value_change(lambda event: setattr(self, "_typed_words", event.value or ""))
        for field in self._fields:
            field.props("outlined dense stack-label dir=auto spellcheck=false")
