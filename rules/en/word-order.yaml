# What an unknown English word's neighbours say about it. Model-written.
# A rule reads `target -> tag / left _ right`. These name their neighbours as words, not tags,
# so the `en-brown` pack can include them with a tag map.

sets:
  capitalised: {match: '\p{Lu}.*'}
  inflected: {suffixes: [ed, ing, ly]}
  national-ending: {suffixes: [ian, can, ean, ish, ese, qi, eli, ic]}
  article: {words: [a, an, the]}
  possessive: {words: [my, your, his, its, our, their]}
  subject: {words: [i, we, they, he, she]}
  object: {words: [me, him, us, them]}
  modal: {words: [can, could, may, might, must, shall, should, will, would, '''ll', '''d', ca, wo]}
  do: {words: [do, does, did]}
  have: {words: [have, has, had, having, '''ve']}
  be: {words: [am, is, are, was, were, be, been, being, '''m', '''re']}
  negation: {words: [not, 'n''t', n’t, never]}
  degree: {words: [very, too, quite, extremely, pretty, fairly, so]}
  preposition: {words: [of, in, on, at, for, with, from, by, about, into, without]}
  title: {words: [mr, mr., mrs, mrs., ms., dr, dr., prof., president, senator]}
  calendar:
    words: [
      january, february, april, june, july, august, september, october, november, december, monday, tuesday,
      wednesday, thursday, friday, saturday, sunday
    ]

context:
  # ---- Names. A capital says nothing at the start of a sentence or a quotation. ----
  - id: capital-inside-sentence
    rule: unknown <capitalised> not <national-ending> -> probably PROPN / not PUNCT _
    examples: ['visit/VERB {Tromsø}/PROPN']
    counterexamples: ['{Otters} swim']
  - id: name-before-possessive
    rule: unknown <capitalised> -> probably PROPN / _ "'s"|"said"|"says"
    examples: ['{Ada}/PROPN said']
  - id: name-after-greeting
    rule: unknown <capitalised> -> probably PROPN / "dear"|"hi"|"thanks"|"regards" ","? _
    examples: ['Dear {Ada}/PROPN']
  - id: name-after-title
    rule: unknown <capitalised> -> probably PROPN / <title> _
    examples: ['Dr. {Quill}/PROPN']
  - id: title-or-calendar-name
    rule: unknown <title>|<calendar> -> probably PROPN
    examples: ['{Thursday}/PROPN']

  # Adjectives of nationality keep their capital.
  - id: nationality
    rule: unknown <capitalised> <national-ending> -> probably ADJ / _ not PUNCT
    examples: ['{Peruvian}/ADJ wool/NOUN']

  # ---- Verbs ----
  - id: verb-after-modal
    rule: unknown not -"ly" -> probably VERB / <modal> <negation>|<subject>|"you"? _
    examples: ['could n''t {paddle}/VERB']
    counterexamples: ['could {barely} swim']
  - id: verb-after-do
    rule: unknown not -"ly" -> probably VERB / <do> <negation>|<subject>|"you" _
    examples: ['did you {paddle}/VERB']
  - id: verb-after-to
    rule: unknown not <capitalised> not <inflected> not -"s" -> probably VERB / "to" _
    examples: ['to {paddle}/VERB']
    counterexamples: ['to {Tromsø}']
  - id: verb-after-please
    rule: unknown not -"ly" -> probably VERB / "please" _
    examples: ['please {knock}/VERB']

  # ---- Nouns and adjectives ----
  - id: noun-ends-phrase
    rule: unknown not <capitalised> -> probably NOUN / <article>|<possessive> _ <preposition>|<be>|<modal>|"."|"to"
    examples: ['the {rim}/NOUN of']
  - id: adjective-after-degree-word
    rule: unknown not -"ly" -> probably ADJ / <degree> _
    examples: ['very {damp}/ADJ']
    counterexamples: ['very {briskly}']
  - id: adjective-after-copula
    rule: unknown not <inflected> not <capitalised> not -"s" -> probably ADJ / <be> <negation>|ADV? _
    examples: ['is not {damp}/ADJ']
    counterexamples: ['is {paddling}']
