import pytest

from tagwright.errors import TagwrightError
from tagwright.formats.corpus import read_corpus, read_corpus_files
from tagwright.formats.tagnames import match_case

CORPUS = [[("the", "DET"), (",", "PUNCT"), ("बकरी", "NOUN")], [("sleeps", "VERB")]]
SAMPLES = {
    "slash": "the/DET ,/PUNCT बकरी/NOUN\nsleeps/VERB\n",
    "slash, indented": "\n\tthe/DET  ,/PUNCT\u00a0बकरी/NOUN \n\n\n\tsleeps/VERB\n",
    "slash with tabs": "the/DET\t,/PUNCT\tबकरी/NOUN\nsleeps/VERB\n",
    "underscore": '<Corpora type="x">\n<Sentence id=1>\nthe_DET ,_PUNCT\nबकरी_NOUN \n</Sentence>\n<s>sleeps_VERB</s>\n',
    "tabs": "# sent_id = 1\nthe\tDET\n,\tPUNCT\nबकरी\tNOUN\n\nsleeps\tVERB\n",
    "spaces": "the DET\n, PUNCT\nबकरी   NOUN\n\nsleeps VERB\n",
    "commas": 'the,DET\n",",PUNCT\nबकरी,NOUN\n,\nsleeps,VERB\n',
    "semicolons": "sep=;\nthe;DET;\n,;PUNCT;\nबकरी;NOUN;\n;;\nsleeps;VERB;\n",
    "all quoted": '"the"\t"DET"\n","\t"PUNCT"\n"बकरी"\t"NOUN"\n""\t""\n"sleeps"\t"VERB"\n',
    "title and header": "My goats;\n;\nWord;POS\nthe;DET\n,;PUNCT\nबकरी;NOUN\n;\nWord;POS\nsleeps;VERB\n",
    "own heading": "शब्द\tTag\nthe\tDET\n,\tPUNCT\nबकरी\tNOUN\n\nsleeps\tVERB\n",
    "sentence column": 'Sentence #,Tag,Word,Note\n1,DET,the,a b\n,,,\n,PUNCT,",",\n1,NOUN,बकरी\n2,VERB,sleeps,\n',
    "conllu": "# text = x\n1-2\tthe,\t_\t_\t_\t_\t_\t_\t_\t_\n1\tthe\t_\tDET\tDT\t_\t_\t_\t_\t_\n"
    "2\t,\t_\tPUNCT\t,\t_\t_\t_\t_\t_\n2.1\tis\t_\tAUX\t_\t_\t_\t_\t_\t_\n3\tबकरी\t_\tNOUN\tNN\t_\t_\t_\t_\t_\n\n"
    "1\tsleeps\t_\tVERB\t_\t_\t_\t_\t_\t_\n",
    "jsonl": '{"tokens": [{"text": "the", "tag": "DET"}, {"text": ",", "tag": "PUNCT"}, '
    '{"text": "बकरी", "tag": "NOUN"}]}\n{"tokens": [{"text": "sleeps", "tag": "VERB"}]}\n',
}
SAVINGS = {
    "clean": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n\n", "\n \t\n\u200b\n") + "\u00a0\n\n").encode(),
    "trailing tabs": lambda text: text.replace("\n", "\t\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \n").encode(),
    "invisible marks": lambda text: text.replace("DET", "DET\u200b").replace("\n", "\n\ufeff").encode(),
    "line separators": lambda text: text.replace("\n", "\u2028").encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="corpus.txt", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_corpus(tmp_path / name, **options)

    return read


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_every_format_however_it_is_saved(read, sample, saving):
    content = SAVINGS[saving](SAMPLES[sample])
    if saving == "line separators" and sample in ("conllu", "jsonl"):
        # Their specifications make these characters part of a line.
        with pytest.raises(TagwrightError, match=r"corpus\.txt:1: "):
            read(content, format=sample)
    else:
        assert read(content) == CORPUS


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("1/2/NUM //SYM", [("1/2", "NUM"), ("/", "SYM")]),
        ("word_ a_b_NN __SYM", [("word", ""), ("a_b", "NN"), ("_", "SYM")]),
        ("#/SYM <s>/X </s>/X", [("#", "SYM"), ("<s>", "X"), ("</s>", "X")]),
        ("5\u00a0000/NUM", [("5\u00a0000", "NUM")]),
        ("राम/N_NNP", [("राम", "N_NNP")]),
        ("a_b\tN_NN\nc\tV_VM", [("a_b", "N_NN"), ("c", "V_VM")]),
        ("a,N_NN\nc,V_VM", [("a", "N_NN"), ("c", "V_VM")]),
        ('"\tX\n#\tX\n<s>\tX\n"hi"\tX\n""""\tX', [(word, "X") for word in ('"', "#", "<s>", '"hi"', '"')]),
        ("# SYM\n1/2 NUM\n1,000 NUM", [("#", "SYM"), ("1/2", "NUM"), ("1,000", "NUM")]),
        ("word\tPOS\n's\tPOS", [("word", "POS"), ("'s", "POS")]),
        ("e\u0301\tX\né\tX", [("e\u0301", "X"), ("é", "X")]),
        ("1\t_\t_\tSYM\t_\t_\t_\t_\t_\t_\n2\t#x\t_\t_\t_\t_\t_\t_\t_\t_", [("_", "SYM"), ("#x", "")]),
    ],
)
def test_words_that_look_like_syntax(read, text, pairs):
    assert read(text) == [pairs]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a/DET\nthe/DET goat sleeps/VERB\n", "2: 'goat' has no tag"),
        ("the/DET goat\n", "1: 'goat' has no tag"),
        ("a/DET\nb/X /NOUN\n", "2: a word is missing"),
        ("a\tDET\nb\tX\ngoat\n", "3: 'goat' has no tag"),
        ("a\tDET\nb\tX Y\n", "2: .*space"),
        ("a,DET\n1,000,NUM\n", "2: expected 2 columns"),
        ("a,DET\n" + "goat, " * 200_000, "2: expected 2 columns"),
        ("goats\tgoat\tNOUN\n", "1: .*header row"),
        ("My goats,\n,\nthe,DET\n", "1: .*title"),
        ("Goats\t\n\t\nthe\tDET\ngoat\tNOUN\n", "1: .*title"),
        ("Goats\n\nthe\tDET\ngoat\tNOUN\n", "1: 'Goats' has no tag"),
        ("".join(f"NOUN\t{word}\n" for word in "abcdef"), "1: .*first column"),
        ("a_N_NN b_N_NN c_V_VM d_V_VM\n", "1: .*twice"),
        ("The goat sleeps in the sun all day.\n", "1: found no tags"),
        ("The goat sleeps, and so do we.\nIt rains, but not for long.\n", "1: "),
        ("1\ta\t_\tX\t_\t_\t_\t_\t_\t_\n2\tb\t_\tX\n", "2: expected 10 fields"),
        ("1 a _ X _ _ _ _ _ _\n", "1: .*CoNLL-U"),
        ('{"tokens": []}\n{"tokens": [\n', "2: .*JSON"),
        ('{"tokens": [{"text": "\\ud800", "tag": null}]}', "1: each token"),
        ('{"tokens": ' + "[" * 100_000 + "}", "1: .*JSON"),
        ('{"tokens": [{"text": "\\u0000", "tag": "X"}]}', "1: .*NUL"),
        ("a/X\n" + "b" * 10_001 + "/X\n", "2: .*10,000 characters"),
        ("a\tX\n" + "b" * 10_001 + "\tX\n", "2: .*10,000 characters"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_faults_name_file_and_line(read, text, message):
    with pytest.raises(TagwrightError, match=rf"corpus\.txt:{message}"):
        read(text)


def test_choosing_the_column(read):
    assert [tag for _, tag in read(SAMPLES["conllu"], column="xpos")[0]] == ["DT", ",", "NN"]
    assert read("1\ta\t_\t_\tDT\t_\t_\t_\t_\t_\n") == [[("a", "DT")]]
    assert read("goats\tgoat\tNOUN\n", column=3) == [[("goats", "NOUN")]]
    table = "form\txpos\tupos\tmine\ngoat\tNN\tNOUN\tn\n"
    assert [read(table, column=column)[0][0][1] for column in ("upos", "xpos", "mine")] == ["NOUN", "NN", "n"]
    with pytest.raises(TagwrightError, match="no column is headed 'lemma'"):
        read(table, column="lemma")


def test_a_named_format_overrides_the_content(read):
    assert read("a/b_X\n", format="underscore") == [[("a/b", "X")]]
    with pytest.raises(TagwrightError, match="unknown corpus format"):
        read("a/X", format="xml")


def test_tag_maps(read):
    assert read("a/nn b/Nn c/ d/vb", tag_map={"nn": "x", "Nn": "y", "VB": "z"}) == [
        [("a", "x"), ("b", "y"), ("c", ""), ("d", "z")]
    ]
    with pytest.raises(TagwrightError, match=r"corpus\.txt:2: .*'JJ'"):
        read("a/NN\nb/JJ\n", tag_map={"NN": "NOUN"})


def test_tags_take_the_tagsets_case(read):
    assert read("a/noun b/Other", tagset=["NOUN"]) == [[("a", "NOUN"), ("b", "Other")]]
    assert match_case(["nn", "Nn", "vb"], ["NN", "nn", "VB"]) == {"nn": "nn", "Nn": "Nn", "vb": "VB"}


def test_folders(tmp_path):
    corpus = {"b/2.txt": "b/X", "a": "a\tX", "notice.txt": "the/DET notice/NOUN", "license.tsv": "a\tnoun"}
    others = {
        "README": "Goat corpus\n",
        "LICENSE.txt": "Free to use, share and/or change.\n",
        "tagset.tsv": "NN\tnoun\nVB\tverb\n",
        "coarse.map": "NN\tN\nNNS\tN\n",
        ".git/config": "a\tX",
        "~$a.csv": "\0",
    }
    for name, text in (corpus | others).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert list(read_corpus_files(tmp_path)) == [str(tmp_path / name) for name in sorted(corpus)]
    assert read_corpus([tmp_path / "b", str(tmp_path / "a")]) == [[("b", "X")], [("a", "X")]]
    (tmp_path / "story.txt").write_text("Nobody has tagged this story of a goat yet.")
    with pytest.raises(TagwrightError, match=r"story\.txt:1"):
        read_corpus(tmp_path)


def test_an_empty_folder_is_an_error(tmp_path):
    with pytest.raises(TagwrightError, match="no corpus file"):
        read_corpus(tmp_path)


@pytest.mark.parametrize(
    ("name", "tagged"), [("hindi-iiit", 7_542), ("hindi-hdtb/dev.tsv", 35_217), ("english-ewt/train.conllu", 204_577)]
)
def test_public_corpora(corpora, name, tagged):
    assert sum(bool(tag) for sentence in read_corpus(corpora / name) for _, tag in sentence) == tagged


def test_brown_with_its_map(corpora):
    files = read_corpus_files(corpora / "brown/dev", tag_map=corpora / "brown/universal.map")
    assert len(files) == 50
    assert len({tag for document in files.values() for tag in document.tags}) == 12
