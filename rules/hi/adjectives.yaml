# Hindi adjectives. Model-written. The `hi-iiit` pack includes this file with a tag map.

sets:
  # Only native adjectives in ा agree with their noun, and they are few. These are the basic ones.
  agreeing-stem:
    words: [
      अच्छ, बुर, बड़, छोट, लंब, ऊंच, चौड़, गहर, मोट, पतल, हल्क, पुरान, पूर, अधूर, सच्च, झूठ, सीध, कड़, खड़, खुल,
      महंग, सस्त, अकेल, ठंड, काल, पील, नील
    ]

patterns:
  - id: agreeing-adjective
    match: '\L<agreeing-stem>[ाीे]|न(?:या|ई|ए|यी|ये)'
    tag: probably ADJ
    examples: ['{लंबी}/ADJ', '{नए}/ADJ']
    counterexamples: ['{लंबाई}']

context:
  - id: adjective-after-degree-word
    rule: unknown -> probably ADJ / <degree> _ not ADP
    examples: ['बेहद {मीठा}/ADJ फल/NOUN']
  # "In a ... way" makes an adverb of any adjective.
  - id: adjective-of-manner
    rule: unknown -> probably ADJ / _ "रूप"|"तौर"|"ढंग"|"तरीके" "से"|"पर"
    examples: ['{मौखिक}/ADJ रूप से']
  # The suffix ी derives adjectives from nouns (पहाड़, पहाड़ी), but ends many nouns too.
  - id: adjective-in-i-before-noun
    rule: unknown -"ी" -> probably ADJ / not PROPN _ NOUN
    examples: ['एक/NUM {पहाड़ी}/ADJ रास्ता/NOUN']
