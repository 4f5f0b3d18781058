# Hindi interjections and greetings. Model-written. In IIIT tags, for packs to include with a map.

paradigms:
  interjection:
    tag: UH
    forms: {'': _}
    examples: ['{अरे}/UH(अरे)']
    words: &interjections [
      अरे, अरेरे, ओह, ओहो, ओए, ओये, अहा, आहा, आह, वाह, उफ़, उफ, ओफ़, ओफ, हाय, छी, छिः, धत, शाबाश, काश, हाँ, हां,
      हम्म, हूँह, हूंह, अबे, अजी, नमस्ते, अलविदा, हैलो, हेलो, बाय, ओके, सॉरी, प्लीज़, प्लीज, थैंक्स, हाहा, हाहाहा
    ]

sets:
  interjection: {words: *interjections}

context:
  # A teacher's encoder may give a paradigm's form any tag, and neither corpus teaches it this one.
  - id: always-interjection
    rule: any <interjection> -> UH
    examples: ['{ओह/NN}/UH']
