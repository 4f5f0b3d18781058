"""Phase one: the statistics that propose tags for each word, and score them."""
