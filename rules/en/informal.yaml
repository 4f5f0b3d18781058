# Words of social media, code and recipes. Model-written. The `en-penn` pack includes this file with a tag map.
# The treebank has too few of them for training to weigh these rules, so they are firm or have a set weight.

sets:
  unit: {words: [ml, cl, dl, l, mg, g, kg, kgs, mm, cm, km, oz, lb, tsp, tbsp, mph, kph, kw, kwh, hz, kb, mb, gb, tb, kcal]}
  heart: {match: '</?3+'}
  chat-interjection:
    words: [omg, lmao, lmfao, rofl, smh, wtf, ugh, yay, oops, meh, ttyl, brb, btw, pls, plz, thx, hehe, yikes, whoa]

patterns:
  - id: mention
    match: '@\w+'
    tag: PROPN
    examples: ['{@otterwatch}/PROPN']
    counterexamples: ['{@}']
  - id: emoji
    match: '(?=.*\p{Emoji_Presentation}|.*\uFE0F)[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\uFE0F]+'
    tag: SYM
    examples: ['{😂}/SYM', '{👍🏽}/SYM']
    counterexamples: ['{©}']
  - id: laughter-or-chat
    match: '(?i:a?(?:ha){2,}h?|lo+l+|\L<chat-interjection>)'
    tag: probably INTJ
    weight: 6
    examples: ['{hahaha}/INTJ', '{OMG}/INTJ']
  - id: language-or-library
    match: '[A-Z](?:\+\+|#)|\w+\.js'
    tag: probably PROPN
    weight: 6
    examples: ['{F#}/PROPN', '{three.js}/PROPN']

context:
  - id: unit-after-number
    rule: any <unit> -> probably NOUN / NUM _
    weight: 6
    examples: ['40/NUM {ml}/NOUN']
  # Before an object, it stands for the verb "love".
  - id: heart
    rule: any <heart> -> SYM / _ <end>|PUNCT|SYM
    examples: ['thanks {<3}/SYM']
    counterexamples: ['I {<3} otters/NOUN']
