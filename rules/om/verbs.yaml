# Afaan Oromo verb morphology. Model-written and unchecked by a speaker.
#
# A verb is root + derivation + person and aspect + clitics: beek-sis-an-iif "they announced for (someone)".
# The longest suffix wins, so a long entry overrides a short one, here or in nouns.yaml and modifiers.yaml.
# A suffix is firm only where nouns and names hardly ever end the same way.

suffixes:
  # Simple past and imperfect: deem-e "he went", deem-te "she went", deem-ne "we went", deem-u "who goes".
  # Nouns end in a long vowel or in -a, so a short -e or -u marks a verb, unless it is a misspelt noun.
  e: {tag: probably VERB, examples: ['{kolfe}/VERB']}
  u: {tag: probably VERB, examples: ['{kolfu}/VERB']}
  de: {tag: probably VERB, examples: ['{fiigde}/VERB']}
  du: {tag: probably VERB, examples: ['{fiigdu}/VERB']}
  te: {tag: probably VERB, examples: ['{barte}/VERB']}
  tu: {tag: probably VERB, examples: ['{raftu}/VERB']}
  ne: {tag: probably VERB, examples: ['{rafne}/VERB']}
  nu: {tag: probably VERB, examples: ['{rafnu}/VERB']}
  an: {tag: probably VERB, examples: ['{rafan}/VERB']}
  ani: {tag: probably VERB, examples: ['{rafani}/VERB']}
  anii: {tag: probably VERB, examples: ['{rafanii}/VERB']}
  tan: {tag: probably VERB, examples: ['{raftan}/VERB']}
  tanii: {tag: probably VERB, examples: ['{raftanii}/VERB']}

  # Perfect: the converb fused with jira, as in deem-ee-ra "he has gone", deem-anii-ru "they have gone".
  aniiru: {tag: VERB, examples: ['{rafaniiru}/VERB']}
  aniru: {tag: VERB, examples: ['{rafaniru}/VERB']}
  aniruu: {tag: VERB, examples: ['{rafaniruu}/VERB']}
  teetti: {tag: VERB, examples: ['{rafteetti}/VERB']}
  tetti: {tag: VERB, examples: ['{raftetti}/VERB']}
  neerra: {tag: VERB, examples: ['{rafneerra}/VERB']}
  eera: {tag: probably VERB, examples: ['{rafeera}/VERB']}
  era: {tag: probably VERB, examples: ['{rafera}/VERB']}
  eeraa: {tag: probably VERB, examples: ['{rafeeraa}/VERB']}
  iiru: {tag: probably VERB, examples: ['{rafiiru}/VERB']}
  etti: {tag: probably VERB, examples: ['{rafetti}/VERB']}
  eetti: {tag: probably VERB, examples: ['{rafeetti}/VERB']}

  # Converb: the past with a long vowel, deem-ee "having gone". Many nouns end in -ee too (garee, murtee).
  ee: {tag: probably VERB|NOUN, examples: ['{rafee}/VERB|NOUN']}
  een: {tag: probably VERB|NOUN, examples: ['{rafeen}/VERB|NOUN']}
  tee: {tag: probably VERB|NOUN, examples: ['{raftee}/VERB|NOUN']}
  teen: {tag: probably VERB|NOUN, examples: ['{rafteen}/VERB|NOUN']}
  en: {tag: probably VERB|PROPN, examples: ['{rafen}/VERB|PROPN']}
  nee: {tag: probably VERB, examples: ['{rafnee}/VERB']}
  neen: {tag: probably VERB, examples: ['{rafneen}/VERB']}
  see: {tag: probably VERB, examples: ['{cabsee}/VERB']}
  seen: {tag: probably VERB, examples: ['{cabseen}/VERB']}

  # Passive -am-: bit-am-e "it was bought". In -ama, -amaa it also makes nouns and participles.
  amee: {tag: VERB, examples: ['{bitamee}/VERB']}
  ameera: {tag: VERB, examples: ['{bitameera}/VERB']}
  amte: {tag: VERB, examples: ['{bitamte}/VERB']}
  amtee: {tag: VERB, examples: ['{bitamtee}/VERB']}
  amne: {tag: VERB, examples: ['{bitamne}/VERB']}
  amuun: {tag: VERB, examples: ['{bitamuun}/VERB']}
  ame: {tag: probably VERB, examples: ['{bitame}/VERB']}
  ameen: {tag: probably VERB, examples: ['{bitameen}/VERB']}
  amti: {tag: probably VERB, examples: ['{bitamti}/VERB']}
  amuu: {tag: probably VERB, examples: ['{bitamuu}/VERB']}
  amu: {tag: probably VERB, examples: ['{bitamu}/VERB']}
  amtu: {tag: probably VERB, examples: ['{bitamtu}/VERB']}
  aman: {tag: probably VERB, examples: ['{bitaman}/VERB']}
  amanii: {tag: probably VERB, examples: ['{bitamanii}/VERB']}
  ama: {tag: probably VERB|NOUN, examples: ['{bitama}/VERB|NOUN']}
  amaa: {tag: probably VERB|ADJ|NOUN, examples: ['{bitamaa}/VERB|ADJ|NOUN']}

  # Causative -s-, -is-, -sis-, -siis-, -eess-; the s becomes f before t and n (beeksi-f-te).
  isuu: {tag: VERB, examples: ['{raffisuu}/VERB']}
  siise: {tag: VERB, examples: ['{kolfisiise}/VERB']}
  siisu: {tag: VERB, examples: ['{kolfisiisu}/VERB']}
  siisan: {tag: VERB, examples: ['{kolfisiisan}/VERB']}
  sise: {tag: VERB, examples: ['{raggaasise}/VERB']}
  sisan: {tag: VERB, examples: ['{raggaasisan}/VERB']}
  eesse: {tag: VERB, examples: ['{dheereesse}/VERB']}
  ise: {tag: probably VERB, examples: ['{raffise}/VERB']}
  isu: {tag: probably VERB, examples: ['{raffisu}/VERB']}
  isan: {tag: probably VERB, examples: ['{raffisan}/VERB']}
  eessan: {tag: probably VERB, examples: ['{dheereessan}/VERB']}
  fte: {tag: probably VERB, examples: ['{kolfisiifte}/VERB']}
  siisa: {tag: probably VERB, examples: ['{kolfisiisa}/VERB']}
  sisa: {tag: probably VERB, examples: ['{raggaasisa}/VERB']}
  siisaa: {tag: probably VERB|ADJ, examples: ['{kolfisiisaa}/VERB|ADJ']}
  sisaa: {tag: probably VERB|ADJ, examples: ['{raggaasisaa}/VERB|ADJ']}

  # Middle -at-, -adh-, -ach-: bit-at-e "he bought for himself", bit-adh-e "I", bit-ann-e "we".
  achuu: {tag: VERB, examples: ['{bitachuu}/VERB']}
  achuun: {tag: VERB, examples: ['{bitachuun}/VERB']}
  achun: {tag: VERB, examples: ['{bitachun}/VERB']}
  adhe: {tag: VERB, examples: ['{bitadhe}/VERB']}
  adhee: {tag: VERB, examples: ['{bitadhee}/VERB']}
  adhu: {tag: VERB, examples: ['{bitadhu}/VERB']}
  atanii: {tag: VERB, examples: ['{bitatanii}/VERB']}
  ateera: {tag: VERB, examples: ['{bitateera}/VERB']}
  achaa: {tag: probably VERB, examples: ['{bitachaa}/VERB']}
  ate: {tag: probably VERB, examples: ['{bitate}/VERB']}
  atee: {tag: probably VERB, examples: ['{bitatee}/VERB']}
  ateen: {tag: probably VERB, examples: ['{bitateen}/VERB']}
  atte: {tag: probably VERB, examples: ['{bitatte}/VERB']}
  attee: {tag: probably VERB, examples: ['{bitattee}/VERB']}
  atu: {tag: probably VERB, examples: ['{bitatu}/VERB']}
  atan: {tag: probably VERB, examples: ['{bitatan}/VERB']}
  anne: {tag: probably VERB, examples: ['{bitanne}/VERB']}
  annu: {tag: probably VERB, examples: ['{bitannu}/VERB']}
  ata: {tag: probably VERB|NOUN, examples: ['{bitata}/VERB|NOUN']}

  # Inchoative -aa'-: urg-aa'-e "it smelt sweet".
  "'a": {tag: probably VERB, examples: ["{urgaa'a}/VERB"]}
  "'e": {tag: probably VERB, examples: ["{urgaa'e}/VERB"]}
  "'ee": {tag: probably VERB, examples: ["{urgaa'ee}/VERB"]}
  "'u": {tag: probably VERB, examples: ["{urgaa'u}/VERB"]}
  "'an": {tag: probably VERB, examples: ["{urgaa'an}/VERB"]}
  "'aa": {tag: probably VERB|ADJ, examples: ["{urgaa'aa}/VERB|ADJ"]}

  # Infinitive -uu, with its cases: -uuf "in order to", -uun and -uudhaan "by doing".
  # The feminine agent noun also ends in -tuu, while verbs in t have -chuu.
  uu: {tag: probably VERB, examples: ['{rafuu}/VERB']}
  uun: {tag: probably VERB, examples: ['{rafuun}/VERB']}
  un: {tag: probably VERB, examples: ['{rafun}/VERB']}
  uus: {tag: probably VERB, examples: ['{rafuus}/VERB']}
  us: {tag: probably VERB, examples: ['{rafus}/VERB']}
  uuni: {tag: probably VERB, examples: ['{rafuuni}/VERB']}
  unis: {tag: probably VERB, examples: ['{rafunis}/VERB']}
  uunis: {tag: probably VERB, examples: ['{rafuunis}/VERB']}
  uuti: {tag: probably VERB, examples: ['{rafuuti}/VERB']}
  uuf: {tag: VERB, examples: ['{rafuuf}/VERB']}
  uufi: {tag: VERB, examples: ['{rafuufi}/VERB']}
  uudhaan: {tag: VERB, examples: ['{rafuudhaan}/VERB']}
  uudhaaf: {tag: VERB, examples: ['{rafuudhaaf}/VERB']}
  uudhan: {tag: VERB, examples: ['{rafuudhan}/VERB']}
  udhaan: {tag: VERB, examples: ['{rafudhaan}/VERB']}
  uf: {tag: probably VERB, examples: ['{rafuf}/VERB']}
  ufi: {tag: probably VERB, examples: ['{rafufi}/VERB']}
  uudha: {tag: probably VERB, examples: ['{rafuudha}/VERB']}
  udha: {tag: probably VERB, examples: ['{rafudha}/VERB']}
  udhan: {tag: probably VERB, examples: ['{rafudhan}/VERB']}
  utti: {tag: probably VERB, examples: ['{rafutti}/VERB']}
  uutti: {tag: probably VERB, examples: ['{rafuutti}/VERB']}
  urra: {tag: probably VERB, examples: ['{rafurra}/VERB']}
  urraa: {tag: probably VERB, examples: ['{rafurraa}/VERB']}
  urratti: {tag: probably VERB, examples: ['{rafurratti}/VERB']}
  uurratti: {tag: probably VERB, examples: ['{rafuurratti}/VERB']}

  # A finite verb with a clitic: -f "for, because", -fi "and", -s "although", -dha "it is", -tti "when".
  eef: {tag: probably VERB, examples: ['{rafeef}/VERB']}
  ef: {tag: probably VERB, examples: ['{rafef}/VERB']}
  eefi: {tag: probably VERB, examples: ['{rafeefi}/VERB']}
  efi: {tag: probably VERB, examples: ['{rafefi}/VERB']}
  ees: {tag: probably VERB, examples: ['{rafees}/VERB']}
  edha: {tag: probably VERB, examples: ['{rafedha}/VERB']}
  eedha: {tag: probably VERB, examples: ['{rafeedha}/VERB']}
  eeni: {tag: probably VERB, examples: ['{rafeeni}/VERB']}
  erratti: {tag: probably VERB, examples: ['{raferratti}/VERB']}
  eyyuu: {tag: probably VERB, examples: ['{rafeyyuu}/VERB']}
  uyyuu: {tag: probably VERB, examples: ['{rafuyyuu}/VERB']}
  aniif: {tag: probably VERB, examples: ['{rafaniif}/VERB']}
  aniifi: {tag: probably VERB, examples: ['{rafaniifi}/VERB']}
  anifi: {tag: probably VERB, examples: ['{rafanifi}/VERB']}
  aniin: {tag: probably VERB, examples: ['{rafaniin}/VERB']}
  anis: {tag: probably VERB, examples: ['{rafanis}/VERB']}
  aniis: {tag: probably VERB, examples: ['{rafaniis}/VERB']}
  anidha: {tag: probably VERB, examples: ['{rafanidha}/VERB']}
  aniidha: {tag: probably VERB, examples: ['{rafaniidha}/VERB']}
  anitti: {tag: probably VERB, examples: ['{rafanitti}/VERB']}
  aniitti: {tag: probably VERB, examples: ['{rafaniitti}/VERB']}
  anirratti: {tag: probably VERB, examples: ['{rafanirratti}/VERB']}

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
