# What a Hindi word's neighbours say about it. Model-written.
#
# A rule reads `target -> tag / left _ right`. `unknown` rules see only words that the corpus and the
# word list lack; `any` rules also choose among the tags of a known word. All are probable: they add
# evidence, and training learns how much. Most <sets> are in word-sets.yaml.

sets:
  demonstrative: {words: [यह, वह, ये, वे, वो, इस, उस, इन, उन, इसी, उसी, यही, वही, जो, जिस, जिन, कुछ, सभी, सब]}
  # Verbs that follow another verb as vector, passive or aspect marker.
  helper-verb:
    words: [गया, गई, गयी, गए, गये, गईं, दिया, दी, दिए, दें, लिया, ली, लें, हुआ, हुई, हुए, लगा, लगी, लगे]
    prefixes: [जा, रह, पड़, पा, दे, ले]
  # Nouns of place and time: postpositions after a genitive, adverbs otherwise.
  relational: {words: [बाद, पहले, साथ, बीच, दौरान, पास, सामने, बाहर, अंदर, भीतर, ऊपर, नीचे, आगे, पीछे]}

context:
  # ---- Noun phrases ----
  - id: noun-before-case-marker
    rule: unknown -> probably NOUN|PROPN / _ <case-marker>
    examples: ['{झील}/NOUN में']
    counterexamples: ['{झील} सूखी']
  - id: noun-between-genitive-and-case-marker
    rule: unknown -> probably NOUN / <genitive> _ <case-marker>
    examples: ['घर की {छत}/NOUN पर']
  - id: noun-after-possessive
    rule: unknown -> probably NOUN / <possessive> _ not NOUN
    examples: ['मेरी {छतरी}/NOUN खोई/VERB']
  - id: noun-after-determiner
    rule: unknown -> probably NOUN / DET|NUM _ not NOUN
    examples: ['तीन/NUM {घड़े}/NOUN टूटे/VERB']
  - id: noun-after-adjective
    rule: unknown -> probably NOUN / ADJ _ ADP|VERB|AUX
    examples: ['ऊंचे/ADJ {टीले}/NOUN पर/ADP']
  - id: noun-after-genitive
    rule: unknown -> probably NOUN / <genitive> _ VERB|AUX|PART|SCONJ
    examples: ['मेले की {तैयारी}/NOUN चली/VERB']
  - id: noun-in-a-list
    rule: unknown -> probably NOUN / NOUN ","|"और"|"व"|"या"|"-" _ ADP|PUNCT|CCONJ
    examples: ['आम/NOUN और {अमरूद}/NOUN के/ADP']
  - id: noun-opens-a-list
    rule: unknown -> probably NOUN / _ "और"|"व"|"या"|"-" NOUN
    examples: ['{अमरूद}/NOUN और आम/NOUN']
  - id: adjective-between-determiner-and-noun
    rule: unknown -> probably ADJ / DET|"एक" _ NOUN
    examples: ['एक {नन्हा}/ADJ पौधा/NOUN']
  - id: demonstrative-before-noun
    rule: any <demonstrative> -> probably DET / _ NOUN|ADJ
    examples: ['{वह/PRON}/DET पेड़/NOUN']
  - id: demonstrative-alone
    rule: any <demonstrative> -> probably PRON / _ <focus>? ADP|VERB|AUX|PRON|PROPN|DET|ADV
    examples: ['{इस/DET}/PRON पर/ADP']

  # ---- Names. The treebank tags every word of a name PROPN. ----
  - id: name-continues
    rule: unknown -> probably PROPN / PROPN _ PROPN|"ने"
    examples: ['मीरा/PROPN {नायर}/PROPN ने']
  - id: name-of-institution
    rule: any NOUN|PROPN -> probably PROPN / _ <name-head>
    examples: ['{जल/NOUN}/PROPN निगम']
  - id: head-of-name
    rule: any <name-head> -> probably PROPN / NOUN|PROPN _
    examples: ['जल/NOUN {निगम/NOUN}/PROPN']
  - id: name-before-place-word
    rule: unknown -> probably PROPN / _ "जिले"|"जिला"|"गांव"|"शहर"|"नदी"|"स्थित"
    examples: ['{बेतवा}/PROPN नदी']

  # ---- Conjunct verbs. A noun before करना takes a genitive; an adjective leaves the object alone. ----
  - id: noun-in-conjunct-verb
    rule: unknown -> probably NOUN / <genitive> _ <negation>? <do>|<become>|"की"
    examples: ['बस का {इंतजार}/NOUN किया']
  - id: adjective-in-conjunct-verb
    rule: unknown -> probably ADJ / NOUN|"को" _ <negation>? <do>|<become>
    examples: ['पानी को {गरम}/ADJ करें']
  - id: predicate-before-copula
    rule: unknown not -"ता" not -"ती" not -"ते" -> probably ADJ|NOUN / _ <negation> <copula>
    examples: ['रास्ता {आसान}/ADJ नहीं है']

  # ---- Verb groups: the first verb is the main one, and those after it are auxiliaries. ----
  - id: stem-before-aspect-or-modal
    rule: unknown -> probably VERB / _ <negation>? <aspect-or-modal>
    examples: ['{तैर}/VERB सकता']
  - id: participle-before-auxiliary
    rule: unknown -"ा"|-"ी"|-"े" -> probably VERB / _ "गया"|"गई"|"गए"|"जा"|"जाता"|"जाती"|"जाते"|"जाएगा"|"जाने"|"चाहिए"
    examples: ['{सींचा}/VERB गया']
  - id: habitual-before-copula
    rule: unknown -"ता"|-"ती"|-"ते" -> probably VERB / _ <copula>
    examples: ['{तैरता}/VERB है']
    counterexamples: ['{मधुरता} से']
  - id: host-before-verb
    rule: unknown -> probably NOUN|ADJ / ADP _ VERB
    examples: ['बच्चे को/ADP {इनाम}/NOUN मिला/VERB']
  - id: verb-ends-sentence
    rule: unknown -> probably VERB / _ "।"
    examples: ['मोर {नाचा}/VERB ।']
  - id: verb-after-negation
    rule: unknown -> probably VERB / <negation> _
    examples: ['नहीं {सीखा}/VERB']
  - id: auxiliary-after-verb
    rule: any <helper-verb> VERB|AUX -> probably AUX / VERB|AUX _
    examples: ['सो/VERB {गया/VERB}/AUX']
  - id: main-verb-after-nonverb
    rule: any <helper-verb> VERB|AUX -> probably VERB / NOUN|ADJ|ADP|ADV|PRON <negation>? _
    examples: ['दूध/NOUN {दिया/AUX}/VERB']
  # की is both the genitive and "did". Only the verb can close a clause.
  - id: ki-as-verb
    rule: any "की" -> probably VERB / _ <copula>|"।"|"कि"|"गई"|"गईं"|"जा"|"जाए"|"जाएगी"|"जाती"|"जानी"
    examples: ['मदद {की/ADP}/VERB थी']
    counterexamples: ['राधा {की/ADP} किताब']
  - id: kar-after-stem
    rule: any "कर" -> probably AUX / VERB _
    examples: ['सुन/VERB {कर/VERB}/AUX']

  # ---- Postpositions and adverbs ----
  - id: compound-postposition
    rule: any <relational>|"तरह"|"ओर"|"तरफ"|"वजह"|"कारण" -> probably ADP / "के"|"की"|"से" _
    examples: ['पुल के {नीचे/ADV}/ADP']
  - id: relational-as-adverb
    rule: any <relational> -> probably ADV / <start>|"इस" _
    examples: ['इस {बीच/ADP}/ADV']
  - id: relational-before-case-marker
    rule: any <relational> -> probably ADV / not <genitive> _ "में"|"से"
    examples: ['वह {बाद/ADP}/ADV में आया']
  - id: par-as-conjunction
    rule: any "पर" -> probably CCONJ / <start>|<copula>|"," _
    examples: ['थका था {पर/ADP}/CCONJ चला']
  - id: aur-as-more
    rule: any "और" -> probably DET / ADP|NUM|DET _
    examples: ['एक/NUM {और/CCONJ}/DET रोटी']
  - id: rup-in-postposition
    rule: any "रूप"|"तौर" -> probably ADP / "के" _
    examples: ['भेंट के {रूप/NOUN}/ADP में']
  - id: to-opens-main-clause
    rule: any "तो" -> probably SCONJ / VERB|AUX ","? _
    examples: ['बुलाओगे/VERB {तो/PART}/SCONJ आऊंगा']
  - id: to-as-particle
    rule: any "तो" -> probably PART / NOUN|PRON|PROPN|ADP|ADV|ADJ _
    examples: ['मैं/PRON {तो/SCONJ}/PART चला']
  # The treebank calls तो a pronoun where it answers जब, and a conjunction where it answers अगर.
  - id: to-after-when
    rule: any "तो" -> probably PRON / "जब" ... _ without "तो"|"अगर"|"यदि"
    examples: ['जब वह घर आया/VERB {तो/SCONJ}/PRON रात थी']
  - id: to-after-if
    rule: any "तो" -> probably SCONJ / "अगर"|"यदि" ... _ without "तो"|"जब"
    examples: ['अगर वह घर आया/VERB {तो/PRON}/SCONJ मिलना']
