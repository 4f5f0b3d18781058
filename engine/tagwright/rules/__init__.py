"""Rule files: reading, checking and the data they load into."""
