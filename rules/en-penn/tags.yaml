# The Penn Treebank's tags, with those that the English Web Treebank added. The descriptions are model-written.

tags:
  CC: coordinating conjunction
  CD: cardinal number
  DT: determiner
  EX: existential "there"
  FW: foreign word
  IN: preposition or subordinating conjunction, including "to" before a noun phrase
  JJ: adjective
  JJR: comparative adjective
  JJS: superlative adjective
  LS: marker of a list's item
  MD: modal
  NN: common noun, singular or mass
  NNS: common noun, plural
  NNP: proper noun, singular
  NNPS: proper noun, plural
  PDT: predeterminer, as "all" in "all the"
  POS: possessive ending
  PRP: personal pronoun
  PRP$: possessive pronoun
  RB: adverb
  RBR: comparative adverb
  RBS: superlative adverb
  RP: particle of a verb
  SYM: symbol
  TO: infinitive "to"
  UH: interjection
  VB: verb, base form
  VBD: verb, past tense
  VBG: verb, gerund or present participle
  VBN: verb, past participle
  VBP: verb, present tense but not third person singular
  VBZ: verb, present tense, third person singular
  WDT: wh-determiner
  WP: wh-pronoun
  WP$: possessive wh-pronoun
  WRB: wh-adverb
  $: currency sign
  '.': mark that ends a sentence
  ',': comma, or a mark used like one
  ':': colon or dash
  '``': opening quotation mark
  "''": closing quotation mark
  -LRB-: opening bracket
  -RRB-: closing bracket
  # Added for the web.
  ADD: web or mail address
  AFX: affix that stands alone
  GW: part of a word that was split by mistake
  HYPH: hyphen within a compound
  NFP: emoticon, or punctuation used as decoration
