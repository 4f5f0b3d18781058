# Lemmas that no corpus of this size shows: irregular forms, and doubled consonants. Model-written.
# A lemma that the corpus has comes first, and a pattern speaks only of a word that ends up with its tag.

patterns:
  # ---- Strong verbs, by the vowels that they change ----
  - id: past-of-drink
    match: '(dr|s|shr|st|sl)(?:ank|unk|unken)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ink'
    examples: ['{shrank}/VERB(shrink)']
  - id: past-of-ring
    match: '(r|s|spr)[au]ng'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ing'
    examples: ['{sprang}/VERB(spring)']
  - id: past-of-cling
    match: '(cl|fl|sl|st|str|sw|wr)ung'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ing'
    examples: ['{flung}/VERB(fling)']
  - id: past-of-bind
    match: '((?:un|re)?[bw]|gr)ound'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ind'
    examples: ['{unwound}/VERB(unwind)']
  - id: past-of-wake
    match: '(a?w)oken?'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ake'
    examples: ['{awoke}/VERB(awake)']
  - id: past-of-take
    match: '(sh|fors|(?:mis|over|par|re|under)t)(?:ook|aken)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ake'
    examples: ['{partook}/VERB(partake)']
  - id: past-of-bear
    match: '(b|forb|t|sw|w|sh)or(?:e|ne?)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ear'
    examples: ['{swore}/VERB(swear)']
  - id: past-of-strive
    match: '(str|thr|d)(?:ove|iven)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ive'
    examples: ['{strove}/VERB(strive)']
  - id: past-of-weave
    match: '((?:inter)?w)oven?'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1eave'
    examples: ['{wove}/VERB(weave)']
  - id: past-of-ride
    match: '(r|overr|str)(?:ode|idden)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ide'
    examples: ['{strode}/VERB(stride)']
  - id: past-of-write
    match: '((?:re|over|under)wr|sm)(?:ote|itten)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ite'
    examples: ['{rewrote}/VERB(rewrite)']
  - id: past-of-grow
    match: '((?:out|over)?(?:bl|gr|thr))(?:ew|own)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ow'
    examples: ['{overthrew}/VERB(overthrow)']
  - id: past-of-sew
    match: '(hew|mow|sew|sow|strew)n'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1'
    examples: ['{sewn}/VERB(sew)']

  # ---- Weak verbs that shorten their vowel, or end in t ----
  - id: past-of-bleed
    match: '(bl|br|sp|overf)ed'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1eed'
    examples: ['{bled}/VERB(bleed)']
  - id: past-of-creep
    match: '(cr|sw|w|oversl)ept'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1eep'
    examples: ['{crept}/VERB(creep)']
  - id: past-of-burn
    match: '(burn|dream|lean|leap|learn|spoil)t'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1'
    examples: ['{leapt}/VERB(leap)']
  - id: past-of-spell
    match: '(dwe|sme|spe|spi)lt'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1ll'
    examples: ['{dwelt}/VERB(dwell)']
  - id: past-of-bend
    match: '(b|l|oversp)ent'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1end'
    examples: ['{lent}/VERB(lend)']

  # ---- Common verbs with a prefix ----
  - id: past-of-hold
    match: '(be|up|with)held'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1hold'
    examples: ['{upheld}/VERB(uphold)']
  - id: past-of-tell
    match: '(fore|re)told'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1tell'
    examples: ['{retold}/VERB(retell)']
  - id: past-of-do
    match: '(out|over|re|un)(?:did|done)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1do'
    examples: ['{undid}/VERB(undo)']
  - id: past-of-run
    match: '(out|over|re)ran'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1run'
    examples: ['{outran}/VERB(outrun)']
  - id: past-of-see
    match: '(fore|over)s(?:aw|een)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1see'
    examples: ['{oversaw}/VERB(oversee)']
  - id: past-of-go
    match: '(under|fore?)(?:went|gone)'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1go'
    examples: ['{underwent}/VERB(undergo)']
  - id: past-of-stand
    match: '(with|misunder)stood'
    tag: probably VERB
    feats: Tense=Past
    lemma: '\1stand'
    examples: ['{withstood}/VERB(withstand)']

  # ---- Verbs that stand alone ----
  - {id: past-of-befall, match: 'befell|befallen', tag: probably VERB, feats: Tense=Past, lemma: befall,
     examples: ['{befell}/VERB(befall)']}
  - {id: past-of-bite, match: 'bit|bitten', tag: probably VERB, feats: Tense=Past, lemma: bite,
     examples: ['{bit}/VERB(bite)']}
  - {id: past-of-dig, match: dug, tag: probably VERB, feats: Tense=Past, lemma: dig,
     examples: ['{dug}/VERB(dig)']}
  - {id: past-of-flee, match: fled, tag: probably VERB, feats: Tense=Past, lemma: flee,
     examples: ['{fled}/VERB(flee)']}
  - {id: past-of-forbid, match: 'forbade|forbidden', tag: probably VERB, feats: Tense=Past, lemma: forbid,
     examples: ['{forbade}/VERB(forbid)']}
  - {id: past-of-forgive, match: forgave, tag: probably VERB, feats: Tense=Past, lemma: forgive,
     examples: ['{forgave}/VERB(forgive)']}
  - {id: past-of-freeze, match: froze, tag: probably VERB, feats: Tense=Past, lemma: freeze,
     examples: ['{froze}/VERB(freeze)']}
  - {id: past-of-kneel, match: knelt, tag: probably VERB, feats: Tense=Past, lemma: kneel,
     examples: ['{knelt}/VERB(kneel)']}
  - {id: past-of-lie, match: lain, tag: probably VERB, feats: Tense=Past, lemma: lie,
     examples: ['{lain}/VERB(lie)']}
  - {id: past-of-mislead, match: misled, tag: probably VERB, feats: Tense=Past, lemma: mislead,
     examples: ['{misled}/VERB(mislead)']}
  - {id: past-of-rethink, match: rethought, tag: probably VERB, feats: Tense=Past, lemma: rethink,
     examples: ['{rethought}/VERB(rethink)']}
  - {id: past-of-shine, match: shone, tag: probably VERB, feats: Tense=Past, lemma: shine,
     examples: ['{shone}/VERB(shine)']}
  - {id: past-of-slay, match: 'slew|slain', tag: probably VERB, feats: Tense=Past, lemma: slay,
     examples: ['{slew}/VERB(slay)']}
  - {id: past-of-sneak, match: snuck, tag: probably VERB, feats: Tense=Past, lemma: sneak,
     examples: ['{snuck}/VERB(sneak)']}
  - {id: past-of-spin, match: spun, tag: probably VERB, feats: Tense=Past, lemma: spin,
     examples: ['{spun}/VERB(spin)']}
  - {id: past-of-spit, match: spat, tag: probably VERB, feats: Tense=Past, lemma: spit,
     examples: ['{spat}/VERB(spit)']}
  - {id: past-of-strike, match: stricken, tag: probably VERB, feats: Tense=Past, lemma: strike,
     examples: ['{stricken}/VERB(strike)']}
  - {id: past-of-swell, match: swollen, tag: probably VERB, feats: Tense=Past, lemma: swell,
     examples: ['{swollen}/VERB(swell)']}
  - {id: past-of-swim, match: 'swam|swum', tag: probably VERB, feats: Tense=Past, lemma: swim,
     examples: ['{swam}/VERB(swim)']}
  - {id: past-of-tread, match: 'trod|trodden', tag: probably VERB, feats: Tense=Past, lemma: tread,
     examples: ['{trod}/VERB(tread)']}

  # ---- Plurals ----
  - id: plural-of-wolf
    match: '(?i)(cal|dwar|el|hal|hoo|lea|loa|scar|shea|shel|thie|whar|wol)ves'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1f'
    examples: ['{loaves}/NOUN(loaf)']
  - id: plural-of-tomato
    match: '(?i)(buffal|carg|domin|ech|embarg|her|mang|mosquit|potat|tomat|tornad|torped|vet|volcan)oes'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1o'
    examples: ['{vetoes}/NOUN(veto)']
  - id: plural-of-thesis
    match: '(?i)((?:hypo|paren|syn)?the|cri|diagno|empha|neuro|oa|progno|synop)ses'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1sis'
    examples: ['{oases}/NOUN(oasis)']
  - id: plural-of-cactus
    match: '(?i)(alumn|bacill|cact|foc|fung|loc|nucle|radi|stimul|syllab)i'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1us'
    examples: ['{fungi}/NOUN(fungus)']
  - id: plural-of-larva
    match: '(?i)(alga|antenna|formula|larva|nebula|vertebra)e'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1'
    examples: ['{larvae}/NOUN(larva)']
  - id: plural-of-stratum
    match: '(?i)(bacteri|curricul|errat|memorand|millenni|spectr|strat|symposi)a'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1um'
    examples: ['{bacteria}/NOUN(bacterium)']
  - id: plural-of-criterion
    match: '(?i)(automat|criteri|phenomen)a'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1on'
    examples: ['{phenomena}/NOUN(phenomenon)']
  - id: plural-of-matrix
    match: '(?i)(append|matr)ices'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1ix'
    examples: ['{matrices}/NOUN(matrix)']
  - id: plural-of-vertex
    match: '(?i)(ap|cort|ind|vert|vort)ices'
    tag: probably NOUN
    feats: Number=Plur
    lemma: '\1ex'
    examples: ['{vertices}/NOUN(vertex)']
  - {id: plural-of-goose, match: '(?i)geese', tag: probably NOUN, feats: Number=Plur, lemma: goose,
     examples: ['{geese}/NOUN(goose)']}
  - {id: plural-of-louse, match: '(?i)lice', tag: probably NOUN, feats: Number=Plur, lemma: louse,
     examples: ['{lice}/NOUN(louse)']}
  - {id: plural-of-ox, match: '(?i)oxen', tag: probably NOUN, feats: Number=Plur, lemma: ox,
     examples: ['{oxen}/NOUN(ox)']}
  - {id: plural-of-corpus, match: '(?i)corpora', tag: probably NOUN, feats: Number=Plur, lemma: corpus,
     examples: ['{corpora}/NOUN(corpus)']}
  - {id: plural-of-genus, match: '(?i)genera', tag: probably NOUN, feats: Number=Plur, lemma: genus,
     examples: ['{genera}/NOUN(genus)']}
  - {id: plural-of-quiz, match: '(?i)quizzes', tag: probably NOUN, feats: Number=Plur, lemma: quiz,
     examples: ['{quizzes}/NOUN(quiz)']}

  # The last part of a dotted name may only look like a plural.
  - id: dotted-name
    match: '\p{Ll}+(?:\.\p{Ll}{2,}){2,}'
    tag: probably NOUN|PROPN
    lemma: '\0'
    examples: ['{sci.bio.insects}/NOUN(sci.bio.insects)']

  # ---- Spelling before an ending ----
  - id: kept-before-ending
    match: '(add|boycott|butt|ebb|egg|putt)(?:ed|ing)'
    tag: probably VERB
    lemma: '\1'
    examples: ['{ebbing}/VERB(ebb)']
  - id: ere-before-ending
    match: '(adher|coher|interfer|persever|rever)(?:ed|ing)'
    tag: probably VERB
    lemma: '\1e'
    examples: ['{adhered}/VERB(adhere)']
  - id: c-before-ending
    match: '(frolic|mimic|panic|picnic|traffic)k(?:ed|ing)'
    tag: probably VERB
    lemma: '\1'
    examples: ['{panicked}/VERB(panic)']
  - id: doubled-in-adjective
    match: '(big|dim|fat|fit|flat|glad|grim|hot|mad|red|sad|slim|thin|wet)[dgmnt]e(?:r|st)'
    tag: probably ADJ
    lemma: '\1'
    examples: ['{wettest}/ADJ(wet)']
  # As many such words are nouns (carrier), so this has no say in the tag.
  - id: y-in-adjective
    match: '(\p{Ll}{2,}[^aeiou])ie(?:r|st)'
    tag: probably ADJ
    weight: 0
    lemma: '\1y'
    examples: ['{prettier}/ADJ(pretty)']

suffixes:
  bbed: {tag: probably VERB, replace: b, examples: ['{scrubbed}/VERB(scrub)']}
  dded: {tag: probably VERB, replace: d, examples: ['{nodded}/VERB(nod)']}
  gged: {tag: probably VERB, replace: g, examples: ['{shrugged}/VERB(shrug)']}
  mmed: {tag: probably VERB, replace: m, examples: ['{hummed}/VERB(hum)']}
  nned: {tag: probably VERB, replace: n, examples: ['{grinned}/VERB(grin)']}
  pped: {tag: probably VERB, replace: p, examples: ['{chopped}/VERB(chop)']}
  tted: {tag: probably VERB, replace: t, examples: ['{squatted}/VERB(squat)']}
  bbing: {tag: probably VERB, replace: b, examples: ['{scrubbing}/VERB(scrub)']}
  dding: {tag: probably VERB, replace: d, examples: ['{nodding}/VERB(nod)']}
  gging: {tag: probably VERB, replace: g, examples: ['{shrugging}/VERB(shrug)']}
  mming: {tag: probably VERB, replace: m, examples: ['{humming}/VERB(hum)']}
  nning: {tag: probably VERB, replace: n, examples: ['{grinning}/VERB(grin)']}
  pping: {tag: probably VERB, replace: p, examples: ['{chopping}/VERB(chop)']}
  tting: {tag: probably VERB, replace: t, examples: ['{squatting}/VERB(squat)']}
  ered: {tag: probably VERB, replace: er, examples: ['{quivered}/VERB(quiver)']}
  ering: {tag: probably VERB, replace: er, examples: ['{quivering}/VERB(quiver)']}
