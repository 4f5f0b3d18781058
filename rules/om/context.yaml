# Afaan Oromo word order. Model-written and unchecked by a speaker.
#
# The verb closes its clause, with its particles right before it and its auxiliary right after it.
# A noun comes first in its phrase: adjectives, numerals, possessives, demonstratives and postpositions follow.

sets:
  verb-particle: {words: [hin, ni, haa, nan]}
  auxiliary:
    words: [jira, jirti, jirta, jirra, jirtan, jiru, jiran, jirtu, jirru, jirre, jiruu, jirudha, jirutti, jiraachuu,
            ture, turte, turre, turan, turtan, turee, turanii, tureera, turteetti, turaniiru, turuu, turuun]
  stop: {words: ['.', '?', '!']}
  demonstrative: {words: [kun, kuni, kana, kanaa, tun, tana, sun, suni, sana, sanaa, kunneen, kunniin, kunis, sunis]}
  possessive: {words: [koo, kiyya, kee, isaa, ishee, keenya, keessan, isaanii]}
  postposition: {words: [irratti, irraa, irra, keessa, keessaa, keessatti, jala, jalatti, bira, biratti, wajjin, waliin]}
  nominal: {tags: [NOUN, PROPN, ADJ, NUM]}
  subordinator: {words: [akka, akkuma, yeroo, waan, hanga, gaafa]}

context:
  # Verbs

  # Nothing comes between hin or ni and its verb. The rule is not firm because ni also stands before a
  # noun that makes a phrase with a verb, and a detached case ending can look like it.
  - id: verb-after-particle
    rule: any -> probably VERB / <verb-particle> _
    examples: ['hin {rafne}/VERB', 'ni {ibsa/NOUN}/VERB']

  - id: verb-ends-sentence
    rule: unknown -> probably VERB / _ <stop>|<end>
    examples: ['mucaan {rafa}/VERB .']
    counterexamples: ['{mucaan} rafa .']

  # Forms such as ibsa are a noun ("statement") or a verb ("he explains").
  - id: noun-or-verb-ends-sentence
    rule: any NOUN -> probably VERB / _ <stop>
    examples: ['inni sirriitti {ibsa/NOUN}/VERB .']

  # The progressive is the -aa form with jira or ture: fiig-aa jira "he is running".
  - id: progressive
    rule: any -"aa" -> probably VERB / _ <auxiliary>
    examples: ['{rafaa}/VERB jira']
    counterexamples: ['{mana} jira']

  # The remote past and the perfect use the converb: raf-ee ture "he had slept".
  - id: converb-before-auxiliary
    rule: unknown -"ee"|-"anii" -> probably VERB / _ <auxiliary>
    examples: ['{rafee}/VERB ture']

  # The relative kan and the subordinators like to stand right before the verb of their clause.
  - id: verb-after-subordinator
    rule: unknown -> probably VERB / "kan"|"akka"|"yoo"|"yommuu"|"osoo"|"erga"|"waan" _
    examples: ['yoo {roobe}/VERB']

  # So do itti "to it", ittiin "with it", wal "each other" and of "oneself".
  - id: verb-after-preverb
    rule: unknown -> probably VERB / "itti"|"ittiin"|"wal"|"walitti"|"of"|"ol"|"gad"|"gadi" _
    examples: ['wal {dhungatan}/VERB']

  # Auxiliary or main verb

  - id: auxiliary-after-verb
    rule: any <auxiliary> -> probably AUX / VERB "hin"? _
    examples: ['fiigaa/VERB {jira/VERB}/AUX', 'rafee/VERB hin/PART {turre/VERB}/AUX']

  # After a place, jira and ture mean "be there, stay".
  - id: existential-after-place
    rule: any <auxiliary> -> probably VERB / ADP|NOUN|PROPN "hin"? _
    examples: ['mana/NOUN keessa/ADP {jira/AUX}/VERB']
    counterexamples: ['fiigaa/VERB {jira/AUX}']

  # Noun phrases

  - id: noun-before-postposition
    rule: unknown -> probably NOUN / _ <postposition>
    examples: ['{siree}/NOUN jala']

  - id: noun-after-preposition
    rule: unknown -> probably NOUN|PROPN / "gara"|"waa'ee"|"wayee" _
    examples: ['gara {lagaa}/NOUN|PROPN']

  - id: noun-before-possessive
    rule: unknown not -"uu" not -"uun" -> probably NOUN / _ <possessive>
    examples: ['{adurree}/NOUN koo']
    counterexamples: ['{rafuu} koo']

  - id: noun-before-numeral
    rule: unknown -> probably NOUN / _ NUM
    examples: ['{adurree}/NOUN lama/NUM']

  - id: adjective-after-intensifier
    rule: unknown -"aa"|-"oo"|-"tuu" -> probably ADJ / "baay'ee"|"baayyee"|"bayyee"|"daran" _
    examples: ['daran {ulfaatoo}/ADJ']

  # Function words with two uses

  - id: demonstrative-after-noun
    rule: any <demonstrative> -> probably DET / <nominal> _
    examples: ['farda/NOUN {kana/PRON}/DET']

  - id: demonstrative-alone
    rule: any <demonstrative> -> probably PRON / <start>|PUNCT|CCONJ|SCONJ _
    examples: ['{Kun/DET}/PRON farda/NOUN']
    counterexamples: ['fardi/NOUN {kun/DET}']

  # Right before a verb, akka is "that" rather than "like", and yeroo is "when" rather than "time".
  - id: subordinator-before-verb
    rule: any <subordinator> -> probably SCONJ / _ PART? VERB
    examples: ['{akka/ADP}/SCONJ hin/PART rafne/VERB']

  - id: akka-before-noun
    rule: any "akka" -> probably ADP / _ NOUN|PROPN
    examples: ['{akka/SCONJ}/ADP leencaa/NOUN']

  - id: yeroo-with-modifier
    rule: any "yeroo" -> probably NOUN / _ ADJ|DET|NUM
    examples: ['{yeroo/SCONJ}/NOUN dheeraa/ADJ']
