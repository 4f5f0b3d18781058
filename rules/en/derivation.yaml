# English derivational affixes. Model-written. The `en-brown` pack includes this file with a tag map.
# The longest suffix counts, so "ment" is asked before "ent", and "ness" before the plural "s".

# Stripped from an unknown word to find a stem that the corpus or the word list has.
beginnings: [un, re]

suffixes:
  # Nouns for actions, states and qualities.
  ion: {tag: probably NOUN, examples: ['{erosion}/NOUN']}
  ment: {tag: probably NOUN, examples: ['{bewilderment}/NOUN']}
  ness: {tag: probably NOUN, examples: ['{dampness}/NOUN']}
  ity: {tag: probably NOUN, examples: ['{humidity}/NOUN']}
  ty: {tag: probably NOUN, examples: ['{frailty}/NOUN']}
  ance: {tag: probably NOUN, examples: ['{endurance}/NOUN']}
  ence: {tag: probably NOUN, examples: ['{turbulence}/NOUN']}
  cy: {tag: probably NOUN, examples: ['{literacy}/NOUN']}
  ship: {tag: probably NOUN, examples: ['{kinship}/NOUN']}
  hood: {tag: probably NOUN, examples: ['{knighthood}/NOUN']}
  dom: {tag: probably NOUN, examples: ['{boredom}/NOUN']}
  ism: {tag: probably NOUN, examples: ['{magnetism}/NOUN']}
  age: {tag: probably NOUN, examples: ['{drainage}/NOUN']}
  ure: {tag: probably NOUN, examples: ['{moisture}/NOUN']}
  ogy: {tag: probably NOUN, examples: ['{geology}/NOUN']}
  phy: {tag: probably NOUN, examples: ['{calligraphy}/NOUN']}
  ery: {tag: probably NOUN, examples: ['{pottery}/NOUN']}
  sis: {tag: probably NOUN, examples: ['{osmosis}/NOUN']}
  um: {tag: probably NOUN, examples: ['{aquarium}/NOUN']}

  # Nouns for people and tools.
  er: {tag: probably NOUN, examples: ['{beekeeper}/NOUN']}  # also the comparative
  or: {tag: probably NOUN, examples: ['{sculptor}/NOUN']}
  ist: {tag: probably NOUN, examples: ['{cellist}/NOUN']}
  eer: {tag: probably NOUN, examples: ['{puppeteer}/NOUN']}
  et: {tag: probably NOUN, examples: ['{droplet}/NOUN']}

  # Adjectives.
  able: {tag: probably ADJ, examples: ['{washable}/ADJ']}
  ible: {tag: probably ADJ, examples: ['{edible}/ADJ']}
  al: {tag: probably ADJ, examples: ['{tidal}/ADJ']}
  ic: {tag: probably ADJ, examples: ['{volcanic}/ADJ']}
  ous: {tag: probably ADJ, examples: ['{porous}/ADJ']}
  ful: {tag: probably ADJ, examples: ['{watchful}/ADJ']}
  less: {tag: probably ADJ, examples: ['{cloudless}/ADJ']}
  ive: {tag: probably ADJ, examples: ['{festive}/ADJ']}
  lar: {tag: probably ADJ, examples: ['{tubular}/ADJ']}
  ary: {tag: probably ADJ|NOUN, examples: ['{planetary}/ADJ']}
  ant: {tag: probably ADJ|NOUN, examples: ['{buoyant}/ADJ']}
  ent: {tag: probably ADJ|NOUN, examples: ['{translucent}/ADJ']}
  ian: {tag: probably ADJ|NOUN, examples: ['{amphibian}/ADJ']}
  ese: {tag: probably ADJ, examples: ['{Nepalese}/ADJ']}
  some: {tag: probably ADJ, examples: ['{tiresome}/ADJ']}
  like: {tag: probably ADJ, examples: ['{catlike}/ADJ']}
  ish: {tag: probably ADJ|VERB, examples: ['{greenish}/ADJ']}
  ky: {tag: probably ADJ, examples: ['{murky}/ADJ']}
  hy: {tag: probably ADJ, examples: ['{marshy}/ADJ']}
  nny: {tag: probably ADJ, examples: ['{sunny}/ADJ']}
  zy: {tag: probably ADJ, examples: ['{hazy}/ADJ']}
  ppy: {tag: probably ADJ, examples: ['{choppy}/ADJ']}

  # Verbs.
  ize: {tag: probably VERB, examples: ['{fossilize}/VERB']}
  ify: {tag: probably VERB, examples: ['{purify}/VERB']}
  ate: {tag: probably VERB|ADJ, examples: ['{hibernate}/VERB']}

  # Adverbs.
  ly: {tag: probably ADV, examples: ['{briskly}/ADV']}
  ward: {tag: probably ADV, examples: ['{seaward}/ADV']}
  wards: {tag: probably ADV, examples: ['{homewards}/ADV']}
  wise: {tag: probably ADV, examples: ['{clockwise}/ADV']}

prefixes:
  un: {tag: probably ADJ, examples: ['{unkempt}/ADJ']}
