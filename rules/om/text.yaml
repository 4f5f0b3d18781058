# How Afaan Oromo in the Qubee alphabet is cut. Model-written, and not checked by a speaker.
#
# The particles ni and hin are mostly written as words. Written on to a verb (hinbeeku) they stay there, and the
# prefix rules read them: cutting them off would also cut words that merely begin so, such as hinaaffaa "envy".
script: Latin
include: [common/text.yaml]

text:
  enders: ['.', '?', '!']

  # The hudhaa (glottal stop) is a letter of the word: har'a. Every spelling that folds to it counts too.
  # A hyphen joins compounds and sets endings on to names and numbers: wal-qixxee, 2020-tti.
  internal: ["'", '-']

  abbreviations: [Dr., Prof., Pirof., Mr., Mrs., Ms., Jr., Lt., Eng., Inj., Obb., Inc., Ink., Co., Korp., Dh.K.B.,
    Dh.K.D., kkf., fkn., lakk.]

  tokens:
    # Initials with a case ending: U.S.tti
    - '(?:\p{Lu}\.){2,12}+\p{Ll}+'

  folds:
    # Two more ways to type the hudhaa.
    '`': "'"
    ʻ: "'"
    “: '"'
    ”: '"'
    –: '-'
    —: '-'
