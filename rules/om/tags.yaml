# The Afaan Oromo pack's tagset. Model-written and unchecked by a speaker.
#
# The tags are UPOS, used as follows.
#   PART    ni, hin, haa, and the focus and question particles
#   AUX     the copulas dha and miti; jira and ture after a main verb
#   VERB    includes ta'uu "be, become", and infinitives in -uu unless they have become plain nouns
#   ADP     postpositions and prepositions: irratti, keessa, waliin, gara; akka "like"
#   SCONJ   yoo "if", akka "that", yeroo "when", waan "because"
#   CCONJ   fi, garuu, yookiin
#   PRON    includes possessives, the relative kan, and demonstratives that stand alone
#   DET     demonstratives beside a noun
#   ADJ     includes ordinals
#   NOUN    also with a case ending or a postposition attached
#   PROPN   names, months and weekdays

include: [common/upos.yaml, common/punctuation.yaml, common/numbers.yaml]

patterns:
  # The shared rules give the tags of marks and numbers. These give their lemmas.
  - {id: lemma-of-mark, match: '([\p{P}\p{S}]+)', tag: probably PUNCT|SYM, weight: 0, lemma: '\1', examples: ['{₹}(₹)']}
  - {id: lemma-of-number, match: '(\d[\d.,:/]*)', tag: probably NUM, feats: NumType=Card, lemma: '\1',
     examples: ['{2:1}(2:1)']}
