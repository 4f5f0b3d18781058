# Hindi suffixes of nouns, adjectives, adverbs and names. Model-written: the paper has 17 suffix
# rules but prints only four. The `hi` pack includes this file with a map to UPOS.
#
# Write a suffix as it is spelt once attached: आलू becomes ालू, as in झगड़ालू.
# The longest suffix counts, verb endings (verbs.yaml) among them.

suffixes:
  # The four of the paper's Table 2.
  ालू: {tag: probably JJ, examples: ['{झगड़ालू}/JJ']}
  ियल: {tag: probably JJ, examples: ['{अड़ियल}/JJ']}
  वाला: {tag: probably JJ, examples: ['{दाढ़ीवाला}/JJ']}
  ेरा: {tag: probably NN, examples: ['{सपेरा}/NN']}

  # Plural endings.
  ों: {tag: probably NN, examples: ['{पहाड़ों}/NN']}
  ओं: {tag: probably NN, examples: ['{भाषाओं}/NN']}
  ियां: {tag: probably NN, examples: ['{नदियां}/NN']}
  ियाँ: {tag: probably NN, examples: ['{तितलियाँ}/NN']}
  इयां: {tag: probably NN, examples: ['{मिठाइयां}/NN']}
  ताएं: {tag: probably NN, examples: ['{कविताएं}/NN']}
  नाएं: {tag: probably NN, examples: ['{सूचनाएं}/NN']}
  ्स: {tag: probably NN|NNP, examples: ['{नोट्स}/NN']}  # English plurals

  # Abstract and action nouns.
  ता: {tag: probably NN, examples: ['{मधुरता}/NN']}  # also the habitual participle; see verbs.yaml
  त्व: {tag: probably NN, examples: ['{अपनत्व}/NN']}
  पन: {tag: probably NN, examples: ['{बचपन}/NN']}
  ाव: {tag: probably NN, examples: ['{बहाव}/NN']}
  ावट: {tag: probably NN, examples: ['{सजावट}/NN']}
  ाहट: {tag: probably NN, examples: ['{घबराहट}/NN']}
  रण: {tag: probably NN, examples: ['{शहरीकरण}/NN']}
  षण: {tag: probably NN, examples: ['{पोषण}/NN']}
  धन: {tag: probably NN, examples: ['{संशोधन}/NN']}
  लन: {tag: probably NN, examples: ['{संकलन}/NN']}
  दन: {tag: probably NN, examples: ['{निवेदन}/NN']}
  जन: {tag: probably NN, examples: ['{विभाजन}/NN']}
  दान: {tag: probably NN, examples: ['{रक्तदान}/NN']}
  ति: {tag: probably NN, examples: ['{प्रगति}/NN']}
  धि: {tag: probably NN, examples: ['{समाधि}/NN']}
  षा: {tag: probably NN, examples: ['{अभिलाषा}/NN']}
  िका: {tag: probably NN, examples: ['{पत्रिका}/NN']}
  वाद: {tag: probably NN, examples: ['{समाजवाद}/NN']}
  चार: {tag: probably NN, examples: ['{शिष्टाचार}/NN']}

  # Nouns with Persian and English endings.
  दगी: {tag: probably NN, examples: ['{सादगी}/NN']}
  ारी: {tag: probably NN, examples: ['{ईमानदारी}/NN']}
  बाजी: {tag: probably NN, examples: ['{पतंगबाजी}/NN']}
  बंदी: {tag: probably NN, examples: ['{नाकाबंदी}/NN']}
  ियत: {tag: probably NN, examples: ['{इंसानियत}/NN']}
  िश: {tag: probably NN, examples: ['{बारिश}/NN']}
  शन: {tag: probably NN|NNP, examples: ['{कनेक्शन}/NN']}
  मेंट: {tag: probably NN|NNP, examples: ['{अपार्टमेंट}/NN']}
  िंग: {tag: probably NN, examples: ['{पार्किंग}/NN']}
  टर: {tag: probably NN, examples: ['{स्कूटर}/NN']}
  िटी: {tag: probably NN|NNP, examples: ['{क्वालिटी}/NN']}

  # Nouns for people and places.
  कार: {tag: probably NN, examples: ['{चित्रकार}/NN']}
  कर्ता: {tag: probably NN, examples: ['{शोधकर्ता}/NN']}
  कर्मी: {tag: probably NN, examples: ['{सफाईकर्मी}/NN']}
  ालय: {tag: probably NN|NNP, examples: ['{पुस्तकालय}/NN']}
  शाला: {tag: probably NN, examples: ['{पाठशाला}/NN']}

  # Adjectives of relation, and Sanskrit participles.
  िक: {tag: probably JJ, examples: ['{मासिक}/JJ']}
  ीय: {tag: probably JJ, examples: ['{पर्वतीय}/JJ']}
  ित: {tag: probably JJ|JVB, examples: ['{लिखित}/JJ']}
  कृत: {tag: probably JJ, examples: ['{पंजीकृत}/JJ']}
  गत: {tag: probably JJ, examples: ['{जातिगत}/JJ']}
  त्मक: {tag: probably JJ, examples: ['{रचनात्मक}/JJ']}
  वादी: {tag: probably JJ, examples: ['{आशावादी}/JJ']}
  वर्ती: {tag: probably JJ, examples: ['{तटवर्ती}/JJ']}
  कालीन: {tag: probably JJ, examples: ['{मध्यकालीन}/JJ']}
  स्थ: {tag: probably JJ, examples: ['{निकटस्थ}/JJ']}
  िष्ट: {tag: probably JJ, examples: ['{स्वादिष्ट}/JJ']}
  िष्ठ: {tag: probably JJ, examples: ['{घनिष्ठ}/JJ']}
  तम: {tag: probably JJ, examples: ['{लघुतम}/JJ']}

  # Adjectives of having, lacking and causing.
  पूर्ण: {tag: probably JJ, examples: ['{शांतिपूर्ण}/JJ']}
  शील: {tag: probably JJ, examples: ['{सहनशील}/JJ']}
  शाली: {tag: probably JJ, examples: ['{भाग्यशाली}/JJ']}
  जनक: {tag: probably JJ, examples: ['{संतोषजनक}/JJ']}
  दायक: {tag: probably JJ, examples: ['{लाभदायक}/JJ']}
  हीन: {tag: probably JJ, examples: ['{दिशाहीन}/JJ']}
  मुक्त: {tag: probably JJ, examples: ['{रोगमुक्त}/JJ']}
  बद्ध: {tag: probably JJ, examples: ['{क्रमबद्ध}/JJ']}
  स्त: {tag: probably JJ, examples: ['{सूखाग्रस्त}/JJ']}
  प्त: {tag: probably JJ, examples: ['{मान्यताप्राप्त}/JJ']}
  न्न: {tag: probably JJ, examples: ['{प्रसन्न}/JJ']}
  दार: {tag: probably JJ, examples: ['{हवादार}/JJ']}
  मंद: {tag: probably JJ, examples: ['{अक्लमंद}/JJ']}
  नाक: {tag: probably JJ, examples: ['{दर्दनाक}/JJ']}
  शुदा: {tag: probably JJ, examples: ['{शादीशुदा}/JJ']}
  ीला: {tag: probably JJ, examples: ['{चमकीला}/JJ']}
  ीले: {tag: probably JJ, examples: ['{पथरीले}/JJ']}

  # Ordinals.
  वां: {tag: probably QFNUM, examples: ['{बारहवां}/QFNUM']}
  वीं: {tag: probably QFNUM, examples: ['{बीसवीं}/QFNUM']}
  वें: {tag: probably QFNUM, examples: ['{सोलहवें}/QFNUM']}

  # Adverbs.
  पूर्वक: {tag: probably RB, examples: ['{ध्यानपूर्वक}/RB']}
  तः: {tag: probably RB, examples: ['{मूलतः}/RB']}
  वश: {tag: probably RB, examples: ['{संयोगवश}/RB']}

  # Last parts of the names of places and people.
  पुर: {tag: probably NNP, examples: ['{रामपुर}/NNP']}
  बाद: {tag: probably NNP, examples: ['{फरीदाबाद}/NNP']}
  गढ़: {tag: probably NNP, examples: ['{रायगढ़}/NNP']}
  नगर: {tag: probably NNP, examples: ['{रामनगर}/NNP']}
  गंज: {tag: probably NNP, examples: ['{किशनगंज}/NNP']}
  स्तान: {tag: probably NNP, examples: ['{कजाकिस्तान}/NNP']}
  लैंड: {tag: probably NNP, examples: ['{फिनलैंड}/NNP']}
  नाथ: {tag: probably NNP, examples: ['{सोमनाथ}/NNP']}
  ंद्र: {tag: probably NNP, examples: ['{धर्मेंद्र}/NNP']}
  पाल: {tag: probably NNP, examples: ['{सत्यपाल}/NNP']}
  लाल: {tag: probably NNP, examples: ['{मोहनलाल}/NNP']}
  राम: {tag: probably NNP, examples: ['{सीताराम}/NNP']}
