# The seventeen universal part-of-speech tags of Universal Dependencies.
# Shared by packs: `include: [common/upos.yaml]`. The descriptions are model-written.

tags:
  ADJ: adjective; describes a noun
  ADP: adposition; a preposition or a postposition
  ADV: adverb; says how, when, where or how much
  AUX: auxiliary or copula; carries tense, aspect, mood or voice for another predicate
  CCONJ: coordinating conjunction; joins equals
  DET: determiner; says which or how many of a noun are meant
  INTJ: interjection; an exclamation, a greeting or an answer word
  NOUN: common noun
  NUM: cardinal number, in digits or in words
  PART: particle; a function word of no other class, such as a negator
  PRON: pronoun; stands for a noun phrase
  PROPN: proper noun; a name or a part of one
  PUNCT: punctuation
  SCONJ: subordinating conjunction; makes one clause depend on another
  SYM: symbol; a sign that is read as a word, such as a currency sign
  VERB: main verb
  X: other; foreign words, fragments and whatever fits no class
