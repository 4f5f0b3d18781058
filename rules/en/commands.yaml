# Commands and requests, whose verb is often a noun as well. Model-written.
# The `en-penn` pack includes this file with a tag map. The sets are in word-order.yaml.

sets:
  opener: {words: [please, then, just, now, never, always, first, next]}
  # Verbs of recipes and manuals that are spelt like a noun or an adjective.
  instruction:
    words: [
      bake, beat, blend, boil, broil, brush, chill, chop, click, coat, cook, cool, cover, dice, drag, drain, drizzle,
      dry, fill, flip, fold, fry, garnish, grate, grease, grill, heat, mash, microwave, mix, paste, peel, place, pour,
      press, rinse, roast, scroll, season, shake, simmer, slice, soak, spread, steam, store, strain, swipe, tap, toast,
      top, toss, whisk
    ]

context:
  # A noun is seldom followed at once by a noun phrase, and a sentence seldom begins so.
  - id: command-before-object
    rule: any NOUN|PROPN|ADJ not <inflected> not -"s" -> probably VERB / <start> <opener>? _ <article>|<possessive>|<object>|"it"|"some"|"these"|"those"|"each"
    examples: ['{Water/NOUN}/VERB the ferns']
    counterexamples: ['fresh {water/NOUN} the ferns need']
  - id: second-command
    rule: any NOUN not -"s" -> probably VERB / <start> <opener>? VERB ... "and"|"then" _ <article>|<possessive>|<object>|"it"
    examples: ['Sweep/VERB up and {dust/NOUN}/VERB the shelf']
  - id: paired-command
    rule: any NOUN|PROPN|ADJ not <inflected> not -"s" -> probably VERB / <start> _ "and"|"or" VERB|NOUN <article>|<possessive>|<object>
    examples: ['{Core/NOUN}/VERB and chop/VERB the pears']
  - id: instruction
    rule: any <instruction> -> probably VERB / <start> <opener>? _ <preposition>|"until"|"over"|"and"|"well" and not "of" ... <end> without AUX
    weight: 6
    examples: ['{Garnish/NOUN}/VERB with dill']
    counterexamples: ['{Heat/NOUN} from the stove is/AUX dry']
