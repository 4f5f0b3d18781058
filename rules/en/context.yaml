# English context rules that rest on UPOS tags and on the treebank's conventions. Model-written.
#
# `unknown` rules see only words that the corpus and the word list lack; `any` rules also choose among
# the tags of a known word. All are probable: they add evidence, and training learns how much.
# Most <sets> are in word-order.yaml.

sets:
  demonstrative: {words: [this, that, these, those]}
  clause-or-phrase: {words: [as, after, before, since, until, till, like]}
  clitic-s: {words: ['''s', '’s']}
  comparison: {words: [more, most, less, least]}

context:
  # ---- Open classes ----
  - id: verb-after-subject
    rule: unknown not -"ly" -> probably VERB / <subject>|"who" ADV? _
    examples: ['they often/ADV {paddle}/VERB']
  - id: verb-before-object
    rule: unknown -> probably VERB / _ <object>|<possessive>|<article>|"it"|"you"
    examples: ['{mend}/VERB the net']
  - id: participle-after-auxiliary
    rule: unknown -"ed"|-"en"|-"ing" -> probably VERB / <have>|<be> <negation>|ADV? _
    examples: ['has {thawed}/VERB']
  - id: no-verb-after-article
    rule: any VERB -> probably NOUN|ADJ / <article>|<possessive> _
    examples: ['a {walk/VERB}/NOUN']
  - id: noun-after-adjective
    rule: unknown not <capitalised> -> probably NOUN / ADJ _ not NOUN
    examples: ['damp/ADJ {moss}/NOUN grows/VERB']
  - id: noun-before-of
    rule: unknown not <capitalised> not -"ed" -> probably NOUN / _ "of"
    examples: ['{heaps}/NOUN of']
  - id: noun-after-preposition
    rule: unknown not <capitalised> not <inflected> -> probably NOUN / <preposition> _ PUNCT|ADP|CCONJ
    examples: ['with {moss}/NOUN ./PUNCT']
  - id: noun-after-number
    rule: unknown not <capitalised> -> probably NOUN / NUM _
    examples: ['nine/NUM {knots}/NOUN']
  - id: modifier-before-noun
    rule: unknown not <capitalised> not -"s" -> probably ADJ / "a"|"an" ADV? _ NOUN|ADJ
    examples: ['a {damp}/ADJ cellar/NOUN']
  - id: gerund-as-noun
    rule: unknown -"ing" -> probably NOUN / DET|ADJ|<possessive> _ not NOUN
    examples: ['the/DET {mooring}/NOUN broke/VERB']
  - id: plural-in-phrase
    rule: unknown -"s" not <capitalised> -> probably NOUN / DET|ADJ|ADP|NUM|VERB|<possessive> _
    examples: ['saw/VERB {herons}/NOUN']
  - id: subject-before-auxiliary
    rule: unknown not -"ly" -> probably NOUN|PROPN / _ <modal>|"is"|"are"|"was"|"were"|"has"
    examples: ['{moss}/NOUN is']
  - id: noun-in-a-pair
    rule: unknown not <capitalised> not <inflected> -> probably NOUN / NOUN "and"|"or" _ PUNCT|ADP|AUX
    examples: ['fern/NOUN and {moss}/NOUN ./PUNCT']
  - id: no-noun-after-modal
    rule: any NOUN|ADJ -> probably VERB / <modal>|<subject> <negation>? _
    examples: ['will {walk/NOUN}/VERB']
  - id: adjective-in-a-pair
    rule: unknown not <capitalised> -> probably ADJ / ADJ "and"|"but"|"or" _
    examples: ['cold/ADJ and {damp}/ADJ']

  # ---- "to": infinitive marker or preposition ----
  - id: to-before-verb
    rule: any "to" -> probably PART / _ VERB|AUX
    examples: ['{to/ADP}/PART swim/VERB']
  - id: to-before-noun-phrase
    rule: any "to" -> probably ADP / _ DET|PRON|NUM|<capitalised>
    examples: ['{to/PART}/ADP the/DET coast']

  # ---- Demonstratives and quantifiers: determiners before a noun, pronouns alone ----
  - id: relative-that
    rule: any "that" -> probably PRON / NOUN _ VERB|AUX
    examples: ['otters/NOUN {that/SCONJ}/PRON swim/VERB']
  - id: that-opens-clause
    rule: any "that" -> probably SCONJ / _ PRON|DET|PROPN
    examples: ['knew {that/PRON}/SCONJ we/PRON left']
  - id: demonstrative-alone
    rule: any <demonstrative> -> probably PRON / _ AUX|VERB|PUNCT|ADP|ADV
    examples: ['{this/DET}/PRON is/AUX']
  - id: demonstrative-before-noun
    rule: any <demonstrative> -> probably DET / _ NOUN
    examples: ['{that/SCONJ}/DET otter/NOUN']
  - id: existential-there
    rule: any "there" -> probably PRON / _ <be>|<modal>|<clitic-s>
    examples: ['{there/ADV}/PRON are otters']
  - id: locative-there
    rule: any "there" -> probably ADV / _ PUNCT|ADP|CCONJ|SCONJ
    examples: ['swim {there/PRON}/ADV ./PUNCT']

  # ---- have, do and be: auxiliaries before a verb, main verbs otherwise ----
  - id: have-before-participle
    rule: any <have> -> probably AUX / _ <negation>|ADV? "been"|-"ed"|VERB
    examples: ['{has/VERB}/AUX never thawed']
  - id: have-before-object
    rule: any <have> -> probably VERB / _ DET|NUM|NOUN|ADJ|<possessive>|"to"
    examples: ['{has/AUX}/VERB a/DET boat']
  - id: do-support
    rule: any <do> -> probably AUX / _ <negation>|<subject>|"you"
    examples: ['{did/VERB}/AUX n''t']
  - id: do-as-main-verb
    rule: any <do> -> probably VERB / "to"|<modal>|<negation> _
    examples: ['will {do/AUX}/VERB']
  - id: existential-be
    rule: any <be>|<clitic-s> -> probably VERB / "there" <modal>|<have>? _
    examples: ['there {are/AUX}/VERB otters']
  - id: clitic-is
    rule: any <clitic-s> -> probably AUX / "it"|"that"|"he"|"she"|"what"|"who"|"here" _
    examples: ['it {''s/PART}/AUX damp']
  - id: clitic-possessive
    rule: any <clitic-s> -> probably PART / NOUN|PROPN _
    examples: ['otter/NOUN {''s/AUX}/PART den']

  # ---- A preposition that introduces a clause is a subordinating conjunction ----
  - id: preposition-before-gerund
    rule: any <preposition>|<clause-or-phrase> -> probably SCONJ / _ -"ing"
    examples: ['{by/ADP}/SCONJ paddling']
  - id: preposition-before-subject
    rule: any <clause-or-phrase> -> probably SCONJ / _ <subject>|"you"|"it"
    examples: ['{after/ADP}/SCONJ we left']
  - id: like-as-verb
    rule: any "like" -> probably VERB / <subject>|<modal>|<negation>|"you" _
    examples: ['we {like/ADP}/VERB otters']

  # With no noun phrase after it, a word of direction is an adverb.
  - id: direction-without-object
    rule: any "in"|"on"|"over"|"around"|"before"|"below"|"above"|"inside"|"outside" -> probably ADV / _ "."|","|"and"
    examples: ['come {in/ADP}/ADV .']

  # ---- Words of degree ----
  - id: comparison-before-adjective
    rule: any <comparison> -> probably ADV / _ ADJ|ADV
    examples: ['{more/ADJ}/ADV porous/ADJ']
  - id: comparison-before-noun
    rule: any <comparison> -> probably ADJ / _ NOUN|"than"|"of"
    examples: ['{more/ADV}/ADJ moss/NOUN']
  - id: as-well
    rule: any "as" -> probably ADV / _ "well"
    examples: ['{as/ADP}/ADV well']
  - id: about-a-number
    rule: any "about"|"around"|"over" -> probably ADV / _ NUM|"$"
    examples: ['{about/ADP}/ADV nine/NUM']
  - id: as-of-degree
    rule: any "as" -> probably ADV / _ ADJ|ADV "as"
    examples: ['{as/ADP}/ADV damp/ADJ as']
  - id: no-as-answer
    rule: any "no" -> probably INTJ / _ ","|"."|"!"
    examples: ['{no/DET}/INTJ , thanks']
