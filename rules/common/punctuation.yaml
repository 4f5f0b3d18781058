# Punctuation and symbols in any script, in UPOS tags. Model-written.
# Shared by packs: `include: [common/punctuation.yaml]`, with a `map:` for another tagset.
# Like every pattern, these see only words that the corpus and the word list lack.

patterns:
  # Marks that only ever punctuate: stops, commas, dashes, quotes and brackets.
  # Unicode also files % & @ # * / under punctuation, but those are read aloud, and a
  # colon or semicolon before a bracket is a smiley. Both are left to the next rule.
  - id: punctuation
    match: '(?![:;]-?[()\[\]])(?:(?![%‰&@#*/\\§_])[\p{P}`|])+'
    tag: PUNCT
    examples: ['{?!}/PUNCT', '{॥}/PUNCT', '{…}/PUNCT', '{«}/PUNCT']
    counterexamples: ['{%}', '{:-)}']

  # Currency and mathematical signs, smileys and emoji. Only probable, because a row of
  # such signs is often a ruled line, which treebanks call punctuation.
  - id: symbol
    match: '(?=.*[\p{S}%‰&@#*/\\§_]|[:;]-?[()\[\]])[\p{S}\p{P}][\p{S}\p{P}\p{Variation_Selector}\p{Join_Control}]*'
    tag: probably SYM
    examples: ['{₹}/SYM', '{±}/SYM', '{:-)}/SYM', '{🙂}/SYM']
    counterexamples: ['{?!}']
