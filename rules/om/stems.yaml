# Afaan Oromo stems and the pieces that attach to them. Model-written and unchecked by a speaker.

# Stripped from an unknown word, up to three in a chain, to find a stem that it shares with a known word.
endings: [
  # Person, aspect, converb and infinitive.
  a, aa, e, ee, i, u, uu, an, ani, anii, ta, te, tee, ti, tu, tan, tanii, da, de, dee, di, du, dan, na, ne, nee, nu,
  eera, era, eetti, teetti, neerra, aniiru, aniru,
  # Passive and middle.
  am, at, adh, ach,
  # Plural and definite.
  oota, ota, oonni, onni, ootni, wwan, lee, icha, ichi, ittii,
  # Case.
  n, ni, in, iin, f, af, if, iif, ii, tiin, tiif, dhaan, dhaaf, tti, itti, rra, rraa, rratti,
  # Clitics.
  s, is, fi, dha, llee, yyuu,
]

beginnings: [hin, ni, haa, wal]

sets:
  # The infinitive without -uu, or without -achuu. These sets serve verbs with a prefix, which no paradigm has.
  verb-stem:
    words: [
      aan, aar, abdat, adab, adeem, agarsiis, ajaj, ajjees, akeek, aman, arg, ari', awwaal, ba', baas, baat, babal',
      bad, badhaas, bah, bal', balleess, ban, baq, bar, baraar, barbaad, barreess, barsiis, bashannan, beek, beellam,
      bilbil, bit, bobba', boo', boq, bu', bul, buqq, but, buus, caal, cab, caccab, caqas, ce', cim, cuf, cuuph,
      daaww, dabal, dabars, dadhab, dalag, daldal, dammaq, danda', dandah, darb, deebi', deebih, deebis, deeggar,
      deem, deggar, degger, dhaab, dhaabb, dhaal, dhab, dhaga', dhagah, dhah, dhal, dhaq, dhihaat, dhiheess, dhiib,
      dhiis, dhiq, dhiyaat, dhiyeess, dho', dhoks, dhork, dhoww, dhuf, dhug, dhukaas, dhukkubs, dhum, did, diig, dirq,
      dorgom, du', dubb, dubbis, duul, eebbis, eeg, eegal, eer, eeyyam, erg, faars, faca', facaas, fakkaat, fakkeess,
      fal, falm, fannis, fayy, fayyad, fe', fedh, fid, fiig, fil, fix, fooyya', fooyyess, fudh, fuf, fur, fuudh, ga',
      gaaf, gabaas, gadd, gadhiis, gaggeess, gah, gal, galch, galmaa', galmeess, gammad, gargaar, garsiis, geess,
      geggeess, godh, gors, gub, gudd, guddis, gumaach, gurgur, guut, haam, haasa', haf, haguug, hambis, hamm, haq,
      harkis, hat, haww, hayyam, heerum, heyyam, hidh, hiik, him, hir, hir', hirmaat, hoggan, hojj, hojjet, hooggan,
      hordof, hub, hundaa', hundeess, ibs, ida', ijaar, ilaal, imal, injif, irraanf, ittis, iyy, jaal, jaar, jabeess,
      jaj, jajjabeess, jalqab, jedh, jeeq, jibb, jig, jijjiir, jijjir, jiraat, ka', kaa', kaas, kabaj, kadh, kaffal,
      kah, kakaas, kanfal, karoors, keenn, kenn, kolf, kom, kuf, kunuuns, kut, kuus, laal, labs, lakkaa', lakkis,
      leenjis, lol, madaal, madd, mak, mallatteess, manca', mar, mari', maxxans, midh, miidh, mijeess, milkaa',
      mirkanaa', mirkaneess, mo', moggaas, moh, morm, mud, mul', mur, murtaa', murteess, muud, nyaat, of, ool, oolch,
      oomish, qab, qabaat, qacar, qajeel, qaqqab, qindaa', qindeess, qo', qood, qophaa', qopheess, qor, qot, qub,
      qulqulleess, qunnam, qus, raabs, raaww, raf, rakk, rakkis, ramad, rif, rukut, saam, saaxil, sakatta', sassaab,
      seen, shaakal, shakk, sim, sirb, sirreess, sob, socho', sodaat, ta', taa', taasis, tah, tajaajil, tamsaas, taph,
      tiks, tilmaam, to', tol, tum, tuq, uff, uggur, utaal, uum, uwwis, waam, waraan, wareeg, weerar, xiyyeeff, xumur,
      xuux, yaad, yaal, yaam, yakk]

  # Passive, causative and middle, in the shapes they take before the endings below.
  derivation:
    words: [am, s, is, iis, sis, siis, if, sif, siif, eess, eeff, at, att, adh, ach, ann, et, ett, edh, ech, enn]

  # Endings that only verbs have. A bare -a or -aa is missing: it makes nouns from the same stems.
  verb-ending:
    words: [e, ee, u, uu, an, ani, anii, te, tee, ti, tu, ta, tan, tanii, de, dee, di, du, dan, ne, nee, nu, na,
            ite, itee, iti, itu, ita, itan, ine, inee, inu, eera, era, eetti, teetti, iteetti, neerra, aniiru]

  verb-clitic:
    words: [n, f, fi, s, ni, in, if, ifi, is, dha, idha, dhaan, dhaaf, ti, tti, itti, rra, rraa, rratti, yyuu, llee]

patterns:
  # A verb with its particle written on to it, left to right: particle, stem, derivations, ending, clitics.
  - id: negated-verb-as-one-word
    match: '[Hh]in(\L<verb-stem>)\L<derivation>{0,3}\L<verb-ending>\L<verb-clitic>{0,2}'
    tag: probably VERB
    feats: Polarity=Neg
    lemma: '\1uu'
    examples: ['{hinrafne}/VERB(rafuu,Polarity=Neg)']
    counterexamples: ['{hinaaffaa}']
  - id: verb-with-particle
    match: '(?:ni|haa)(\L<verb-stem>)\L<derivation>{0,3}(?:a|\L<verb-ending>)\L<verb-clitic>{0,2}'
    tag: probably VERB
    lemma: '\1uu'
    examples: ['{nibeeka}/VERB(beekuu)']
