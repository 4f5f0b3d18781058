# Hindi verbs in every person and mood. Model-written. A stem is listed in each of its usual spellings.
# In IIIT tags, for packs to include with a map.
#
# Lemmas and features are those of UD Hindi-HDTB: the lemma is the stem, tense and mood are not marked, and आप takes
# Number=Sing|Polite=Form. The treebank copies the agreement of a whole verb group to its first verb. So each class has
# three paradigms, which share one list of stems and leave to the model what their endings do not show:
#
#   personal     imperative, subjunctive and future     person, number, gender and politeness
#   participle   habitual and perfective                gender and number
#   non-finite   stem, infinitive and conjunctive       no features

paradigms:
  consonant-personal:
    tag: VFM
    forms:
      ूँ|ूं: &i Number=Sing|Person=1
      े: &he [Number=Sing|Person=3, Number=Sing|Person=2]
      ो: &you Number=Plur|Person=2
      ें: &they
        - Number=Plur|Person=3
        - Number=Plur|Person=1
        - Number=Sing|Person=2|Polite=Form
        - Number=Sing|Person=3|Polite=Form
      िए|िये|िएगा|ियेगा: &please Number=Sing|Person=2|Polite=Form
      ूँगा|ूंगा: &i-will Gender=Masc|Number=Sing|Person=1
      ूँगी|ूंगी: &i-will-fem Gender=Fem|Number=Sing|Person=1
      ेगा: &he-will [Gender=Masc|Number=Sing|Person=3, Gender=Masc|Number=Sing|Person=2]
      ेगी: &she-will [Gender=Fem|Number=Sing|Person=3, Gender=Fem|Number=Sing|Person=2]
      ोगे: &you-will Gender=Masc|Number=Plur|Person=2
      ोगी: &you-will-fem Gender=Fem|Number=Plur|Person=2
      ेंगे: &they-will
        - Gender=Masc|Number=Plur|Person=3
        - Gender=Masc|Number=Plur|Person=1
        - Gender=Masc|Number=Sing|Person=2|Polite=Form
        - Gender=Masc|Number=Sing|Person=3|Polite=Form
      ेंगी|ेंगीं: &they-will-fem
        - Gender=Fem|Number=Plur|Person=3
        - Gender=Fem|Number=Plur|Person=1
        - Gender=Fem|Number=Sing|Person=2|Polite=Form
        - Gender=Fem|Number=Sing|Person=3|Polite=Form
    examples: ['{तैरोगी}/VFM(तैर,Gender=Fem|Person=2)']
    words: &consonant-stems [
      कर, रख, बन, लग, मिल, डाल, उठ, बैठ, पड़, मार, मर, निकल, निकाल, चल, छोड़, बढ़, पहुँच, पहुंच, लौट, गिर, हट, रुक,
      रोक, भेज, जुड़, जोड़, खुल, खोल, बच, बदल, उतर, उतार, कह, बोल, पूछ, मान, चाह, देख, दिख, सुन, समझ, सोच, लिख, पढ़,
      रह, अटक, अकड़, उग, उगल, उछल, उछाल, उजड़, उड़, उबल, उबाल, उभर, उमड़, उलझ, उलट, उखाड़, ऊब, ओढ़, कट, कस, काँप,
      कांप, काट, कुचल, कूट, कूद, कोस, खटक, खरीद, ख़रीद, खाँस, खांस, खिल, खिसक, खींच, खेल, खोज, खोद, गरज, गल, गिन,
      गुज़र, गुजर, गुज़ार, गुजार, गूँज, गूंज, गूँध, गूंध, घट, घिर, घिस, घुल, घुस, घूम, घूर, घेर, घोल, घसीट, चख, चढ़,
      चमक, चर, चाट, चिढ़, चिपक, चीख, चीर, चुन, चुभ, चूक, चूम, चूस, चौंक, छप, छाप, छान, छाँट, छांट, छिड़क, छिप, छुप,
      छिन, छीन, छील, छींक, छूट, छेड़, जग, जम, जल, जाग, जाँच, जांच, जान, जीत, जुट, जूझ, झगड़, झपट, झाँक, झांक, झाड़,
      झुक, झूम, झूल, झेल, टपक, टल, टहल, टाँग, टांग, टाल, टिक, टूट, टोक, ठग, ठहर, ठोक, डर, डाँट, डांट, डूब, ढक, ढल,
      ढूँढ, ढूंढ, ढूँढ़, ढूंढ़, तड़प, तरस, तल, तैर, तोड़, तोल, थक, थम, थाम, थूक, दब, दौड़, धकेल, धुल, नाच, नाप,
      निखर, निगल, निचोड़, निपट, निभ, पक, पकड़, पच, पटक, परख, परोस, पल, पलट, पहन, पहचान, पाल, पिघल, पिट, पीट, पीस,
      पुकार, पोंछ, फट, फँस, फंस, फाड़, फिसल, फूँक, फूंक, फूट, फूल, फेंक, फेर, फैल, फोड़, बँट, बंट, बँध, बंध, बज,
      बरस, बह, बाँट, बांट, बाँध, बांध, बिक, बिखर, बिगड़, बिगाड़, बिछ, बीत, बुझ, बुन, बेच, भटक, भड़क, भर, भाग, भिड़,
      भीग, भुगत, भून, भूल, भौंक, मच, मल, माँग, मांग, माँज, मांज, मिट, मुड़, मोड़, रच, रगड़, रट, रूठ, रेंग, लटक, लड़,
      लपेट, लाद, लिपट, लुढ़क, लूट, लेट, सज, सड़, समेट, सरक, सह, सँभल, संभल, सँभाल, संभाल, सम्भाल, सँवार, संवार, सिल,
      सींच, सीख, सुधर, सुधार, सुलझ, सूँघ, सूंघ, सूख, सूज, सूझ, सेंक, सौंप, हँस, हंस, हाँफ, हांफ, हार, हिल, नकार,
      स्वीकार, सिकुड़, बिखेर, जँच, जंच, उखड़, कतर, खिंच, खुरच, घुट, चहक, छलक, जकड़, झुलस, टटोल, ठिठुर, ढह, तप, दुह,
      धड़क, निहार, पनप, फब, बहक, बिछड़, भाँप, भांप, मचल, महक, लपक, लुट, सिमट, सुलग, सक, चुक
    ]
  consonant-participle:
    tag: VFM|VJJ
    forms:
      ता|ा: &masculine Gender=Masc|Number=Sing
      ते|तें|े: &plural [Gender=Masc|Number=Plur, Gender=Masc|Number=Sing]
      ती|ी: &feminine [Gender=Fem|Number=Sing, Gender=Fem|Number=Plur]
      तीं|ीं: &feminine-plural [Gender=Fem|Number=Plur, Gender=Fem|Number=Sing]
    words: *consonant-stems
  consonant-non-finite:
    tag: VFM|VNN|VRB
    forms: &non-finite {'': _, ना|नी|नीं|ने: _, कर|के: _}
    words: *consonant-stems

  vowel-personal:
    tag: VFM
    forms: &after-vowel
      '': _    # Here and not below, so that it differs in features from a participle like it: उठा, from उठ.
      ऊँ|ऊं: *i
      ए|ये: *he
      ओ: *you
      एँ|एं|यें: *they
      इए|इये|ईए|ईये|इएगा|इयेगा: *please
      ऊँगा|ऊंगा: *i-will
      ऊँगी|ऊंगी: *i-will-fem
      एगा|येगा: *he-will
      एगी|येगी: *she-will
      ओगे: *you-will
      ओगी: *you-will-fem
      एँगे|एंगे|येंगे: *they-will
      एँगी|एंगी|येंगी: *they-will-fem
    words: &vowel-stems [
      आ, ला, खा, गा, पा, छा, बता, जता, दिला, बुला, अपना, आज़मा, आजमा, उगा, उठा, उड़ा, उकसा, उलझा, कटवा, कमा, करवा,
      करा, कहला, खटखटा, खिला, खुजला, गँवा, गंवा, गिना, गिरा, गुनगुना, घटा, घबरा, घुमा, चढ़ा, चबा, चमका, चला, चिढ़ा,
      चिपका, चिल्ला, चुका, चुरा, छिपा, छुपा, छुड़ा, जगा, जमा, जला, जुटा, झुका, टकरा, ठहरा, ठुकरा, डरा, डुबा, थमा,
      दबा, दर्शा, दिखा, दिलवा, दोहरा, दौड़ा, धमका, नचा, नहा, नहला, निपटा, निभा, पका, पचा, पछता, पढ़ा, पहना, पहुँचा,
      पहुंचा, पिला, फँसा, फंसा, फहरा, फुसफुसा, फैला, बचा, बजा, बढ़ा, बना, बनवा, बरसा, बसा, बहा, बिछा, बिठा, बिता,
      बुझा, बैठा, भगा, भड़का, भिजवा, भुला, मँगा, मंगा, मँगवा, मंगवा, मचा, मना, मिटा, मिला, मिलवा, मुरझा, मुस्करा,
      मुस्कुरा, रुला, लगा, लगवा, लटका, लहरा, लिखवा, लुटा, लौटा, शरमा, सजा, सता, समझा, सिखा, सुखा, सुझा, सुना, सुलझा,
      सुला, हँसा, हंसा, हटा, हरा, हिला, हिचकिचा, सो, रो, धो, खो, बो, ढो, भिगो, डुबो, पिरो, बुलवा, दफ़ना, दफना,
      धुलवा, सहला, बहला, भिगा, सुँघा, सुंघा, उपजा, कटा, चुभा, छपवा, टहला, तड़पा, पिघला, ललचा
    ]
  vowel-participle:
    tag: VFM|VJJ
    forms: {ता|या: *masculine, ते|तें|ए|ये: *plural, ती|ई|यी: *feminine, तीं|ईं|यीं: *feminine-plural}
    words: *vowel-stems
  vowel-non-finite:
    tag: VFM|VNN|VRB
    forms: {ना|नी|नीं|ने: _, कर|के: _}
    words: *vowel-stems

  # ---- Irregular verbs. The regular forms of कर come from the tables above. ----
  irregular-habitual:
    tag: VFM|VJJ
    forms: {ता: *masculine, ते|तें: *plural, ती: *feminine, तीं: *feminine-plural}
    words: &irregular-stems [हो, जा, दे, ले, पी, जी, छू]
  irregular-non-finite:
    tag: VFM|VNN|VRB
    forms: *non-finite
    words: *irregular-stems

  go-perfective:
    tag: VFM|VJJ
    ending: जा
    forms: {गया|जाया: *masculine, गए|गये: *plural, गई|गयी: *feminine, गईं|गयीं: *feminine-plural}
    words: [जा]
  go-personal:
    tag: VFM
    forms: *after-vowel
    words: [जा]
  do-perfective:
    tag: VFM|VJJ
    ending: र
    forms: &short-perfective {िया: *masculine, िए|िये: *plural, ी: *feminine, ीं: *feminine-plural}
    words: [कर]
  do-polite:
    tag: VFM
    ending: र
    forms: {ीजिए|ीजिये|ीजिएगा|ीजियेगा: *please}
    words: [कर]
  give-perfective:
    tag: VFM|VJJ
    ending: े
    forms: *short-perfective
    words: [दे, ले]
  give-personal:
    tag: VFM
    ending: े
    forms:
      ूँ|ूं: *i
      ो: *you
      ें: *they
      ीजिए|ीजिये|ीजिएगा|ीजियेगा: *please
      ूँगा|ूंगा: *i-will
      ूँगी|ूंगी: *i-will-fem
      ेगा: *he-will
      ेगी: *she-will
      ोगे: *you-will
      ोगी: *you-will-fem
      ेंगे: *they-will
      ेंगी: *they-will-fem
    words: [दे, ले]
  drink-perfective:
    tag: VFM|VJJ
    ending: ी
    forms: *short-perfective
    words: [पी, जी]
  drink-personal:
    tag: VFM
    ending: ी
    forms:
      - {ि|ी: _}
      - ऊँ|ऊं|यूँ|यूं: *i
        ए|ये: *he
        ओ|यो: *you
        एँ|एं|यें: *they
        जिए|जिये|जिएगा: *please
        ऊँगा|ऊंगा|यूँगा|यूंगा: *i-will
        ऊँगी|ऊंगी|यूँगी|यूंगी: *i-will-fem
        एगा|येगा: *he-will
        एगी|येगी: *she-will
        ओगे|योगे: *you-will
        ओगी|योगी: *you-will-fem
        एँगे|एंगे|येंगे: *they-will
        एँगी|एंगी|येंगी: *they-will-fem
    words: [पी, जी]
  touch-perfective:
    tag: VFM|VJJ
    ending: ू
    forms: {ुआ: *masculine, ुए: *plural, ुई: *feminine, ुईं: *feminine-plural}
    words: [छू]
  touch-personal:
    tag: VFM
    ending: ू
    forms:
      - {ु|ू: _}
      - *after-vowel
    words: [छू]
  become-perfective:
    tag: VFM|VJJ
    ending: ो
    forms: {ुआ: *masculine, ुए|ुये: *plural, ुई|ुयी: *feminine, ुईं: *feminine-plural}
    words: [हो]
  become-personal:
    tag: VFM
    forms:
      ऊँ|ऊं: *i
      ओ: *you
      ं: *they
      इए|इये: *please
      ऊँगा|ऊंगा: *i-will
      ऊँगी|ऊंगी: *i-will-fem
      गा: *he-will
      गी: [Gender=Fem|Number=Sing|Person=3, Gender=Fem|Number=Sing|Person=2, Gender=Fem|Number=Plur|Person=2]
      गे|ओगे: *you-will
      ओगी: *you-will-fem
      ंगे: *they-will
      ंगी|ंगीं: *they-will-fem
    words: [हो]
  copula:
    tag: VFM
    ending: ै
    forms: {ूँ|ूं: *i, ै: *he, ैं: *they}
    words: [है]
  # Once the polite imperative of चाह, and now a verb of its own.
  needed:
    tag: VFM
    forms: {'': _}
    words: [चाहिए, चाहिये, चाहिएँ]

# Endings of the first and second person, for verbs that are not listed. hi-iiit/verbs.yaml has those that news uses.
suffixes:
  ूँगा: {tag: probably VFM, feats: *i-will, replace: '', examples: ['{मरोड़ूँगा}/VFM(मरोड़,Person=1)']}
  ूँगी: {tag: probably VFM, feats: *i-will-fem, replace: '', examples: ['{मरोड़ूँगी}/VFM']}
  ूंगी: {tag: probably VFM, feats: *i-will-fem, replace: '', examples: ['{मरोड़ूंगी}/VFM']}
  ऊँगा: {tag: probably VFM, feats: *i-will, replace: '', examples: ['{फुसलाऊँगा}/VFM']}
  ऊंगा: {tag: probably VFM, feats: *i-will, replace: '', examples: ['{फुसलाऊंगा}/VFM']}
  ऊँगी: {tag: probably VFM, feats: *i-will-fem, replace: '', examples: ['{फुसलाऊँगी}/VFM']}
  ऊंगी: {tag: probably VFM, feats: *i-will-fem, replace: '', examples: ['{फुसलाऊंगी}/VFM']}
  ोगे: {tag: probably VFM, feats: *you-will, replace: '', examples: ['{मरोड़ोगे}/VFM']}
  ओगे: {tag: probably VFM, feats: *you-will, replace: '', examples: ['{फुसलाओगे}/VFM']}
  ओगी: {tag: probably VFM, feats: *you-will-fem, replace: '', examples: ['{फुसलाओगी}/VFM']}
  ाओ: {tag: probably VFM, feats: *you, replace: ा, examples: ['{फुसलाओ}/VFM(फुसला,Person=2)']}
  ाइए: {tag: probably VFM, feats: *please, replace: ा, examples: ['{फुसलाइए}/VFM']}
  ाइये: {tag: probably VFM, feats: *please, replace: ा, examples: ['{फुसलाइये}/VFM']}
  िए: {tag: probably VFM, feats: *please, replace: '', examples: ['{मरोड़िए}/VFM']}

context:
  # Hindi ends a clause with its verb, but a model of news takes a command that it has not met for a name.
  - id: command-ends-sentence
    rule: any NN|NNP -"ो"|-"ओ"|-"िए"|-"िये"|-"इए"|-"इये" -> probably VFM / not ","|"और" _ "।"|"!"
    weight: 8
    examples: ['कपड़ा {मरोड़ो/NNP}/VFM ।']
    counterexamples: ['रांची और {बोकारो/NNP} ।']
