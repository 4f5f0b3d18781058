# Headlines and text with no capitals, where a word's case says nothing. Model-written.
# The `en-penn` pack includes this file with a tag map. Other sets are in word-order.yaml.

sets:
  # What a headline holds besides capitalised words. It has no full stop.
  headline-filler: {match: '[\d$%,:;''&-].*|an?|the|and|or|as|at|by|for|from|in|of|on|to|with'}
  news-verb:
    words: [
      accuse, add, adopt, announce, approve, arrest, back, ban, beat, block, boost, break, call, cancel, claim, close,
      confirm, cut, defeat, defend, delay, deny, die, drop, end, face, fail, fall, fight, fire, gain, halt, hit, join,
      kill, launch, lead, lift, miss, open, order, pass, pledge, probe, push, quit, raise, reach, reject, resign,
      reveal, rise, seek, set, shut, sign, slam, slow, soar, strike, sue, surge, unveil, urge, veto, vote, vow, warn
    ]
  third-person: {match: '(?i:(?:\L<news-verb>|\L<irregular-base>|\L<complement-verb>)e?s|denies)'}
  bare-word: {match: '\p{Ll}.*[a-rt-z]'}

context:
  - id: headline-verb
    rule: any <capitalised> <third-person> -> probably VERB / <start> ... <capitalised> and NOUN|PROPN _ <capitalised>|<headline-filler> and not "of"|"and"|"&"|"," ... <end> only <capitalised>|<headline-filler>
    weight: 7
    examples: ['Council/PROPN {Lifts/PROPN}/VERB Hosepipe Ban']
    counterexamples: ['Niagara/PROPN {Falls/PROPN} Park is open']
  - id: headline-verb-after-plural
    rule: any <capitalised> <news-verb>|<irregular-base> -> probably VERB / <start> ... <capitalised> and -"s" and NOUN _ ... <end> only <capitalised>|<headline-filler>
    weight: 4
    examples: ['Rents/NOUN {Surge/NOUN}/VERB']

  # A singular common noun would have a determiner.
  - id: bare-name-in-lower-case
    rule: unknown <bare-word> not <inflected> -> probably PROPN / <start> ... VERB|ADP and not <capitalised> _ <end>|ADP|PUNCT|ADV|CCONJ without <capitalised>
    examples: ['we saw/VERB {oskar}/PROPN at/ADP noon']
    counterexamples: ['We saw/VERB {lichen} at/ADP noon']
