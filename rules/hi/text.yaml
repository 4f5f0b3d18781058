# How Hindi text is cut. As in the Hindi treebanks, a hyphen is a token: साथ - साथ.
script: Devanagari
include: [common/text.yaml]

text:
  # The danda, the double danda, the vertical bar that is often typed for a danda, and the Western marks.
  enders: [।, ॥, '|', '?', '!', '.']

  # These keep their full stop, and the sentence goes on.
  abbreviations: [
    # Titles
    डॉ., डा., प्रो., पं., स्व., मि., मो., कु., श्री., सुश्री., मिस., लेफ्टि., जन., कै., इंजी., एड., चौ.,
    # Measures, dates and references
    रु., रू., कि.मी., किमी., से.मी., सेमी., मि.मी., मिमी., मी., कि.ग्रा., किग्रा., ग्रा., ई., ई.पू., पू., सं., नं., पृ., क्र.,
    प्रा., लि., उ.प्र., म.प्र., हि.प्र.,
    # Latin letters spelled out, as in initials. आई. is missing because it is also the verb "came".
    ए., बी., सी., डी., एफ., एफ़., जी., एच., जे., के., एल., एम., एन., ओ., पी., क्यू., आर., एस., टी., यू., वी.,
    डब्ल्यू., डब्लू., एक्स., वाई., जेड., ज़ेड.,
    # English titles turn up in Hindi text.
    Dr., Mr., Mrs., Ms., Prof.,
  ]

  # After a quoted question or exclamation, or after three dots, these words begin a new sentence.
  starters: [इस, इसके, इससे, इसलिए, इन, वहीं, हालांकि, हालाँकि, उधर, दरअसल]

  # What keyboards without these marks make people type. The text is cut and looked up as it was meant.
  stand_ins:
    # A colon for a visarga, inside a word (नि:शुल्क) or at the end of the adverbs that have one (अत:).
    ः: >-
      (?x) : (?: (?<=\b(?:नि|दु|छ|अंत|अन्त|प्रात|पुन|मन|अध|स्वत):) (?=\p{L})
      | (?<=\b(?:छ|पुन|प्राय|नम|शनै|अत|स्वत|प्रात|अंतत|अन्तत|मूलत|मुख्यत|संभवत|सम्भवत|सामान्यत|साधारणत|विशेषत|वस्तुत|फलत
      |पूर्णत|अंशत|अधिकांशत|स्पष्टत|प्रथमत|परिणामत|स्वभावत|क्रमश|अक्षरश|शब्दश):) )
    # A visarga for a colon: between digits, or at the end of a word that cannot have one (कहाः).
    ':': >-
      (?x) ः (?: (?<![\p{L}\p{M}].) | (?<=[ाीूेोौंँए]ः|हैः)
      | (?!\w) (?<![तश]ः|\b(?:छ|पुन|प्राय|नम|शनै|नि|दु|मन|अध|ओ|आ|छि)ः) | (?!\w) (?<=(?:देश|भारत|बात|गीत|स्रोत|कीमत)ः) )
    # A Latin l for a danda.
    ।: 'l(?<=\p{Devanagari}(?<!\d) ?l{1,2})(?=l?(?![A-Za-z\d''’.-]))'
    # The abbreviation sign or a zero, after the abbreviations that the corpus writes with a full stop.
    '.': '[॰०0](?<=(?<![\w॰])(?:डॉ|डा|प्रो|पं|स्व|मो|कु|रु|रू|ई|सं|नं).)(?<!\d(?=\d))(?!\w{1,4}॰)'

  tokens:
    # Any other abbreviation with its sign: उ॰प्र॰
    - '(?:[\p{L}\p{M}]{1,12}+॰)++'
    # A span of years: 2013-14
    - '\d{3,4}-\d{2,4}(?!-?\w)'
    # आई. as an initial, next to another: आई.एस.आई.
    - '(?<=\w\.)आई\.|आई\.(?=\w{1,4}\.)'

  folds:
    '|': ।
    # The treebanks write nearly every quotation mark as a single one, and every dash as a hyphen.
    “: "'"
    ”: "'"
    '"': "'"
    –: '-'
    —: '-'
