# yaml-language-server: $schema=../rules.schema.json
#
# What holds for the whole language. Every YAML file in this folder is read each time the pack is loaded, so an edit
# shows at once. After one, run `tagwright rules check` and `tagwright rules test`, with --pack and this pack's folder.
# Put anything that holds punctuation in single quotes: '?', '#', '[A-Z]+'.

# Name the script, and text in any other is refused: Latin, Devanagari, Arabic, Ethiopic.
# script: Latin

include:
  # The 17 universal tags: ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X.
  - common/upos.yaml
  # Patterns for punctuation, symbols, numbers, dates and times.
  - common/punctuation.yaml
  - common/numbers.yaml
  # Curly and straight apostrophes count as one.
  - common/text.yaml

# For a tagset of your own, remove common/upos.yaml, list your tags, and rename those of the patterns:
#
# tags: [N, NAME, V, NUMBER, MARK]
# include:
#   - {file: common/punctuation.yaml, map: {PUNCT: MARK, SYM: MARK}}
#   - {file: common/numbers.yaml, map: {NUM: NUMBER}}

# How running text is cut into sentences and words. Unicode's own classes do for most languages.
#
# text:
#   abbreviations: [Dr., etc.]    # keep their full stop
#   internal: ['-', "'"]          # stay inside a word
#   clitics: ["'s"]               # are cut off the end of a word
