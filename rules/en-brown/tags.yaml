# The tags of the Brown corpus (Francis and Kučera), in upper case. The descriptions are model-written.
#
# Tags are built from base tags: $ marks a possessive, * a negated form, + a contraction of two words,
# FW- a foreign word, -TL a word in a title, -HL one in a headline, and -NC one cited as a word.

tags:
  # Base tags
  '''': single quotation mark
  '''''': closing quotation mark
  '(': opening bracket
  ')': closing bracket
  '*': the word not
  ',': comma
  '--': dash
  '.': sentence-final mark
  ':': colon
  ABL: pre-qualifier
  ABN: pre-quantifier
  ABX: the word both
  AP: post-determiner
  AT: article
  BE: the word be
  BED: the word were
  BEDZ: the word was
  BEG: the word being
  BEM: the word am
  BEN: the word been
  BER: the word are
  BEZ: the word is
  CC: coordinating conjunction
  CD: cardinal number
  CS: subordinating conjunction
  DO: the word do
  DOD: the word did
  DOZ: the word does
  DT: singular determiner
  DTI: determiner of either number
  DTS: plural determiner
  DTX: either or neither
  EX: existential there
  HV: the word have
  HVD: the word had as past tense
  HVG: the word having
  HVN: the word had as participle
  HVZ: the word has
  IN: preposition
  JJ: adjective
  JJR: comparative adjective
  JJS: adjective of superlative meaning
  JJT: superlative adjective
  MD: modal
  NIL: left untagged by the corpus
  NN: singular or mass noun
  NNS: plural noun
  NP: proper noun
  NPS: plural proper noun
  NR: adverbial noun
  NRS: plural adverbial noun
  OD: ordinal number
  PN: indefinite pronoun
  PP$: possessive determiner
  PP$$: possessive pronoun
  PPL: singular reflexive pronoun
  PPLS: plural reflexive pronoun
  PPO: object pronoun
  PPS: third-person singular subject pronoun
  PPSS: other subject pronoun
  QL: qualifier
  QLP: qualifier after its head
  RB: adverb
  RBR: comparative adverb
  RBT: superlative adverb
  RN: nominal adverb
  RP: verb particle
  TO: infinitive marker
  UH: interjection
  VB: verb in the base form
  VBD: verb in the past tense
  VBG: present participle or gerund
  VBN: past participle
  VBZ: verb in the third-person singular
  WDT: wh-determiner
  WP$: possessive wh-pronoun
  WPO: object wh-pronoun
  WPS: subject wh-pronoun
  WQL: wh-qualifier
  WRB: wh-adverb
  '``': opening quotation mark

  # Tags built from them
  '(-HL': opening bracket, in a headline
  ')-HL': closing bracket, in a headline
  '*-HL': the word not, in a headline
  '*-NC': the word not, cited as a word
  '*-TL': the word not, in a title
  ',-HL': comma, in a headline
  ',-NC': comma, cited as a word
  ',-TL': comma, in a title
  '---HL': dash, in a headline
  '.-HL': sentence-final mark, in a headline
  '.-NC': sentence-final mark, cited as a word
  '.-TL': sentence-final mark, in a title
  ':-HL': colon, in a headline
  ':-TL': colon, in a title
  ABN-HL: pre-quantifier, in a headline
  ABN-NC: pre-quantifier, cited as a word
  ABN-TL: pre-quantifier, in a title
  AP$: possessive post-determiner
  AP+AP-NC: post-determiner + post-determiner, cited as a word
  AP-HL: post-determiner, in a headline
  AP-NC: post-determiner, cited as a word
  AP-TL: post-determiner, in a title
  AT-HL: article, in a headline
  AT-NC: article, cited as a word
  AT-TL: article, in a title
  AT-TL-HL: article, in a title, in a headline
  BE-HL: the word be, in a headline
  BE-TL: the word be, in a title
  BED*: the word were negated
  BED-NC: the word were, cited as a word
  BEDZ*: the word was negated
  BEDZ-HL: the word was, in a headline
  BEDZ-NC: the word was, cited as a word
  BEM*: the word am negated
  BEM-NC: the word am, cited as a word
  BEN-TL: the word been, in a title
  BER*: the word are negated
  BER*-NC: the word are negated, cited as a word
  BER-HL: the word are, in a headline
  BER-NC: the word are, cited as a word
  BER-TL: the word are, in a title
  BEZ*: the word is negated
  BEZ-HL: the word is, in a headline
  BEZ-NC: the word is, cited as a word
  BEZ-TL: the word is, in a title
  CC-HL: coordinating conjunction, in a headline
  CC-NC: coordinating conjunction, cited as a word
  CC-TL: coordinating conjunction, in a title
  CC-TL-HL: coordinating conjunction, in a title, in a headline
  CD$: possessive cardinal number
  CD-HL: cardinal number, in a headline
  CD-NC: cardinal number, cited as a word
  CD-TL: cardinal number, in a title
  CD-TL-HL: cardinal number, in a title, in a headline
  CS-HL: subordinating conjunction, in a headline
  CS-NC: subordinating conjunction, cited as a word
  CS-TL: subordinating conjunction, in a title
  DO*: the word do negated
  DO*-HL: the word do negated, in a headline
  DO+PPSS: the word do + other subject pronoun
  DO-HL: the word do, in a headline
  DO-NC: the word do, cited as a word
  DO-TL: the word do, in a title
  DOD*: the word did negated
  DOD*-TL: the word did negated, in a title
  DOD-NC: the word did, cited as a word
  DOZ*: the word does negated
  DOZ*-TL: the word does negated, in a title
  DOZ-HL: the word does, in a headline
  DOZ-TL: the word does, in a title
  DT$: possessive singular determiner
  DT+BEZ: singular determiner + the word is
  DT+BEZ-NC: singular determiner + the word is, cited as a word
  DT+MD: singular determiner + modal
  DT-HL: singular determiner, in a headline
  DT-NC: singular determiner, cited as a word
  DT-TL: singular determiner, in a title
  DTI-HL: determiner of either number, in a headline
  DTI-TL: determiner of either number, in a title
  DTS+BEZ: plural determiner + the word is
  DTS-HL: plural determiner, in a headline
  EX+BEZ: existential there + the word is
  EX+HVD: existential there + the word had as past tense
  EX+HVZ: existential there + the word has
  EX+MD: existential there + modal
  EX-HL: existential there, in a headline
  EX-NC: existential there, cited as a word
  FW-*: the word not, foreign
  FW-*-TL: the word not, foreign, in a title
  FW-AT: article, foreign
  FW-AT+NN-TL: article + singular or mass noun, foreign, in a title
  FW-AT+NP-TL: article + proper noun, foreign, in a title
  FW-AT-HL: article, foreign, in a headline
  FW-AT-TL: article, foreign, in a title
  FW-BE: the word be, foreign
  FW-BER: the word are, foreign
  FW-BEZ: the word is, foreign
  FW-CC: coordinating conjunction, foreign
  FW-CC-TL: coordinating conjunction, foreign, in a title
  FW-CD: cardinal number, foreign
  FW-CD-TL: cardinal number, foreign, in a title
  FW-CS: subordinating conjunction, foreign
  FW-DT: singular determiner, foreign
  FW-DT+BEZ: singular determiner + the word is, foreign
  FW-DTS: plural determiner, foreign
  FW-HV: the word have, foreign
  FW-IN: preposition, foreign
  FW-IN+AT: preposition + article, foreign
  FW-IN+AT-T: preposition + article, foreign, in a title
  FW-IN+AT-TL: preposition + article, foreign, in a title
  FW-IN+NN: preposition + singular or mass noun, foreign
  FW-IN+NN-TL: preposition + singular or mass noun, foreign, in a title
  FW-IN+NP-TL: preposition + proper noun, foreign, in a title
  FW-IN-TL: preposition, foreign, in a title
  FW-JJ: adjective, foreign
  FW-JJ-NC: adjective, foreign, cited as a word
  FW-JJ-TL: adjective, foreign, in a title
  FW-JJR: comparative adjective, foreign
  FW-JJT: superlative adjective, foreign
  FW-NN: singular or mass noun, foreign
  FW-NN$: possessive singular or mass noun, foreign
  FW-NN$-TL: possessive singular or mass noun, foreign, in a title
  FW-NN-NC: singular or mass noun, foreign, cited as a word
  FW-NN-TL: singular or mass noun, foreign, in a title
  FW-NN-TL-NC: singular or mass noun, foreign, in a title, cited as a word
  FW-NNS: plural noun, foreign
  FW-NNS-NC: plural noun, foreign, cited as a word
  FW-NNS-TL: plural noun, foreign, in a title
  FW-NP: proper noun, foreign
  FW-NP-TL: proper noun, foreign, in a title
  FW-NPS: plural proper noun, foreign
  FW-NPS-TL: plural proper noun, foreign, in a title
  FW-NR: adverbial noun, foreign
  FW-NR-TL: adverbial noun, foreign, in a title
  FW-OD-NC: ordinal number, foreign, cited as a word
  FW-OD-TL: ordinal number, foreign, in a title
  FW-PN: indefinite pronoun, foreign
  FW-PP$: possessive determiner, foreign
  FW-PP$-NC: possessive determiner, foreign, cited as a word
  FW-PP$-TL: possessive determiner, foreign, in a title
  FW-PPL: singular reflexive pronoun, foreign
  FW-PPL+VBZ: singular reflexive pronoun + verb in the third-person singular, foreign
  FW-PPO: object pronoun, foreign
  FW-PPO+IN: object pronoun + preposition, foreign
  FW-PPS: third-person singular subject pronoun, foreign
  FW-PPSS: other subject pronoun, foreign
  FW-PPSS+HV: other subject pronoun + the word have, foreign
  FW-QL: qualifier, foreign
  FW-RB: adverb, foreign
  FW-RB+CC: adverb + coordinating conjunction, foreign
  FW-RB-TL: adverb, foreign, in a title
  FW-TO+VB: infinitive marker + verb in the base form, foreign
  FW-UH: interjection, foreign
  FW-UH-NC: interjection, foreign, cited as a word
  FW-UH-TL: interjection, foreign, in a title
  FW-VB: verb in the base form, foreign
  FW-VB-NC: verb in the base form, foreign, cited as a word
  FW-VB-TL: verb in the base form, foreign, in a title
  FW-VBD: verb in the past tense, foreign
  FW-VBD-TL: verb in the past tense, foreign, in a title
  FW-VBG: present participle or gerund, foreign
  FW-VBG-TL: present participle or gerund, foreign, in a title
  FW-VBN: past participle, foreign
  FW-VBZ: verb in the third-person singular, foreign
  FW-WDT: wh-determiner, foreign
  FW-WPO: object wh-pronoun, foreign
  FW-WPS: subject wh-pronoun, foreign
  HV*: the word have negated
  HV+TO: the word have + infinitive marker
  HV-HL: the word have, in a headline
  HV-NC: the word have, cited as a word
  HV-TL: the word have, in a title
  HVD*: the word had as past tense negated
  HVD-HL: the word had as past tense, in a headline
  HVG-HL: the word having, in a headline
  HVZ*: the word has negated
  HVZ-NC: the word has, cited as a word
  HVZ-TL: the word has, in a title
  IN+IN: preposition + preposition
  IN+PPO: preposition + object pronoun
  IN-HL: preposition, in a headline
  IN-NC: preposition, cited as a word
  IN-TL: preposition, in a title
  IN-TL-HL: preposition, in a title, in a headline
  JJ$-TL: possessive adjective, in a title
  JJ+JJ-NC: adjective + adjective, cited as a word
  JJ-HL: adjective, in a headline
  JJ-NC: adjective, cited as a word
  JJ-TL: adjective, in a title
  JJ-TL-HL: adjective, in a title, in a headline
  JJ-TL-NC: adjective, in a title, cited as a word
  JJR+CS: comparative adjective + subordinating conjunction
  JJR-HL: comparative adjective, in a headline
  JJR-NC: comparative adjective, cited as a word
  JJR-TL: comparative adjective, in a title
  JJS-HL: adjective of superlative meaning, in a headline
  JJS-TL: adjective of superlative meaning, in a title
  JJT-HL: superlative adjective, in a headline
  JJT-NC: superlative adjective, cited as a word
  JJT-TL: superlative adjective, in a title
  MD*: modal negated
  MD*-HL: modal negated, in a headline
  MD+HV: modal + the word have
  MD+PPSS: modal + other subject pronoun
  MD+TO: modal + infinitive marker
  MD-HL: modal, in a headline
  MD-NC: modal, cited as a word
  MD-TL: modal, in a title
  NN$: possessive singular or mass noun
  NN$-HL: possessive singular or mass noun, in a headline
  NN$-TL: possessive singular or mass noun, in a title
  NN+BEZ: singular or mass noun + the word is
  NN+BEZ-TL: singular or mass noun + the word is, in a title
  NN+HVD-TL: singular or mass noun + the word had as past tense, in a title
  NN+HVZ: singular or mass noun + the word has
  NN+HVZ-TL: singular or mass noun + the word has, in a title
  NN+IN: singular or mass noun + preposition
  NN+MD: singular or mass noun + modal
  NN+NN-NC: singular or mass noun + singular or mass noun, cited as a word
  NN-HL: singular or mass noun, in a headline
  NN-NC: singular or mass noun, cited as a word
  NN-TL: singular or mass noun, in a title
  NN-TL-HL: singular or mass noun, in a title, in a headline
  NN-TL-NC: singular or mass noun, in a title, cited as a word
  NNS$: possessive plural noun
  NNS$-HL: possessive plural noun, in a headline
  NNS$-NC: possessive plural noun, cited as a word
  NNS$-TL: possessive plural noun, in a title
  NNS$-TL-HL: possessive plural noun, in a title, in a headline
  NNS+MD: plural noun + modal
  NNS-HL: plural noun, in a headline
  NNS-NC: plural noun, cited as a word
  NNS-TL: plural noun, in a title
  NNS-TL-HL: plural noun, in a title, in a headline
  NNS-TL-NC: plural noun, in a title, cited as a word
  NP$: possessive proper noun
  NP$-HL: possessive proper noun, in a headline
  NP$-TL: possessive proper noun, in a title
  NP+BEZ: proper noun + the word is
  NP+BEZ-NC: proper noun + the word is, cited as a word
  NP+HVZ: proper noun + the word has
  NP+HVZ-NC: proper noun + the word has, cited as a word
  NP+MD: proper noun + modal
  NP-HL: proper noun, in a headline
  NP-NC: proper noun, cited as a word
  NP-TL: proper noun, in a title
  NP-TL-HL: proper noun, in a title, in a headline
  NPS$: possessive plural proper noun
  NPS$-HL: possessive plural proper noun, in a headline
  NPS$-TL: possessive plural proper noun, in a title
  NPS-HL: plural proper noun, in a headline
  NPS-NC: plural proper noun, cited as a word
  NPS-TL: plural proper noun, in a title
  NR$: possessive adverbial noun
  NR$-TL: possessive adverbial noun, in a title
  NR+MD: adverbial noun + modal
  NR-HL: adverbial noun, in a headline
  NR-NC: adverbial noun, cited as a word
  NR-TL: adverbial noun, in a title
  NR-TL-HL: adverbial noun, in a title, in a headline
  NRS-TL: plural adverbial noun, in a title
  OD-HL: ordinal number, in a headline
  OD-NC: ordinal number, cited as a word
  OD-TL: ordinal number, in a title
  PN$: possessive indefinite pronoun
  PN+BEZ: indefinite pronoun + the word is
  PN+HVD: indefinite pronoun + the word had as past tense
  PN+HVZ: indefinite pronoun + the word has
  PN+MD: indefinite pronoun + modal
  PN-HL: indefinite pronoun, in a headline
  PN-NC: indefinite pronoun, cited as a word
  PN-TL: indefinite pronoun, in a title
  PP$-HL: possessive determiner, in a headline
  PP$-NC: possessive determiner, cited as a word
  PP$-TL: possessive determiner, in a title
  PPL-HL: singular reflexive pronoun, in a headline
  PPL-NC: singular reflexive pronoun, cited as a word
  PPL-TL: singular reflexive pronoun, in a title
  PPO-HL: object pronoun, in a headline
  PPO-NC: object pronoun, cited as a word
  PPO-TL: object pronoun, in a title
  PPS+BEZ: third-person singular subject pronoun + the word is
  PPS+BEZ-HL: third-person singular subject pronoun + the word is, in a headline
  PPS+BEZ-NC: third-person singular subject pronoun + the word is, cited as a word
  PPS+HVD: third-person singular subject pronoun + the word had as past tense
  PPS+HVZ: third-person singular subject pronoun + the word has
  PPS+MD: third-person singular subject pronoun + modal
  PPS-HL: third-person singular subject pronoun, in a headline
  PPS-NC: third-person singular subject pronoun, cited as a word
  PPS-TL: third-person singular subject pronoun, in a title
  PPSS+BEM: other subject pronoun + the word am
  PPSS+BER: other subject pronoun + the word are
  PPSS+BER-N: other subject pronoun + the word are, cited as a word
  PPSS+BER-NC: other subject pronoun + the word are, cited as a word
  PPSS+BER-TL: other subject pronoun + the word are, in a title
  PPSS+BEZ: other subject pronoun + the word is
  PPSS+BEZ*: other subject pronoun + the word is negated
  PPSS+HV: other subject pronoun + the word have
  PPSS+HV-TL: other subject pronoun + the word have, in a title
  PPSS+HVD: other subject pronoun + the word had as past tense
  PPSS+MD: other subject pronoun + modal
  PPSS+MD-NC: other subject pronoun + modal, cited as a word
  PPSS+VB: other subject pronoun + verb in the base form
  PPSS-HL: other subject pronoun, in a headline
  PPSS-NC: other subject pronoun, cited as a word
  PPSS-TL: other subject pronoun, in a title
  QL-HL: qualifier, in a headline
  QL-NC: qualifier, cited as a word
  QL-TL: qualifier, in a title
  RB$: possessive adverb
  RB+BEZ: adverb + the word is
  RB+BEZ-HL: adverb + the word is, in a headline
  RB+BEZ-NC: adverb + the word is, cited as a word
  RB+CS: adverb + subordinating conjunction
  RB-HL: adverb, in a headline
  RB-NC: adverb, cited as a word
  RB-TL: adverb, in a title
  RBR+CS: comparative adverb + subordinating conjunction
  RBR-NC: comparative adverb, cited as a word
  RP+IN: verb particle + preposition
  RP-HL: verb particle, in a headline
  RP-NC: verb particle, cited as a word
  RP-TL: verb particle, in a title
  TO+VB: infinitive marker + verb in the base form
  TO-HL: infinitive marker, in a headline
  TO-NC: infinitive marker, cited as a word
  TO-TL: infinitive marker, in a title
  UH-HL: interjection, in a headline
  UH-NC: interjection, cited as a word
  UH-TL: interjection, in a title
  VB+AT: verb in the base form + article
  VB+IN: verb in the base form + preposition
  VB+JJ-NC: verb in the base form + adjective, cited as a word
  VB+PPO: verb in the base form + object pronoun
  VB+RP: verb in the base form + verb particle
  VB+TO: verb in the base form + infinitive marker
  VB+VB-NC: verb in the base form + verb in the base form, cited as a word
  VB-HL: verb in the base form, in a headline
  VB-NC: verb in the base form, cited as a word
  VB-TL: verb in the base form, in a title
  VBD-HL: verb in the past tense, in a headline
  VBD-NC: verb in the past tense, cited as a word
  VBD-TL: verb in the past tense, in a title
  VBG+TO: present participle or gerund + infinitive marker
  VBG-HL: present participle or gerund, in a headline
  VBG-NC: present participle or gerund, cited as a word
  VBG-TL: present participle or gerund, in a title
  VBN+TO: past participle + infinitive marker
  VBN-HL: past participle, in a headline
  VBN-NC: past participle, cited as a word
  VBN-TL: past participle, in a title
  VBN-TL-HL: past participle, in a title, in a headline
  VBN-TL-NC: past participle, in a title, cited as a word
  VBZ-HL: verb in the third-person singular, in a headline
  VBZ-NC: verb in the third-person singular, cited as a word
  VBZ-TL: verb in the third-person singular, in a title
  WDT+BER: wh-determiner + the word are
  WDT+BER+PP: wh-determiner + the word are + personal pronoun
  WDT+BEZ: wh-determiner + the word is
  WDT+BEZ-HL: wh-determiner + the word is, in a headline
  WDT+BEZ-NC: wh-determiner + the word is, cited as a word
  WDT+BEZ-TL: wh-determiner + the word is, in a title
  WDT+DO+PPS: wh-determiner + the word do + third-person singular subject pronoun
  WDT+DOD: wh-determiner + the word did
  WDT+HVZ: wh-determiner + the word has
  WDT-HL: wh-determiner, in a headline
  WDT-NC: wh-determiner, cited as a word
  WPO-NC: object wh-pronoun, cited as a word
  WPO-TL: object wh-pronoun, in a title
  WPS+BEZ: subject wh-pronoun + the word is
  WPS+BEZ-NC: subject wh-pronoun + the word is, cited as a word
  WPS+BEZ-TL: subject wh-pronoun + the word is, in a title
  WPS+HVD: subject wh-pronoun + the word had as past tense
  WPS+HVZ: subject wh-pronoun + the word has
  WPS+MD: subject wh-pronoun + modal
  WPS-HL: subject wh-pronoun, in a headline
  WPS-NC: subject wh-pronoun, cited as a word
  WPS-TL: subject wh-pronoun, in a title
  WQL-TL: wh-qualifier, in a title
  WRB+BER: wh-adverb + the word are
  WRB+BEZ: wh-adverb + the word is
  WRB+BEZ-TL: wh-adverb + the word is, in a title
  WRB+DO: wh-adverb + the word do
  WRB+DOD: wh-adverb + the word did
  WRB+DOD*: wh-adverb + the word did negated
  WRB+DOZ: wh-adverb + the word does
  WRB+IN: wh-adverb + preposition
  WRB+MD: wh-adverb + modal
  WRB-HL: wh-adverb, in a headline
  WRB-NC: wh-adverb, cited as a word
  WRB-TL: wh-adverb, in a title
