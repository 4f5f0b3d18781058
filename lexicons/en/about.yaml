language: English
tagset: Universal Dependencies (UPOS)
data:
  - name: UD English-EWT
    use: the training split at commit 15d613d, 204,577 tagged tokens
    credit: Silveira, Dozat, Manning and others, Stanford
    licence: CC BY-SA 4.0
    source: https://github.com/UniversalDependencies/UD_English-EWT
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
licence: CC BY-SA 4.0. Commercial use is allowed; give credit, and share a changed model alike.
spdx: CC-BY-SA-4.0
non_commercial: false
notes: >-
  Trained on text from the web. Words are cut as the treebank cuts them, so "don't" is do and n't. The rules and the
  word list are model-written.
sample: Dr. Lee's goat didn't sleep last night. It quietly ate 12 tulips and wandered down to the lake.
recipe:
  corpus: [english-ewt/train.conllu]
