# yaml-language-server: $schema=../rules.schema.json
#
# Rules tag unknown words: those that are neither in lexicons/words.tsv nor in the training corpus.
# A firm rule (`NOUN`) is law. A probable one (`probably NOUN`) is evidence, whose weight training learns.
# In an example, braces mark the word that the rule must fire on.
# The rules that are commented out show the notation on English. Replace them with your own.

sets:
  capitalised: {match: '\p{Lu}.*'}
  # title: {words: [Dr., Prof.]}

# The longest suffix that matches counts, and the longest prefix.
#
# suffixes:
#   ness: {tag: NOUN, examples: ['{fondness}/NOUN']}
#   ing: {tag: probably VERB, examples: ['{rowing}/VERB']}
# prefixes:
#   un: {tag: probably ADJ, examples: ['{unkind}/ADJ']}

# A pattern is a regular expression that must match the whole word.
#
# patterns:
#   - id: ordinal
#     match: '\d+(st|nd|rd|th)'
#     tag: ADJ
#     examples: ['{21st}/ADJ']

# A context rule reads `target -> tag / left _ right`, where _ is the word itself.
context:
  - id: capital-inside-sentence
    rule: unknown <capitalised> -> probably PROPN / not PUNCT _
    examples: ['in {Harar}/PROPN']
    counterexamples: ['{Harar} is old']

  # - id: noun-after-determiner
  #   rule: unknown -> probably NOUN / DET ADJ? _
  #   examples: ['the/DET {yak}/NOUN']
