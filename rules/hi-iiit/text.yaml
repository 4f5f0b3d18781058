# Hindi text as the IIIT corpus cuts it: like the `hi` pack, but a hyphenated compound such as साथ-साथ is one word.
include: [hi/text.yaml]

text:
  internal: ['-']
