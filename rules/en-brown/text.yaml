# English text as the Brown corpus cuts it: Georgia's, don't and well-known are one word each.
include: [common/english-text.yaml]

text:
  internal: ['-']

  tokens:
    # Sums and percentages are words: $5,000  22%
    - '\$\d[\d.,]{0,30}(?<=\d)|\d[\d.,]{0,30}+%'
    # The possessive of a plural or of initials: the workers' union, the U.S.'s
    - '(?<![''‘\w-])\p{L}[\p{L}-]{0,40}+(?<=s)[''’](?!\w)'
    - '(?:\p{Lu}\.){2,12}+[''’]s'

  # Brown writes `` where a quotation opens and '' where it closes.
  quotes:
    '"': "`` ''"
    “: "`` ``"
    ”: "'' ''"

  # In text that is already cut into tokens, position is unknown, so only the curly marks can be told apart.
  folds:
    “: '``'
    ”: "''"
    '"': "''"
    –: '--'
