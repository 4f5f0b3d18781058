import random

import pytest

import tagwright

CASES = {"Nom": "", "Acc": "im", "Dat": "ok"}
NUMBERS = {"Sing": "", "Plur": "ar"}


def stems(chance, count):
    return ["".join(chance.choice("bdfglnpstv") + chance.choice("aeu") for _ in range(2)) + "t" for _ in range(count)]


def sentence(chance, nouns, verbs):
    """A made-up language: a verb agrees with its subject without showing it, and marks the past at both ends."""
    rows, numbers = [], chance.choices(list(NUMBERS), k=2)
    for case, number in zip(("Nom", chance.choice(["Acc", "Dat"])), numbers, strict=True):
        noun = chance.choice(nouns)
        rows.append((noun + NUMBERS[number] + CASES[case], noun, "NOUN", f"N{case[0]}", f"Case={case}|Number={number}"))
    verb, tense = chance.choice(verbs), chance.choice(["Past", "Pres"])
    form = f"ge{verb}en" if tense == "Past" else f"{verb}is"
    rows.insert(1, (form, f"{verb}o", "VERB", "V", f"Number={numbers[0]}|Tense={tense}"))
    rows[0] = (rows[0][0].capitalize(), *rows[0][1:])
    return [*rows, (".", ".", "PUNCT", ".", "_")]


@pytest.fixture(scope="session")
def sentences():
    """Makes sentences of (form, lemma, tag, XPOS, features). Another seed gives other stems."""

    def sentences(count, seed=0):
        chance = random.Random(seed)
        nouns, verbs = stems(chance, 120), stems(chance, 80)
        return [sentence(chance, nouns, verbs) for _ in range(count)]

    return sentences


@pytest.fixture(scope="session")
def treebank(tmp_path_factory):
    """Writes such sentences as CoNLL-U, and returns the file."""

    def treebank(sentences):
        path = tmp_path_factory.mktemp("treebank") / "made.conllu"
        lines = [
            "".join("\t".join([str(at), *row, *"____"]) + "\n" for at, row in enumerate(rows, 1)) for rows in sentences
        ]
        path.write_text("\n".join([*lines, ""]), "utf-8")
        return path

    return treebank


@pytest.fixture(scope="session")
def analyser(sentences, treebank):
    return tagwright.train(tagwright.read_corpus(treebank(sentences(300))))
