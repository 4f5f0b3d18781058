"""Running rules: their compiled tables, and the one matcher."""
