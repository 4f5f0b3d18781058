# Hindi verb forms. Model-written. The `hi` pack includes this file with a map to UPOS.
#
# Most Hindi predicates are a noun or adjective plus one of a few simple verbs, so a short list
# of stems covers most verb tokens. Other verbs are caught by their endings alone.

# Stripped from an unknown form to find a stem that the corpus or the word list has.
endings: [ों, ओं, ें, एं, यां, ता, ती, ते, ना, ने, नी, कर, या, ेगा, ेगी, ेंगे, एगा, एगी, एंगे]

sets:
  # Light verbs, vector verbs, and the basic verbs of motion, speech and perception.
  verb-stem:
    words: [
      कर, रख, बन, लग, मिल, डाल, उठ, बैठ, पड़, मार, निकल, निकाल, चल, छोड़, बढ़, पहुंच, पहुँच, लौट, गिर, हट, रुक,
      रोक, भेज, जुड़, जोड़, खुल, खोल, बच, बदल, उतर, कह, बोल, पूछ, मान, चाह, देख, दिख, सुन, समझ, सोच, लिख, पढ़
    ]
  vowel-stem: {words: [आ, ला, खा, बता, जता, दिला, बुला]}
  # Participle, subjunctive and future endings, as spelt after each kind of stem.
  after-consonant: {words: [ता, ती, ते, तीं, ा, ी, े, ीं, ो, ें, ेगा, ेगी, ेंगे, ेंगी, ूंगा, ूंगी]}
  after-vowel:
    words: [
      ता, ती, ते, तीं, या, यी, ये, यीं, यें, ए, ई, एं, ईं, एगा, एगी, एंगे, एंगी, येगा, येगी, येंगे, येंगी, ऊंगा,
      ऊंगी
    ]
  # The perfective of करना is irregular.
  did: {words: [किया, किए, किये, कीं, कीजिए]}

patterns:
  # A stem, perhaps made causative by ा or वा, bare or with an ending.
  - id: finite-verb
    match: '\L<verb-stem>\L<after-consonant>?|(?:\L<verb-stem>व?ा|\L<vowel-stem>)\L<after-vowel>?|\L<did>'
    tag: probably VFM
    examples: ['{सुनता}/VFM', '{लिखवाएंगे}/VFM', '{बुलाया}/VFM']
    counterexamples: ['{सुनार}']
  - id: infinitive
    match: '(?:\L<verb-stem>(?:व?ा)?|\L<vowel-stem>)न[ाीे]'
    tag: probably VNN
    examples: ['{सोचना}/VNN', '{सुनाने}/VNN']
    counterexamples: ['{रचना}']

suffixes:
  # Future.
  ेगा: {tag: probably VFM, examples: ['{नाचेगा}/VFM']}
  ेगी: {tag: probably VFM, examples: ['{टूटेगी}/VFM']}
  ंगे: {tag: probably VFM, examples: ['{तैरेंगे}/VFM']}
  ेंगी: {tag: probably VFM, examples: ['{नाचेंगी}/VFM']}
  एगा: {tag: probably VFM, examples: ['{गाएगा}/VFM']}
  एगी: {tag: probably VFM, examples: ['{सजाएगी}/VFM']}
  ूंगा: {tag: probably VFM, examples: ['{सीखूंगा}/VFM']}

  # Habitual and perfective participles. After a consonant the singular looks like a noun.
  ते: {tag: probably VFM, examples: ['{तैरते}/VFM']}
  ाती: {tag: probably VFM, examples: ['{सजाती}/VFM']}
  ाया: {tag: probably VFM, examples: ['{सजाया}/VFM']}
  ाए: {tag: probably VFM, examples: ['{पकाए}/VFM']}
  ाये: {tag: probably VFM, examples: ['{पकाये}/VFM']}
  ाई: {tag: probably NN|VFM, examples: ['{सिलाई}/NN']}  # the noun "sewing", or "had it sewn"

  # Infinitive, conjunctive participle and agent participle.
  ने: {tag: probably VNN, examples: ['{तैरने}/VNN']}
  ाना: {tag: probably VNN|NN, examples: ['{सजाना}/VNN']}
  कर: {tag: probably VRB, examples: ['{हंसकर}/VRB']}
  करके: {tag: probably VRB, examples: ['{गिनकरके}/VRB']}
  नेवाला: {tag: probably VJJ, examples: ['{गानेवाला}/VJJ']}
  नेवाली: {tag: probably VJJ, examples: ['{उड़नेवाली}/VJJ']}
  नेवाले: {tag: probably VJJ, examples: ['{तैरनेवाले}/VJJ']}
