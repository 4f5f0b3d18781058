import itertools
import pickle
import random

import numpy as np
import pytest

import tagwright
from tagwright.analysis.diff import diff
from tagwright.document import Document

HINDI = """
paradigms:
  masculine-aa:
    tag: NOUN
    feats: Gender=Masc
    ending: ा
    forms:
      ा: Case=Nom|Number=Sing
      े: [Case=Nom|Number=Plur, Case=Acc|Number=Sing]
      ों: Case=Acc|Number=Plur
    words: [लड़का]
words: {को: ADP}
"""


@pytest.fixture
def pack(tmp_path):
    def pack(rules, words="", model=None):
        if model:
            model.save(tmp_path)
        for name, text in (("rules/rules.yaml", rules), ("lexicons/words.tsv", words)):
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        return tagwright.load(tmp_path, warm=False)

    return pack


def analyse(tagger, text):
    done = tagger.annotate(Document([text.split()], [text.split()]))
    return [
        " ".join(filter(None, row)) for row in zip(done.tags, done.column("lemma"), done.column("feats"), strict=True)
    ]


def test_words_affixes_and_patterns_give_lemmas_and_features_with_no_model(pack):
    tagger = pack(r"""
words: {went: {tag: VERB, lemma: go, feats: Tense=Past}}
suffixes:
  ies: {tag: probably NOUN, feats: Number=Plur, replace: y}
  s: {tag: NOUN, feats: Number=Plur, replace: ''}
prefixes: {ge: {tag: VERB, feats: VerbForm=Part, replace: ''}}
patterns: [{match: '(\w+)-\1', tag: NOUN, feats: Number=Plur, lemma: '\1'}]
""")
    assert tagger.columns == ("tag", "feats", "lemma")
    assert analyse(tagger, "Ponies went buku-buku Alps gesagt x") == [
        "NOUN pony Number=Plur", "VERB go Tense=Past", "NOUN buku Number=Plur", "NOUN Alp Number=Plur",
        "VERB sagt VerbForm=Part", "",
    ]  # fmt: skip
    (token,) = tagger.tag_text("ponies")[0]
    assert (token.lemma, token.feats) == ("pony", {"Number": "Plur"})
    assert "the probable rule suffix:ies at" in tagger.explain(["ponies"])[0].why["lemma"]


def test_a_word_list_has_lemmas_features_and_paradigms(pack):
    rows = "word\ttag\tlemma\tfeats\tparadigm\n"
    rows += "saw\tVERB\tsee\tTense=Past\nsaw\tNOUN\tsaw\tNumber=Sing\nकमरा\t\t\t\tmasculine-aa"
    tagger = pack(HINDI + "context: [any -> NOUN / ADP _]", rows)
    assert analyse(tagger, "saw कमरों को saw") == [
        "VERB see Tense=Past", "NOUN कमरा Case=Acc|Gender=Masc|Number=Plur", "ADP _", "NOUN saw Number=Sing",
    ]  # fmt: skip


def test_a_column_of_notes_in_a_word_list_does_no_harm(pack):
    tagger = pack("", "word\ttag\tfeatures\tparadigm\ndog\tNOUN\t3sg, masc\tsecond")
    assert (tagger.columns, analyse(tagger, "dog")) == (("tag",), ["NOUN"])


def test_a_listed_word_is_known_in_all_its_forms_and_no_other_word_is(pack):
    assert [(reason.known, reason.tag) for reason in pack(HINDI).explain(["लड़कों", "घोड़ों"])] == [
        (True, "NOUN"),
        (False, ""),
    ]


def test_a_context_rule_chooses_among_the_readings_of_a_form(pack):
    found = analyse(pack(HINDI + "context: [any NOUN -> Case=Acc / _ ADP]"), "लड़के को लड़के")
    assert found[::2] == ["NOUN लड़का Case=Acc|Gender=Masc|Number=Sing", "NOUN लड़का Case=Nom|Gender=Masc|Number=Plur"]


@pytest.mark.parametrize("result", ["not Case=Nom", "probably not Number=Plur", "probably Number=Sing"])
def test_features_can_be_removed_or_made_likelier(pack, result):
    assert "Case=Acc" in analyse(pack(HINDI + f"context: [any NOUN -> {result}]"), "लड़के")[0]


def test_features_are_tests_for_tags_and_for_later_features(pack):
    tagger = pack(HINDI + """context:
  - any NOUN -> Case=Acc / _ ADP
  - unknown -> ADJ / _ Case=Acc and Number=Sing
  - {rule: any ADJ -> Case=Acc / _ Case=Acc, pass: 2}
""")  # fmt: skip
    assert analyse(tagger, "बड़े लड़के को बड़े लड़के")[::3] == ["ADJ Case=Acc", ""]
    fired = [rule.says for rule in tagger.explain(["लड़के", "को"])[0].rules]
    assert "any NOUN -> Case=Acc / _ ADP" in fired


def test_tables_of_affixes_follow_one_another_and_stems_change_their_edges(pack):
    tagger = pack("""
endings: {b: p}
paradigms:
  noun:
    tag: NOUN
    forms: [{'': Number=Sing, lar|ler: Number=Plur}, {'': Case=Nom, a|e: Case=Dat}]
    words: [kitap]
  verb: {tag: VERB, ending: en, forms: {ge-t: VerbForm=Part}, words: [sagen]}
  bantu: {tag: NOUN, beginning: ki, forms: {ki: Number=Sing, vi: Number=Plur}, words: [kitabu]}
""")
    assert analyse(tagger, "kitaplara kitaba kitap gesagt vitabu") == [
        "NOUN kitap Case=Dat|Number=Plur", "NOUN kitap Case=Dat|Number=Sing", "NOUN kitap Case=Nom|Number=Sing",
        "VERB sagen VerbForm=Part", "NOUN kitabu Number=Plur",
    ]  # fmt: skip


IMPERATIVE = "paradigms: {verb: {tag: VERB, ending: o, forms: {is: Tense=Pres, im: Mood=Imp}}}"


def test_a_paradigm_with_no_words_counts_for_more_when_another_form_is_known(pack, analyser, sentences):
    stem = next(row[1][:-1] for rows in sentences(300) for row in rows if row[0].endswith("is"))
    taggers = [pack("", model=analyser), pack(IMPERATIVE)]
    shares = [
        [each.probabilities([["Mikot", word + "im", "."]])[0][1].get("VERB", 0) for word in ("zork", stem)]
        for each in taggers
    ]
    assert shares[1][0] > shares[0][0]
    fired = [[rule.id for rule in taggers[1].explain([word + "im"])[0].rules] for word in ("zork", stem)]
    assert fired == [["paradigm:verb:fitting"], ["paradigm:verb:related", "paradigm:verb:fitting"]]
    assert analyse(taggers[1], f"Mikot {stem}im wixitim .")[1] == f"VERB {stem}o Mood=Imp|Number=Sing"


def test_a_form_of_a_listed_word_keeps_the_tags_that_the_corpus_gave_it(pack, analyser, sentences):
    noun = next(row[0] for rows in sentences(300) for row in rows if row[0].endswith("tim"))
    tagger = pack(IMPERATIVE.replace("forms", f"words: [{noun[:-2]}o], forms"), model=analyser)
    assert [reason.tag for reason in tagger.explain(["Mikot", "zorkis", noun, "."])][2] == "NOUN"
    assert {candidate.tag for candidate in tagger.explain([noun])[0].candidates} <= {"NOUN", "VERB"}


def test_firm_features_win_and_probable_ones_are_weighed(pack, analyser):
    def case(result):
        tagger = pack(f"suffixes: {{im: {{feats: Case=Dat, {result}}}}}", model=analyser)
        return analyse(tagger, "Mikot zorkis wixitim .")[2].split()[2]

    assert case("tag: NOUN") == case("tag: probably NOUN, weight: 50") == "Case=Dat|Number=Sing"
    assert case("tag: probably NOUN, weight: 0.1") == "Case=Acc|Number=Sing"


def test_rules_for_unknown_words_leave_those_of_the_corpus_alone(pack, analyser, sentences):
    text = " ".join(row[0] for row in sentences(1)[0])
    tagger = pack("patterns: [{match: '.+', tag: NOUN|VERB, feats: Case=Voc, lemma: x}]", model=analyser)
    assert analyse(tagger, text) == analyse(analyser, text)
    assert analyse(pickle.loads(pickle.dumps(tagger)), "wixitim")[0].startswith("NOUN x Case=Voc")


def test_a_word_with_a_changed_edge_has_the_lemma_of_the_known_one(pack, analyser, sentences):
    form, lemma = next(row[:2] for rows in sentences(300) for row in rows if row[0][0] == "p" and row[0].endswith("im"))
    tagger = pack("beginnings: {ph: p}", model=analyser)
    assert analyse(tagger, f"Mikot zorkis ph{form[1:]} .")[2].split()[1] == lemma


@pytest.mark.parametrize("seed", range(5))
def test_paradigms_match_as_their_forms_spelt_out_do(pack, seed):
    chance, text, wanted = random.Random(seed), "paradigms:\n", {}

    def piece(least, most):
        return "".join(chance.choices("ab", k=chance.randint(least, most)))

    for number in range(6):
        forms, stems, ending = (
            {(piece(0, 1), piece(0, 3)) for _ in range(4)},
            {piece(1, 3) for _ in range(3)},
            piece(0, 1),
        )
        further = {(piece(0, 1), piece(0, 1)) for _ in range(2)}
        table, last = (", ".join(f"'{a}-{b}': _" for a, b in sorted(each)) for each in (forms, further))
        lemmas = [stem + ending for stem in sorted(stems)]
        text += f"  p{number}: {{tag: T{number}, ending: '{ending}', words: {lemmas},\n"
        text += f"    forms: [{{{table}}}, {{{last}}}]}}\n"
        for (prefix, suffix), stem, (inner, outer) in itertools.product(forms, stems, further):
            wanted.setdefault(prefix + inner + stem + suffix + outer, set()).add((f"T{number}", stem + ending))
    tagger = pack(text)
    for word in ("".join(letters) for size in range(1, 9) for letters in itertools.product("ab", repeat=size)):
        (reason,) = tagger.explain([word]) if word in wanted else [None]
        if reason:
            assert {each.tag for each in reason.candidates} == {tag for tag, _ in wanted[word]}
            assert (reason.tag, reason.lemma) in wanted[word]
        else:
            assert tagger.predict([[word]]) == [[""]]


def test_a_difference_in_features_names_the_edited_rule(pack):
    old, new = (pack(f"suffixes: {{s: {{tag: NOUN, feats: Number={number}}}}}") for number in ("Sing", "Plur"))
    (change,) = diff(old, new, [["yaks"]]).other_changes
    assert (change.before, change.after, change.rules) == ("Number=Sing", "Number=Plur", ["suffix:s"])


def test_a_bar_parts_the_spellings_of_a_form_even_where_the_pack_folds_it(pack):
    rules = HINDI.replace("ों:", "ों|ो:") + "text: {folds: {'|': ।}}"
    assert analyse(pack(rules), "लड़कों लड़को") == ["NOUN लड़का Case=Acc|Gender=Masc|Number=Plur"] * 2


def test_the_model_chooses_between_listed_lemmas_and_keeps_its_encoding(pack):
    rules = "paradigms: {verb: {tag: VERB, forms: {'': _, ा: _}, words: [उठ, उठा, प\u0921\u093c]}}"
    words, lemmas = ["उठा", "प\u095cा"], ["उठ", "प\u095c"]
    corpus = Document([words], [words]).with_columns(tag=np.array(["VERB"] * 2, object), lemma=np.array(lemmas, object))
    assert analyse(pack(rules), "उठा")[0].split()[1] == "उठा"
    assert [row.split()[1] for row in analyse(pack(rules, model=tagwright.train(corpus)), " ".join(words))] == lemmas
