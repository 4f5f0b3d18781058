"""What a pack's about.yaml says: its language, data and licence, and the recipe for its model."""

from dataclasses import dataclass, field

import yaml

from tagwright.document import COLUMNS
from tagwright.errors import TagwrightError
from tagwright.formats.files import read_text
from tagwright.packs.folder import ABOUT_FILE, Pack


@dataclass(frozen=True)
class Recipe:
    """Paths within a folder of corpora.

    `corpus` is tagged, in its `tag_column`. `raw` is running text with one sentence a line, and `raw_corpus` is tagged
    text whose words alone are used. `labelled_text` is the text that the pack's own stand-off labels refer to.

    `columns` are those after the tag that the pack learns, where the data has them. `morphology` is a corpus for them
    alone. `teacher` names an encoder: a tagger is trained with it and tags `teacher_text`, which the pack then learns.
    Of that text, or else of the corpus, the shares `lower_cased` and `headline_cased` are rewritten so.

    With an `encoder`, the pack is for other languages: it is a head alone, learned from `words_each` of every corpus.
    """

    corpus: list[str] = field(default_factory=list)
    labelled_text: str = ""
    raw: list[str] = field(default_factory=list)
    raw_corpus: list[str] = field(default_factory=list)
    tag_column: str = "upos"
    columns: list[str] = field(default_factory=lambda: list(COLUMNS[1:]))
    morphology: list[str] = field(default_factory=list)
    teacher: str = ""
    teacher_text: list[str] = field(default_factory=list)
    lower_cased: float = 0
    headline_cased: float = 0
    encoder: str = ""
    words_each: int = 5000

    def __post_init__(self) -> None:
        for paths in (self.corpus, [self.labelled_text], self.raw, self.raw_corpus, self.morphology, self.teacher_text):
            if not (isinstance(paths, list) and all(isinstance(path, str) for path in paths)):
                raise TypeError(f"expected paths, not {paths!r:.60}")
        if not (isinstance(self.encoder, str) and type(self.words_each) is int and self.words_each > 0):
            raise TypeError("expected an encoder's name and a number of words")
        if not isinstance(self.teacher, str) or bool(self.teacher) != bool(self.teacher_text):
            raise TypeError("expected an encoder's name as teacher together with teacher_text, or neither")
        if not all(
            type(share) in (int, float) and 0 <= share <= 1 for share in (self.lower_cased, self.headline_cased)
        ):
            raise TypeError("expected shares from 0 to 1 for lower_cased and headline_cased")
        if not (isinstance(self.columns, list) and set(self.columns) <= set(COLUMNS[1:])):
            raise TypeError(f"expected a list of columns from {', '.join(COLUMNS[1:])}, not {self.columns!r:.60}")


@dataclass(frozen=True)
class Dataset:
    """`use` says what the pack takes from it. `source` and `licence_url` are links."""

    name: str
    use: str
    credit: str
    licence: str
    source: str = ""
    licence_url: str = ""


@dataclass(frozen=True)
class About:
    """`licence` is what follows for the model from its data, and `spdx` is that as an SPDX expression."""

    name: str
    language: str
    tagset: str
    data: list[Dataset]
    licence: str
    non_commercial: bool
    notes: str
    sample: str
    recipe: Recipe
    spdx: str = ""


def describe(pack: Pack) -> About:
    path = pack.lexicons / ABOUT_FILE
    if not path.exists():
        raise TagwrightError(f"{pack.name} has no {ABOUT_FILE}, so no recipe. Train it with `tagwright train`.")
    try:
        facts = yaml.safe_load(read_text(path))
        parts = {"data": [Dataset(**each) for each in facts["data"]], "recipe": Recipe(**facts["recipe"])}
        return About(name=pack.name, **facts | parts)
    except (yaml.YAMLError, TypeError, KeyError, RecursionError) as error:
        raise TagwrightError(
            f"{path}: this is not a pack's description ({' '.join(str(error).split())}). Compare it with a bundled one."
        ) from None
