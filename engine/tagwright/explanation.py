"""Why each word of a sentence got its tag, read from the lattice that decided it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from tagwright.arrays import Array
from tagwright.backends.options import BACKENDS
from tagwright.document import feature_values
from tagwright.lattice.lattice import NONE
from tagwright.lattice.readings import Reading
from tagwright.overruling import Matching, remover, why_barred, why_outvoted
from tagwright.rules.matching.tables import RuleTables, weight_of
from tagwright.rules.records import RuleRecord, weakening
from tagwright.rules.ruleset import Listing, Rule
from tagwright.trace import Trace
from tagwright.vocabulary import Arrays

if TYPE_CHECKING:
    from tagwright.morphology.stages import Finding


@dataclass(frozen=True)
class Candidate:
    """`score` includes the weights of rules. A tag that was ruled out has the word's own score and probability 0."""

    tag: str
    score: float
    probability: float


@dataclass(frozen=True)
class FiredRule:
    """A rule or a line of a word list. A probable rule's `weight_source` is "learned", "set" or "default".

    `weakened` says why, if training left its weight low. `overruled` says what kept it from giving the word its tag.
    """

    id: str
    says: str
    file: str
    line: int
    firm: bool
    weight: float | None = None
    weight_source: str = ""
    weakened: str = ""
    overruled: str = ""

    def __str__(self) -> str:
        force = "firm" if self.firm else f"weight {self.weight:.2f}, {self.weight_source}"
        notes = [f"Overruled: {self.overruled}."] * bool(self.overruled) + [self.weakened] * bool(self.weakened)
        return "\n        ".join(
            [f"{self.id}: {self.says} ({force})" + f" at {self.file}:{self.line}" * bool(self.line), *notes]
        )


@dataclass(frozen=True)
class Reason:
    """`decided_by` is "word list", "firm rule", "probable rule", a backend's name, or "nothing" for an untagged word.

    `rule` is the one that decided, if any. `split` is the beginning, known stem and ending of an unknown word.
    `why` has a reason for each of "lemma", "xpos" and "feats" that the pack can fill. `rules` fired on the word;
    those that are `barred` match it, were not let fire, and would have spoken against its tag.
    In a pack with an encoder, `encoder` is its own probability of each likely tag, and may have decided.
    """

    word: str
    tag: str
    known: bool
    probability: float
    candidates: list[Candidate]
    rules: list[FiredRule]
    decided_by: str
    rule: FiredRule | None
    split: tuple[str, str, str] | None
    lemma: str | None = None
    xpos: str | None = None
    feats: dict[str, str] = field(default_factory=dict)
    why: dict[str, str] = field(default_factory=dict)
    barred: list[FiredRule] = field(default_factory=list)
    encoder: dict[str, float] = field(default_factory=dict)

    def with_encoder(self, opinion: dict[str, float], tag_without: str) -> "Reason":
        """The encoder decided if no rule did, and the word gets another tag without it."""
        decided = self.decided_by in BACKENDS and self.tag != tag_without
        return replace(self, encoder=opinion, decided_by="encoder" if decided else self.decided_by)

    def with_finding(self, column: str, finding: "Finding") -> "Reason":
        value: Any = feature_values(finding.value) if column == "feats" else finding.value or None
        return replace(self, why=self.why | {column: finding.reason}, **{column: value})

    def __str__(self) -> str:
        decider = f"{self.decided_by} {self.rule.id}" if self.rule else self.decided_by
        lines = [f"{self.word}/{self.tag or '_'}  {'known' if self.known else 'unknown'}, decided by {decider}"]
        if self.split:
            lines.append(f"split: {' + '.join(filter(None, self.split))} (known stem {self.split[1]})")
        if self.tag:
            options = (
                f"{option.tag} {option.probability:.1%} (score {option.score:.2f})" for option in self.candidates
            )
            lines.append(f"candidates: {', '.join(options)}")
        if self.encoder:
            lines.append("encoder: " + ", ".join(f"{tag} {share:.0%}" for tag, share in self.encoder.items()))
        lines += [f"rule {rule}" for rule in (*self.rules, *self.barred)]
        values = {"lemma": self.lemma, "xpos": self.xpos, "feats": "|".join(map("=".join, self.feats.items()))}
        return "\n    ".join(lines + [f"{column} {values[column] or '_'}: {why}" for column, why in self.why.items()])


class Explanation(list[Reason]):
    """A reason for each word, and the sentence's best `readings`."""

    readings: Sequence[Reading] = ()

    def __str__(self) -> str:
        readings = [
            f"reading {reading.probability:.1%}: {' '.join(tag or '_' for tag in reading.tags)}"
            for reading in self.readings
        ]
        return "\n".join([*map(str, self), *readings])


def describe(entry: Rule | Listing, learned: Mapping[str, float], records: Mapping[str, RuleRecord]) -> FiredRule:
    file, line = entry.place.file, entry.place.line
    if isinstance(entry, Listing):
        return FiredRule(f"word:{entry.word}", f"word {entry.word} -> {'|'.join(entry.tags)}", file, line, True)
    if entry.firm:
        return FiredRule(entry.id, entry.says, file, line, True)
    weight, source = weight_of(entry, learned)
    weakened = weakening(weight, records.get(entry.weight_key)) if source == "learned" else ""
    return FiredRule(entry.id, entry.says, file, line, False, weight, source, weakened)


def _decision(
    found: Trace, word: int, unaided: str, fired: dict[int, FiredRule], backend: str
) -> tuple[str, FiredRule | None]:
    tag, fixed_by, listing = found.tags[word], found.fixed_by[word], found.listing[word]
    if not tag:
        return "nothing", None
    if fixed_by != NONE:
        return "firm rule" if fired[fixed_by].firm else "probable rule", fired[fixed_by]
    if listing != NONE and found.rules[listing].tags == (tag,) and (found.node_words == word).sum() == 1:
        return "word list", fired[listing]

    # Probable rules decided if the word gets another tag when they all weigh nothing. The heaviest is named.
    pushes = {
        rule: (rule.weight or 0) * (found.rules[number].speaks_for(tag) - found.rules[number].speaks_for(unaided))
        for number, rule in fired.items()
    }
    if max(pushes.values(), default=0) > 0:
        return "probable rule", max(pushes, key=pushes.__getitem__)
    return backend, None


def explain(
    words: Sequence[str],
    found: Trace,
    unaided: Array,
    arrays: Arrays,
    rules: RuleTables,
    backend: str,
    describe: Callable[[Rule | Listing], FiredRule],
    matching: Matching,
) -> Explanation:
    """`arrays` still hold the sentence that `found` traces. `unaided` are its tags if probable rules weigh nothing."""
    rows = arrays.words.table[arrays.lattice.tokens["word"][1 : len(words) + 1]]
    proposed = [arrays.words.candidates[row["first"] : row["first"] + row["count"]].tolist() for row in rows]
    nodes, numbers = defaultdict(list), defaultdict(list)
    for word, *node in zip(
        found.node_words.tolist(),
        found.node_tags,
        found.node_scores.tolist(),
        found.node_probabilities.tolist(),
        strict=True,
    ):
        nodes[word].append(Candidate(*node))
    for word, number in zip(found.fired_words.tolist(), found.fired_rules.tolist(), strict=True):
        numbers[word].append(number)

    explanation = Explanation()
    for i, word in enumerate(words):
        tag, known = found.tags[i], bool(found.known[i])
        acting = {n: found.rules[n] for n in sorted({*numbers[i], int(found.listing[i])} - {NONE})}
        entries = list(acting.values())
        fired = {
            n: replace(describe(each), overruled=why_outvoted(each, entries, found, i)) for n, each in acting.items()
        }
        barred = [
            replace(describe(each), overruled=cause, weakened="")
            for each in matching.rules[i]
            if (cause := why_barred(each, entries, found, i))
        ]
        candidates = sorted(nodes[i], key=lambda candidate: -candidate.probability)
        decided_by, rule = _decision(found, i, unaided[i], fired, backend)
        if decided_by == backend and tag != matching.before[i] and (firm := remover(entries, [matching.before[i]])):
            decided_by, rule = "firm rule", describe(firm)
        shares = {candidate.tag: candidate.probability for candidate in candidates}
        if tag and backend:
            names = ((rules.names[number], score) for number, _, score in proposed[i])
            candidates += [Candidate(name, score, 0.0) for name, score in names if name not in shares]
        key, start, stop = rules.key_of(word).lower(), rows["stem"][i], rows["stem_end"][i]
        split = (key[:start], key[start:stop], key[stop:]) if not known and 0 < stop - start < len(key) else None
        reason = Reason(
            word, tag, known, shares[tag], candidates, list(fired.values()), decided_by or "word list", rule, split
        )
        explanation.append(replace(reason, barred=barred))
    return explanation
