# Numbers, dates and times, in UPOS tags. Model-written.
# Shared by packs: `include: [common/numbers.yaml]`, with a `map:` for another tagset.
# `\d` is a digit of any script, so 12 and १२ match alike.

patterns:
  # Day, month and year in either order, with the same separator twice.
  - id: date
    match: '\d{1,4}([-/.])\d{1,2}\1\d{1,4}'
    tag: NUM
    examples: ['{02/01/2027}/NUM', '{2031-07-19}/NUM', '{१५.८.१९४७}/NUM']
    counterexamples: ['{02/01-2027}']

  # Hours and minutes, with or without seconds.
  - id: clock-time
    match: '\d{1,2}(?::\d\d){1,2}'
    tag: NUM
    examples: ['{7:45}/NUM', '{23:59:07}/NUM', '{१०:३०}/NUM']

  # Whole numbers and decimals, grouped in thousands or in lakhs, and fractions.
  - id: number
    match: '[-+−]?(?:\d+(?:[,.]\d+)*|\.\d+)|\d+/\d+|\d*[¼-¾⅐-⅞]'
    tag: NUM
    examples: ['{12,500}/NUM', '{१२,५००}/NUM', '{3.14}/NUM', '{4,70,000}/NUM', '{5/8}/NUM']
    counterexamples: ['{4x4}']
