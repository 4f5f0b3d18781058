"""Learning a model from tagged sentences, rules and untagged text."""
