"""The Hindi packs on what news lacks: commands, chat, and the first and second person. The inputs are model-written."""

from functools import cache

import pytest

import tagwright


@cache
def load(name):
    return tagwright.load(name, warm=False)


def marked(text, pack="hi"):
    """The token that follows the star."""
    tokens = [token for sentence in load(pack).tag_text(text.replace("*", "")) for token in sentence]
    return next(token for token in tokens if token.start == text.index("*"))


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("छत पर *मत कूदो।", "PART"),
        ("छत पर मत *कूदो।", "VERB"),
        ("अब घबराइए *मत।", "PART"),
        ("बासी रोटी मत *खाना।", "VERB"),
        ("इस बारे में मेरा *मत अलग है।", "NOUN"),
        ("उसे चार सौ *मत मिले।", "NOUN"),
        ("*ठहरो, चाबी रह गई।", "VERB"),
        ("*चलो, छत पर बैठें।", "VERB"),
        ("थोड़ी चीनी *दो।", "VERB"),
        ("बत्ती बुझा *दो।", "AUX"),
        ("उसके पास *दो बकरियाँ हैं।", "NUM"),
        ("*अरे, दूध उबल गया!", "INTJ"),
        ("*हाँ मैं समझ गई।", "INTJ"),
        ("*नमस्ते चाची!", "INTJ"),
        ("*अच्छा, फिर मिलेंगे।", "INTJ"),
        ("*शुक्रिया दोस्त।", "INTJ"),
        ("*अच्छा खाना बनाओ।", "ADJ"),
        ("क्या छक्का मारा *😂", "SYM"),
        ("*🙏🏽 सब ठीक रहे", "SYM"),
        ("आज बहुत मज़ा आया *❤️।", "SYM"),
        ("*@nadi_kinare तुम कब आओगी?", "PROPN"),
        ("यह फ़ोटो *@guddu99 ने भेजी", "PROPN"),
        ("दादी ने *कहाः जल्दी सो जाओ।", "VERB"),
        ("*तुम्हे किसने बुलाया?", "PRON"),
        ("तुम इतने चुप क्यों *हो?", "AUX"),
        ("*स्वाति घर पर है।", "PROPN"),
    ],
)
def test_everyday_words_have_their_tags(text, tag):
    assert marked(text).tag == tag


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("छत पर *मत कूदो।", "NEG"),
        ("छत पर मत *कूदो।", "VFM"),
        ("*अरे, दूध उबल गया!", "UH"),
        ("मैं *तुझसे नहीं डरती।", "PRP"),
        ("वह *तैरकर आया।", "VRB"),
        ("क्या छक्का मारा *😂", "SYM"),
        ("*@nadi_kinare तुम कब आओगी?", "NNP"),
    ],
)
def test_the_iiit_pack_shares_them(text, tag):
    assert marked(text, "hi-iiit").tag == tag


@pytest.mark.parametrize(
    ("text", "lemma", "feats"),
    [
        ("रस्सी *खींचो।", "खींच", "Number=Plur|Person=2"),
        ("गरम दूध *पीजिए।", "पी", "Number=Sing|Person=2|Polite=Form"),
        ("मैं परसों *लौटूँगी।", "लौट", "Gender=Fem|Number=Sing|Person=1"),
        ("मैं किसे *बुलाऊँ?", "बुला", "Number=Sing|Person=1"),
        ("तुम क्या *लोगे?", "ले", "Gender=Masc|Number=Plur|Person=2"),
        ("तू कब *सोएगी?", "सो", "Gender=Fem|Number=Sing|Person=2"),
        ("हम मेले में *जाएँगे।", "जा", "Gender=Masc|Number=Plur|Person=1"),
        ("लड़कियाँ मेले में *जाएँगी।", "जा", "Gender=Fem|Number=Plur|Person=3"),
        ("आप कहाँ रहते *हैं?", "है", "Number=Sing|Person=2|Polite=Form"),
        ("तुम कहाँ रहते *हो?", "हो", "Number=Plur|Person=2"),
        ("मैं गीला कपड़ा *मरोड़ूँगा।", "मरोड़", "Gender=Masc|Number=Sing|Person=1"),  # No paradigm lists it.
        ("वह *हँसकर बोली।", "हँस", ""),
        ("*तुझे भूख लगी है?", "तू", "Case=Acc|Number=Sing|Person=2"),
        ("*तुम्हारी छतरी कहाँ है?", "तुम", "Case=Acc|Gender=Fem|Number=Plur|Person=2"),
        ("*तितलियाँ उड़ रही हैं।", "तितली", "Case=Nom|Gender=Fem|Number=Plur|Person=3"),
        ("*तकिये के नीचे देखो।", "तकिया", "Case=Acc|Gender=Masc|Number=Sing|Person=3"),
        ("*अरे, दूध उबल गया!", "अरे", ""),
    ],
)
def test_everyday_forms_have_their_lemmas_and_features(text, lemma, feats):
    token = marked(text)
    assert (token.lemma, "|".join(map("=".join, token.feats.items()))) == (lemma, feats)


@pytest.mark.parametrize(("text", "lemma"), [("बच्चा जल्दी *उठा।", "उठ"), ("उसने थैला *उठा लिया।", "उठा")])
def test_a_participle_is_told_from_the_causative_stem_that_is_spelt_like_it(text, lemma):
    assert marked(text).lemma == lemma


def test_a_participle_does_not_take_the_third_person_of_news():
    assert marked("मैं रोज़ सुबह *दौड़ती हूँ।").feats.get("Person", "1") == "1"


@pytest.mark.parametrize(
    ("text", "word", "case"),
    [("मेरी बहन ने चाय बनाई।", "बहन", "Acc"), ("वह बाज़ार से लौटा।", "बाज़ार", "Acc"), ("उसने मेरी मदद की।", "मदद", "Nom")],
)
def test_a_noun_is_oblique_before_a_case_marker(text, word, case):
    assert {token.text: token.feats for token in load("hi").tag_text(text)[0]}[word]["Case"] == case
