"""The stages after the tag: features, XPOS and lemmas."""
