"""Running text: the script check, sentences, tokens and lookup keys."""
