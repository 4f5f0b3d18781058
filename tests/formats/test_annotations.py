import json
import pickle

import pytest

from tagwright.document import Document
from tagwright.errors import TagwrightWarning
from tagwright.formats.corpus import read_corpus, read_document

TREEBANK = """\
# newdoc
# text = Vengo  del mar.
1 Vengo venir VERB v Person=1|Mood=Ind _ _ _ _
2-3 del _ _ _ _ _ _ _ _
2 de de ADP s _ _ _ _ _
3 el el DET d Definite=Def _ _ _ _
4 mar _ NOUN _ _ _ _ _ SpaceAfter=No
5 . . PUNCT f _ _ _ _ _

# text = out of step
1 _ _ SYM f _ _ _ _ _

# newpar
1-2 Dame _ _ _ _ _ _ _ SpaceAfter=No
1 Da dar VERB v _ _ _ _ _
2 me yo PRON p _ _ _ _ _
3 ! ! PUNCT f _ _ _ _ _

"""


def conllu(text):
    return "".join(line if line[0] == "#" else line.replace(" ", "\t") for line in text.splitlines(True))


@pytest.fixture
def write(tmp_path):
    def write(text, name="corpus.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def columns(document):
    return {name: column.tolist() for name, column in document.columns.items() if name != "tag"}


def spanned(document):
    return [document.text[start:end] for start, end in zip(*document.spans(), strict=True)]


def test_a_treebank_gives_every_column_and_its_text(write):
    document = read_document(write(conllu(TREEBANK)))
    assert columns(document) == {
        "lemma": ["venir", "de", "el", "", ".", "_", "dar", "yo", "!"],
        "xpos": ["v", "s", "d", "", "f", "f", "v", "p", "f"],
        "feats": ["Mood=Ind|Person=1", "_", "Definite=Def", *"______"],
    }
    assert document.text == "Vengo  del mar. _\n\nDame!"
    assert document.multiwords == {1: (2, "del"), 6: (2, "Dame")}
    assert spanned(document) == ["Vengo", "del", "del", "mar", ".", "_", "Dame", "Dame", "!"]


def test_tags_from_xpos_are_no_second_column(write):
    assert set(read_document(write(conllu(TREEBANK)), column="xpos").columns) == {"tag", "lemma", "feats"}


def test_a_file_with_tags_alone_has_nothing_else_even_when_joined(write):
    bare = write(conllu("1 _ _ X _ _ _ _ _ _\n1-9 far _ _ _ _ _ _ _ _\n2 b _ X _ _ _ _ _ _\n\n"), "bare.conllu")
    document = read_document(bare)
    assert (columns(document), document.text, document.multiwords) == ({}, "", {})
    joined = read_document([bare, write(conllu(TREEBANK))])
    assert joined.column("feats")[:4].tolist() == ["", "", "Mood=Ind|Person=1", "_"]
    assert spanned(joined)[:5] == ["_", "b", "Vengo", "del", "del"]


def test_a_programs_sentences_keep_their_annotation(write):
    first, _, last = pickle.loads(pickle.dumps(read_corpus(write(conllu(TREEBANK)))))
    assert last == [("Da", "VERB"), ("me", "PRON"), ("!", "PUNCT")]
    last[0] = ("Da", "AUX")
    document = Document.of([last, first, [("ya", "ADV")]])
    assert document.text == "Dame!\n\nVengo  del mar.\n\nya"
    assert document.multiwords == {0: (2, "Dame"), 4: (2, "del")}
    assert (document.tags[0], document.column("lemma")[[0, 3, 8]].tolist()) == ("AUX", ["dar", "venir", ""])
    first.pop()
    assert columns(Document.of([first])) == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<s>\ngoats\tN\tgoat\neat\tV\teat\nzz\tN\t<unknown>\n</s>\n", {"lemma": ["goat", "eat", ""]}),
        ("<s>\ngoats\tN\tB-NP\neat\tV\tB-VP\n</s>\n", {}),
        ("<!-- #vrt positional-attributes: word lemma pos -->\n<s>\ngoats\tgoat\tN\n</s>\n", {"lemma": ["goat"]}),
        (
            "word,upos,xpos,Lemma,feats\ngoats,N,NNS,goat,Number=Plur\ntoo,ADV,RB,,\n,,,,\ngo,V,,,\n",
            {"xpos": ["NNS", "RB", ""], "lemma": ["goat", "", ""], "feats": ["Number=Plur", "_", ""]},
        ),
        (conllu("# global.columns = ID FORM UPOS LEMMA\n1 goats N goat\n\n"), {"lemma": ["goat"]}),
        (
            json.dumps({"tokens": [{"text": "goats", "tag": "N", "lemma": "goat", "feats": {"Number": "Plur"}}]}),
            {"lemma": ["goat"], "feats": ["Number=Plur"]},
        ),
    ],
)
def test_other_formats(write, text, expected):
    assert columns(read_document(write(text))) == expected


def test_features_of_another_form_do_not_stop_the_tags(write):
    with pytest.warns(TagwrightWarning, match=r"'sg\|nom'.*Case=Nom"):
        document = read_document(write(conllu("1 a _ X _ sg|nom _ _ _ _\n\n")))
    assert (document.tags.tolist(), columns(document)) == (["X"], {})
