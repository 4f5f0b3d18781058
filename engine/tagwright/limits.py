"""Caps on input, set well above real use. The table in docs/limits.md explains them."""

TOKEN_LENGTH = 10_000
SENTENCE_LENGTH = 5_000
TAGS = 2_000
RULE_FILE_BYTES = 5_000_000
YAML_DEPTH = 20
YAML_ALIAS_NODES = 100_000
INCLUDE_DEPTH = 20
CONTEXT_STEPS = 30
PATTERN_LENGTH = 5_000
