# Afaan Oromo declension. Model-written and unchecked by a speaker.
#
# A noun is stem + plural or definite + case + clitic. Its lemma is the base form, which is also that of an object and
# is called Case=Abs here. With no plural ending a noun may be one or many, so it has no Number.
# To teach the pack a noun, add its base form to the paradigm that fits its end.

paradigms:
  noun-in-a:
    tag: NOUN
    feats: Case=Abs
    ending: a
    forms:
      - a: []
        oota|ota|awwan: Number=Plur
        icha|attii|ittii: Definite=Def
        # The nominative takes the place of the -a.
        i|ni|ri|li: Case=Nom
        oonni|onni|ootni|otni: Case=Nom|Number=Plur
        ichi: Case=Nom|Definite=Def
      # A short vowel is lengthened before most cases, and a consonant takes ii.
      - &cases
        '': []
        a|o|ii: Case=Gen
        n: [Case=Nom, Case=Ins]
        an|on|iin|dhaan|adhaan|tiin|atiin|tin|dhan: Case=Ins
        f|af|of|iif|dhaaf|adhaaf|tiif|atiif|tif: Case=Dat
        tti|atti|itti|rra|irra|rratti|arratti|irratti: Case=Loc
        rraa|arraa|irraa: Case=Abl
      # -fi "and", -s "also", the copulas -dha and -ti, and the focus marker -tu.
      - &clitics {"|fi|s|is|dha|ti|tu": []}
    examples: ['{fardoonni}/NOUN(farda,Case=Nom|Number=Plur)', '{manichaaf}/NOUN(mana,Case=Dat|Definite=Def)']
    words: [
      abidda, adeemsa, ajaja, akeeka, akeekkachiisa, aksiyoona, albama, albuuda, amala, arraba, awwaalcha, ayyaana,
      baabura, baajata, babal'ina, badhaasa, baha, bajata, bakka, baniinsa, bara, barbaacha, barnoota, barreeffama,
      barumsa, bashannana, battala, beeksisa, beekumsa, bifa, bilbila, bineensa, biyya, boolla, bosona, bu'iinsa,
      bu'uura, buddeena, bulchiinsa, buna, buufata, cimina, cirracha, cuupha, daa'ima, daangeffama, daayirekteera,
      daddabarsa, dadhabina, daldala, damma, deeggarsa, deemsa, deggersa, dhaabbata, dhaqna, dheerina, dhidhima, dhiha,
      dhiiga, dhiira, dhimma, dhiqama, dhiyeenya, dhohiinsa, dhufeenya, dhukaasa, dhukkuba, dhuma, dirqama, dogoggora,
      dolaara, doolaara, doolara, dorgoma, du'a, dukkana, dunkaana, duula, eebba, eegumsa, eeyyama, ergama, eyyema,
      faalama, fageenya, fakkeenya, farda, fayyadama, fe'umsa, fedha, feestivaala, festivaala, fiigicha, fira,
      fonqolcha, fooyya'iinsa, fudhatama, furmaata, fuula, gaa'ila, gaanfa, gaara, gabaasa, gabbina, gadda, galaana,
      galata, galgala, galma, ganama, ganda, ganna, garba, gargaarsa, geeba, geepha, gibira, giddugala, giddugaleessa,
      gita, gocha, godina, gola, goota, gorsa, gosa, guddina, gumaacha, gurra, haadha, haala, haara'umsa, haaromsa,
      hafuura, hanna, hanqina, hantuuta, haqa, harka, harma, hawaasa, heera, hektaara, herrega, heyyama, hidha, hidhata,
      hiika, himata, hir'ina, hiriira, hirriba, ho'a, holqa, hookkara, hospitaala, hoteela, humna, hundeeffama, ibidda,
      ibsa, ifa, ija, ijaarsa, ilaalcha, ilma, imaammata, imala, immaammata, intala, investara, ispoonsara, ittisa,
      jaalala, jabeenya, jabina, jecha, jeeqama, jeequmsa, ji'a, jibba, jijjiirama, jijjirama, jilba, jireenya, kaaba,
      kaamera, kaappitaala, kabaja, kadhata, kaka'umsa, kalaqa, karoora, keemikaala, kibba, kiristaana, kirkira,
      kitaaba, kontiraata, kufinsa, kunuunsa, kuufama, kuusama, lafa, laga, lakkofsa, lakkoofsa, leenca, lixa, lola,
      maallaqa, maayila, madda, mala, mana, marga, masjiida, meetira, miidhagina, miidhama, miila, miira, milkaa'ina,
      milkaa'insa, ministeera, mirga, miseensa, misooma, mo'icha, mobaayila, morma, muka, muudama, nageenya, nama,
      namooma, nyaata, obboleessa, odola, ogeessa, omisha, oomisha, pilaastika, piroofessara, qaala'iinsa, qaama,
      qabeenya, qajeelfama, qaraxa, qarqara, qilleensa, qillensa, qixa, qooda, qoricha, quba, qulqullina, rakkina,
      rasaasa, reeffa, rifeensa, rippablika, rooba, sa'a, saala, saamicha, saawwa, saba, sababa, sarara, seera, sektara,
      sektera, senaatara, shaakala, sharafa, si'a, sibiila, sirba, sirna, soba, socho'ina, soogidda, sukkaara, sulula,
      ta'umsa, taarifa, tajaajila, tamsaasa, tapha, tatamsa'ina, tempireechara, tilmaama, tiyaatira, tola, toora, tumsa,
      uffata, uggura, ulfa, ulfaatina, ummata, uuma, uumama, uummata, uwwisa, waajjira, waamicha, waldhaansa,
      walta'iinsa, wanta, waraana, waraansa, warraaqsa, weerara, xiyyaara, xiyyara, xumura, yaada, yaala, yakka, zaayita]

  noun-in-aa:
    tag: NOUN
    feats: Case=Abs
    ending: aa
    forms:
      - aa: []
        aalee|aawwan|oota|ota|toota|tota|itoota|itota: Number=Plur
        icha|attii|ittii: Definite=Def
        oonni|onni|ootni|toonni|tonni|itoonni|itonni: Case=Nom|Number=Plur
        ichi: Case=Nom|Definite=Def
      - *cases
      - *clitics
    examples: ['{sangoonni}/NOUN(sangaa,Number=Plur)', '{magaalaatti}/NOUN(magaalaa,Case=Loc)']
    words: [
      aadaa, aanaa, aanga'aa, aangawaa, abbaa, abbummaa, addummaa, addunyaa, adunyaa, ajechaa, ajjechaa, ajjeechaa,
      akkaataa, alaabaa, alangaa, amantaa, amantummaa, anniisaa, annisaa, ashaaraa, baadiyyaa, badhaafamaa, bakakkaa,
      balaa, balfaa, balleessaa, baqataa, barataa, barbaachisummaa, barreessaa, barsiisaa, bilisummaa, biqilaa, bittaa,
      boba'aa, boqonnaa, bu'aa, bulaa, bulchaa, busaa, caakkaa, caalmaa, caasaa, carraa, daangaa, daataa, daawwaa,
      daawwannaa, daawwataa, dachaa, dangaa, daqiiqaa, daqiqaa, dawaa, deeggaraa, deggaraa, dhadhaa, dhagaa, dhalaa,
      dhalataa, dhibantaa, dhibbantaa, dhibbentaa, dhiibbaa, dhoksaa, dhukkubsataa, diddaa, dijitaalaa, diraamaa,
      diyaasporaa, dorgomaa, durbaa, dursaa, eegannaa, enyummaa, ergaa, faayidaa, falmaa, fayidaa, fayyaa, fayyadamaa,
      federaalaa, fee'umsaa, gaafatamaa, gaafatamummaa, gaazexaa, gaazexeessaa, gabaa, gamtaa, garaa, gargaaraa,
      gazexaa, geggeessaa, gulantaa, gurbaa, gurgurtaa, guutummaa, guyyaa, haajaa, haasaa, haleellaa, hambaa,
      hammeentaa, hasahaa, hawaa, hawaasummaa, hawasummaa, hidhamaa, himannaa, hiriyyaa, hirmaannaa, hirmaataa,
      hiyyummaa, hogganaa, hojjataa, hojjetaa, hoogganaa, hoolaa, hordofaa, hulaa, hundeessaa, iboolaa, ijoollummaa,
      imalaa, jaarmiyaa, jaarraa, jijjiirraa, jijjirraa, jiraataa, jumlaa, kadhimamaa, kantiibaa, karaa, kennaa, kiraa,
      kofiyyaa, konkolaachisaa, konkolaataa, kophaa, kormaa, koronaa, kubbaa, kutaa, kuusaa, lammummaa, leenjisaa,
      liqaa, madiinummaa, magaalaa, magalaa, malaammaltummaa, malaariyaa, mankuusaa, maqaa, marsaa, masaraa, mataa,
      medaaliyaa, medikaalaa, meedaliyaa, meeshaa, michummaa, midiyaa, miidhaa, miidhamaa, miidhamummaa, miidiyaa,
      mo'annaa, mo'ataa, mooraa, mootummaa, mormaa, motummaa, mucaa, muuziqaa, muziqaa, naannawaa, nagaa, namummaa,
      nannawaa, niwukileeraa, ogummaa, olaantummaa, ollaa, oltummaa, oolmaa, paarlaamaa, qabeenyummaa, qindeessaa,
      qo'annaa, qonnaa, qoosaa, qopheessaa, qorannaa, qorataa, qufaa, ragaa, sabummaa, sadarkaa, sagadaa, sagantaa,
      sangaa, seenaa, shaampiyoonaa, shororkeessummaa, siidaa, sirreessaa, siyaasaa, sodaa, suuraa, taayitaa, taphataa,
      teekinikaa, to'annaa, tokkummaa, tuttuqaa, ulaagaa, utubaa, waadaa, waancaa, waggaa, walabummaa, waldaa,
      walhormaataa, waraqaa, warshaa, weellisaa, xalayaa, yakkamaa]

  noun-in-ii:
    tag: NOUN
    feats: Case=Abs
    ending: ii
    forms:
      - ii: []
        iilee|ilee|iiwwan|oota|ota: Number=Plur
        icha: Definite=Def
        oonni|onni|ootni: Case=Nom|Number=Plur
        ichi: Case=Nom|Definite=Def
      - *cases
      - *clitics
    examples: ['{dubartootaaf}/NOUN(dubartii,Case=Dat|Number=Plur)']
    words: [
      aarii, aartii, abdii, adabbii, afgaaffii, akawuntii, akkaadaamii, albamii, albemii, amantii, ardii, artistii,
      atileetiksii, ayoodinii, baandii, baankii, baasii, baatii, baayoodaayiversitii, badii, balalii, beekamtii,
      biizinesii, birrii, bombii, boombii, boordii, bultii, caalbaasii, cabbii, calallii, chaanaalii, charchii, cimdii,
      daafii, daakkii, daandii, dadhabbii, dambalii, dandeettii, deebii, dhaabbii, dhabbii, dhageettii, dhamaatii,
      dhiyeessii, dhugaatii, digirii, digrii, dippiloomaasii, dizaayinii, doonii, dorgomii, dorgommii, du'aatii,
      dubartii, dubbii, ejensii, elektirikii, elektirooniksii, faarmaasii, faashinii, faayinaansii, fakkii, falmii,
      federeeshinii, federeshinii, fedhii, fiilmii, fiitii, filmii, gaaffii, gaasii, gaazii, gaffii, gahii, galii,
      gamojjii, gatii, goolfii, goolii, gulaallii, haguuggii, hawwii, hobonboleettii, hojii, hordoffii, horii, iccitii,
      iinchii, imbasii, inchii, indastirii, industirii, inistitiyuutii, inshuraansii, interneetii, inveestimentii,
      investimentii, ispoortii, jaazii, jallisii, jalqabbii, kaampaanii, kaampii, kaansarii, kaanserii, kaffaltii,
      kallattii, kampanii, kanfaltii, kilabii, kolleejjii, komii, komishinii, konfiraansii, konfirensii, kongirasii,
      konsertii, koomishinii, koomunikeeshinii, korporeeshinii, kursii, labsii, lammii, leenjii, ligii, liigii, liqii,
      loojistikii, maaraatoonii, maatii, madaallii, maraatoonii, marii, marsariitii, mayilii, meetii, milkii,
      ministirii, moodelii, mootii, morkii, mormii, murtii, niwkilarii, obboleettii, olompikii, oloompikii, orbitii,
      paampii, paarkii, paartii, pawondii, phaaphaasii, pirasdaantii, pireezidaantii, pirezedantii, pirezendatii,
      pirezidaantii, pirojektii, polisii, poolii, poolisii, qabxii, qarshii, qophii, qoqqobbii, qunnamtii, qurxummii,
      quunnamtii, raawwii, restoraantii, rifoormii, rikardii, rikoordii, ripoortii, sa'atii, saayiberii, saayinsii,
      sababii, sanyii, sarkasii, satalaayitii, sayinsii, seelii, sekondii, sekoondii, shaakallii, shakkii, siivilii,
      siizinii, sitizinii, sizinii, sochii, sunaamii, ta'ii, taaksii, talaallii, tarkaanfii, tasgabbii, tattaaffii,
      teekinoolojii, teekinooloojii, teenisii, tekinoolojii, tekinooloojii, teknolojii, televiijinii, televizhinii,
      tikeetii, turtii, tuuristii, tuurizimii, umrii, umurii, universitii, urjii, vaayirasii, vaayiresii, wabii,
      walga'ii, walgahii, walqunnamtii, walquunnamtii, waltajjii, waqtii, waraabbii, warqii, yaa'ii, yaalii,
      yunivarsitii, yuunitii, zoonii]

  other-noun:
    tag: NOUN
    feats: Case=Abs
    forms: [{'': [], lee|wwan: Number=Plur}, *cases, *clitics]
    examples: ['{gareewwaniif}/NOUN(garee,Case=Dat|Number=Plur)', '{foonii}/NOUN(foon,Case=Gen)']
    words: [
      aangoo, aannan, abaaboo, aduu, afaan, angoo, bakkee, barruu, barsiistuu, bidiruu, biiroo, biqiltuu, bishaan,
      biyyee, boloqqee, bookee, boyyee, bubbee, dachee, damee, daree, dargaggoo, dhabdee, dhibee, diinagdee, dinagdee,
      dirree, eeggannoo, faaruu, fannoo, filannoo, foon, funyaan, ga'ee, gabatee, gahee, galmee, galtee, gammachuu,
      gamoo, garee, gargaartuu, gartokkee, gartuu, gurmuu, haftee, halkan, halluu, hargansuu, hariiroo, hariroo, harree,
      hiree, hirree, hongee, hubannoo, huccuu, hundee, iddoo, ijoollee, ilkaan, jaalallee, kaabinee, kaayyoo, kakuu,
      koomitee, kophee, koree, kutannoo, lafee, loltuu, lubbuu, lukkuu, mallattoo, maree, midhaan, murtee, muummee,
      muuxannoo, muxannoo, naannoo, naanoo, nannoo, odeefannoo, odeeffannoo, odefannoo, oduu, onnee, pooliyoo, qabiyyee,
      qawwee, qe'ee, qindeessituu, qo'annoo, qopheessituu, qorannoo, qotee, qubee, radiyoo, rakkoo, re'ee, sagalee,
      sammuu, saree, siree, suphee, taatee, taatoo, tamboo, tarree, tarsiimoo, tarsimoo, teessoo, to'annoo, torbaan,
      torban, torbee, utaalloo, vidiyoo, volkaanoo, waldhabdee, waliigaltee, warqee, wixinee, xiyyeeffannoo, yaadannoo,
      yaaddoo, yuuroo]

  name:
    tag: PROPN
    feats: Case=Abs
    forms: [*cases, *clitics]
    examples: ['{Keeniyaatti}/PROPN(Keeniyaa,Case=Loc)']
    words: [
      Adaamaa, Adoolessa, Afiriikaa, Afirikaa, Afrikaa, Amaaraa, Amajjii, Ameerikaa, Amerikaa, Arjentiinaa, Awurooppaa,
      Awuroppaa, Awustiraaliyaa, Biraazil, Biriteen, Bitootessa, Boliviyaa, Caamsaa, Chaayinaa, Chayinaa, Chiilii,
      Dilbata, Ebla, Eeshiyaa, Ertiraa, Eshiyaa, Faransaay, Filisxeem, Finfinnee, Fulbaana, Gaanaa, Gaazaa, Gibxii,
      Giriik, Guraandhala, Hagayya, Hindii, Indiyaa, Ingilaand, Iraan, Iraaq, Isiraa'el, Ispeen, Itiyoophiyaa,
      Itoophiyaa, Itoopiyaa, Jaappaan, Jarman, Jerman, Jibuutii, Jimaata, Kaanaadaa, Kamisa, Keeniyaa, Kibxata,
      Kolombiyaa, Koongoo, Kooriyaa, Koriyaa, Kuubaa, Landan, Liibiyaa, Maqalee, Meeksikoo, Muddee, Naayijeeriyaa,
      Onkoloolessa, Oromiyaa, Oromoo, Paakistaan, Paaris, Raashiyaa, Roobii, Rusiyaa, Ruusiyaa, Sadaasa, Sanbata,
      Siiriyaa, Siriyaa, Somaaliyaa, Sudaan, Tigiraay, Tigraay, Tookiyoo, Turkii, Waxabajjii, Wiixata, Xaaliyaanii,
      Yemen, Yukireen]

  # The form in -oo is feminine or plural.
  adjective:
    tag: ADJ
    feats: Case=Abs
    ending: aa
    forms: [{aa|oo: [], tuu|duu: Gender=Fem, icha|ittii: Definite=Def}, *cases, *clitics]
    examples: ['{cimtuun}/ADJ(cimaa,Case=Nom|Gender=Fem)']
    words: [
      addunyaawaa, amansiisaa, ammayyaa, bal'aa, barbaachisaa, bareedaa, cimaa, dheeraa, dhiphaa, diimaa, furdaa,
      gabaabaa, gadaanaa, guddaa, gurguddaa, haaraa, hamaa, jabaa, jajjabaa, kabajamaa, laafaa, madaalawaa, mijaawaa,
      olaanaa, qabatamaa, qal'aa, salphaa, ulfaataa, walabaa, walfakkaataa, xiqqaa, xixiqqaa]

  other-adjective:
    tag: ADJ
    feats: Case=Abs
    forms: [*cases, *clitics]
    examples: ['{gaariif}/ADJ(gaarii,Case=Dat)']
    words: [
      adda, adii, bilisa, biyyaalessa, biyyoolessa, cuquliisa, daalacha, dheedhii, dhihoo, dhiyoo, durii, fagoo, gaarii,
      galeessa, gamna, garaagaraa, garagaraa, gurraacha, hiyyeessa, idilee, ifa, ijoo, jalqabaa, keelloo, lammataa,
      magariisa, qaalii, qulqulluu, sirrii, sooressa, tokkicha]

  ordinal:
    tag: ADJ
    feats: Case=Abs|NumType=Ord
    forms: [*cases, *clitics]
    examples: ['{torbaffaaf}/ADJ(torbaffaa,Case=Dat)']
    words: [
      afraffaa, arfaffaa, jahaffaa, kurnaffaa, lamaffaa, lammaffaa, sadaffaa, saddeettaffaa, saglaffaa, shanaffaa,
      tokkoffaa, torbaffaa]

  cardinal:
    tag: NUM
    feats: NumType=Card
    forms: [*cases, *clitics]
    examples: ['{sagaliin}/NUM(sagal,Case=Ins)']
    words: [
      afur, afurtama, biiliyoona, biliyoona, dhibba, digdama, ja'a, jaatama, jaha, jahaatama, kudhan, kuma, lama,
      miiliyoona, miliyoona, saddeet, saddeettama, sadii, sagal, sagaltama, shan, shantama, soddoma, tiriliyoona, tokko,
      torba, torbaatama]
