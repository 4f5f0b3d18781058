# Commands, exclamations and the first and second person, which news hardly has. Model-written.
# The treebank cannot teach the weights of these rules, so they are firm or have theirs set.

sets:
  imperative-ending: {suffixes: [ो, ओ, िए, िये, इए, इये, ईए, िएगा, इएगा, ना, ें, एं, एँ]}
  clause-end: {words: [।, '!', '?', ',', .]}
  exclamation: {words: [अच्छा, जी, बस, हे, ओ, ए, धन्यवाद, शुक्रिया, नमस्कार, सलाम]}
  noun-or-stem: {words: [भूल, हार, जीत, समझ, मान, भाग, जान, पहुँच, पहुंच, पहचान, छूट, फूल, जल, सीख]}

context:
  # मत is "don't" beside a command, and "vote" or "opinion" after a modifier.
  - id: prohibitive
    rule: any "मत" -> PART / not NUM|<genitive> _ <imperative-ending> and not ADP
    examples: ['वहाँ/PRON {मत/NOUN}/PART जाना/VERB']
    counterexamples: ['सौ/NUM {मत/NOUN} पाना/VERB']
  - id: prohibitive-near-verb
    rule: any "मत" -> probably PART / <start>|VERB|AUX|PRON|ADV|"से"|"को"|"पर" _ not ADP|<copula>
    weight: 4
    examples: ['घबराओ/VERB {मत/NOUN}/PART !']
    counterexamples: ['उनका/PRON {मत/NOUN} है/AUX']
  - id: vote-or-opinion
    rule: any "मत" -> probably NOUN / NUM|<genitive>|<possessive> _
    weight: 12
    examples: ['सौ/NUM {मत/PART}/NOUN मिले']
  - id: command-after-prohibitive
    rule: any NOUN|PROPN|ADJ|NUM <imperative-ending> -> probably VERB / "मत" _ <clause-end>|<end>
    weight: 6
    examples: ['मत {खाना/NOUN}/VERB ।']
  # दो is also "two", which seldom ends a clause.
  - id: give-as-command
    rule: any "दो" -> probably VERB / NOUN|ADJ|PRON|ADV|PART|"को" _ "।"|"!"|<end>
    weight: 8
    examples: ['पानी/NOUN {दो/NUM}/VERB ।']
    counterexamples: ['पानी/NOUN {दो/NUM} बार']
  - id: give-as-vector
    rule: any "दो" -> probably AUX / VERB _ <clause-end>|<end>|"ना"|"न"|"और"
    weight: 8
    examples: ['रख/VERB {दो/NUM}/AUX ।']
  # The treebank has some commands only inside the names of campaigns.
  - id: command-opens-sentence
    rule: any "चलो"|"बताओ"|"बचाओ"|"रोको"|"काटो"|"छोड़ो"|"हटाओ"|"बनाओ" -> VERB / <start> _
    examples: ['{चलो/PROPN}/VERB , चलें']
  - id: exclamation
    rule: any <exclamation> -> INTJ / <start> INTJ? _ <negation>|"भगवान"|INTJ? <clause-end>|<end>
    examples: ['{अच्छा/ADJ}/INTJ , कल मिलेंगे']
    counterexamples: ['{अच्छा/ADJ} लड़का']
  - id: greeting
    rule: any "धन्यवाद"|"शुक्रिया"|"नमस्कार"|"सलाम" -> INTJ / <start>|"," _ not ADP|VERB|AUX
    examples: ['{शुक्रिया/NOUN}/INTJ दोस्त/NOUN']
    counterexamples: ['{शुक्रिया/NOUN} कहो/VERB']
  # Many stems are nouns too.
  - id: stem-before-modal
    rule: any NOUN|PROPN|PART not <negation>|<focus>|"तो" -> probably VERB / _ <focus>? <negation>? "सकत"-
    weight: 6
    examples: ['{जी/NOUN}/VERB नहीं सकती']
  - id: stem-before-vector
    rule: any <noun-or-stem> -> probably VERB / not <genitive>|<possessive> _ <focus>? "गया"|"गई"|"गए"|"गयी"|"गईं"|"जाओ"
    weight: 6
    examples: ['मैं {हार/NOUN}/VERB ही गया']
    counterexamples: ['उसकी {जान/NOUN} गई']
  - id: copula-of-familiar-you
    rule: any "हो" -> probably AUX / "तुम" ... _ <clause-end>|<end>|"क्या"|"ना"|"न"|CCONJ|SCONJ without PUNCT|SCONJ
    weight: 6
    examples: ['तुम कहाँ/PRON {हो/VERB}/AUX ?']
  - id: direction-after-subject
    rule: any "अंदर"|"बाहर"|"ऊपर"|"नीचे"|"आगे"|"पीछे" -> probably ADV / "मैं"|"तू"|"तुम"|"हम"|"आप"|"वह"|"वे"|"वो" _
    weight: 5
    examples: ['आप {अंदर/ADP}/ADV आइए']
