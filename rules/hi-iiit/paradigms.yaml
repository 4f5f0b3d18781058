# The paradigms that this pack shares with `hi`. Model-written, and beyond the paper's rules.

include:
  - {file: common/hindi-nouns.yaml, map: {NN: NN|NNC|NVB|NNP|NNPC}}
  - {file: common/hindi-names.yaml, map: {NNP: NNP|NNPC}}
  - {file: common/hindi-adjectives.yaml, map: {JJ: JJ|JVB}}
  - {file: common/hindi-verbs.yaml, map: {VFM: VFM|VAUX}}
  - common/hindi-pronouns.yaml
  - common/hindi-interjections.yaml
  - {file: common/hindi-social.yaml, map: {PROPN: NNP}}

context:
  # This pack's corpus has no features, so only a rule can tell the two cases of a noun apart.
  - id: oblique-before-case-marker
    rule: any NN -> Case=Acc / _ <case-marker>
    examples: ['{कमरे/NN}/NN(Case=Acc) में']
