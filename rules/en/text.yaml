# English text as Universal Dependencies cuts it: do n't, Lee 's, well - known.
include: [common/english-text.yaml]

text:
  clitics: ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d"]

  # Fused words, and contractions typed without their apostrophe. Those that are also words (its, well) stay whole.
  splits: {
    cannot: can not, gonna: gon na, wanna: wan na, gotta: got ta, outta: out ta,
    dont: do nt, doesnt: does nt, didnt: did nt, isnt: is nt, arent: are nt, wasnt: was nt, werent: were nt,
    havent: have nt, hadnt: had nt, hasnt: has nt, cant: ca nt, wont: wo nt, couldnt: could nt, wouldnt: would nt,
    shouldnt: should nt, aint: ai nt, im: i m, ive: i ve, youre: you re, theyre: they re, thats: that s,
    whats: what s, theres: there s,
  }

  # Each keeps its own offsets, and CoNLL-U gives it and its host a range line, as the treebank does.
  ranges: ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d", "'", not, na, ta, nt, m, ve, re, s]

  # Mail and web pages end many sentences with no full stop, and copying often loses their line ends.
  breaks:
    # After a sign-off: Best regards, ¶ Ada
    - ',(?<=[styenu],)¶(?=\p{Lu}\w)(?<=\b(?:Thanks(?:\sagain)?|Thank\syou|Best(?:\swishes)?|(?:Best\sr|Kind\sr|R)egards|Sincerely|Cheers|Yours\s\w+),\s+)'
    # Before and after a time stamp: ¶ 03/09/2027 05:39 PM ¶
    - '/(?<=[\p{Lu}@>][\w.]{0,40}(?<!\.)¶\d\d/)\d\d/\d{2,4}\s\d\d:\d\d\s[AP]M'
    - 'M(?<=\d/\d{2,4}\s\d\d?:\d\d(?::\d\d)?\s[AP]M)¶(?=[^\p{Ll},.)-])(?![A-Z]{1,3}T\b)'
    # After a link, an address or a ruled line.
    - '://\S++(?<=[\w/])¶(?=\p{Lu}\p{Ll}|https?:)'
    - '@(?<=\w@)\S++(?<=[\w>])¶(?=\p{Lu}\p{Ll}|\d\d/)'
    - '>>¶(?=[\p{Lu}<-])'
    - '-----++¶(?=\w)'
    # Before a word that has a capital only because it begins a sentence. In a title, the next word has one too.
    - >-
      (?x) [ABHIJLMOPSTWY] (?=[ehftuoyls]) (?<=[\w)]¶.) (?:
      (?<=(?:\b[\p{Lu}\d][\w/:-]{0,30}|[:;]-?[)D])\s+.) \w++
      (?<=\b(?:The|This|These|There|Here|It|We|You|They|He|She|My|Our|Your|If|When|What|Why|How|Attached|Sorry|Let|As|But|Just|Hope))
      (?=['’]\p{Ll}|\s(?!(?:an?|the|of|to|in|on|for|and|at|by|or|with|from|vs)\b)\p{Ll})
      | (?:lease|hanks?|owever) (?<=\w\s+(?:Please|Thanks?|However)) (?=,|\s\p{Ll}) )

  tokens:
    # A hyphen is a token, except after a prefix that is no word by itself.
    - '(?i:anti|bi|co|counter|cross|de|e|ex|inter|intra|mid|mis|multi|neo|non|over|post|pre|pro|pseudo|re|semi|sub|tri|ultra|un|vice)-\w+'
    # Telephone numbers and postal codes
    - '(?:1-)?(?:\d{3}[-/])?\d{3}-\d{4}|\d{5}-\d{4}'
    # A number is cut from its unit: 10 am, 5 kg
    - '\d[\d.,:]{0,20}+(?=(?i:[ap]m|k|m|l|bn|[mck]m|ml|[km]gs?|lbs?|oz|ft|mph|[kmgt]b|tb?sp|secs?|mins?|hrs?|yrs?|hours?|days?|weeks?|months?|years?)\b)'
    # An extension by itself: .doc
    - '\.(?i:docx?|xlsx?|pptx?|pdf|txt|html?|jpe?g|gif|png|zip)\b'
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
