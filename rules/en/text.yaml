# English text as Universal Dependencies cuts it: do n't, Lee 's, well - known.
include: [common/english-text.yaml]

text:
  clitics: ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d"]

  # Fused words, and contractions typed without their apostrophe. Those that are also words (its, well) stay whole.
  splits: {
    cannot: can not, gonna: gon na, wanna: wan na, gotta: got ta, outta: out ta,
    dont: do nt, doesnt: does nt, didnt: did nt, isnt: is nt, arent: are nt, wasnt: was nt, werent: were nt,
    havent: have nt, hasnt: has nt, cant: ca nt, wont: wo nt, couldnt: could nt, wouldnt: would nt,
    shouldnt: should nt, aint: ai nt, im: i m, ive: i ve, youre: you re, theyre: they re, thats: that s,
    whats: what s, theres: there s,
  }

  tokens:
    # A hyphen is a token, except after a prefix that is no word by itself.
    - '(?i:anti|bi|co|counter|cross|de|e|ex|inter|intra|mid|mis|multi|neo|non|over|post|pre|pro|pseudo|re|semi|sub|tri|ultra|un|vice)-\w+'
    # Telephone numbers and postal codes
    - '(?:1-)?(?:\d{3}[-/])?\d{3}-\d{4}|\d{5}-\d{4}'
    # A number is cut from its unit: 10 am, 5 kg
    - '\d[\d.,:]{0,20}+(?=(?i:[ap]m|k|m|bn|mm|cm|km|kg|mg|lbs?|oz|ft|mph|[mg]b|mins?|hrs?|yrs?|hours?|days?|years?)\b)'
    # File names
    - '\w{0,60}+\.(?i:docx?|xlsx?|pptx?|pdf|txt|html?|jpe?g|gif|png|zip)\b'
    # Shorthand
    - '(?i:b/c|w/o|n/a|w/(?!\w))'
    # A clitic after a full stop: U.S. 's
    - '(?<=\.)[''’]s'
    # A clitic that stands alone, in text that is already cut: they 're
    - '(?<!\S)[''’](?i:s|m|d|re|ve|ll)(?!\S)'

  folds:
    “: '"'
    ”: '"'
    –: '-'
    # An apostrophe typed as a backquote.
    '`': "'"
