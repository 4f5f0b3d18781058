"""Makes a pack with any number of rules that do fire: the commonest clues to the tags of EWT's rare words."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml
from corpora import read

from tagwright.packs.folder import MODEL_FILE, find_pack

# Of every ten rules.
MIX = {"suffixes": 3, "prefixes": 1, "words": 2, "patterns": 1, "context": 3}
NO_PATTERNS = MIX | {"suffixes": 4, "patterns": 0}
RARE = 2


def clues(sentence: list[tuple[str, str]], at: int, rare: bool) -> Iterator[tuple[str, str]]:
    """A section and a key for each rule that could tag this word. A context rule has {} in place of its result."""
    word = sentence[at][0]
    if not (word.isalpha() and word.islower()):
        return
    yield "words", word
    if rare:
        yield from (("suffixes", word[-length:]) for length in (2, 3, 4) if length < len(word))
        yield from (("prefixes", word[:length]) for length in (2, 3) if length < len(word))
        if len(word) > 5:
            yield "patterns", f".+{word[-4:-2]}[a-z]{{1,2}}"
    if 0 < at < len(sentence) - 1:
        (left, left_tag), (right, right_tag) = sentence[at - 1], sentence[at + 1]
        if rare:
            yield "context", f"unknown -> probably {{}} / {left_tag} _ {right_tag}"
        if rare and left.isalpha():
            yield "context", f'unknown -> probably {{}} / "{left.lower()}" _'
        if rare and right.isalpha():
            yield "context", f'any NOUN|VERB|ADJ -> probably {{}} / _ "{right.lower()}"'


@cache
def ranked_clues() -> dict[str, list[tuple[str, str]]]:
    """For each section, its keys with their commonest tags, the best attested first."""
    corpus, tags = read("EWT", "train"), defaultdict(Counter)
    counts = Counter(word for sentence in corpus for word, _ in sentence)
    for sentence in corpus:
        for at, (word, tag) in enumerate(sentence):
            for clue in clues(sentence, at, counts[word] <= RARE):
                tags[clue][tag] += 1
    ranked = defaultdict(list)
    for section, key in sorted(tags, key=lambda clue: -tags[clue].total()):
        ranked[section].append((key, tags[section, key].most_common(1)[0][0]))
    return ranked


def write_pack(folder: Path, count: int, mix: dict[str, int] = MIX) -> Path:
    """The model and text settings of `en`, with that many mined rules and no others."""
    chosen = {section: ranked_clues()[section][: count * share // 10] for section, share in mix.items()}
    if sum(map(len, chosen.values())) != count:
        raise ValueError(f"the corpus does not yield {count} rules")
    sections = {
        "include": ["en/text.yaml"],
        "words": dict(chosen["words"]),
        **{name: {affix: f"probably {tag}" for affix, tag in chosen[name]} for name in ("suffixes", "prefixes")},
        "patterns": [{"match": pattern, "tag": f"probably {tag}"} for pattern, tag in chosen["patterns"]],
        "context": [{"rule": rule.format(tag)} for rule, tag in chosen["context"]],
    }
    for name in ("rules", "lexicons"):
        (folder / name).mkdir(parents=True)
    text = yaml.safe_dump({name: entries for name, entries in sections.items() if entries})
    (folder / "rules" / "mined.yaml").write_text(text, "utf-8")
    shutil.copy(find_pack("en").lexicons / MODEL_FILE, folder / "lexicons")
    return folder
