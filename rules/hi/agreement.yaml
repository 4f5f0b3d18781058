# Features that a word's neighbours show and its own form does not. Model-written.
# Most are a verb's person: news is nearly all in the third, so the model would give that.

sets:
  # हैं, and the subjunctive and future forms that हम, आप and वे share.
  shared-plural: {words: [हैं, हों], suffixes: [ें, एं, एँ, ंगे, ंगी, एँगे, एँगी]}
  feminine-plural: {suffixes: [याँ, यां, ें, एँ, एं]}
  # A subject does not reach past these.
  clause-edge:
    tags: [PUNCT, SCONJ]
    words: [है, हैं, हूँ, हूं, था, थी, थे, थीं, जो, जब, तब, जहाँ, जहां, वह, वे, वो, लेकिन, मगर]

context:
  # With a postposition after it, हम or आप is no subject. That takes two rules for each.
  - id: we
    rule: any VERB|AUX <shared-plural> -> Person=1 / "हम" not ADP ... _ without <clause-edge>
    examples: ['हम घर/NOUN {जाएँगे/VERB}/VERB(Person=1)']
    counterexamples: ['हम से/ADP लोग/NOUN {मिलेंगे/VERB}']
  - id: we-adjacent
    rule: any VERB|AUX <shared-plural> -> Person=1 / "हम" _
    examples: ['हम {चलें/VERB}/VERB(Person=1)']
  - id: polite-you
    rule: any VERB|AUX <shared-plural> -> Person=2 / "आप" not ADP ... _ without <clause-edge>
    examples: ['आप कैसे/PRON {हैं/AUX}/AUX(Person=2)']
    counterexamples: ['आप के/ADP बच्चे/NOUN {हैं/AUX}']
  - id: polite-you-adjacent
    rule: any VERB|AUX <shared-plural> -> Person=2 / "आप" _
    examples: ['आप {बैठें/VERB}/VERB(Person=2)']
  - id: intimate-you
    rule: any VERB|AUX "है"|-"ेगा"|-"ेगी"|-"एगा"|-"एगी" -> Person=2 / "तू" ... _ without <clause-edge>
    examples: ['तू कब/PRON {आएगा/VERB}/VERB(Person=2)']
  # हो is the copula of तुम, and also a stem and a subjunctive.
  - id: familiar-copula
    rule: any "हो" -> Number=Plur|Person=2 / "तुम" ... _ not AUX without <clause-edge>
    examples: ['तुम कहाँ/PRON {हो/AUX}/AUX(Person=2) ?/PUNCT']
  - id: familiar-copula-has-no-gender
    rule: any "हो" -> not Gender=Masc|Gender=Fem / "तुम" ... _ not AUX without <clause-edge>
    examples: ['तुम कहाँ/PRON {हो/AUX} ?/PUNCT']
  - id: not-third-person
    rule: any VERB|AUX not "है"|"हैं" -> probably not Person=3 / "मैं"|"तू"|"तुम"|"हम"|"आप" ... _ without <clause-edge>
    weight: 8
    examples: ['मैं चाय/NOUN {पीती/VERB} हूँ/AUX']
  - id: not-polite
    rule: any VERB|AUX -> probably not Polite=Form / "मैं"|"तू"|"तुम"|"हम" ... _ without <clause-edge>
    weight: 8
    examples: ['तुम कब/PRON {आए/VERB}']
  - id: after-plural-noun
    rule: any VERB|AUX -> probably not Polite=Form|Person=1 / NOUN and <feminine-plural> ... _ without <clause-edge>
    weight: 4
    examples: ['बहनें/NOUN {आएँगी/VERB}']
  - id: plural-subject
    rule: any VERB|AUX -"े"|-"ए"|-"ी"|-"ई" not -"ने"|-"के"|-"िए" -> probably Number=Plur / "तुम"|"हम" ... _ without <clause-edge>
    weight: 4
    examples: ['तुम कब/PRON {आए/VERB}/VERB(Number=Plur)']

  # उठा is "rose", from उठ, and also the stem of "lift". A stem has no gender, and seldom stands here.
  - id: participle-and-not-stem
    rule: any VERB|AUX -"ा" -> probably Gender=Masc / _ <end>|<clause-edge>|CCONJ|"हुआ"|"होगा"|"गया"|"जा"-
    weight: 12
    examples: ['वह {उठा/VERB}/VERB(Gender=Masc) ।/PUNCT']
  - id: oblique-before-case-marker
    rule: any NOUN|PROPN -> Case=Acc / _ <case-marker> and ADP
    examples: ['{कमरे/NOUN}/NOUN(Case=Acc) में/ADP', '{बहन/NOUN}/NOUN(Case=Acc) ने/ADP']
    counterexamples: ['{मदद/NOUN} की/VERB']
