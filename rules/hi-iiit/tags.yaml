# The IIIT Hyderabad tagset, which the paper "Part-of-speech Tagging for Hindi Corpus in Poor
# Resource Scenario" uses. The descriptions are model-written.

tags:
  NN: common noun
  NNC: any word but the last of a compound noun; also a title before a name
  NNP: proper noun
  NNPC: any word but the last of a compound name
  NLOC: noun of place or time that also serves as adverb or postposition
  PRP: pronoun, including demonstratives and possessives
  JJ: adjective
  RB: adverb
  VFM: main verb of a finite verb group
  VAUX: auxiliary verb
  VJJ: non-finite verb used as an adjective
  VRB: non-finite verb used as an adverb
  VNN: non-finite verb used as a noun
  NVB: noun in kriya mula, that is, joined with a light verb
  JVB: adjective in kriya mula
  RBVB: adverb in kriya mula
  PREP: postposition
  RP: particle
  CC: conjunction, coordinating or subordinating
  QW: question word
  QF: quantifier
  QFNUM: number, cardinal or ordinal
  INTF: intensifier
  NEG: negation
  UH: interjection
  PUNC: punctuation
  SYM: symbol, or whatever fits no other tag
