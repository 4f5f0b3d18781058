"""Tagwright: a part-of-speech tagger that a linguist can teach."""
