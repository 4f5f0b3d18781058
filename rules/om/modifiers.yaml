# Afaan Oromo adjectives, ordinals and inflected numbers. Model-written and unchecked by a speaker.

patterns:
  # An ordinal in digits, with any case ending: 16ffaa "16th", 3ffaatti "in the third".
  - id: ordinal-in-digits
    match: "(\\d+)['-]?ff?aa?\\p{Ll}*"
    tag: ADJ
    feats: NumType=Ord
    lemma: '\1ffaa'
    examples: ['{16ffaa}/ADJ', '{3ffaatti}/ADJ', "{2'ffaa}/ADJ"]
    counterexamples: ['{16tti}']

  # A number with a case ending: 2015tti "in 2015".
  - id: inflected-number
    match: "(\\d+(?:[-.,:]\\d+)*)['-]?(?:tt?ii?|tii?[nf]|dhaa?[nf]?|i?rr[aeit]+|i*[nf]|fi|ii)"
    tag: probably NUM
    feats: NumType=Card
    lemma: '\1'
    examples: ['{2015tti}/NUM', '{40n}/NUM']
    counterexamples: ['{4x4}']

  # Adjectives form the plural by doubling the first syllable: fur-furdoo, dhe-dheeroo, xi-xinnoo.
  - id: doubled-adjective
    match: '(?:(dh|[bcdfgjlqx])([aeiou])\1{1,2}\2|([bcdfgjlqx][aeiou]r)\3)\p{Ll}+oo'
    tag: probably ADJ
    examples: ['{furfurdoo}/ADJ', '{xixinnoo}/ADJ']
    counterexamples: ['{furdaa}']

suffixes:
  # Ordinals: sagal "nine", sagal-affaa "ninth".
  ffaa: {tag: probably ADJ, feats: Case=Abs, replace: ffaa, examples: ['{sagalaffaa}/ADJ']}
  ffaan: {tag: probably ADJ, feats: Case=Nom, replace: ffaa, examples: ['{sagalaffaan}/ADJ']}
  ffaaf: {tag: probably ADJ, feats: Case=Dat, replace: ffaa, examples: ['{sagalaffaaf}/ADJ']}

  # Relational -awaa (like English -al, -ic), -eessa and feminine -eettii, and -qabeessa "having".
  awaa: {tag: probably ADJ, feats: Case=Abs, replace: awaa, examples: ['{aadaawaa}/ADJ']}
  awoo: {tag: probably ADJ, feats: Case=Abs, replace: awaa, examples: ['{aadaawoo}/ADJ']}
  qabeessa: {tag: probably ADJ, feats: Case=Abs, replace: qabeessa, examples: ["{bu'aqabeessa}/ADJ"]}
  eessa: {tag: probably ADJ|NOUN, feats: Case=Abs, replace: eessa, examples: ['{sooreessa}/ADJ|NOUN']}
  eettii: {tag: probably ADJ|NOUN, feats: Case=Abs, replace: eettii, examples: ['{sooreettii}/ADJ|NOUN']}

  # Plural participles: beekam-oo "known", barbaachis-oo "needed".
  amoo: {tag: probably ADJ, feats: Case=Abs, replace: amaa, examples: ['{jaalatamoo}/ADJ']}
  iisoo: {tag: probably ADJ, feats: Case=Abs, replace: iisaa, examples: ['{gaddisiisoo}/ADJ']}
  isoo: {tag: probably ADJ, feats: Case=Abs, replace: isaa, examples: ['{nuffisoo}/ADJ']}
