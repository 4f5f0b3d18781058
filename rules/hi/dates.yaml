# The treebank tags weekdays and every part of a date as names. Model-written.
# This file loads before pack.yaml, so its patterns are asked before the shared one for numbers.

sets:
  year: {match: '[12१२][890८९०]\d\d'}

patterns:
  - id: calendar-name
    match: '\L<month>|\L<weekday>'
    tag: probably PROPN
    examples: ['{अगस्त}/PROPN', '{रविवार}/PROPN']
  # A count, a day, a year or a span of years. Firm, but with two tags: the rules below and the model choose between them.
  - id: count-or-date
    match: '\d{1,4}|\d{3,4}-\d{2,4}'
    tag: NUM|PROPN
    examples: ['{१४}/NUM', '{७१२}/PROPN', '{१९८४-८५}/NUM', '{2013-2014}/PROPN']
    counterexamples: ['{१२,५००}']

context:
  - id: day-of-month
    rule: any NUM -> probably PROPN / _ <month>
    examples: ['{१४/NUM}/PROPN नवंबर']
    counterexamples: ['{१४/NUM} बच्चे']
  - id: year
    rule: any <year> -> probably PROPN / _ not NOUN
    examples: ['{१८५७/NUM}/PROPN में/ADP']
    counterexamples: ['{२०००/NUM} रुपये/NOUN']
