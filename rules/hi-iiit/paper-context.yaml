# The paper's eight context rules, in the notation `target -> tag / left _ right`. Model-written.
#
# The paper says "probably" of them, and none is right often enough to be firm. With guessing off an
# unknown word takes the first rule that matches, so they stand in order of reliability; the ids keep
# the paper's numbers. As in the paper there is no last resort: a word that nothing fits stays untagged.

sets:
  verb: {tags: [VFM, VJJ, VRB, VNN]}

context:
  # Rule 2: an adjective is followed by a noun.
  - id: 2-noun-after-adjective
    rule: unknown -> probably NN / JJ _
    examples: ['मीठा/JJ {अमरूद}/NN']
  # Rule 1: a postposition follows a noun.
  - id: 1-noun-before-postposition
    rule: unknown -> probably NN / _ PREP
    examples: ['{झील}/NN में/PREP']
    counterexamples: ['{झील} सूखी/VFM']
  # Rule 7: an auxiliary follows a finite main verb.
  - id: 7-verb-before-auxiliary
    rule: unknown -> probably VFM / _ VAUX
    examples: ['{तैर}/VFM रहा/VAUX']
  # Rule 3: a pronoun is followed by a noun.
  - id: 3-noun-after-pronoun
    rule: unknown -> probably NN / PRP _
    examples: ['मेरी/PRP {छतरी}/NN']
  # Rule 4: a verb follows a noun.
  - id: 4-noun-before-verb
    rule: unknown -> probably NN / _ <verb>
    examples: ['{चिट्ठी}/NN लिखी/VFM']

  # The last three retag words that have a tag already, so they start with `any`.

  # Rule 5: of two nouns in a row, the first is part of a compound.
  - id: 5-compound-noun
    rule: any NN -> probably NNC / _ NN
    examples: ['{डाक/NN}/NNC टिकट/NN']
    counterexamples: ['{डाक/NN} से/PREP']
  # Rule 6: a noun before a name is part of the name.
  - id: 6-compound-name
    rule: any NN|NNP -> probably NNPC / _ NNP
    examples: ['{सूरज/NN}/NNPC वर्मा/NNP']
  # Rule 8: a noun, adjective or adverb before a verb is in kriya mula. One rule for each.
  - id: 8-noun-in-kriya-mula
    rule: any NN -> probably NVB / _ <verb>
    examples: ['{इंतजार/NN}/NVB किया/VFM']
    counterexamples: ['{इंतजार/NN} में/PREP']
  - id: 8-adjective-in-kriya-mula
    rule: any JJ -> probably JVB / _ <verb>
    examples: ['{गरम/JJ}/JVB करके/VRB']
  - id: 8-adverb-in-kriya-mula
    rule: any RB -> probably RBVB / _ <verb>
    examples: ['{धीरे/RB}/RBVB करो/VFM']
