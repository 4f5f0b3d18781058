language: English
tagset: Brown (the full set)
data:
  - name: The Brown corpus, NLTK's copy
    use: 400 of its 500 files, tagged
    credit: Francis and Kučera
    licence: non-commercial use; redistribution permitted
    source: https://github.com/nltk/nltk_data/blob/gh-pages/packages/corpora/brown.zip
    licence_url: https://github.com/nltk/nltk_data/blob/gh-pages/packages/corpora/brown.xml
licence: Non-commercial use only. It may be passed on, with credit.
spdx: LicenseRef-Brown-Corpus
non_commercial: true
notes: >-
  Trained on American prose of 1961. Tags are in upper case. Words are cut as the corpus cuts them, so "Georgia's" is
  one word. The rules and the tag descriptions are model-written.
sample: The farmer's goat wouldn't cross the old bridge. "We can wait," she said.
recipe:
  corpus: [brown/train]
