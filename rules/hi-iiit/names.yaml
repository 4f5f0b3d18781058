# Names in a script without capitals. Model-written, and beyond the paper's rules.
# The `hi` pack includes this file with a map to UPOS. Titles and name markers are in hi/word-sets.yaml.

sets:
  # The Latin alphabet as Hindi spells it.
  letter:
    words: [
      ए, बी, सी, डी, ई, एफ, जी, एच, आई, जे, के, एल, एम, एन, ओ, पी, क्यू, आर, एस, टी, यू, वी, डब्ल्यू, एक्स, वाई,
      जेड
    ]

patterns:
  - id: initials
    match: '\L<letter>(?:\.|(?:\.?\L<letter>){1,6}\.?)'
    tag: probably NNP|NNPC
    examples: ['{एम.}/NNPC', '{एनसीईआरटी}/NNP']
    counterexamples: ['{एकता}']

context:
  # The ergative marks agents, and an agent that the corpus has not shown is mostly a person.
  - id: name-before-ergative
    rule: unknown not -"ों" not -"ओं" -> probably NNP / _ "ने"
    examples: ['{गोपाल}/NNP ने']
    counterexamples: ['{धोबियों} ने']
  - id: name-after-title
    rule: unknown -> probably NNPC|NNP / <title>|<office> _
    examples: ['श्रीमती {कमला}/NNPC नायर']
  - id: name-before-marker
    rule: unknown -> probably NNPC / _ <name-marker>
    examples: ['{अवतार}/NNPC सिंह']
  - id: name-marker
    rule: any <name-marker> -> probably NNP|NNPC
    examples: ['अवतार {सिंह}/NNP']
  - id: name-begins
    rule: unknown -> probably NNPC / _ NNP
    examples: ['{मीरा}/NNPC नायर/NNP']
  - id: name-in-a-list
    rule: unknown -> probably NNP|NNPC / NNP ","|"और"|"व" _
    examples: ['गंगा/NNP और {गोमती}/NNP']
  - id: name-opens-a-list
    rule: unknown -> probably NNP / _ ","|"और"|"व" NNP|NNPC
    examples: ['{गोमती}/NNP और गंगा/NNP']
