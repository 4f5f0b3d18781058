language: Hindi
tagset: Universal Dependencies (UPOS)
data:
  - name: UD Hindi-HDTB
    use: the training split, 281,057 tagged tokens; the dev split's lemmas and features
    credit: IIIT Hyderabad; Bhat, Zeman and others
    licence: CC BY-NC-SA 4.0
    source: https://github.com/UniversalDependencies/UD_Hindi-HDTB
    licence_url: https://creativecommons.org/licenses/by-nc-sa/4.0/
  - name: Tatoeba
    use: 2,870 everyday sentences; 150 are model-labelled, 150 held out, and the teacher tags the rest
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
licence: Non-commercial use only, with credit, shared alike.
spdx: CC-BY-NC-SA-4.0
non_commercial: true
notes: >-
  Trained on news and on short everyday sentences. Lemmas and features follow the treebank: a verb's lemma is its stem,
  a comma's is COMMA, and tense and mood are not marked. The treebank was joined from three public copies and is not an
  official release; its sentence and token counts equal those of release 2.8. The rules and the word list are
  model-written.
sample: मेरी बहन ने कल बाज़ार से तीन नई किताबें खरीदीं। शाम को हम झील के किनारे टहलने गए।
recipe:
  corpus: [hindi-hdtb/train.tsv]
  labelled_text: hindi-raw/tatoeba.txt
  morphology: [hindi-hdtb/dev-morphology.conllu]
  columns: [feats, lemma]
  teacher: FacebookAI/xlm-roberta-base
  teacher_text: [hindi-raw/tatoeba.txt]
