# The paper's finite-state patterns: punctuation, symbols, numbers, dates and times. Model-written.
# They are the same in every language, so they are included and given this tagset's names.

include:
  # The corpus counts brackets, colons and quotes as symbols, so the model chooses between the two tags.
  - {file: common/punctuation.yaml, map: {PUNCT: PUNC|SYM}}
  - {file: common/numbers.yaml, map: {NUM: QFNUM}}

patterns:
  # This tagset counts ordinals and scores as numbers too.
  - id: ordinal-or-score
    match: '\d+(?:वां|वाँ|वीं|वें|-\d+)'
    tag: QFNUM
    examples: ['{१८वीं}/QFNUM', '{६-४}/QFNUM']
