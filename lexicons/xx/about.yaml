language: Any that XLM-RoBERTa was pretrained on
tagset: Universal Dependencies (UPOS)
data:
  - name: UD Arabic-PUD
    use: 5,000 tagged words
    credit: Uszkoreit and others
    licence: CC BY-SA 3.0
    source: https://github.com/UniversalDependencies/UD_Arabic-PUD
    licence_url: https://creativecommons.org/licenses/by-sa/3.0/
  - name: UD German-PUD
    use: 5,000 tagged words
    credit: Uszkoreit and others
    licence: CC BY-SA 3.0
    source: https://github.com/UniversalDependencies/UD_German-PUD
    licence_url: https://creativecommons.org/licenses/by-sa/3.0/
  - name: UD Hindi-PUD
    use: 5,000 tagged words
    credit: Uszkoreit and others
    licence: CC BY-SA 3.0
    source: https://github.com/UniversalDependencies/UD_Hindi-PUD
    licence_url: https://creativecommons.org/licenses/by-sa/3.0/
  - name: UD Indonesian-PUD
    use: 5,000 tagged words
    credit: Uszkoreit and others
    licence: CC BY-SA 3.0
    source: https://github.com/UniversalDependencies/UD_Indonesian-PUD
    licence_url: https://creativecommons.org/licenses/by-sa/3.0/
  - name: UD Russian-PUD
    use: 5,000 tagged words
    credit: Uszkoreit and others
    licence: CC BY-SA 3.0
    source: https://github.com/UniversalDependencies/UD_Russian-PUD
    licence_url: https://creativecommons.org/licenses/by-sa/3.0/
  - name: UD Spanish-PUD
    use: 5,000 tagged words
    credit: Uszkoreit and others
    licence: CC BY-SA 3.0
    source: https://github.com/UniversalDependencies/UD_Spanish-PUD
    licence_url: https://creativecommons.org/licenses/by-sa/3.0/
  - name: UD Finnish-PUD
    use: 5,000 tagged words
    credit: Kanerva and others
    licence: CC BY-SA 4.0
    source: https://github.com/UniversalDependencies/UD_Finnish-PUD
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  - name: UD Telugu-MTG
    use: 5,000 tagged words
    credit: Rama and Vajjala
    licence: CC BY-SA 4.0
    source: https://github.com/UniversalDependencies/UD_Telugu-MTG
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  - name: UD Amharic-ATT
    use: 5,000 tagged words
    credit: Ephrem and others
    licence: CC BY-SA 4.0
    source: https://github.com/UniversalDependencies/UD_Amharic-ATT
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  - name: UD English-EWT
    use: 5,000 tagged words
    credit: Silveira, Dozat, Manning and others
    licence: CC BY-SA 4.0
    source: https://github.com/UniversalDependencies/UD_English-EWT
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  - name: UD Welsh-CCG
    use: 5,000 tagged words
    credit: Heinecke and Tyers
    licence: CC BY-SA 4.0
    source: https://github.com/UniversalDependencies/UD_Welsh-CCG
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  - name: UD Wolof-WTB
    use: 5,000 tagged words
    credit: Dione
    licence: CC BY-SA 4.0
    source: https://github.com/UniversalDependencies/UD_Wolof-WTB
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  - name: FacebookAI/xlm-roberta-base
    use: the encoder, which is downloaded and not shipped
    credit: Conneau and others, Facebook AI
    licence: MIT
    source: https://huggingface.co/FacebookAI/xlm-roberta-base
    licence_url: https://opensource.org/license/mit
licence: CC BY-SA 4.0, following the treebanks. Commercial use is allowed; give credit, and share a changed model alike.
spdx: CC-BY-SA-4.0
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
