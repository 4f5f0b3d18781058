# Text is cut as in the `en` pack. But opening and closing quotation marks have different tags, so they keep
# different lookup keys: `` and '', as NLTK's tokenizer writes them.
include: [en/text.yaml]

text:
  # Brackets as the Penn Treebank writes them.
  tokens: ['-[LR][RSC]B-']
  quotes: {'"': "`` ''"}
  folds:
    “: '``'
    ”: "''"
    '`': '`'
