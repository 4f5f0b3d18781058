language: Any that XLM-RoBERTa was pretrained on
tagset: Universal Dependencies (UPOS)
data:
  - name: UD Arabic, German, Hindi, Indonesian, Russian and Spanish PUD
    use: 5,000 tagged words of each
    credit: Uszkoreit and others
    licence: CC BY-SA 3.0
  - name: UD Finnish-PUD
    use: 5,000 tagged words
    credit: Kanerva and others
    licence: CC BY-SA 4.0
  - name: UD Telugu-MTG
    use: 5,000 tagged words
    credit: Rama and Vajjala
    licence: CC BY-SA 4.0
  - name: UD Amharic-ATT
    use: 5,000 tagged words
    credit: Ephrem and others
    licence: CC BY-SA 4.0
  - name: UD English-EWT
    use: 5,000 tagged words
    credit: Silveira, Dozat, Manning and others
    licence: CC BY-SA 4.0
  - name: UD Welsh-CCG
    use: 5,000 tagged words
    credit: Heinecke and Tyers
    licence: CC BY-SA 4.0
  - name: UD Wolof-WTB
    use: 5,000 tagged words
    credit: Dione
    licence: CC BY-SA 4.0
licence: CC BY-SA 4.0, following the treebanks. Commercial use is allowed; give credit, and share a changed model alike.
non_commercial: false
notes: >-
  It needs the encoder extra, and downloads FacebookAI/xlm-roberta-base (1.1 GB) when first used. It is of no use on a
  language that this encoder never met, where about half of its tags or more are wrong.
sample: Die Ziege schläft im Garten. A kecske alszik a kertben.
recipe:
  encoder: FacebookAI/xlm-roberta-base
  words_each: 5000
  corpus:
    - transfer/Amharic-ATT.tsv
    - transfer/Arabic-PUD.tsv
    - transfer/Finnish-PUD.tsv
    - transfer/German-PUD.tsv
    - transfer/Indonesian-PUD.tsv
    - transfer/Russian-PUD.tsv
    - transfer/Spanish-PUD.tsv
    - transfer/Telugu-MTG.tsv
    - hindi-pud/dev.conllu
    - english-ewt/train.conllu
    - ud/Welsh-CCG/train.conllu
    - ud/Wolof-WTB/train.conllu
