"""A tagger's output on a corpus, with the rules that fired, and the text file that keeps it once it is accepted.

The file has a header, then a word a line with a blank line before each sentence. Tabs separate the fields:

    # tagwright snapshot 1
    model   hmm 5c1f09e2
    rule    suffix:ly   suffix ly -> probably ADV

    briskly ADV suffix:ly

Format 2 adds a header line `columns`, which names the fields between each word's tag and its rules. A rule
that speaks of features or lemmas has a further field, with what it says of tags alone.
"""

import re
import zlib
from dataclasses import astuple, dataclass, field, replace
from itertools import repeat
from typing import NamedTuple

from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.formats.files import FilePath, atomic_writer, read_text
from tagwright.lattice.lattice import NONE
from tagwright.packs.folder import WORD_LIST
from tagwright.rules.ruleset import Listing, Rule
from tagwright.tagger import Tagger

NOTHING = "-"
_FORMATS = ("1", "2")
_FIRST_LINE = "# tagwright snapshot "
# A space at the end of a line is escaped too, since editors remove it, and so is what looks like a merge conflict.
_UNSAFE = re.compile(r"[\\\x00-\x1f\ud800-\udfff]| $|^[<>](?=[<>]{6} )")
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")
_CONFLICT = re.compile(r"(?:<{7}|>{7}) [^\t]*")


class Tagged(NamedTuple):
    """`rules` are the ids of the word's listing and of the rules that fired on it, in order of precedence.

    `further` has a value for each of the snapshot's `columns`.
    """

    word: str
    tag: str
    rules: tuple[str, ...]
    further: tuple[str, ...] = ()


@dataclass(frozen=True)
class Snapshot:
    """`model` changes with the model and its settings. `rules` has what each rule says, by its id.

    For those that speak of features or lemmas, `of_tags` has what they say of tags, which may be `NOTHING`.
    """

    model: str
    rules: dict[str, str]
    sentences: list[list[Tagged]]
    columns: tuple[str, ...] = ()
    of_tags: dict[str, str] = field(default_factory=dict)


def take_snapshot(tagger: Tagger, document: Document) -> Snapshot:
    found = tagger.trace(document.forms, feats=True)
    fired: list[tuple[int, ...]] = [() if listing == NONE else (listing,) for listing in found.listing.tolist()]
    for number, word in sorted(zip(found.fired_rules.tolist(), found.fired_words.tolist(), strict=True)):
        fired[word] += (number,)
    named = {number: _name(found.rules[number]) for same in set(fired) for number in same}
    ids = {same: tuple(named[number][0] for number in same) for same in set(fired)}
    columns = tuple(name for name in tagger.columns if name != "tag")
    filled = tagger.fill(Document(document.words, document.forms, {"tag": found.tags}))
    further = zip(*map(filled.column, columns), strict=True) if columns else repeat(())
    tagged = list(map(Tagged, document.all_words, found.tags.tolist(), map(ids.__getitem__, fired), further))
    rules = dict(sorted({*named.values(), *map(_name, tagger.ruleset.rules)}))
    of_tags = {
        rule.id: NOTHING if rule.column == "feats" else _weighed(rule, _without_columns(rule).says)
        for rule in tagger.ruleset.rules
        if rule.has_feats or rule.has_lemma
    }
    return Snapshot(_fingerprint(tagger), rules, document.by_sentence(tagged), columns, of_tags)


def _name(entry: Rule | Listing) -> tuple[str, str]:
    if isinstance(entry, Listing):
        tags = "|".join(entry.tags)
        return f"{WORD_LIST}:{tags}", f"word list -> {tags}"
    return entry.id, _weighed(entry, entry.says)


def _weighed(rule: Rule, says: str) -> str:
    return says if rule.weight is None else f"{says} (weight {rule.weight:g})"


def _without_columns(rule: Rule) -> Rule:
    return replace(rule, feats=(), lemma="", replacement=None)


def _fingerprint(tagger: Tagger) -> str:
    model = tagger.model
    sizes = len(model.counts.vectors.words), len(model.counts.listed.words)
    parts = (astuple(tagger.options), model.tags, model.rule_weights, *sizes)
    weights = model.crf.transitions.tobytes() if model.crf else b""
    checksum = zlib.crc32(ascii(parts).encode() + model.counts.seen.rows.tobytes() + weights)
    return f"{tagger.options.backend} {checksum:08x}" if model.tags else "none"


def write_snapshot(snapshot: Snapshot, path: FilePath) -> None:
    rows: list[tuple[str, ...]] = [(f"{_FIRST_LINE}{_FORMATS[bool(snapshot.columns)]}",), ("model", snapshot.model)]
    rows += [("columns", *snapshot.columns)] * bool(snapshot.columns)
    rows += [("rule", name, says, snapshot.of_tags.get(name, "")) for name, says in snapshot.rules.items()]
    for sentence in snapshot.sentences:
        rows += [(), *((word, tag, *further, *rules) for word, tag, rules, further in sentence)]
    lines = ("\t".join(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", cell) for cell in row) for row in rows)
    with atomic_writer(path) as file:
        file.write("".join(line.rstrip("\t") + "\n" for line in lines).encode())


def is_snapshot(path: FilePath) -> bool:
    return read_text(path).startswith(_FIRST_LINE)


def read_snapshot(path: FilePath) -> Snapshot:
    first, *lines = read_text(path).split("\n")
    if not first.startswith(_FIRST_LINE):
        raise TagwrightError(
            f"this is not a snapshot, which starts with `{_FIRST_LINE}`", "Check the path.", Place(str(path), 1)
        )
    if (version := first.removeprefix(_FIRST_LINE).strip()) not in _FORMATS:
        raise TagwrightError(
            f"this snapshot has format {version[:20]}, and this Tagwright reads 1 and 2",
            "Upgrade Tagwright.",
            Place(str(path), 1),
        )
    model, rules, of_tags = "", {}, dict[str, str]()
    columns: tuple[str, ...] = ()
    sentences: list[list[Tagged]] = []
    for number, line in enumerate(lines, 2):
        cells = line.split("\t")
        if "\\" in line:
            cells = [_ESCAPE.sub(lambda found: chr(int(found[1], 16)), cell) for cell in cells]
        if not line:
            sentences.append([])
        elif sentences and cells[0] and not _CONFLICT.fullmatch(line):
            width = 2 + len(columns)
            word, tag, *further = (cells + [""] * width)[:width]
            sentences[-1].append(Tagged(word, tag, tuple(cells[width:]), tuple(further)))
        elif cells[0] == "columns":
            columns = tuple(cells[1:])
        elif cells[0] == "model" and len(cells) == 2:
            model = cells[1]
        elif cells[0] == "rule" and len(cells) in (3, 4):
            rules[cells[1]] = cells[2]
            if cells[3:]:
                of_tags[cells[1]] = cells[3]
        else:
            raise TagwrightError(
                f"{line[:40]!r} does not belong in a snapshot",
                "Restore the file, or write it afresh with `tagwright rules diff --accept`.",
                Place(str(path), number),
            )
    return Snapshot(model, rules, list(filter(None, sentences)), columns, of_tags)
