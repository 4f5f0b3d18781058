# Afaan Oromo noun morphology. Model-written and unchecked by a speaker.
#
# A noun is stem + plural or definite + case + clitics: nam-oot-a-af-is "for people too".
# It stays a NOUN with a case or a postposition attached. Adjectives take the same case endings.

suffixes:
  # Citation forms end in -a or a long vowel. A lengthened vowel also marks the genitive: mana, manaa.
  a: {tag: probably NOUN, examples: ['{gaanfa}/NOUN']}
  ii: {tag: probably NOUN, examples: ['{siifii}/NOUN']}
  oo: {tag: probably NOUN, examples: ['{daabboo}/NOUN']}
  i: {tag: probably NOUN, examples: ['{gaanfi}/NOUN']}
  aa: {tag: probably NOUN|ADJ, examples: ['{sangaa}/NOUN|ADJ']}

  # Plural -oota, -wwan, -lee, -olii; the nominative of -oota is -oonni or -ootni.
  oota: {tag: NOUN, examples: ['{fardoota}/NOUN']}
  ootaa: {tag: NOUN, examples: ['{fardootaa}/NOUN']}
  oonni: {tag: NOUN, examples: ['{fardoonni}/NOUN']}
  ootni: {tag: NOUN, examples: ['{fardootni}/NOUN']}
  ootaaf: {tag: NOUN, examples: ['{fardootaaf}/NOUN']}
  ootaan: {tag: NOUN, examples: ['{fardootaan}/NOUN']}
  ootaatti: {tag: NOUN, examples: ['{fardootaatti}/NOUN']}
  ootatti: {tag: NOUN, examples: ['{fardootatti}/NOUN']}
  onni: {tag: NOUN, examples: ['{leenconni}/NOUN']}
  otni: {tag: NOUN, examples: ['{leencotni}/NOUN']}
  wwan: {tag: NOUN, examples: ['{sareewwan}/NOUN']}
  wwanii: {tag: NOUN, examples: ['{sareewwanii}/NOUN']}
  wwaniif: {tag: NOUN, examples: ['{sareewwaniif}/NOUN']}
  wwaniin: {tag: NOUN, examples: ['{sareewwaniin}/NOUN']}
  wwanitti: {tag: NOUN, examples: ['{sareewwanitti}/NOUN']}
  ota: {tag: probably NOUN, examples: ['{leencota}/NOUN']}
  otaa: {tag: probably NOUN, examples: ['{leencotaa}/NOUN']}
  otaaf: {tag: probably NOUN, examples: ['{leencotaaf}/NOUN']}
  otaan: {tag: probably NOUN, examples: ['{leencotaan}/NOUN']}
  ooni: {tag: probably NOUN, examples: ['{leencooni}/NOUN']}
  oonnii: {tag: probably NOUN, examples: ['{leencoonnii}/NOUN']}
  ootan: {tag: probably NOUN, examples: ['{leencootan}/NOUN']}
  ootatu: {tag: probably NOUN, examples: ['{leencootatu}/NOUN']}
  lee: {tag: probably NOUN, examples: ['{jabbilee}/NOUN']}
  leen: {tag: probably NOUN, examples: ['{jabbileen}/NOUN']}
  leef: {tag: probably NOUN, examples: ['{jabbileef}/NOUN']}
  leetti: {tag: probably NOUN, examples: ['{jabbileetti}/NOUN']}
  olii: {tag: probably NOUN, examples: ['{gaangolii}/NOUN']}
  oliin: {tag: probably NOUN, examples: ['{gaangoliin}/NOUN']}

  # Definite -icha (nominative -ichi) and feminine -ittii: nam-icha "the man".
  icha: {tag: NOUN, examples: ['{fardicha}/NOUN']}
  ichaa: {tag: NOUN, examples: ['{fardichaa}/NOUN']}
  ichi: {tag: NOUN, examples: ['{fardichi}/NOUN']}
  ichaaf: {tag: NOUN, examples: ['{fardichaaf}/NOUN']}
  ichaan: {tag: NOUN, examples: ['{fardichaan}/NOUN']}
  ichatti: {tag: NOUN, examples: ['{fardichatti}/NOUN']}
  ichaatti: {tag: NOUN, examples: ['{fardichaatti}/NOUN']}
  ittii: {tag: probably NOUN, examples: ['{sarittii}/NOUN']}
  ittiin: {tag: probably NOUN, examples: ['{sarittiin}/NOUN']}
  attii: {tag: probably NOUN, examples: ['{sarattii}/NOUN']}
  attiin: {tag: probably NOUN, examples: ['{sarattiin}/NOUN']}

  # Nominative -ni, -i, -n. After a long vowel -n is also the instrumental.
  aan: {tag: probably NOUN, examples: ['{harkaan}/NOUN']}
  iin: {tag: probably NOUN, examples: ['{siifiin}/NOUN']}
  oon: {tag: probably NOUN, examples: ['{daabboon}/NOUN']}
  in: {tag: probably NOUN, examples: ['{siifin}/NOUN']}
  mni: {tag: probably NOUN, examples: ['{qalamni}/NOUN']}
  nni: {tag: probably NOUN, examples: ['{ganni}/NOUN']}
  rri: {tag: probably NOUN, examples: ['{gurri}/NOUN']}
  lli: {tag: probably NOUN, examples: ['{gaalli}/NOUN']}

  # Dative -f, instrumental -dhaan and -tiin, locative -tti, ablative -rraa.
  aaf: {tag: probably NOUN, examples: ['{fardaaf}/NOUN']}
  iif: {tag: probably NOUN, examples: ['{siifiif}/NOUN']}
  oof: {tag: probably NOUN, examples: ['{daabboof}/NOUN']}
  tiif: {tag: probably NOUN, examples: ['{fardaatiif}/NOUN']}
  tif: {tag: probably NOUN, examples: ['{fardaatif}/NOUN']}
  tiin: {tag: probably NOUN, examples: ['{fardaatiin}/NOUN']}
  tin: {tag: probably NOUN, examples: ['{fardaatin}/NOUN']}
  dhaan: {tag: probably NOUN, examples: ['{sareedhaan}/NOUN']}
  dhaaf: {tag: probably NOUN, examples: ['{sareedhaaf}/NOUN']}
  dhan: {tag: probably NOUN, examples: ['{sareedhan}/NOUN']}
  atti: {tag: probably NOUN, examples: ['{mukatti}/NOUN']}
  itti: {tag: probably NOUN, examples: ['{siifitti}/NOUN']}
  otti: {tag: probably NOUN, examples: ['{daabbotti}/NOUN']}
  arra: {tag: probably NOUN, examples: ['{mukarra}/NOUN']}
  arraa: {tag: probably NOUN, examples: ['{mukarraa}/NOUN']}
  arratti: {tag: probably NOUN, examples: ['{mukarratti}/NOUN']}
  irra: {tag: probably NOUN, examples: ['{siifirra}/NOUN']}
  irraa: {tag: probably NOUN, examples: ['{siifirraa}/NOUN']}
  irratti: {tag: probably NOUN, examples: ['{siifirratti}/NOUN']}

  # Clitics: -fi "and", -s "also", the copulas -dha and -ti, and -shee "her".
  aafi: {tag: probably NOUN, examples: ['{fardaafi}/NOUN']}
  afi: {tag: probably NOUN, examples: ['{fardafi}/NOUN']}
  iifi: {tag: probably NOUN, examples: ['{siifiifi}/NOUN']}
  oofi: {tag: probably NOUN, examples: ['{daabboofi}/NOUN']}
  aas: {tag: probably NOUN, examples: ['{fardaas}/NOUN']}
  iis: {tag: probably NOUN, examples: ['{siifiis}/NOUN']}
  aati: {tag: probably NOUN, examples: ['{fardaati}/NOUN']}
  shee: {tag: probably NOUN, examples: ['{fardashee}/NOUN']}
  dha: {tag: probably NOUN|ADJ, examples: ['{gowwaadha}/NOUN|ADJ']}

  # Abstract and verbal nouns: -ummaa "-ness", -ina, -eenya, -iinsa, -umsa, -annoo, -annaa.
  ummaa: {tag: NOUN, examples: ['{gamnummaa}/NOUN']}
  umma: {tag: NOUN, examples: ['{gamnumma}/NOUN']}
  ummaan: {tag: NOUN, examples: ['{gamnummaan}/NOUN']}
  ummaaf: {tag: NOUN, examples: ['{gamnummaaf}/NOUN']}
  iinsa: {tag: NOUN, examples: ['{dhugiinsa}/NOUN']}
  iinsaa: {tag: NOUN, examples: ['{dhugiinsaa}/NOUN']}
  iinsi: {tag: NOUN, examples: ['{dhugiinsi}/NOUN']}
  insa: {tag: NOUN, examples: ['{dhuginsa}/NOUN']}
  umsa: {tag: NOUN, examples: ['{barumsa}/NOUN']}
  umsaa: {tag: NOUN, examples: ['{barumsaa}/NOUN']}
  umsi: {tag: NOUN, examples: ['{barumsi}/NOUN']}
  umman: {tag: probably NOUN, examples: ['{gamnumman}/NOUN']}
  ina: {tag: probably NOUN, examples: ['{furdina}/NOUN']}
  inaa: {tag: probably NOUN, examples: ['{furdinaa}/NOUN']}
  eenya: {tag: probably NOUN, examples: ['{jabeenya}/NOUN']}
  eenyi: {tag: probably NOUN, examples: ['{jabeenyi}/NOUN']}
  annoo: {tag: probably NOUN, examples: ['{bitannoo}/NOUN']}
  annaa: {tag: probably NOUN, examples: ['{bitannaa}/NOUN']}
  umaa: {tag: probably NOUN, examples: ['{gaarumaa}/NOUN']}

  # Agent nouns: masculine -aa, -ataa, -eessaa; feminine -tuu, -ttuu.
  ituu: {tag: probably NOUN, examples: ['{sirbituu}/NOUN']}
  ttuu: {tag: probably NOUN, examples: ['{kadhattuu}/NOUN']}
  ituun: {tag: probably NOUN, examples: ['{sirbituun}/NOUN']}
  mtuu: {tag: probably NOUN, examples: ['{dorgomtuu}/NOUN']}
  stuu: {tag: probably NOUN, examples: ['{weellistuu}/NOUN']}

  # Languages: Afaan Oromoo is also Oromiffa.
  iffa: {tag: probably PROPN, examples: ['{Arabiffa}/PROPN']}
  iffaa: {tag: probably PROPN, examples: ['{Arabiffaa}/PROPN']}
  iffaan: {tag: probably PROPN, examples: ['{Arabiffaan}/PROPN']}

  # A native noun has a long -oo before -n or at its end, so a short one is a slip or a foreign name.
  o: {tag: probably NOUN|PROPN, examples: ['{Tokiyo}/NOUN|PROPN']}
  on: {tag: probably NOUN|PROPN, examples: ['{Wilson}/NOUN|PROPN']}
