# Afaan Oromo conjugation. Model-written and unchecked by a speaker.
#
# A verb is stem + passive + ending + clitics, and its lemma is the infinitive in -uu. Causative and middle verbs have
# lemmas of their own. To teach the pack a verb, add its infinitive to the paradigm that fits its last consonant.
# The imperative in -i is left out: it looks like the nominative of a verbal noun, and news seldom has it.
# Of an ending's readings, the first holds unless a rule below picks another. A finite form has no VerbForm.

paradigms:
  verb:
    tag: VERB
    ending: uu
    forms:
      - {'': [], am: Voice=Pass}
      # The t of an ending is d after b, d or g, its n is r or l after those, and i parts three consonants.
      - &endings
        # Past. After hin, -ne serves every person.
        e: [Gender=Masc|Number=Sing|Person=3|Tense=Past, Number=Sing|Person=1|Tense=Past]
        te|de|ite: [Gender=Fem|Number=Sing|Person=3|Tense=Past, Number=Sing|Person=2|Tense=Past]
        ne|ine|re|le: [Number=Plur|Person=1|Tense=Past, Polarity=Neg|Tense=Past]
        an|ani: [Number=Plur|Person=3|Tense=Past, Mood=Sub|Number=Plur|Person=3|Tense=Pres]
        tan|dan|itan|tani|dani|itani: Number=Plur|Person=2|Tense=Past
        # Present and future.
        a: [Gender=Masc|Number=Sing|Person=3|Tense=Pres, Number=Sing|Person=1|Tense=Pres]
        ti|di|iti: Gender=Fem|Number=Sing|Person=3|Tense=Pres
        ta|da|ita: Number=Sing|Person=2|Tense=Pres
        na|ra|la: Number=Plur|Person=1|Tense=Pres
        # In -u: the present of a subordinate clause, and after hin or haa. In a main clause it is plural.
        u:
          [Gender=Masc|Mood=Sub|Number=Sing|Person=3|Tense=Pres, Number=Plur|Person=3|Tense=Pres,
           Gender=Masc|Number=Sing|Person=3|Polarity=Neg|Tense=Pres]
        tu|du|itu:
          [Gender=Fem|Mood=Sub|Number=Sing|Person=3|Tense=Pres, Number=Plur|Person=2|Tense=Pres,
           Gender=Fem|Number=Sing|Person=3|Polarity=Neg|Tense=Pres]
        nu|inu|ru|lu: [Mood=Sub|Number=Plur|Person=1|Tense=Pres, Number=Plur|Person=1|Polarity=Neg|Tense=Pres]
        # The converb, and the perfect that it makes with jira.
        ee: [Gender=Masc|Number=Sing|Person=3|VerbForm=Conv, Number=Sing|Person=1|VerbForm=Conv]
        tee|dee|itee: [Gender=Fem|Number=Sing|Person=3|VerbForm=Conv, Number=Sing|Person=2|VerbForm=Conv]
        nee|inee|ree|lee: [Number=Plur|Person=1|VerbForm=Conv, Polarity=Neg|Tense=Past]
        anii: Number=Plur|Person=3|VerbForm=Conv
        tanii|danii|itanii: Number=Plur|Person=2|VerbForm=Conv
        eera|era: [Aspect=Perf|Gender=Masc|Number=Sing|Person=3|Tense=Pres, Aspect=Perf|Number=Sing|Person=1|Tense=Pres]
        teetti|deetti|iteetti|tetti|detti|itetti: Aspect=Perf|Gender=Fem|Number=Sing|Person=3|Tense=Pres
        neerra|ineerra|reerra|leerra: Aspect=Perf|Number=Plur|Person=1|Tense=Pres
        aniiru|aniru: Aspect=Perf|Number=Plur|Person=3|Tense=Pres
        # The infinitive, and the participle that stands before jira or ture.
        uu: VerbForm=Inf
        aa: VerbForm=Part
      # Case endings on a verb, -fi "and", -s "although", -dha "it is" and -yyuu "even".
      - &clitics
        "|n|ni|nis|in|f|if|fi|ifi|s|is|dha|idha|dhaan|dhaaf|ti|tti|itti|rra|rraa|rratti|irratti|yyuu|llee": []
    examples: ['{dhufte}/VERB(dhufuu,Gender=Fem|Tense=Past)', '{bitamaniiru}/VERB(bituu,Aspect=Perf|Voice=Pass)']
    words: [
      aanuu, aaruu, adabuu, adeemuu, ajajuu, akeekuu, amanuu, arguu, awwaaluu, baduu, banuu, baqaquu, baquu, baraaruu,
      barbaaduu, baruu, bashannanuu, beekuu, beellamuu, bilbiluu, bituu, buluu, butuu, caaluu, cabsuu, cabuu, caccabuu,
      cimuu, cufuu, cuuphuu, dabaluu, dabarsuu, dadhabuu, dalaguu, daldaluu, dammaquu, danquu, darbuu, deeggaruu,
      deemuu, deggaruu, deggeruu, dhaabuu, dhaaluu, dhabuu, dhaquu, dhiibuu, dhiquu, dhoksuu, dhorkuu, dhowwuu, dhufuu,
      dhuguu, dhukkubsuu, dhumuu, diduu, diiguu, dirquu, dorgomuu, dursuu, duuluu, eegaluu, eeguu, eeruu, eeyyamuu,
      erguu, faarsuu, falmuu, faluu, fayyadamuu, fayyaduu, fayyuu, fedhuu, fiduu, fiiguu, filuu, fixuu, fufuu, furuu,
      fuudhuu, gadduu, galchuu, galuu, gammaduu, gamtoomuu, gargaaruu, gorsuu, gubuu, gurguruu, guutuu, haamuu, hafuu,
      haguuguu, haquu, hatuu, hawwuu, hayyamuu, heerumuu, heyyamuu, hidhuu, hiikuu, himuu, hogganuu, hoogganuu,
      hordofuu, ibsuu, ifoomsuu, ijaaruu, ilaaluu, imaluu, iyyuu, jaaruu, jajuu, jalqabuu, jeequu, jibbuu, jiguu,
      jijjiiruu, jijjiruu, kabajuu, kaffaluu, kanfaluu, karoorsuu, keennuu, kennuu, kolfuu, kufuu, kunuunsuu, kutuu,
      laaluu, labsuu, loluu, madaaluu, madduu, makuu, maluu, maxxansuu, midhuu, miidhuu, mormuu, muruu, muuduu, oolchuu,
      ooluu, oomishuu, qabuu, qacaruu, qajeeluu, qaqqabuu, qooduu, qoruu, qotuu, qunnamuu, raabsuu, rafuu, rakkuu,
      ramaduu, rifuu, rukutuu, saamuu, saaxiluu, sassaabuu, seenuu, shaakaluu, shakkuu, sirbuu, sobuu, tajaajiluu,
      tiksuu, tilmaamuu, toluu, tumuu, tuquu, ugguruu, utaaluu, uumuu, waamuu, waliigaluu, waraanuu, wareeguu, weeraruu,
      xumuruu, xuuxuu, yaaduu, yaaluu, yaamuu, yakkuu]

  # The s of a causative is f before a consonant, and in the passive.
  verb-in-s:
    tag: VERB
    ending: suu
    forms: [{s|f: [], fam|sam: Voice=Pass}, *endings, *clitics]
    examples: ['{barsiifte}/VERB(barsiisuu,Person=3)', '{badhaafaman}/VERB(badhaasuu,Voice=Pass)']
    words: [
      adeemsisuu, agarsiisuu, ajjeesuu, akeekkachiisuu, baasuu, babal'isuu, badhaasuu, barbaachisuu, barsiisuu,
      beeksisuu, buusuu, caqasuu, deebisuu, dhabamsiisuu, dhiisuu, dhukaasuu, dubbisuu, eebbisuu, facaasuu, fannisuu,
      fufsiisuu, gaafachisuu, gabaasuu, gaddisiisuu, gadhiisuu, gammachiisuu, garsiisuu, geessisuu, guddisuu, hambisuu,
      harkisuu, hir'isuu, ilaalchisuu, ittisuu, kaasuu, kakaasuu, kuusuu, lakkisuu, lakkoofsisuu, leenjisuu, moggaasuu,
      mul'isuu, rakkisuu, taasisuu, tamsaasuu, uwwisuu, yaadachiisuu]

  verb-in-ss:
    tag: VERB
    ending: ssuu
    forms: [{ss: [], ffam|ssam: Voice=Pass}, *endings, *clitics]
    examples: ['{barreeffame}/VERB(barreessuu,Voice=Pass)']
    words: [
      balleessuu, barreessuu, dhiheessuu, dhiyeessuu, fakkeessuu, fooyyessuu, gaggeessuu, galmeessuu, geessuu,
      geggeessuu, hundeessuu, jabeessuu, jajjabeessuu, keessumeessuu, madeessuu, mallatteessuu, mijeessuu, mirkaneessuu,
      murteessuu, qindeessuu, qopheessuu, qulqulleessuu, sirreessuu]

  # The hudhaa is also written h or w. The forms in t and n change the stem, so the word list has the common ones.
  verb-in-hudhaa:
    tag: VERB
    ending: "'uu"
    forms: [{"'|h|w": [], "'am|ham|wam": Voice=Pass}, *endings, *clitics]
    examples: ['{lakkaawame}/VERB(Voice=Pass)', "{boo'anii}/VERB(VerbForm=Conv)"]
    words: [
      ari'uu, ba'uu, bobba'uu, boo'uu, bu'uu, buqqa'uu, ce'uu, danda'uu, deebi'uu, dha'uu, dhaga'uu, dhangala'uu,
      dho'uu, du'uu, faca'uu, fe'uu, fooyya'uu, ga'uu, galmaa'uu, haasa'uu, hundaa'uu, ida'uu, ka'uu, kaa'uu, lakkaa'uu,
      mallattaa'uu, manca'uu, milkaa'uu, mirkanaa'uu, murtaa'uu, olka'uu, qindaa'uu, qophaa'uu, sakatta'uu, socho'uu,
      ta'uu, taa'uu, walta'uu]

  verb-in-dh:
    tag: VERB
    ending: chuu
    forms: [{dh|ch: [], dham: Voice=Pass}, *endings, *clitics]
    examples: ['{jedhaman}/VERB(jechuu,Voice=Pass)']
    words: [gochuu, jechuu]

  middle-verb:
    tag: VERB
    ending: chuu
    forms:
      -
        # Past. After hin, -ne serves every person.
        te: Gender=Masc|Number=Sing|Person=3|Tense=Past
        tte: [Gender=Fem|Number=Sing|Person=3|Tense=Past, Number=Sing|Person=2|Tense=Past]
        nne: [Number=Plur|Person=1|Tense=Past, Polarity=Neg|Tense=Past]
        tan|tani: [Number=Plur|Person=3|Tense=Past, Mood=Sub|Number=Plur|Person=3|Tense=Pres]
        ttan|ttani: Number=Plur|Person=2|Tense=Past
        # Present and future.
        ta: Gender=Masc|Number=Sing|Person=3|Tense=Pres
        tti: Gender=Fem|Number=Sing|Person=3|Tense=Pres
        tta: Number=Sing|Person=2|Tense=Pres
        nna: Number=Plur|Person=1|Tense=Pres
        # In -u: the present of a subordinate clause, and after hin or haa. In a main clause it is plural.
        tu:
          [Gender=Masc|Mood=Sub|Number=Sing|Person=3|Tense=Pres, Number=Plur|Person=3|Tense=Pres,
           Gender=Masc|Number=Sing|Person=3|Polarity=Neg|Tense=Pres]
        ttu:
          [Gender=Fem|Mood=Sub|Number=Sing|Person=3|Tense=Pres, Number=Plur|Person=2|Tense=Pres,
           Gender=Fem|Number=Sing|Person=3|Polarity=Neg|Tense=Pres]
        nnu: [Mood=Sub|Number=Plur|Person=1|Tense=Pres, Number=Plur|Person=1|Polarity=Neg|Tense=Pres]
        # The converb, and the perfect that it makes with jira.
        tee: Gender=Masc|Number=Sing|Person=3|VerbForm=Conv
        ttee: [Gender=Fem|Number=Sing|Person=3|VerbForm=Conv, Number=Sing|Person=2|VerbForm=Conv]
        nnee: [Number=Plur|Person=1|VerbForm=Conv, Polarity=Neg|Tense=Past]
        tanii: Number=Plur|Person=3|VerbForm=Conv
        ttanii: Number=Plur|Person=2|VerbForm=Conv
        teera|tera: Aspect=Perf|Gender=Masc|Number=Sing|Person=3|Tense=Pres
        tteetti|ttetti: Aspect=Perf|Gender=Fem|Number=Sing|Person=3|Tense=Pres
        nneerra: Aspect=Perf|Number=Plur|Person=1|Tense=Pres
        taniiru|taniru: Aspect=Perf|Number=Plur|Person=3|Tense=Pres
        # The infinitive, and the participle that stands before jira or ture.
        chuu: VerbForm=Inf
        chaa: VerbForm=Part
        # The first person has dh, as the imperative does.
        dhe: Number=Sing|Person=1|Tense=Past
        dha: Number=Sing|Person=1|Tense=Pres
        dhu: [Mood=Imp|Number=Sing|Person=2, Mood=Sub|Number=Sing|Person=1|Tense=Pres]
        dhee: Number=Sing|Person=1|VerbForm=Conv
      - *clitics
    examples: ['{uffatte}/VERB(uffachuu,Gender=Fem)', '{nyaadha}/VERB(nyaachuu,Person=1)']
    words: &middle [
      abdachuu, argachuu, baachuu, baafachuu, babal'achuu, baqachuu, barachuu, bitachuu, daawwachuu, dabalachuu,
      dhaabbachuu, dhalachuu, dhihaachuu, dhiqachuu, dhiyaachuu, dubbachuu, fakkaachuu, filachuu, fudhachuu, gaafachuu,
      godhachuu, gubachuu, guddachuu, hammachuu, hidhachuu, himachuu, hirmaachuu, hojjachuu, hojjechuu, hubachuu,
      injifachuu, irraanfachuu, jaalachuu, jaallachuu, jiraachuu, kadhachuu, komachuu, mari'achuu, mo'achuu, mohachuu,
      mudachuu, mul'achuu, nyaachuu, qabaachuu, qabachuu, qo'achuu, qorachuu, qubachuu, qusachuu, raawwachuu, rakkachuu,
      simachuu, sodaachuu, taphachuu, to'achuu, uffachuu, ulfaachuu, walqabachuu, xiqqaachuu, xiyyeeffachuu, yaadachuu]

  passive-of-middle-verb:
    tag: VERB
    ending: chuu
    forms: [{tam: Voice=Pass}, *endings, *clitics]
    examples: ['{kadhataman}/VERB(kadhachuu,Voice=Pass)']
    words: *middle

  auxiliary:
    tag: [AUX, VERB]
    ending: uu
    forms: [*endings, *clitics]
    examples: ['{turtaniif}/AUX(turuu,Person=2)']
    words: [jiruu, turuu]

context:
  - id: negated-verb
    rule: any VERB|AUX -> Polarity=Neg / "hin" _
    examples: ['hin {rafne/VERB}(Polarity=Neg)']
  - id: first-person-subject
    rule: any VERB|AUX -> probably Person=1 / "ani"|"nan" ... _ without VERB
    examples: ['ani buna {dhuga/VERB}(Person=1)']
  - id: second-person-subject
    rule: any VERB|AUX -> probably Person=2 / "ati"|"isin" ... _ without VERB
    examples: ['ati buna {dhugde/VERB}(Person=2)']
  - id: main-clause-in-u
    rule: any VERB|AUX -"u" -> probably not Mood=Sub / _ <stop>
    examples: ['isaan {deemu/VERB} .']
