# Afaan Oromo noun morphology. Model-written and unchecked by a speaker.
#
# A noun is stem + plural or definite + case + clitics: nam-oot-a-af-is "for people too".
# It stays a NOUN with a case or a postposition attached. Adjectives take the same case endings.
# These guess at nouns that noun-paradigms.yaml does not list, so a lemma's last vowel may have the wrong length.

suffixes:
  # Citation forms end in -a or a long vowel. A lengthened vowel also marks the genitive: mana, manaa.
  a: {tag: probably NOUN, feats: Case=Abs, replace: a, examples: ['{gaanfa}/NOUN']}
  ii: {tag: probably NOUN, feats: Case=Abs, replace: ii, examples: ['{siifii}/NOUN']}
  oo: {tag: probably NOUN, feats: Case=Abs, replace: oo, examples: ['{daabboo}/NOUN']}
  i: {tag: probably NOUN, feats: Case=Nom, replace: a, examples: ['{gaanfi}/NOUN']}
  aa: {tag: probably NOUN|ADJ, feats: Case=Abs, replace: aa, examples: ['{sangaa}/NOUN|ADJ']}

  # Plural -oota, -wwan, -lee, -olii; the nominative of -oota is -oonni or -ootni.
  oota: {tag: NOUN, feats: Case=Abs|Number=Plur, replace: a, examples: ['{fardoota}/NOUN']}
  ootaa: {tag: NOUN, feats: Case=Gen|Number=Plur, replace: a, examples: ['{fardootaa}/NOUN']}
  oonni: {tag: NOUN, feats: Case=Nom|Number=Plur, replace: a, examples: ['{fardoonni}/NOUN']}
  ootni: {tag: NOUN, feats: Case=Nom|Number=Plur, replace: a, examples: ['{fardootni}/NOUN']}
  ootaaf: {tag: NOUN, feats: Case=Dat|Number=Plur, replace: a, examples: ['{fardootaaf}/NOUN']}
  ootaan: {tag: NOUN, feats: Case=Ins|Number=Plur, replace: a, examples: ['{fardootaan}/NOUN']}
  ootaatti: {tag: NOUN, feats: Case=Loc|Number=Plur, replace: a, examples: ['{fardootaatti}/NOUN']}
  ootatti: {tag: NOUN, feats: Case=Loc|Number=Plur, replace: a, examples: ['{fardootatti}/NOUN']}
  onni: {tag: NOUN, feats: Case=Nom|Number=Plur, replace: a, examples: ['{leenconni}/NOUN']}
  otni: {tag: NOUN, feats: Case=Nom|Number=Plur, replace: a, examples: ['{leencotni}/NOUN']}
  wwan: {tag: NOUN, feats: Case=Abs|Number=Plur, replace: '', examples: ['{sareewwan}/NOUN']}
  wwanii: {tag: NOUN, feats: Case=Gen|Number=Plur, replace: '', examples: ['{sareewwanii}/NOUN']}
  wwaniif: {tag: NOUN, feats: Case=Dat|Number=Plur, replace: '', examples: ['{sareewwaniif}/NOUN']}
  wwaniin: {tag: NOUN, feats: Case=Ins|Number=Plur, replace: '', examples: ['{sareewwaniin}/NOUN']}
  wwanitti: {tag: NOUN, feats: Case=Loc|Number=Plur, replace: '', examples: ['{sareewwanitti}/NOUN']}
  ota: {tag: probably NOUN, feats: Case=Abs|Number=Plur, replace: a, examples: ['{leencota}/NOUN']}
  otaa: {tag: probably NOUN, feats: Case=Gen|Number=Plur, replace: a, examples: ['{leencotaa}/NOUN']}
  otaaf: {tag: probably NOUN, feats: Case=Dat|Number=Plur, replace: a, examples: ['{leencotaaf}/NOUN']}
  otaan: {tag: probably NOUN, feats: Case=Ins|Number=Plur, replace: a, examples: ['{leencotaan}/NOUN']}
  ooni: {tag: probably NOUN, feats: Case=Nom|Number=Plur, replace: a, examples: ['{leencooni}/NOUN']}
  oonnii: {tag: probably NOUN, feats: Case=Nom|Number=Plur, replace: a, examples: ['{leencoonnii}/NOUN']}
  ootan: {tag: probably NOUN, feats: Case=Ins|Number=Plur, replace: a, examples: ['{leencootan}/NOUN']}
  ootatu: {tag: probably NOUN, feats: Case=Abs|Number=Plur, replace: a, examples: ['{leencootatu}/NOUN']}
  lee: {tag: probably NOUN, feats: Case=Abs|Number=Plur, replace: '', examples: ['{jabbilee}/NOUN']}
  leen: {tag: probably NOUN, feats: Case=Nom|Number=Plur, replace: '', examples: ['{jabbileen}/NOUN']}
  leef: {tag: probably NOUN, feats: Case=Dat|Number=Plur, replace: '', examples: ['{jabbileef}/NOUN']}
  leetti: {tag: probably NOUN, feats: Case=Loc|Number=Plur, replace: '', examples: ['{jabbileetti}/NOUN']}
  olii: {tag: probably NOUN, feats: Case=Abs|Number=Plur, replace: a, examples: ['{gaangolii}/NOUN']}
  oliin: {tag: probably NOUN, feats: Case=Nom|Number=Plur, replace: a, examples: ['{gaangoliin}/NOUN']}

  # Definite -icha (nominative -ichi) and feminine -ittii: nam-icha "the man".
  icha: {tag: NOUN, feats: Case=Abs|Definite=Def, replace: a, examples: ['{fardicha}/NOUN']}
  ichaa: {tag: NOUN, feats: Case=Gen|Definite=Def, replace: a, examples: ['{fardichaa}/NOUN']}
  ichi: {tag: NOUN, feats: Case=Nom|Definite=Def, replace: a, examples: ['{fardichi}/NOUN']}
  ichaaf: {tag: NOUN, feats: Case=Dat|Definite=Def, replace: a, examples: ['{fardichaaf}/NOUN']}
  ichaan: {tag: NOUN, feats: Case=Ins|Definite=Def, replace: a, examples: ['{fardichaan}/NOUN']}
  ichatti: {tag: NOUN, feats: Case=Loc|Definite=Def, replace: a, examples: ['{fardichatti}/NOUN']}
  ichaatti: {tag: NOUN, feats: Case=Loc|Definite=Def, replace: a, examples: ['{fardichaatti}/NOUN']}
  ittii: {tag: probably NOUN, feats: Case=Abs|Definite=Def, replace: a, examples: ['{sarittii}/NOUN']}
  ittiin: {tag: probably NOUN, feats: Case=Nom|Definite=Def, replace: a, examples: ['{sarittiin}/NOUN']}
  attii: {tag: probably NOUN, feats: Case=Abs|Definite=Def, replace: a, examples: ['{sarattii}/NOUN']}
  attiin: {tag: probably NOUN, feats: Case=Nom|Definite=Def, replace: a, examples: ['{sarattiin}/NOUN']}

  # Nominative -ni, -i, -n. After a long vowel -n is also the instrumental.
  aan: {tag: probably NOUN, feats: Case=Nom, replace: aa, examples: ['{harkaan}/NOUN']}
  iin: {tag: probably NOUN, feats: Case=Nom, replace: ii, examples: ['{siifiin}/NOUN']}
  oon: {tag: probably NOUN, feats: Case=Nom, replace: oo, examples: ['{daabboon}/NOUN']}
  in: {tag: probably NOUN, feats: Case=Nom, replace: ii, examples: ['{siifin}/NOUN']}
  mni: {tag: probably NOUN, feats: Case=Nom, replace: ma, examples: ['{qalamni}/NOUN']}
  nni: {tag: probably NOUN, feats: Case=Nom, replace: na, examples: ['{ganni}/NOUN']}
  rri: {tag: probably NOUN, feats: Case=Nom, replace: ra, examples: ['{gurri}/NOUN']}
  lli: {tag: probably NOUN, feats: Case=Nom, replace: la, examples: ['{gaalli}/NOUN']}

  # Dative -f, instrumental -dhaan and -tiin, locative -tti, ablative -rraa.
  aaf: {tag: probably NOUN, feats: Case=Dat, replace: a, examples: ['{fardaaf}/NOUN']}
  iif: {tag: probably NOUN, feats: Case=Dat, replace: ii, examples: ['{siifiif}/NOUN']}
  oof: {tag: probably NOUN, feats: Case=Dat, replace: oo, examples: ['{daabboof}/NOUN']}
  tiif: {tag: probably NOUN, feats: Case=Dat, replace: '', examples: ['{fardaatiif}/NOUN']}
  tif: {tag: probably NOUN, feats: Case=Dat, replace: '', examples: ['{fardaatif}/NOUN']}
  tiin: {tag: probably NOUN, feats: Case=Ins, replace: '', examples: ['{fardaatiin}/NOUN']}
  tin: {tag: probably NOUN, feats: Case=Ins, replace: '', examples: ['{fardaatin}/NOUN']}
  dhaan: {tag: probably NOUN, feats: Case=Ins, replace: '', examples: ['{sareedhaan}/NOUN']}
  dhaaf: {tag: probably NOUN, feats: Case=Dat, replace: '', examples: ['{sareedhaaf}/NOUN']}
  dhan: {tag: probably NOUN, feats: Case=Ins, replace: '', examples: ['{sareedhan}/NOUN']}
  atti: {tag: probably NOUN, feats: Case=Loc, replace: a, examples: ['{mukatti}/NOUN']}
  itti: {tag: probably NOUN, feats: Case=Loc, replace: ii, examples: ['{siifitti}/NOUN']}
  otti: {tag: probably NOUN, feats: Case=Loc, replace: oo, examples: ['{daabbotti}/NOUN']}
  arra: {tag: probably NOUN, feats: Case=Loc, replace: a, examples: ['{mukarra}/NOUN']}
  arraa: {tag: probably NOUN, feats: Case=Abl, replace: a, examples: ['{mukarraa}/NOUN']}
  arratti: {tag: probably NOUN, feats: Case=Loc, replace: a, examples: ['{mukarratti}/NOUN']}
  irra: {tag: probably NOUN, feats: Case=Loc, replace: ii, examples: ['{siifirra}/NOUN']}
  irraa: {tag: probably NOUN, feats: Case=Abl, replace: ii, examples: ['{siifirraa}/NOUN']}
  irratti: {tag: probably NOUN, feats: Case=Loc, replace: ii, examples: ['{siifirratti}/NOUN']}

  # Clitics: -fi "and", -s "also", the copulas -dha and -ti, and -shee "her".
  aafi: {tag: probably NOUN, feats: Case=Abs, replace: aa, examples: ['{fardaafi}/NOUN']}
  afi: {tag: probably NOUN, feats: Case=Abs, replace: a, examples: ['{fardafi}/NOUN']}
  iifi: {tag: probably NOUN, feats: Case=Abs, replace: ii, examples: ['{siifiifi}/NOUN']}
  oofi: {tag: probably NOUN, feats: Case=Abs, replace: oo, examples: ['{daabboofi}/NOUN']}
  aas: {tag: probably NOUN, feats: Case=Abs, replace: aa, examples: ['{fardaas}/NOUN']}
  iis: {tag: probably NOUN, feats: Case=Abs, replace: ii, examples: ['{siifiis}/NOUN']}
  aati: {tag: probably NOUN, feats: Case=Abs, replace: aa, examples: ['{fardaati}/NOUN']}
  shee: {tag: probably NOUN, feats: Case=Abs, replace: '', examples: ['{fardashee}/NOUN']}
  dha: {tag: probably NOUN|ADJ, feats: Case=Abs, replace: '', examples: ['{gowwaadha}/NOUN|ADJ']}

  # Abstract and verbal nouns: -ummaa "-ness", -ina, -eenya, -iinsa, -umsa, -annoo, -annaa.
  ummaa: {tag: NOUN, feats: Case=Abs, replace: ummaa, examples: ['{gamnummaa}/NOUN']}
  umma: {tag: NOUN, feats: Case=Abs, replace: ummaa, examples: ['{gamnumma}/NOUN']}
  ummaan: {tag: NOUN, feats: Case=Nom, replace: ummaa, examples: ['{gamnummaan}/NOUN']}
  ummaaf: {tag: NOUN, feats: Case=Dat, replace: ummaa, examples: ['{gamnummaaf}/NOUN']}
  iinsa: {tag: NOUN, feats: Case=Abs, replace: iinsa, examples: ['{dhugiinsa}/NOUN']}
  iinsaa: {tag: NOUN, feats: Case=Gen, replace: iinsa, examples: ['{dhugiinsaa}/NOUN']}
  iinsi: {tag: NOUN, feats: Case=Nom, replace: iinsa, examples: ['{dhugiinsi}/NOUN']}
  insa: {tag: NOUN, feats: Case=Abs, replace: insa, examples: ['{dhuginsa}/NOUN']}
  umsa: {tag: NOUN, feats: Case=Abs, replace: umsa, examples: ['{barumsa}/NOUN']}
  umsaa: {tag: NOUN, feats: Case=Gen, replace: umsa, examples: ['{barumsaa}/NOUN']}
  umsi: {tag: NOUN, feats: Case=Nom, replace: umsa, examples: ['{barumsi}/NOUN']}
  umman: {tag: probably NOUN, feats: Case=Nom, replace: ummaa, examples: ['{gamnumman}/NOUN']}
  ina: {tag: probably NOUN, feats: Case=Abs, replace: ina, examples: ['{furdina}/NOUN']}
  inaa: {tag: probably NOUN, feats: Case=Gen, replace: ina, examples: ['{furdinaa}/NOUN']}
  eenya: {tag: probably NOUN, feats: Case=Abs, replace: eenya, examples: ['{jabeenya}/NOUN']}
  eenyi: {tag: probably NOUN, feats: Case=Nom, replace: eenya, examples: ['{jabeenyi}/NOUN']}
  annoo: {tag: probably NOUN, feats: Case=Abs, replace: annoo, examples: ['{bitannoo}/NOUN']}
  annaa: {tag: probably NOUN, feats: Case=Abs, replace: annaa, examples: ['{bitannaa}/NOUN']}
  umaa: {tag: probably NOUN, feats: Case=Abs, replace: umaa, examples: ['{gaarumaa}/NOUN']}

  # Agent nouns: masculine -aa, -ataa, -eessaa; feminine -tuu, -ttuu.
  ituu: {tag: probably NOUN, feats: Case=Abs, replace: ituu, examples: ['{sirbituu}/NOUN']}
  ttuu: {tag: probably NOUN, feats: Case=Abs, replace: ttuu, examples: ['{kadhattuu}/NOUN']}
  ituun: {tag: probably NOUN, feats: Case=Nom, replace: ituu, examples: ['{sirbituun}/NOUN']}
  mtuu: {tag: probably NOUN, feats: Case=Abs, replace: mtuu, examples: ['{dorgomtuu}/NOUN']}
  stuu: {tag: probably NOUN, feats: Case=Abs, replace: stuu, examples: ['{weellistuu}/NOUN']}

  # Languages: Afaan Oromoo is also Oromiffa.
  iffa: {tag: probably PROPN, feats: Case=Abs, replace: iffa, examples: ['{Arabiffa}/PROPN']}
  iffaa: {tag: probably PROPN, feats: Case=Gen, replace: iffa, examples: ['{Arabiffaa}/PROPN']}
  iffaan: {tag: probably PROPN, feats: Case=Ins, replace: iffa, examples: ['{Arabiffaan}/PROPN']}

  # A native noun has a long -oo before -n or at its end, so a short one is a slip or a foreign name.
  o: {tag: probably NOUN|PROPN, feats: Case=Abs, replace: o, examples: ['{Tokiyo}/NOUN|PROPN']}
  on: {tag: probably NOUN|PROPN, feats: Case=Abs, replace: on, examples: ['{Wilson}/NOUN|PROPN']}
