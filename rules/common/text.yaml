# Typography that the bundled packs share. A fold changes only how a word is looked up: the output keeps what
# was typed. A pack must be retrained when its folds change.
text:
  folds:
    # Apostrophes and single quotation marks, as word processors and keyboards spell them.
    ’: "'"
    ‘: "'"
    ʼ: "'"
    ´: "'"
    # Unicode's hyphen and non-breaking hyphen.
    ‐: '-'
    ‑: '-'
    …: '...'
