"""Files: corpora, tables, and the input and output formats of tagging."""
