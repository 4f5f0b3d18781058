# English in the full tagset of the Brown corpus. Model-written.
#
# The corpus is large, so rules matter only for rare words. Derivation and word order come from the
# `en` pack with a tag map. Brown gives most punctuation marks a tag of their own, which the model knows.

include:
  - {file: common/numbers.yaml, map: {NUM: CD|CD-TL|CD-HL}}
  - {file: en/derivation.yaml, map: {NOUN: NN, ADJ: JJ, VERB: VB, ADV: RB}}
  - {file: en/word-order.yaml, map: {NOUN: NN|NNS, PROPN: NP|NP-TL|NP$, ADJ: JJ, VERB: VB, ADV: RB, PUNCT: '``|(|--'}}

patterns:
  # Brown keeps a sign with its number, and tags the whole as the noun that the sign stands for.
  - id: sum-of-money
    match: '\$\d[\d,.]*'
    tag: NNS
    examples: ['{$4,250}/NNS']
  - id: percentage
    match: '\d[\d.]*%'
    tag: NN
    examples: ['{12.5%}/NN']

suffixes:
  # Brown keeps the possessive ending on its word.
  '''s': {tag: probably NN$|NP$, examples: ['{otter''s}/NN$']}
  's''': {tag: probably NNS$|NP$, examples: ['{otters''}/NNS$']}
