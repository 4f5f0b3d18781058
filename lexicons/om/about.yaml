language: Afaan Oromo
tagset: Universal Dependencies (UPOS)
data:
  - name: HornMT
    use: 42,018 words, untagged, and the training part of the model-labelled sample in labels.tsv
    credit: Asmelash Teka Hadgu and others
    licence: CC BY 4.0
    source: https://github.com/asmelashteka/HornMT
    licence_url: https://creativecommons.org/licenses/by/4.0/
  - name: NTREX-128
    use: untagged
    credit: Microsoft
    licence: CC BY-SA 4.0
    source: https://github.com/MicrosoftTranslator/NTREX
    licence_url: https://creativecommons.org/licenses/by-sa/4.0/
licence: CC BY-SA 4.0, following NTREX. Commercial use is allowed; give credit, and share a changed model alike.
spdx: CC-BY-SA-4.0
non_commercial: false
notes: >-
  No tagged Oromo corpus was found in public. The labels are model-labelled, and the rules, the word list and the
  sample are model-written; all are unchecked by a speaker. So are the lemmas and features, which come from the rules.
  Figures for this pack show agreement with those labels or with a dictionary, not accuracy.
sample: Barattoonni har'a gara mana barumsaa deeman. Isheen kitaaba haaraa lama bitte.
recipe:
  labelled_text: oromo/hornmt.txt
  raw: [oromo/hornmt.txt, oromo/ntrex.txt]
