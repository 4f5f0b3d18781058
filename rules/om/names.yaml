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
    match: "\\p{Lu}{2,}(?:['-]?\\p{Ll}+)?"
    tag: probably PROPN
    examples: ['{OBN}/PROPN', "{WHO'tti}/PROPN"]
    counterexamples: ['{Obbo}']

  # Qubee has no th, ck or gh, and never puts two different vowels together. A native word ends in a vowel
  # or in n, f or s. Anything else is a foreign spelling, and in news most of those are names.
  - id: foreign-spelling
    match: '(?i)\p{L}*(?:th|ck|gh|a[eiou]|e[aiou]|i[aeou]|o[aeiu]|u[aeio])\p{L}*|\p{L}{2,}[bcdghjklmpqrtvwxyz]'
    tag: probably PROPN
    examples: ['{Smith}/PROPN', '{paul}/PROPN', '{Robart}/PROPN']
    counterexamples: ['{gaangee}']

  # The letters p (outside ph), v and z occur only in loans, which are nouns or names and hardly ever verbs.
  - id: loan-letter
    match: "(?i)[\\p{L}']*(?:p(?!h)|v|z)[\\p{L}']*"
    tag: probably NOUN|PROPN
    examples: ['{piizaa}/NOUN|PROPN', '{vaayoliinii}/NOUN|PROPN']
    counterexamples: ['{qophaawe}']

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
