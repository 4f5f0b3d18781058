"""Learning `text:` settings from the way a corpus cuts its text."""
