# Any language that the encoder has met, in any script. The encoder tags; these rules settle what is the same everywhere.
# In a copy (`tagwright new mine --from xx`), add your own files beside this one, and a word list as lexicons/words.tsv.
# Until the pack is trained, every word that is not in the word list counts as unknown.

include:
  - common/upos.yaml
  - common/punctuation.yaml
  - common/numbers.yaml
  - common/text.yaml
