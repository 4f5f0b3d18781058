# Hindi in UPOS tags, following the conventions of the UD Hindi-HDTB treebank. Model-written.
#
# Paradigms, suffixes and names are written once, in the finer tagset of the `hi-iiit` pack, and mapped here.
# That pack's prefixes are left out: on this treebank they are wrong as often as right.
# To change a suffix for this pack alone, list it again under `suffixes:` below.

include:
  - common/upos.yaml
  - common/hindi-social.yaml
  - common/punctuation.yaml
  - common/numbers.yaml
  - {file: hi-iiit/suffixes.yaml, map: {NN: NOUN, NNP: PROPN, JJ: ADJ, JVB: ADJ, RB: ADV, QFNUM: ADJ}}
  - {file: hi-iiit/names.yaml, map: {NNP: PROPN, NNPC: PROPN}}
  - {file: hi-iiit/verbs.yaml, map: {VFM: VERB, VNN: VERB, VRB: VERB, VJJ: VERB, NN: NOUN}}
  # Any noun can be part of a name, and any verb the auxiliary of another.
  - {file: common/hindi-nouns.yaml, map: {NN: NOUN|PROPN}}
  - {file: common/hindi-names.yaml, map: {NNP: PROPN}}
  - {file: common/hindi-adjectives.yaml, map: {JJ: ADJ}}
  - {file: common/hindi-verbs.yaml, map: {VFM: VERB|AUX, VNN: VERB, VRB: VERB, VJJ: VERB, NN: NOUN, NNP: PROPN}}
  - {file: common/hindi-pronouns.yaml, map: {PRP: PRON}}
  - {file: common/hindi-interjections.yaml, map: {UH: INTJ, NN: NOUN}}

suffixes:
  # The treebank treats the title of a minister as a name.
  मंत्री: {tag: probably PROPN, examples: ['{रेलमंत्री}/PROPN']}
