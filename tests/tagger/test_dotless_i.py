import tagwright


def tags(write, listed, words):
    pack = write("pack/lexicons/words.tsv", listed).parent.parent
    write("pack/rules/a.yaml", "suffixes: {iyor: VERB}")
    return tagwright.load(pack).predict([words.split()])[0]


def test_capitals_find_their_words_where_the_pack_has_a_dotless_i(write):
    listed = "için\tADP\naltı\tNUM\nsır\tNOUN\nsir\tPROPN\n"
    assert tags(write, listed, "İçin İÇİN Için ALTI SIR SİR GELİYOR") == "ADP ADP ADP NUM NOUN PROPN VERB".split()  # noqa: SIM905


def test_a_borrowed_name_changes_nothing(write):
    assert tags(write, "Diyarbakır\tPROPN\nit\tPRON\n", "IT GELIYOR") == ["PRON", "VERB"]
