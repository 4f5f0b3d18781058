"""The workbench: one local page over the tagger and its analyses. It needs the `workbench` extra."""
