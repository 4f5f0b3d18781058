# Model-written, from grammar and the first 1,500 tokens of UD Turkish-IMST's training split, whose features it follows.
# A key lists an affix's spellings under vowel harmony. `&name` names a table, and `*name` uses it again.
paradigms:
  noun:
    tag: probably NOUN|ADJ
    feats: Person=3
    forms:
      - &number
        '': Number=Sing
        lar|ler: Number=Plur
      - &case
        '': Case=Nom
        ı|i|u|ü|yı|yi|yu|yü: Case=Acc
        a|e|ya|ye: Case=Dat
        da|ta|de|te: Case=Loc
        dan|tan|den|ten: Case=Abl
        ın|in|un|ün|nın|nin|nun|nün: Case=Gen
        la|le|yla|yle: Case=Ins
    examples: ['{evlerden}(ev,Case=Abl|Number=Plur)']

  noun-mine-yours:
    tag: probably NOUN
    feats: Person=3
    forms:
      - *number
      - &mine
        m|ım|im|um|üm: Number[psor]=Sing|Person[psor]=1
        n|ın|in|un|ün: Number[psor]=Sing|Person[psor]=2
        mız|miz|muz|müz|ımız|imiz|umuz|ümüz: Number[psor]=Plur|Person[psor]=1
        nız|niz|nuz|nüz|ınız|iniz|unuz|ünüz: Number[psor]=Plur|Person[psor]=2
      - &after
        '': Case=Nom
        ı|i|u|ü: Case=Acc
        a|e: Case=Dat
        da|ta|de|te: Case=Loc
        dan|tan|den|ten: Case=Abl
        ın|in|un|ün: Case=Gen
        la|le: Case=Ins
    examples: ['{evimizde}(ev,Case=Loc|Person[psor]=1)']

  # After the third person's possessive, case endings take an n.
  noun-its:
    tag: probably NOUN|ADJ
    feats: Person=3
    forms:
      - *number
      - ı|i|u|ü|sı|si|su|sü: Number[psor]=Sing|Person[psor]=3
      - &ncase
        '': Case=Nom
        nı|ni|nu|nü: Case=Acc
        na|ne: Case=Dat
        nda|nde: Case=Loc
        ndan|nden: Case=Abl
        nın|nin|nun|nün: Case=Gen
        yla|yle: Case=Ins
    examples: ['{kitabında}(kitap,Case=Loc|Person[psor]=3)']

  name:
    tag: probably PROPN
    feats: Person=3
    forms:
      - "'": _
      - *number
      - '': _
        ı|i|u|ü|sı|si|su|sü: Number[psor]=Sing|Person[psor]=3
      - '': Case=Nom
        ı|i|u|ü|yı|yi|yu|yü: Case=Acc
        a|e|ya|ye: Case=Dat
        da|ta|de|te: Case=Loc
        dan|tan|den|ten: Case=Abl
        ın|in|un|ün|nın|nin|nun|nün: Case=Gen
        la|le|yla|yle: Case=Ins
        nı|ni|nu|nü: Case=Acc|Number[psor]=Sing|Person[psor]=3
        na|ne: Case=Dat|Number[psor]=Sing|Person[psor]=3
        nda|nde: Case=Loc|Number[psor]=Sing|Person[psor]=3
        ndan|nden: Case=Abl|Number[psor]=Sing|Person[psor]=3
    examples: ['{Paris''te}(Paris,Case=Loc)']
