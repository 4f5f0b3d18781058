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
    use: the words of the training split, which the teacher tags afresh
    credit: IIIT Hyderabad; Bhat, Zeman and others
    licence: CC BY-NC-SA 4.0
    source: https://github.com/UniversalDependencies/UD_Hindi-HDTB
    licence_url: https://creativecommons.org/licenses/by-nc-sa/4.0/
  - name: Tatoeba
    use: 2,870 everyday sentences, which the teacher tags
    credit: Tatoeba's contributors
    licence: CC BY 2.0 FR
    source: https://tatoeba.org/
    licence_url: https://creativecommons.org/licenses/by/2.0/fr/
  - name: FacebookAI/xlm-roberta-base
    use: the teacher's encoder; the model holds none of its weights
    credit: Conneau and others, Facebook AI
    licence: MIT
    source: https://huggingface.co/FacebookAI/xlm-roberta-base
    licence_url: https://opensource.org/license/mit
licence: >-
  Non-commercial at best. The tagged corpus has no licence: NLTK's copy is only "distributed with permission", which
  grants others no stated right, so ask its makers before any use beyond research. HDTB adds its non-commercial and
  share-alike terms, and Tatoeba asks for credit.
spdx: LicenseRef-NLTK-Indian-Corpus AND CC-BY-NC-SA-4.0
non_commercial: true
notes: >-
  The tagset and rules of the Hindi hybrid paper, whose own corpus is not public; --backend unigram --no-guess gives
  its method, with the teacher's words known too. The corpus is small, so prefer the pack hi unless you need these tags.
  Only words that the paradigms list have lemmas and features. The rules beyond the paper's, and the word list, are
  model-written.
sample: किसान सुबह खेत में काम करता है। बच्चों ने मेले में २५ रंगीन पतंगें देखीं।
recipe:
  corpus: [hindi-iiit/train.pos]
  teacher: FacebookAI/xlm-roberta-base
  teacher_text: [hindi-hdtb/train.tsv, hindi-raw/tatoeba.txt]
