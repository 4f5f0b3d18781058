"""Which of words, rules and the backend decides a tag: docs/rules.md, "What happens, in order"."""

import pytest

import tagwright
from tagwright.rules.matching.tables import DEFAULT_WEIGHT


@pytest.fixture
def teach(plain, backend, write, tmp_path):
    """The farm model, with rules written after it was trained."""

    def teach(rules, words="", extra=None, model=True, **options):
        if model:
            plain.save(tmp_path / "pack")
        write("pack/rules/rules.yaml", rules)
        write("pack/lexicons/words.tsv", words)
        extra = extra and write("extra.yaml", extra)
        return tagwright.load(tmp_path / "pack", rules=extra, backend=backend if model else None, **options)

    return teach


def tags(tagger, text):
    return " ".join(tag or "_" for _, tag in tagger.tag(text.split()))


def scores(tagger, text, position):
    return {option.tag: option.score for option in tagger.explain(text.split())[position].candidates}


def test_words_come_before_the_word_list_and_that_before_the_corpus(teach):
    tagger = teach("words: {goat: ADV, yak: ADP}", "goat\tNUM\ndog\tNUM\nemu\tDET\n")
    assert tags(tagger, "goat dog yak emu Yak barn") == "ADV NUM ADP DET ADP NOUN"
    assert {(reason.known, reason.decided_by) for reason in tagger.explain(["goat", "emu"])} == {(True, "word list")}


def test_an_exact_spelling_comes_before_lower_case(teach):
    tagger = teach("words: {may: VERB, May: PROPN}\nprefixes: {mc: ADJ, Mc: NUM}", "bill\tNOUN\nBill\tPROPN\n")
    assert tags(tagger, "may May MAY bill Bill BILL Mcx MCx") == "VERB PROPN VERB NOUN PROPN NOUN NUM ADJ"


def test_a_listed_word_has_just_its_listed_tags(teach):
    context = "context: ['any -> ADV / _ <end>', {rule: any -> probably NUM, weight: 50}]"
    tagger = teach("words: {goat: [ADJ, VERB]}\n" + context)
    assert set(tagger.probabilities([["the", "goat"]])[0][1]) == {"ADJ", "VERB"}


def test_a_firm_rule_chooses_among_listed_tags(teach):
    assert tags(teach("words: {goat: [NOUN, ADV]}\ncontext: ['any -> ADV|NUM / DET _']"), "the goat") == "DET ADV"


def test_patterns_in_file_order_then_the_longest_suffix_then_the_longest_prefix(teach):
    tagger = teach("""
prefixes: {z: ADP, zo: PRON}
suffixes: {g: ADV, ing: ADJ}
patterns: [{match: 'z.*q.*', tag: NUM}, {match: '.*q.*', tag: DET}]
context: [unknown -> PUNCT]
""")
    assert tags(tagger, "zoqing aqing zoing zog zoo zap other") == "NUM DET ADJ ADV PRON ADP PUNCT"


def test_patterns_and_affixes_leave_known_words_alone(teach):
    tagger = teach("patterns: [{match: 'b.*', tag: NUM}]\nsuffixes: {oat: NUM}\nprefixes: {th: NUM}", "boat\tADJ\n")
    assert tags(tagger, "the goat the barn boat moat") == "DET NOUN DET NOUN ADJ NUM"


def test_an_affix_needs_a_stem_and_a_pattern_the_whole_word_in_its_case(teach):
    tagger = teach("patterns: [{match: 'Q+', tag: NUM}]\nsuffixes: {ing: ADJ}\nprefixes: {un: ADV}", guess=False)
    assert tags(tagger, "ing zing ZING un unz QQ qq QQa") == "_ ADJ ADJ _ ADV NUM _ _"


def test_rules_see_the_lookup_key(teach):
    tagger = teach("words: {\u095bरा: ADV}\npatterns: [{match: 'caf\u00e9', tag: NUM}]")
    assert tags(tagger, "\u091c\u093cरा \u095b\u200dरा cafe\u0301") == "ADV ADV NUM"


def test_a_firm_rule_beats_any_probable_one(teach):
    tagger = teach("patterns: [{match: 'z.*', tag: probably NUM, weight: 90}]\ncontext: [unknown -> ADV / DET _]")
    assert tags(tagger, "the zorp zorp") == "DET ADV NUM"
    assert [reason.decided_by for reason in tagger.explain(["the", "zorp", "zorp"])[1:]] == [
        "firm rule",
        "probable rule",
    ]


def test_a_firm_choice_is_settled_by_the_backend_and_later_rules_leave_it_alone(teach):
    tagger = teach("suffixes: {orp: PUNCT|NOUN}\ncontext: [unknown -> ADV, unknown -> PUNCT]")
    assert tags(tagger, "the zorp sleeps") == "DET NOUN VERB"
    assert set(tagger.probabilities([["the", "zorp"]])[0][1]) == {"PUNCT", "NOUN"}


def test_probable_matches_add_up_but_each_table_gives_only_its_longest(teach):
    def rules(weight):
        says = f"tag: probably NOUN, weight: {weight}"
        return f"""
patterns: [{{match: 'z.*', {says}}}, {{match: '.*p', {says}}}]
suffixes: {{p: {{{says}}}, rp: {{{says}}}}}
prefixes: {{z: {{{says}}}, zo: {{{says}}}}}
context:
  - {{rule: unknown -> probably NOUN, weight: {weight}}}
  - {{rule: unknown -> probably NOUN / DET _, weight: {weight}}}
"""

    before, after = (scores(teach(rules(weight)), "the zorp", 1) for weight in (0, 0.1))
    rival = max(before.keys() - {"NOUN"}, key=before.get)
    assert after["NOUN"] == pytest.approx(before["NOUN"] + 6 * 0.1, abs=1e-4)
    assert after[rival] == pytest.approx(before[rival], abs=1e-4)


def test_a_negative_weight_counts_against_a_tag(teach):
    tagger = teach("suffixes: {orp: NOUN|ADV}\ncontext: [{rule: unknown -> probably NOUN, weight: -50}]")
    assert tags(tagger, "the zorp") == "DET ADV"


def test_only_any_touches_a_known_word_and_the_first_firm_match_wins(teach):
    tagger = teach("context: [unknown -> NUM / DET _, any NOUN -> ADV / DET _, any -> ADP / DET _]")
    assert tags(tagger, "the goat the sleeps the zorp") == "DET ADV DET ADP DET NUM"


def test_context_rules_do_not_feed_one_another(teach):
    tagger = teach('context: [any "goat" -> NUM, any -> ADV / NUM _, any -> ADP / _ NOUN]')
    assert tags(tagger, "the goat sleeps") == "ADP NUM VERB"


def test_context_rules_see_guesses_and_the_results_of_affixes(teach):
    guess = teach("").tag(["the", "zorp", "sleeps"])[1][1]
    tagger = teach(f'suffixes: {{ix: NUM}}\ncontext: [any "sleeps" -> ADP / {guess} _, any -> ADV / NUM _]')
    assert tags(tagger, "the zorp sleeps") == f"DET {guess} ADP"
    assert tags(tagger, "zix goat") == "NUM ADV"


def test_neighbours_are_decoded_again_after_a_context_rule(teach, backend):
    words = "words: {zub: [DET, PRON], zat: [NOUN, VERB]}\n"
    taggers = [teach(words + f'context: [any "zub" -> {tag}]') for tag in ("DET", "PRON")]
    after_det, after_pron = (tagger.probabilities([["zub", "zat"]])[0][1]["NOUN"] for tagger in taggers)
    assert after_det == after_pron if backend == "unigram" else after_det > after_pron


def test_extra_rules_come_first_whatever_their_kind(teach):
    own = "words: {yak: NOUN}\npatterns: [{match: 'z.*', tag: NUM}]\nsuffixes: {ting: ADJ}"
    extra = "words: {yak: VERB, emu: VERB}\nsuffixes: {g: ADP}\ncontext: [unknown -> ADV / DET _]"
    tagger = teach(own, "emu\tNOUN\n", extra)
    assert tags(tagger, "yak emu zing bating zorp the zorp") == "VERB VERB ADP ADP NUM DET ADV"


@pytest.mark.parametrize("model", [True, False])
def test_without_guessing_the_first_probable_rule_decides_or_nothing_does(teach, model):
    rules = """
words: {the: DET}
context: [{rule: unknown -> probably NOUN / DET _, weight: 50}, unknown -"x" -> PRON]
prefixes: {z: probably ADP}
suffixes: {g: probably ADV}
patterns: [{match: '.*q.*', tag: probably NUM, weight: 0.1}]
"""
    tagger = teach(rules, model=model, guess=False if model else None)
    assert tags(tagger, "the zqg the zg the zo the yak the zqx yak") == "DET NUM DET ADV DET ADP DET NOUN DET PRON _"
    assert tagger.probabilities([["yak"]]) == [[{"": pytest.approx(1)}]]
    assert [reading.tags for reading in tagger.readings(["the", "the", "emu", "emu"])] == [["DET", "DET", "NOUN", ""]]
    assert tagger.explain(["yak"])[0].decided_by == "nothing"


def test_an_untagged_neighbour_fails_every_tag_test(teach, plain):
    tagger = teach(f"context: [any -> ADV / {'|'.join(plain.tags)} _, any NOUN -> NUM / not NOUN _]", guess=False)
    assert tags(tagger, "zorp goat sleeps") == "_ NUM ADV"


def test_a_pack_with_nothing_in_it_tags_nothing(teach):
    assert tags(teach("", model=False), "the goat") == "_ _"


def test_rules_may_give_a_declared_tag_that_the_corpus_lacks(teach):
    tagger = teach(
        "tags: [NEW]\nwords: {yak: NEW}\nsuffixes: {ix: NEW, orp: probably NEW}\ncontext: [any -> ADV / NEW _]"
    )
    assert tags(tagger, "yak goat zix goat") == "NEW ADV NEW ADV"
    assert tags(tagger, "the zorp") == "DET NEW"
    assert "NEW" not in tagger.probabilities([["blick"]])[0][0]


def test_a_new_probable_rule_shows_at_once(teach):
    words, before = ["the", "zorp", "sleeps"], scores(teach(""), "the zorp sleeps", 1)
    runner_up = list(teach("").probabilities([words])[0][1])[1]
    tagger = teach(f"suffixes: {{orp: probably {runner_up}}}")
    assert scores(tagger, "the zorp sleeps", 1)[runner_up] == pytest.approx(
        before[runner_up] + DEFAULT_WEIGHT, abs=1e-4
    )
    (rule,) = tagger.explain(words)[1].rules
    assert (rule.weight, rule.weight_source, rule.line) == (DEFAULT_WEIGHT, "default", 1)
    assert rule.file.endswith("rules.yaml")


def test_a_new_probable_rule_decides_a_word_that_the_backend_knows_nothing_about(teach):
    for tag in ("NOUN", "ADV"):
        assert tags(teach(f"suffixes: {{po: probably {tag}}}"), "he sleeps zorpo .") == f"PRON VERB {tag} PUNCT"


def test_a_rule_can_be_switched_off_for_a_while(teach):
    tagger = teach("words: {goat: ADV}\nsuffixes: {g: ADP, ing: NUM}")
    goat, _, ing = tagger.ruleset.rules
    assert tagger.trace([["goat", "zing"]], without=[goat, ing]).tags.tolist() == ["NOUN", "ADP"]
    assert tagger.trace([["goat", "zing"]], without=[ing]).tags.tolist() == ["ADV", "ADP"]
    assert tags(tagger, "goat zing") == "ADV NUM"


def test_an_unknown_form_borrows_from_its_known_stem(teach):
    words = ["gatelerde", "sleeplerde", "nagate", "zorpler"]
    before, tagger = teach(""), teach("endings: [ler, de]\nbeginnings: [na]")
    splits = [("", "gate", "lerde"), ("", "sleep", "lerde"), ("na", "gate", ""), None]
    assert [reason.split for reason in tagger.explain(words)] == splits
    assert "gate + lerde" in str(tagger.explain(words))
    assert tagger.explain(["goats"])[0].split is None
    old, new = (each.probabilities([["nasleep"]])[0][0].get("VERB", 0) for each in (before, tagger))
    assert new > old
    related, unrelated = tagger.probabilities([["sleeplerde"], ["sleemlerde"]])
    assert related[0]["VERB"] > unrelated[0].get("VERB", 0)
