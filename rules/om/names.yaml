# Names and loanwords in Afaan Oromo. Model-written and unchecked by a speaker.

sets:
  capitalised: {match: '\p{Lu}.*'}
  # After these marks any word may take a capital.
  opener: {words: ['"', '“', '‘', "'", ':', '(', '.', '?', '!']}
  title:
    words: [obbo, aadde, adde, durbee, doktar, dooktar, dr, dr., piroofeesar, prof, prof., jeneraal, koloneel,
            ambaasaaddar, pirezidaant, pireezidaant, pirasdaant, sheek, luba, mr, mr.]

patterns:
  # An abbreviation, bare or with a case ending after a hudhaa or a hyphen.
  - id: acronym
    match: "(\\p{Lu}{2,})(?:['-]?\\p{Ll}+)?"
    tag: probably PROPN
    lemma: '\1'
    examples: ['{OBN}/PROPN', "{WHO'tti}/PROPN"]
    counterexamples: ['{Obbo}']

  # The letters p (outside ph), v and z occur only in loans, which are nouns or names and hardly ever verbs.
  - id: loan-letter
    match: "(?:p(?!h)|v|z)[\\p{L}']*"
    tag: probably NOUN|PROPN
    examples: ['{piizaa}/NOUN|PROPN', '{vaayoliinii}/NOUN|PROPN']
    counterexamples: ['{phaaphaasii}']

  # A native word ends in a vowel or in n, f or s. In news, most others are names.
  - id: foreign-spelling
    match: '(\p{L}{2,}[bcdghjklmpqrtvwxyz])'
    tag: probably PROPN
    lemma: '\1'
    examples: ['{Smith}/PROPN(Smith)', '{paul}/PROPN', '{Robart}/PROPN']
    counterexamples: ['{gaangee}']

  # The lemma of any other name lacks the case endings that no name has by itself. A capital is weighed below.
  - id: name
    match: '(\p{Lu}.*?)(?:tti|rraa?|rratti|dhaa[nf]|(?<=aa|ee|ii|oo|uu)(?:f|tii[nf])|(?<=iyaa|kaa)n)?'
    tag: probably PROPN
    weight: 0
    lemma: '\1'
    examples: ['{Jimmaatti}/PROPN(Jimmaa)', '{Tolasaa}/PROPN(Tolasaa)']

context:
  - id: capital-inside-sentence
    rule: unknown <capitalised> -> probably PROPN / not <opener> _
    examples: ['gara {Jimmaa}/PROPN deemna']
    counterexamples: ['{Fardi} fiige', 'gara {lagaa} deemna']

  - id: name-after-title
    rule: unknown -> probably PROPN / <title> _
    examples: ['Obbo {Tolasaa}/PROPN dhufan']

  # A personal name is the given name and the father's name.
  - id: name-after-name
    rule: unknown <capitalised> -> probably PROPN / PROPN _
    examples: ['Caaltuu/PROPN {Gammadaa}/PROPN']

  - id: name-before-name
    rule: unknown <capitalised> -> probably PROPN / _ <capitalised>
    examples: ['{Caaltuu}/PROPN Gammadaa']
