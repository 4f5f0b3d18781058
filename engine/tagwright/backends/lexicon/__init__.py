"""P(tag | word) from counts, with a guesser for unknown words. It is the unigram backend, and the others' start."""
