"""Corpora as linguists keep them, through `read_corpus`."""

import gzip
import zipfile

import openpyxl
import pytest

import tagwright
from tagwright.errors import TagwrightError, TagwrightWarning

pytestmark = pytest.mark.filterwarnings("error::tagwright.errors.TagwrightWarning")

YAKS = [[("Yaks", "N_NN"), ("graze", "V_VM")], [("Run", "V_VM")]]
FILES = {
    "ilci.txt": "Yaks\\N_NN graze\\V_VM\nRun\\V_VM\n",
    "ilci-ids.txt": "ID\tValue\nen_1\tYaks\\N_NN graze\\V_VM\nen_2\tRun\\V_VM\n",
    "flat.txt": "<Sentence id='1'>\n1\tYaks\tN_NN\n2\tgraze\tV_VM\n</Sentence>\n<Sentence id='2'>\n1\tRun\tV_VM\n",
    "chunked.ssf": "<document>\n<head>\nA title\n</head>\n<Sentence id='1'>\n1\t((\tNP\t<fs name='NP'>\n"
    "1.1\tYaks\tN_NN\t<fs af='yak,n'>\n\t))\n2\t((\tVGF\n2.1\tgraze\tV_VM\n2.2\tNULL\tV_VM\n\t))\n</Sentence>\n"
    "<Sentence id='2'>\n1\tRun\tV_VM\n</Sentence>\n</document>\n",
    "lemmas.txt": '<?xml version="1.0"?>\n<!-- a note -->\n<s n="1">\n<name>\nYaks\tN_NN\tyak\n</name>\n<g/>\n\n'
    "graze\tV_VM\tgraze\n</s>\n<s>\nRun\tV_VM\trun\n</s>\n",
    "declared.vrt": "<!-- #vrt positional-attributes: ref word lemma pos -->\n<sentence>\n1\tYaks\tyak\tN_NN\n"
    "2\tgraze\tgraze\tV_VM\n</sentence>\n<sentence>\n1\tRun\trun\tV_VM\n</sentence>\n",
    "plus.conllup": "# global.columns = ID UPOS FORM\n1\tN_NN\tYaks\n2\tV_VM\tgraze\n\n1\tV_VM\tRun\n\n",
    "numbered.tsv": "1\tYaks\tN_NN\n2\tgraze\tV_VM\n1\tRun\tV_VM\n",
    "classes.csv": "word,class,pos\nYaks,2,N_NN\ngraze,,V_VM\n,,\nRun,,V_VM\n",
    "category.tsv": "Headword\tCategory\tGloss\nYaks\tN_NN\tcattle\ngraze\tV_VM\teat\n\nRun\tV_VM\tgo\n",
    "indexed.csv": "sentence_idx,word,pos\n0,Yaks,N_NN\n0,graze,V_VM\n1,Run,V_VM\n",
}
SENTENCES = ["We ran .", '" Stop ! "', "( Why ? ! )", '" Go .', 'Now . "', "वह आया ।", "The end"]
UNBROKEN = [(word, "X") for sentence in SENTENCES for word in sentence.split()]


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tagwright.read_corpus(tmp_path / name, **options)

    return read


@pytest.mark.parametrize("name", FILES)
def test_each_format_plain_from_windows_and_packed(read, name):
    assert read(name, FILES[name]) == YAKS
    assert read(name, FILES[name].replace("\n", "\r\n").encode("utf-16")) == YAKS
    assert read(name + ".gz", gzip.compress(FILES[name].encode())) == YAKS


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Word", "POS", "Note"], ['"a"', "X", "two\nlines"], [7, "NUM"], [], ["b", "X"]]:
        book.active.append(row)
    book.create_sheet("More").append(["c", "X"])
    book.save(tmp_path / "a.xlsx")
    with pytest.warns(TagwrightWarning, match="passed over 'More'"):
        assert tagwright.read_corpus(tmp_path / "a.xlsx") == [[('"a"', "X"), ("7", "NUM")], [("b", "X")]]


@pytest.mark.parametrize(
    ("text", "question", "column"),
    [
        ("pos,word,tag\nN,Yaks,B\nV,graze,O\n", "--column 1 for 'pos' or --column 3", 1),
        ("<s>\nYaks\tyaks\tN\ngraze\tgraze\tV\n</s>\n", "lemmas.*--column", 3),
        ("word,class,kind\nYaks,2,N\ngraze,15,V\n", "numbers.*--column", 3),
    ],
)
def test_a_question_and_its_answer(read, text, question, column):
    with pytest.raises(TagwrightError, match=question):
        read("a.txt", text)
    assert read("a.txt", text, column=column) == [[("Yaks", "N"), ("graze", "V")]]


def test_row_numbers_are_never_words(read):
    assert read("a.tsv", FILES["numbered.tsv"], column=3) == YAKS
    with pytest.raises(TagwrightError, match="column 2 holds the words"):
        read("a.tsv", FILES["numbered.tsv"], column=2)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.tsv", "Neno\tAina\nmbuzi\tNOUN\n", ":1: .*header"),
        ("a.tsv", "Neno\tPOS\nmbuzi\tn\n", ":1: .*header"),
        ("a.tsv", "1\ta\tX\n2\tb\tX\n2\tc\tX\n", "words or the sentences"),
        ("a.txt", "\\lx yak\n\\ps n\n", "Toolbox"),
        ("a.rtf", "{\\rtf1 yak/N}", "RTF"),
        ("a.pdf", b"%PDF-1.7\n\xe2\xe3", "PDF"),
        ("a.gz", gzip.compress(b"a/X b/X", mtime=0)[:-9], "unpacked"),
        ("a.xlsx", "a,X", "workbook"),
    ],
)
def test_refusals_name_the_cause(read, name, content, cause):
    with pytest.raises(TagwrightError, match=cause):
        read(name, content)


def test_a_word_document(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w") as document:
        document.writestr("word/document.xml", "yak/N")
    with pytest.raises(TagwrightError, match="Word document"):
        tagwright.read_corpus(tmp_path / "a.docx")


@pytest.mark.parametrize(
    ("label", "codec"), [("latin-1",) * 2, ("utf-8-sig",) * 2, ("cp850",) * 2, ("x-mac-roman", "mac-roman")]
)
def test_encodings(read, label, codec):
    assert read("a.txt", "café/N".encode(codec), encoding=label) == [[("café", "N")]]


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{word}\t{tag}\n" for word, tag in UNBROKEN),
        "".join(f"{word}\t{tag}\n" for word, tag in UNBROKEN) + "\t\n\t\n",
        " ".join(map("/".join, UNBROKEN)),
        "<text>\n" + "".join(f"{word}\t{tag}\n" for word, tag in UNBROKEN) + "</text>\n",
        "".join(f"{at}\t{word}\t_\t{tag}" + "\t_" * 6 + "\n" for at, (word, tag) in enumerate(UNBROKEN, 1)),
        "\n".join(map("/".join, UNBROKEN)),
    ],
    ids=["table", "padded table", "one line", "vertical", "conllu", "a word a line"],
)
def test_a_corpus_with_no_breaks_is_cut(read, text):
    with pytest.warns(TagwrightWarning) as told:
        assert [" ".join(word for word, _ in sentence) for sentence in read("a.txt", text)] == SENTENCES
    assert "cut at sentence ends" in str(told[-1].message)


@pytest.mark.parametrize(
    "text",
    [
        "a\tX\n.\tP\nb\tX\n\n",
        "a\tX\n.\tP\nb\tX\n\nc\tX\n",
        "sentence,word,tag\n1,a,X\n1,.,P\n1,b,X\n",
        "<s>\na\tX\n.\tP\nb\tX\n</s>\n",
        "<s>a/X ./P b/X</s>\n",
    ],
)
def test_marked_sentences_are_never_cut(read, text):
    assert read("a.txt", text)[0] == [("a", "X"), (".", "P"), ("b", "X")]


def test_a_long_table_is_cut_in_spite_of_stray_empty_rows(read):
    with pytest.warns(TagwrightWarning, match="6,000"):
        assert len(read("a.tsv", ("a\tX\n.\tP\n" * 3000 + "\n") * 2)) == 6000


def test_a_treebank_as_cloned(tmp_path):
    (tmp_path / "not-to-release").mkdir()
    (tmp_path / "convert.py").write_text("print()")
    for word, name in {"d": "x-ud-dev", "t": "x-ud-test", "a": "x-ud-train", "n": "not-to-release/a"}.items():
        (tmp_path / f"{name}.conllu").write_text(f"1\t{word}\t_\tX" + "\t_" * 6 + "\n\n")

    def words(passed_over, **options):
        with pytest.warns(TagwrightWarning, match=passed_over):
            return [sentence[0][0] for sentence in tagwright.read_corpus(tmp_path, **options)]

    assert words("not-to-release/, x-ud-dev.conllu, x-ud-test.conllu") == ["a"]
    assert words("x-ud-train", split="dev") == ["d"]
    (tmp_path / "x-ud-train.conllu").unlink()
    assert words("not-to-release/") == ["d", "t"]
