# Afaan Oromo verb morphology. Model-written and unchecked by a speaker.
#
# A verb is root + derivation + person and aspect + clitics: beek-sis-an-iif "they announced for (someone)".
# These guess at verbs that verb-paradigms.yaml does not list. A suffix that nouns share gives no lemma or features.
# The longest suffix wins, so a long entry overrides a short one, here or in nouns.yaml and modifiers.yaml.
# A suffix is firm only where nouns and names hardly ever end the same way.

suffixes:
  # Simple past and imperfect: deem-e "he went", deem-te "she went", deem-ne "we went", deem-u "who goes".
  # Nouns end in a long vowel or in -a, so a short -e or -u marks a verb, unless it is a misspelt noun.
  e: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{kolfe}/VERB']}
  u: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{kolfu}/VERB']}
  de: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{fiigde}/VERB']}
  du: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{fiigdu}/VERB']}
  te: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{barte}/VERB']}
  tu: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{raftu}/VERB']}
  ne: {tag: probably VERB, feats: Tense=Past, replace: uu, examples: ['{rafne}/VERB']}
  nu: {tag: probably VERB, feats: Number=Plur|Tense=Pres, replace: uu, examples: ['{rafnu}/VERB']}
  an: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: uu, examples: ['{rafan}/VERB']}
  ani: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: uu, examples: ['{rafani}/VERB']}
  anii: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv, replace: uu, examples: ['{rafanii}/VERB']}
  tan: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: uu, examples: ['{raftan}/VERB']}
  tanii: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv, replace: uu, examples: ['{raftanii}/VERB']}

  # Perfect: the converb fused with jira, as in deem-ee-ra "he has gone", deem-anii-ru "they have gone".
  aniiru: {tag: VERB, feats: Aspect=Perf|Number=Plur|Tense=Pres, replace: uu, examples: ['{rafaniiru}/VERB']}
  aniru: {tag: VERB, feats: Aspect=Perf|Number=Plur|Tense=Pres, replace: uu, examples: ['{rafaniru}/VERB']}
  aniruu: {tag: VERB, feats: Aspect=Perf|Number=Plur|Tense=Pres, replace: uu, examples: ['{rafaniruu}/VERB']}
  teetti: {tag: VERB, feats: Aspect=Perf|Tense=Pres, replace: uu, examples: ['{rafteetti}/VERB']}
  tetti: {tag: VERB, feats: Aspect=Perf|Tense=Pres, replace: uu, examples: ['{raftetti}/VERB']}
  neerra: {tag: VERB, feats: Aspect=Perf|Tense=Pres, replace: uu, examples: ['{rafneerra}/VERB']}
  eera: {tag: probably VERB, feats: Aspect=Perf|Tense=Pres, replace: uu, examples: ['{rafeera}/VERB']}
  era: {tag: probably VERB, feats: Aspect=Perf|Tense=Pres, replace: uu, examples: ['{rafera}/VERB']}
  eeraa: {tag: probably VERB, feats: Aspect=Perf|Tense=Pres, replace: uu, examples: ['{rafeeraa}/VERB']}
  iiru: {tag: probably VERB, feats: Aspect=Perf|Tense=Pres, replace: uu, examples: ['{rafiiru}/VERB']}
  etti: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{rafetti}/VERB']}
  eetti: {tag: probably VERB, feats: Aspect=Perf|Tense=Pres, replace: uu, examples: ['{rafeetti}/VERB']}

  # Converb: the past with a long vowel, deem-ee "having gone". Many nouns end in -ee too (garee, murtee).
  ee: {tag: probably VERB|NOUN, examples: ['{rafee}/VERB|NOUN']}
  een: {tag: probably VERB|NOUN, examples: ['{rafeen}/VERB|NOUN']}
  tee: {tag: probably VERB|NOUN, examples: ['{raftee}/VERB|NOUN']}
  teen: {tag: probably VERB|NOUN, examples: ['{rafteen}/VERB|NOUN']}
  en: {tag: probably VERB|PROPN, examples: ['{rafen}/VERB|PROPN']}
  nee: {tag: probably VERB, feats: VerbForm=Conv, replace: uu, examples: ['{rafnee}/VERB']}
  neen: {tag: probably VERB, feats: VerbForm=Conv, replace: uu, examples: ['{rafneen}/VERB']}
  see: {tag: probably VERB, feats: VerbForm=Conv, replace: suu, examples: ['{cabsee}/VERB']}
  seen: {tag: probably VERB, feats: VerbForm=Conv, replace: suu, examples: ['{cabseen}/VERB']}

  # Passive -am-: bit-am-e "it was bought". In -ama, -amaa it also makes nouns and participles.
  amee: {tag: VERB, feats: VerbForm=Conv|Voice=Pass, replace: uu, examples: ['{bitamee}/VERB']}
  ameera: {tag: VERB, feats: Aspect=Perf|Tense=Pres|Voice=Pass, replace: uu, examples: ['{bitameera}/VERB']}
  amte: {tag: VERB, feats: Number=Sing|Tense=Past|Voice=Pass, replace: uu, examples: ['{bitamte}/VERB']}
  amtee: {tag: VERB, feats: VerbForm=Conv|Voice=Pass, replace: uu, examples: ['{bitamtee}/VERB']}
  amne: {tag: VERB, feats: Tense=Past|Voice=Pass, replace: uu, examples: ['{bitamne}/VERB']}
  amuun: {tag: VERB, feats: VerbForm=Inf|Voice=Pass, replace: uu, examples: ['{bitamuun}/VERB']}
  ame: {tag: probably VERB, feats: Number=Sing|Tense=Past|Voice=Pass, replace: uu, examples: ['{bitame}/VERB']}
  ameen: {tag: probably VERB, feats: VerbForm=Conv|Voice=Pass, replace: uu, examples: ['{bitameen}/VERB']}
  amti: {tag: probably VERB, feats: Gender=Fem|Tense=Pres|Voice=Pass, replace: uu, examples: ['{bitamti}/VERB']}
  amuu: {tag: probably VERB, feats: VerbForm=Inf|Voice=Pass, replace: uu, examples: ['{bitamuu}/VERB']}
  amu: {tag: probably VERB, feats: Tense=Pres|Voice=Pass, replace: uu, examples: ['{bitamu}/VERB']}
  amtu: {tag: probably VERB, feats: Tense=Pres|Voice=Pass, replace: uu, examples: ['{bitamtu}/VERB']}
  aman: {tag: probably VERB, feats: Number=Plur|Tense=Past|Voice=Pass, replace: uu, examples: ['{bitaman}/VERB']}
  amanii: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv|Voice=Pass, replace: uu, examples: ['{bitamanii}/VERB']}
  ama: {tag: probably VERB|NOUN, examples: ['{bitama}/VERB|NOUN']}
  amaa: {tag: probably VERB|ADJ|NOUN, examples: ['{bitamaa}/VERB|ADJ|NOUN']}

  # Causative -s-, -is-, -sis-, -siis-, -eess-; the s becomes f before t and n (beeksi-f-te).
  isuu: {tag: VERB, feats: VerbForm=Inf, replace: isuu, examples: ['{raffisuu}/VERB']}
  siise: {tag: VERB, feats: Number=Sing|Tense=Past, replace: siisuu, examples: ['{kolfisiise}/VERB']}
  siisu: {tag: VERB, feats: Tense=Pres, replace: siisuu, examples: ['{kolfisiisu}/VERB']}
  siisan: {tag: VERB, feats: Number=Plur|Tense=Past, replace: siisuu, examples: ['{kolfisiisan}/VERB']}
  sise: {tag: VERB, feats: Number=Sing|Tense=Past, replace: sisuu, examples: ['{raggaasise}/VERB']}
  sisan: {tag: VERB, feats: Number=Plur|Tense=Past, replace: sisuu, examples: ['{raggaasisan}/VERB']}
  eesse: {tag: VERB, feats: Number=Sing|Tense=Past, replace: eessuu, examples: ['{dheereesse}/VERB']}
  ise: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: isuu, examples: ['{raffise}/VERB']}
  isu: {tag: probably VERB, feats: Tense=Pres, replace: isuu, examples: ['{raffisu}/VERB']}
  isan: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: isuu, examples: ['{raffisan}/VERB']}
  eessan: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: eessuu, examples: ['{dheereessan}/VERB']}
  fte: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: suu, examples: ['{kolfisiifte}/VERB']}
  siisa: {tag: probably VERB, feats: Tense=Pres, replace: siisuu, examples: ['{kolfisiisa}/VERB']}
  sisa: {tag: probably VERB, feats: Tense=Pres, replace: sisuu, examples: ['{raggaasisa}/VERB']}
  siisaa: {tag: probably VERB|ADJ, examples: ['{kolfisiisaa}/VERB|ADJ']}
  sisaa: {tag: probably VERB|ADJ, examples: ['{raggaasisaa}/VERB|ADJ']}

  # Middle -at-, -adh-, -ach-: bit-at-e "he bought for himself", bit-adh-e "I", bit-ann-e "we".
  achuu: {tag: VERB, feats: VerbForm=Inf, replace: achuu, examples: ['{bitachuu}/VERB']}
  achuun: {tag: VERB, feats: VerbForm=Inf, replace: achuu, examples: ['{bitachuun}/VERB']}
  achun: {tag: VERB, feats: VerbForm=Inf, replace: achuu, examples: ['{bitachun}/VERB']}
  adhe: {tag: VERB, feats: Number=Sing|Tense=Past, replace: achuu, examples: ['{bitadhe}/VERB']}
  adhee: {tag: VERB, feats: VerbForm=Conv, replace: achuu, examples: ['{bitadhee}/VERB']}
  adhu: {tag: VERB, feats: Tense=Pres, replace: achuu, examples: ['{bitadhu}/VERB']}
  atanii: {tag: VERB, feats: Number=Plur|VerbForm=Conv, replace: achuu, examples: ['{bitatanii}/VERB']}
  ateera: {tag: VERB, feats: Aspect=Perf|Tense=Pres, replace: achuu, examples: ['{bitateera}/VERB']}
  achaa: {tag: probably VERB, feats: VerbForm=Part, replace: achuu, examples: ['{bitachaa}/VERB']}
  ate: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: achuu, examples: ['{bitate}/VERB']}
  atee: {tag: probably VERB, feats: VerbForm=Conv, replace: achuu, examples: ['{bitatee}/VERB']}
  ateen: {tag: probably VERB, feats: VerbForm=Conv, replace: achuu, examples: ['{bitateen}/VERB']}
  atte: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: achuu, examples: ['{bitatte}/VERB']}
  attee: {tag: probably VERB, feats: VerbForm=Conv, replace: achuu, examples: ['{bitattee}/VERB']}
  atu: {tag: probably VERB, feats: Tense=Pres, replace: achuu, examples: ['{bitatu}/VERB']}
  atan: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: achuu, examples: ['{bitatan}/VERB']}
  anne: {tag: probably VERB, feats: Tense=Past, replace: achuu, examples: ['{bitanne}/VERB']}
  annu: {tag: probably VERB, feats: Number=Plur|Tense=Pres, replace: achuu, examples: ['{bitannu}/VERB']}
  ata: {tag: probably VERB|NOUN, examples: ['{bitata}/VERB|NOUN']}

  # Inchoative -aa'-: urg-aa'-e "it smelt sweet".
  "'a": {tag: probably VERB, feats: Tense=Pres, replace: "'uu", examples: ["{urgaa'a}/VERB"]}
  "'e": {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: "'uu", examples: ["{urgaa'e}/VERB"]}
  "'ee": {tag: probably VERB, feats: VerbForm=Conv, replace: "'uu", examples: ["{urgaa'ee}/VERB"]}
  "'u": {tag: probably VERB, feats: Tense=Pres, replace: "'uu", examples: ["{urgaa'u}/VERB"]}
  "'an": {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: "'uu", examples: ["{urgaa'an}/VERB"]}
  "'aa": {tag: probably VERB|ADJ, examples: ["{urgaa'aa}/VERB|ADJ"]}

  # Infinitive -uu, with its cases: -uuf "in order to", -uun and -uudhaan "by doing".
  # The feminine agent noun also ends in -tuu, while verbs in t have -chuu.
  uu: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuu}/VERB']}
  uun: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuun}/VERB']}
  un: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafun}/VERB']}
  uus: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuus}/VERB']}
  us: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{rafus}/VERB']}
  uuni: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuuni}/VERB']}
  unis: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{rafunis}/VERB']}
  uunis: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuunis}/VERB']}
  uuti: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuuti}/VERB']}
  uuf: {tag: VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuuf}/VERB']}
  uufi: {tag: VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuufi}/VERB']}
  uudhaan: {tag: VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuudhaan}/VERB']}
  uudhaaf: {tag: VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuudhaaf}/VERB']}
  uudhan: {tag: VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuudhan}/VERB']}
  udhaan: {tag: VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafudhaan}/VERB']}
  uf: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuf}/VERB']}
  ufi: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafufi}/VERB']}
  uudha: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuudha}/VERB']}
  udha: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{rafudha}/VERB']}
  udhan: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafudhan}/VERB']}
  utti: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{rafutti}/VERB']}
  uutti: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuutti}/VERB']}
  urra: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{rafurra}/VERB']}
  urraa: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{rafurraa}/VERB']}
  urratti: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{rafurratti}/VERB']}
  uurratti: {tag: probably VERB, feats: VerbForm=Inf, replace: uu, examples: ['{rafuurratti}/VERB']}

  # A finite verb with a clitic: -f "for, because", -fi "and", -s "although", -dha "it is", -tti "when".
  eef: {tag: probably VERB, feats: VerbForm=Conv, replace: uu, examples: ['{rafeef}/VERB']}
  ef: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{rafef}/VERB']}
  eefi: {tag: probably VERB, feats: VerbForm=Conv, replace: uu, examples: ['{rafeefi}/VERB']}
  efi: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{rafefi}/VERB']}
  ees: {tag: probably VERB, feats: VerbForm=Conv, replace: uu, examples: ['{rafees}/VERB']}
  edha: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{rafedha}/VERB']}
  eedha: {tag: probably VERB, feats: VerbForm=Conv, replace: uu, examples: ['{rafeedha}/VERB']}
  eeni: {tag: probably VERB, feats: VerbForm=Conv, replace: uu, examples: ['{rafeeni}/VERB']}
  erratti: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{raferratti}/VERB']}
  eyyuu: {tag: probably VERB, feats: Number=Sing|Tense=Past, replace: uu, examples: ['{rafeyyuu}/VERB']}
  uyyuu: {tag: probably VERB, feats: Tense=Pres, replace: uu, examples: ['{rafuyyuu}/VERB']}
  aniif: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv, replace: uu, examples: ['{rafaniif}/VERB']}
  aniifi: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv, replace: uu, examples: ['{rafaniifi}/VERB']}
  anifi: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: uu, examples: ['{rafanifi}/VERB']}
  aniin: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv, replace: uu, examples: ['{rafaniin}/VERB']}
  anis: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: uu, examples: ['{rafanis}/VERB']}
  aniis: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv, replace: uu, examples: ['{rafaniis}/VERB']}
  anidha: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: uu, examples: ['{rafanidha}/VERB']}
  aniidha: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv, replace: uu, examples: ['{rafaniidha}/VERB']}
  anitti: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: uu, examples: ['{rafanitti}/VERB']}
  aniitti: {tag: probably VERB, feats: Number=Plur|VerbForm=Conv, replace: uu, examples: ['{rafaniitti}/VERB']}
  anirratti: {tag: probably VERB, feats: Number=Plur|Tense=Past, replace: uu, examples: ['{rafanirratti}/VERB']}

# The particles hin (negative), ni (focus) and haa (jussive) are often written onto the verb, and so are
# wal "each other" and the directions ol "up" and gad "down", which make verbal nouns as well.
prefixes:
  hin: {tag: probably VERB, examples: ['{hinrafne}/VERB']}
  nij: {tag: probably VERB, examples: ['{nijira}/VERB']}
  niq: {tag: probably VERB, examples: ['{niqaba}/VERB']}
  nib: {tag: probably VERB, examples: ['{nibeeka}/VERB']}
  haat: {tag: probably VERB, examples: ['{haaturu}/VERB']}
  wal: {tag: probably VERB|NOUN, examples: ['{walbare}/VERB|NOUN']}
  gad: {tag: probably VERB|NOUN, examples: ['{gaddhiise}/VERB|NOUN']}
