language: English
tagset: Universal Dependencies (UPOS)
data:
  - name: UD English-EWT
    use: the training split at commit 15d613d, 204,577 tagged tokens
    credit: Silveira, Dozat, Manning and others, Stanford
    licence: CC BY-SA 4.0
    source: https://github.com/UniversalDependencies/UD_English-EWT
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  - name: MASC, NLTK's copy
    use: 520,000 tokens of 18 genres, tagged by a teacher that was trained on EWT with FacebookAI/roberta-base (MIT)
    credit: Nancy Ide and others
    licence: free for research and commercial use
    source: https://anc.org/data/masc/
    licence_url: https://anc.org/data/masc/
licence: CC BY-SA 4.0. Commercial use is allowed; give credit, and share a changed model alike.
spdx: CC-BY-SA-4.0
non_commercial: false
notes: >-
  Gives lemmas, features, and Penn tags as XPOS. Words are cut as the treebank cuts them, so "don't" is do and n't. The
  rules and the word list are model-written.
sample: Dr. Lee's goat didn't sleep last night. It quietly ate 12 tulips and wandered down to the lake.
recipe:
  corpus: [english-ewt/train.conllu]
  teacher: FacebookAI/roberta-base
  teacher_text: [english-raw/masc.txt]
  lower_cased: 0.11
  headline_cased: 0.03
