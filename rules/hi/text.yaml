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

  tokens:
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
