# Typography that the bundled packs share. A fold changes only how a word is looked up: the output keeps what
# was typed. A pack must be retrained when its folds change.
text:
  tokens:
    # Names of languages, libraries and files: C++, C#, .NET, node.js, notes.pdf
    - '[A-Za-z](?<!\w.)(?:\+\+|#(?<=[A-GJcf].))(?![\w+#])|\.(?<![\w.].)NET\b'
    - '[\w-]{1,60}+(?=\.\w)(?:\.[\w-]{1,30}+(?=\.\w)){0,4}+\.(?:(?i:docx?|xlsx?|pptx?|pdf|txt|csv|html?|jpe?g|gif|png|zip)|js|py|json|ya?ml|xml|css|cpp|exe|sh|md|io|gz|mp[34])\b'
    # Dotted names in code, paths and options: os.path.join, /usr/bin, ~/.profile, --force
    - '[a-z_]{2,30}+(?:\.[a-z_][a-z_\d]{1,30}+){2,8}+'
    - '[~./](?<![\w./].)(?:(?<=[~.])\.?(?=/)|(?<=/)[a-z][\w-]*+(?=/))(?:/\.?[\w-]++(?:\.[\w-]++)*+)++/?'
    - '--(?<![^(\[`]..)[a-z]{2,}+(?:-[a-z]++)*+(?!--)'
    # A number is cut from the symbol of its unit: 250 ml, 5 kg
    - '\d[\d.,]{0,20}+(?=(?:[mcd][lL]|[mck]m|[mk]?g|kph|k?Wh?|[kMG]?Hz|[KMGT]B|mAh|ms|kcal)\b)'

  folds:
    # Apostrophes and single quotation marks, as word processors and keyboards spell them.
    ’: "'"
    ‘: "'"
    ʼ: "'"
    ´: "'"
    # Unicode's hyphen and non-breaking hyphen.
    ‐: '-'
    ‑: '-'
    …: '...'
