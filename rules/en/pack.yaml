# English in UPOS tags, following the conventions of the UD English-EWT treebank. Model-written.
#
# Inflection is written once, in the finer tagset of the `en-brown` pack, and mapped here.

include:
  - common/upos.yaml
  - common/punctuation.yaml
  - common/numbers.yaml
  - file: en-brown/inflection.yaml
    map: {NN: NOUN, NNS: NOUN, VB: VERB, VBD: VERB, VBN: VERB, VBG: VERB, VBZ: VERB,
          JJ: ADJ, JJR: ADJ, JJT: ADJ, OD: ADJ}

patterns:
  # The treebank counts web and mail addresses as names.
  - id: address
    match: '(?:https?://|www\.)\S+|[^\s@]+@[^\s@]+'
    tag: probably PROPN
    examples: ['{www.example.org}/PROPN', '{ada@example.org}/PROPN']
  # Telephone numbers and other codes.
  - id: digit-groups
    match: '\d+(?:[-/]\d+)+'
    tag: probably NUM
    examples: ['{555-0142}/NUM']
