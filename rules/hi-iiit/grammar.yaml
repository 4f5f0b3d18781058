# Rules beyond the paper's eight. Model-written.
# They are narrower than the paper's, so this file's name makes them come first.

include:
  - hi/word-sets.yaml
  - {file: hi/adjectives.yaml, map: {ADJ: JJ, NOUN: NN, PROPN: NNP, ADP: PREP, NUM: QFNUM}}

context:
  # Kriya mula is far likelier before करना and होना than before verbs at large.
  - id: host-of-light-verb
    rule: unknown -> probably NVB|JVB / _ <negation>? <do>|<become>
    examples: ['{इंतजार}/NVB किया']
  - id: host-after-genitive
    rule: any NN|NVB|JVB -> probably NVB / <genitive> _ <do>
    examples: ['बस का {इंतजार/NN}/NVB किया']
  # The first verb of a finite group is the main one, even when it is the copula.
  - id: auxiliary-after-verb
    rule: any VFM|VAUX -> probably VAUX / VFM|VAUX _
    examples: ['सो/VFM {गया/VFM}/VAUX']
  - id: main-verb-after-nonverb
    rule: any VAUX -> probably VFM / NN|JJ|NVB|JVB|PREP|PRP _
    examples: ['ठंडा/JJ {है/VAUX}/VFM']
  - id: noun-after-number
    rule: unknown -> probably NN / QFNUM|QF _
    examples: ['तीन/QFNUM {घड़े}/NN']
  - id: last-name
    rule: unknown -> probably NNP / NNPC _
    examples: ['मीरा/NNPC {नायर}/NNP']
  # The corpus has the danda after a dateline as a symbol. The teacher's text has no datelines to keep that alive.
  - id: danda-after-dateline
    rule: any "।" -> SYM / <start> NNPC|NNC? NNP _
    examples: ['नई/NNPC टिहरी/NNP {।/PUNC}/SYM']
    counterexamples: ['वह/PRP राम/NNP {।/PUNC}']
