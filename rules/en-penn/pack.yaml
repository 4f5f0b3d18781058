# English in Penn Treebank tags, as the UD English-EWT treebank has them in its XPOS column. Model-written.
# Nearly every rule comes from the `en` and `en-brown` packs, with a tag map.

include:
  - {file: common/numbers.yaml, map: {NUM: CD}}
  - {file: common/punctuation.yaml, map: {PUNCT: '.|,|:|NFP|HYPH|``|''''|-LRB-|-RRB-', SYM: SYM|NFP|$}}
  - {file: en-brown/inflection.yaml, map: {JJT: JJS, OD: JJ}}
  - {file: en/derivation.yaml, map: {NOUN: NN, ADJ: JJ, VERB: VB|VBP, ADV: RB}}
  - file: en/word-order.yaml
    map: {NOUN: NN|NNS, PROPN: NNP|NNPS, ADJ: JJ, VERB: VB, ADV: RB, PUNCT: '``|-LRB-|:'}
  - {file: en/commands.yaml, map: {NOUN: NN, PROPN: NNP, ADJ: JJ, VERB: VB, AUX: MD|VBZ|VBP|VBD}}
  - {file: en/informal.yaml, map: {NOUN: NN|NNS, PROPN: NNP, NUM: CD, INTJ: UH, SYM: NFP, PUNCT: '.|,'}}
  - file: en/letter-case.yaml
    map: {NOUN: NN|NNS, PROPN: NNP, VERB: VBZ|VBP|VBD, ADP: IN, ADV: RB, CCONJ: CC, PUNCT: '.|,'}

patterns:
  - id: address
    match: '(?:https?://|www\.)\S+|[^\s@]+@[^\s@]+'
    tag: probably ADD
    examples: ['{www.example.org}/ADD', '{ada@example.org}/ADD']
  - id: currency-sign
    match: '\p{Sc}'
    tag: $
    examples: ['{₹}/$']

context:
  # NLTK's tokenizer keeps hyphenated words whole. The treebank cuts them, so training cannot weigh this rule.
  - id: hyphenated-modifier
    rule: unknown <hyphenated> -> probably JJ / _ NN|NNS|JJ
    weight: 5
    examples: ['{moss-grown}/JJ wall/NN']

sets:
  hyphenated: {match: '[\p{Ll}\d]+(?:-\p{Ll}+)+|\p{Lu}\p{Ll}+(?:-\p{Ll}+)+'}
