"""Reading rule files: YAML, patterns and Lark, into a checked `RuleSet`."""
