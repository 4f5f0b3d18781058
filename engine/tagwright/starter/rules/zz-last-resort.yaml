# yaml-language-server: $schema=../rules.schema.json
#
# Until the pack has a model, the first probable rule that matches decides. Files load in name order, so this one's
# name keeps it behind every rule that you add.

context:
  - id: last-resort
    rule: unknown -> probably NOUN
    examples: ['{yak}/NOUN']
