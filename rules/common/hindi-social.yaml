# What Hindi news lacks and chat is full of. Model-written. In UPOS tags; include it with a map for another tagset.

patterns:
  - id: emoji
    match: '[\p{Extended_Pictographic}\p{Regional_Indicator}][\p{S}\p{M}\p{Extended_Pictographic}]*'
    tag: SYM
    examples: ['{😅}/SYM', '{👍🏽}/SYM', '{❤️}/SYM']
    counterexamples: ['{?!}']
  - id: mention-or-hashtag
    match: '@\w[\w.]*|#\p{L}\w*'
    tag: PROPN
    examples: ['{@meera_k}/PROPN', '{#होली}/PROPN']
