"""What training learns, how it is stored, and the tables that backends make of it."""
