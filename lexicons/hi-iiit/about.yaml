language: Hindi
tagset: IIIT Hyderabad
data:
  - name: The Hindi part of NLTK's Indian corpus
    use: 440 news sentences, 7,542 tagged tokens
    credit: Microsoft Research India, collected by A. Kumaran
    licence: none stated; "distributed with permission"
    source: https://github.com/nltk/nltk_data/blob/gh-pages/packages/corpora/indian.zip
    licence_url: https://github.com/nltk/nltk_data/blob/gh-pages/packages/corpora/indian.xml
  - name: UD Hindi-HDTB
    use: the words of the training split, without their tags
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
  Non-commercial at best. The tagged corpus has no licence: NLTK's copy is only "distributed with permission", which
  grants others no stated right, so ask its makers before any use beyond research. The untagged text adds HDTB's
  non-commercial and share-alike terms, and NTREX's share-alike terms.
spdx: LicenseRef-NLTK-Indian-Corpus AND CC-BY-NC-SA-4.0
non_commercial: true
notes: >-
  The tagset and rules of the Hindi hybrid paper, whose own corpus is not public; --backend unigram --no-guess gives
  its configuration. The corpus is small, so prefer the pack hi unless you need these tags. The rules beyond the
  paper's, and the word list, are model-written.
sample: किसान सुबह खेत में काम करता है। बच्चों ने मेले में २५ रंगीन पतंगें देखीं।
recipe:
  corpus: [hindi-iiit/train.pos]
  raw: [hindi-raw/ntrex.txt]
  raw_corpus: [hindi-hdtb/train.tsv]
