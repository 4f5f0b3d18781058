language: Hindi
tagset: Universal Dependencies (UPOS)
data:
  - name: UD Hindi-HDTB
    use: the training split, 281,057 tagged tokens
    credit: IIIT Hyderabad; Bhat, Zeman and others
    licence: CC BY-NC-SA 4.0
    source: https://github.com/UniversalDependencies/UD_Hindi-HDTB
    licence_url: https://creativecommons.org/licenses/by-nc-sa/4.0/
  - name: NTREX-128
    use: untagged
    credit: Microsoft
    licence: CC BY-SA 4.0
    source: https://github.com/MicrosoftTranslator/NTREX
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
licence: >-
  Non-commercial use only, with credit, shared alike. The two data licences each ask that an adaptation keep their own
  terms, and they differ; if you pass the model on and regard it as an adaptation of both, train it without NTREX.
spdx: CC-BY-NC-SA-4.0
non_commercial: true
notes: >-
  Trained on news. The treebank was joined from three public copies and is not an official release; its sentence and
  token counts equal those of release 2.8. The rules and the word list are model-written.
sample: मेरी बहन ने कल बाज़ार से तीन नई किताबें खरीदीं। शाम को हम झील के किनारे टहलने गए।
recipe:
  corpus: [hindi-hdtb/train.tsv]
  raw: [hindi-raw/ntrex.txt]
