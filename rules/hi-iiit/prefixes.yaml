# Hindi prefixes. Model-written: the paper has 23 prefix rules but prints only four.
# The longest prefix counts. A prefix says less about a word's class than a suffix does,
# so every rule is probable, and with guessing off a suffix is asked first.

prefixes:
  # The four of the paper's Table 2.
  अति: {tag: probably JJ, examples: ['{अतिसूक्ष्म}/JJ']}  # very
  अधि: {tag: probably NN, examples: ['{अधिवेशन}/NN']}  # over
  उप: {tag: probably NN, examples: ['{उपग्रह}/NN']}  # under, deputy
  आ: {tag: probably NN, examples: ['{आभूषण}/NN']}  # towards; weak, since many names begin so

  # Sanskrit preverbs, mostly met in action nouns.
  अनु: {tag: probably NN, examples: ['{अनुवाद}/NN']}  # after
  अप: {tag: probably NN, examples: ['{अपमान}/NN']}  # away, badly
  अभि: {tag: probably NN, examples: ['{अभिनय}/NN']}  # towards
  अव: {tag: probably NN, examples: ['{अवकाश}/NN']}  # down
  उत्: {tag: probably NN, examples: ['{उत्सव}/NN']}  # up
  उद्: {tag: probably NN, examples: ['{उद्घाटन}/NN']}
  परि: {tag: probably NN, examples: ['{परिश्रम}/NN']}  # around
  प्र: {tag: probably NN, examples: ['{प्रवचन}/NN']}  # forth
  प्रति: {tag: probably NN, examples: ['{प्रतिध्वनि}/NN']}  # back, against
  सं: {tag: probably NN, examples: ['{संवाद}/NN']}  # together
  सम्: {tag: probably NN, examples: ['{सम्मान}/NN']}
  पुनर्: {tag: probably NN, examples: ['{पुनर्जन्म}/NN']}  # again
  आत्म: {tag: probably NN, examples: ['{आत्मकथा}/NN']}  # self
  सह: {tag: probably NN, examples: ['{सहपाठी}/NN']}  # with

  # Prefixes of lack and negation make adjectives.
  निर्: {tag: probably JJ, examples: ['{निर्दोष}/JJ']}
  निष्: {tag: probably JJ, examples: ['{निष्कपट}/JJ']}
  निस्: {tag: probably JJ, examples: ['{निस्संतान}/JJ']}
  दुर्: {tag: probably JJ, examples: ['{दुर्लभ}/JJ']}
  अस: {tag: probably JJ, examples: ['{असहाय}/JJ']}  # अ before स; अ alone begins too many other words
  अवि: {tag: probably JJ, examples: ['{अविचल}/JJ']}
  अप्र: {tag: probably JJ, examples: ['{अप्रिय}/JJ']}
  बे: {tag: probably JJ, examples: ['{बेघर}/JJ']}  # from Persian
  गैर: {tag: probably JJ, examples: ['{गैरहाजिर}/JJ']}  # from Arabic

  # Prefixes of number.
  बहु: {tag: probably JJ, examples: ['{बहुरंगी}/JJ']}  # many
  सर्व: {tag: probably JJ, examples: ['{सर्वप्रिय}/JJ']}  # all
