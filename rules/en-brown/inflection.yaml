# English inflection, regular and irregular. Model-written. The `en` pack includes this file with a map to UPOS.

# Stripped from an unknown form to find a stem that the corpus or the word list has.
endings: [s, es, ed, d, ing, ly, er, est]

sets:
  # Irregular verbs, which no ending gives away. Forms that are mostly nouns (bit, ground) are left out.
  irregular-base:
    words: [
      become, begin, bring, build, buy, catch, choose, come, draw, eat, feel, find, forget, get, give, go, grow,
      hear, hold, keep, know, leave, let, lose, make, meet, pay, put, read, run, say, see, sell, send, sit, speak,
      spend, stand, take, teach, tell, think, throw, understand, wear, win, write
    ]
  irregular-past:
    words: [
      ate, became, began, broke, came, chose, drew, drove, fell, flew, forgot, gave, grew, knew, ran, rode, sang,
      saw, spoke, stole, threw, took, went, woke, wore, wrote
    ]
  irregular-participle:
    words: [
      begun, born, broken, chosen, done, drawn, driven, eaten, fallen, flown, forgotten, given, gone, gotten,
      grown, hidden, known, seen, shown, spoken, stolen, taken, thrown, torn, worn, written
    ]
  past-or-participle:
    words: [
      bought, brought, built, caught, dealt, fed, felt, fought, found, got, heard, held, hung, kept, led, left,
      lost, made, meant, met, paid, said, sat, sent, slept, sold, sought, spent, stood, struck, stuck, taught,
      thought, told, understood, won
    ]
  # Regular verbs that take a clause or an infinitive.
  complement-verb:
    words: [
      agree, allow, appear, ask, believe, continue, decide, expect, hope, intend, need, prefer, refuse, remember,
      seem, suggest, suppose, tend, try, want, wish
    ]
  # The basic adjectives of size, age, value and quality: no suffix marks them, and they compare by -er and -est.
  plain-adjective:
    words: [
      good, bad, little, big, small, large, huge, long, short, high, low, wide, deep, thin, new, old, young,
      great, nice, fine, poor, rich, cheap, safe, true, free, full, sure, easy, happy, busy, hard, soft, strong,
      weak, quick, slow, hot, cold, warm, cool, dark, bright, fresh, clean, clear, simple
    ]
  irregular-comparative: {words: [better, worse]}
  irregular-superlative: {words: [best, worst]}

patterns:
  - id: ordinal
    match: '\d+(?:st|nd|rd|th)'
    tag: probably OD
    examples: ['{42nd}/OD']
  - id: comparative
    match: '\L<plain-adjective>[gnt]?e?r'
    tag: probably JJR
    examples: ['{deeper}/JJR', '{thinner}/JJR']
    counterexamples: ['{keeper}']
  - id: superlative
    match: '\L<plain-adjective>[gnt]?e?st|\w{2,}[^aeiou]iest'
    tag: probably JJT
    examples: ['{widest}/JJT', '{murkiest}/JJT']
    counterexamples: ['{forest}', '{priest}']
  - id: third-person
    match: '(?:\L<irregular-base>|\L<complement-verb>)e?s'
    tag: probably VBZ
    examples: ['{teaches}/VBZ', '{seems}/VBZ']
    counterexamples: ['{beaches}']

suffixes:
  s: {tag: probably NNS|VBZ, examples: ['{pebbles}/NNS']}
  ers: {tag: probably NNS, examples: ['{beekeepers}/NNS']}
  ions: {tag: probably NNS, examples: ['{erosions}/NNS']}
  ments: {tag: probably NNS, examples: ['{ornaments}/NNS']}
  ities: {tag: probably NNS, examples: ['{oddities}/NNS']}
  ists: {tag: probably NNS, examples: ['{cellists}/NNS']}
  ors: {tag: probably NNS, examples: ['{sculptors}/NNS']}
  men: {tag: probably NNS, examples: ['{ferrymen}/NNS']}
  ss: {tag: probably NN, examples: ['{moss}/NN']}  # not a plural
  ed: {tag: probably VBN|VBD, examples: ['{paddled}/VBN']}
  ing: {tag: probably VBG, examples: ['{paddling}/VBG']}

# A rule with no slash needs no context: it only asks what the word is.
context:
  - id: base-form
    rule: unknown <irregular-base>|<complement-verb> -> probably VB
    examples: ['{teach}/VB']
  - id: irregular-past
    rule: unknown <irregular-past> -> probably VBD
    examples: ['{flew}/VBD']
  - id: irregular-participle
    rule: unknown <irregular-participle> -> probably VBN
    examples: ['{flown}/VBN']
  - id: past-or-participle
    rule: unknown <past-or-participle> -> probably VBD|VBN
    examples: ['{taught}/VBD']
  - id: plain-adjective
    rule: unknown <plain-adjective> -> probably JJ
    examples: ['{wide}/JJ']
  - id: irregular-comparative
    rule: unknown <irregular-comparative> -> probably JJR
    examples: ['{worse}/JJR']
  - id: irregular-superlative
    rule: unknown <irregular-superlative> -> probably JJT
    examples: ['{worst}/JJT']
  - id: regular-comparative
    rule: unknown -"er" -> probably JJR / _ "than"
    examples: ['{damper}/JJR than']
    counterexamples: ['a {damper} on']
