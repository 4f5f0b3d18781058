script: Latin
text:
  abbreviations: [Dr., Prof., Doç., vb., vs., Av.]
sets:
  plural: {words: [lar, ler]}
  person: {words: [m, n, k, nız, niz, nuz, nüz, lar, ler]}
  case: {words: [da, de, ta, te, dan, den, tan, ten, ın, in, un, ün, nın, nin, nun, nün, a, e, ya, ye, na, ne, ı, i, u, ü, nı, ni, nu, nü, nda, nde, ndan, nden, la, le, yla, yle]}
patterns:
  - {id: apos-name, match: "\\p{Lu}\\w+'\\w+", tag: probably PROPN}
  - {id: apos-num, match: "\\d[\\d.,]*'\\w+", tag: NUM}
  - {id: past, match: '\w{2,}[dt][ıiuü]\L<person>?', tag: probably VERB}
  - {id: evid, match: '\w{2,}m[ıiuü]ş\w*', tag: probably VERB}
  - {id: fut, match: '\w{2,}(?:aca|ece)[kğ]\w*', tag: probably VERB}
  - {id: dik, match: '\w{2,}[dt][ıiuü](?:ğ[ıiuü]|kl[ae]r[ıi])\w*', tag: probably VERB}
  - {id: inf, match: '\w{2,}m[ae]k(?:t[ae]\w*|l[ae])?', tag: probably VERB}
  - {id: vn, match: '\w{2,}m(?:ası|esi|aya|eye|ayı|eyi|aları|eleri)\w*', tag: probably VERB}
  - {id: nec, match: '\w{2,}m(?:alı|eli)\w*', tag: probably VERB}
  - {id: negaor, match: '\w{2,}m[ae]z\w*', tag: probably VERB}
  - {id: arak, match: '\w{2,}(?:arak|erek)', tag: probably VERB}
  - {id: ip, match: '\w{2,}[ıiuü]p', tag: probably VERB}
  - {id: inca, match: '\w{2,}[ıiuü]nc[ae]', tag: probably VERB}
  - {id: madan, match: '\w{2,}m(?:adan|eden)', tag: probably VERB}
  - {id: part-an, match: '\w{2,}(?:[ıiuü][ln]|y)[ae]n', tag: probably VERB}
  - {id: aor, match: '\w{2,}[ıiuüae]r(?:[ıiuü][mz]|s[ıiuü]n\w*|l[ae]r)', tag: probably VERB}
  - {id: cond, match: '\w{2,}s[ae]\L<person>?', tag: probably VERB}
  - {id: opt, match: '\w{2,}(?:alım|elim|ayım|eyim)', tag: probably VERB}
  - {id: pl-case, match: '\w{2,}\L<plural>[ıi]?(?:m[ıi]z|n[ıi]z)?\L<case>?', tag: probably NOUN}
  - {id: lik, match: '\w{2,}l[ıiuü][kğ]\w*', tag: probably NOUN}
  - {id: locabl, match: '\w{2,}[dt][ae]n?', tag: probably NOUN}
  - {id: gen, match: '\w{2,}n[ıiuü]n', tag: probably NOUN}
  - {id: poss3, match: '\w+[aeıioöuü]s[ıiuü]\L<case>?', tag: probably NOUN}
  - {id: agent, match: '\w{2,}[cç][ıiuü]', tag: probably NOUN}
  - {id: li, match: '\w{2,}l[ıiuü]', tag: probably ADJ}
  - {id: siz, match: '\w{2,}s[ıiuü]z', tag: probably ADJ}
  - {id: ordinal, match: '\w+[ıiuü]nc[ıiuü]', tag: probably ADJ}
  - {id: ca, match: '\w{3,}[cç][ae]', tag: probably ADV}
suffixes:
  sal: probably ADJ
  sel: probably ADJ
  ken: probably VERB
  yon: probably NOUN
  izm: probably NOUN
  ik: probably ADJ
context:
  - unknown -> probably VERB / _ "."|"?"|"!" <end>
  - unknown -> probably ADJ / _ "bir"
  - unknown -> probably ADJ|ADV / "en"|"daha"|"çok"|"pek" _
  - unknown -> probably NOUN / NUM|DET _
  - unknown -> probably NOUN / _ "ki"|"li"|"lı"|"gibi"
