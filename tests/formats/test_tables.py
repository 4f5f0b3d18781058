import pytest

from tagwright.errors import TagwrightError
from tagwright.formats.tables import parse_word_list, read_tag_map


def entries(text):
    found = {}
    for row in parse_word_list(text, "words.tsv"):
        found[row.word] = tuple(dict.fromkeys(found.get(row.word, ()) + row.tags))
    return found


@pytest.mark.parametrize(
    "text",
    [
        "goat\tNOUN\nrun\tNOUN\tVERB\n",
        "goat NOUN\nrun NOUN VERB",
        "goat\tNOUN\t\t\n \n\t\nrun NOUN|VERB\n",
        "# animals, and more\n#\ngoat\tNOUN\nrun\tNOUN\nrun\tVERB NOUN\n",
        "goat\u00a0NOUN\u200b\u2028run\tNOUN\u00a0VERB\n",
        'goat,NOUN,\n,,\nrun,"NOUN, VERB",\n',
        'sep=;\n"goat";"NOUN"\n"run";"NOUN";"VERB"\n',
        "My words,,\n,,\nWord,Tag 1,Tag 2\ngoat,NOUN,\nrun,NOUN,VERB\n",
        "id\tPOS\tword\tremarks\n1\tNOUN\tgoat\tan animal\n2\tNOUN VERB\trun\n",
    ],
)
def test_word_lists_as_people_save_them(text):
    assert entries(text) == {"goat": ("NOUN",), "run": ("NOUN", "VERB")}


def test_words_that_look_like_syntax():
    text = '#\tSYM\n#x\tX\n"\tPUNCT\n,\t,\n5 000\tNUM\n\'=1+1\tSYM\n"1,000"\tNUM\n'
    assert list(entries(text)) == ["#", "#x", '"', ",", "5 000", "=1+1", "1,000"]


def test_an_entry_is_not_taken_for_a_header():
    assert list(entries("the\tDT\nword\tPOS\n")) == ["the", "word"]


def test_each_row_keeps_its_line():
    rows = parse_word_list("# list\nrun\tVERB\n\nrun\tNOUN\n", "words.tsv")
    assert [row[:3] for row in rows] == [("run", ("VERB",), 2), ("run", ("NOUN",), 4)]


@pytest.mark.parametrize(
    ("line", "cause"), [("yak", "'yak' has no tag"), ("y" * 10_001 + "\tX", "10,000")], ids=["no tag", "too long"]
)
def test_word_list_faults(line, cause):
    with pytest.raises(TagwrightError, match=rf"words\.tsv:2: .*{cause}"):
        entries(f"goat\tNOUN\n{line}\n")


@pytest.mark.parametrize(
    "text",
    [
        "TO\tTO\nPOS\tPART\n,\t.\n",
        "# Penn\nTO TO\nPOS PART\n, .\n",
        'from,to\nTO,TO\nPOS,PART\n",",.\n',
        "new;old;why\nTO;TO;same\nPART;POS\n.;,\n",
    ],
)
def test_tag_maps(tmp_path, text):
    (tmp_path / "map").write_text(text)
    assert read_tag_map(tmp_path / "map") == {"TO": "TO", "POS": "PART", ",": "."}


@pytest.mark.parametrize(
    ("text", "message"), [("NN\tNOUN\nNN\tVERB\n", "map:2: .*line 1"), ("NN\tNOUN\nVB\n", "map:2: "), ("", "empty")]
)
def test_tag_map_faults(tmp_path, text, message):
    (tmp_path / "map").write_text(text)
    with pytest.raises(TagwrightError, match=message):
        read_tag_map(tmp_path / "map")


@pytest.mark.parametrize("header", ["Headword\tPOS\tGloss", "lemma\tpos\tclass"])
def test_other_columns_are_never_tags(header):
    assert entries(f"{header}\nyak\tNOUN\tox\n") == {"yak": ("NOUN",)}


@pytest.mark.parametrize(
    ("text", "cause"), [("Neno\tPOS\tMaana\nyak\tNOUN\tox\n", "header"), ("yak\tNOUN\tox\nrun\tVERB\tgo\n", "gloss")]
)
def test_doubtful_columns_get_a_question(text, cause):
    with pytest.raises(TagwrightError, match=rf"words\.tsv:1: .*{cause}"):
        entries(text)
