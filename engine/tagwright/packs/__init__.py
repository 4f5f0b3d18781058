"""A pack on disk: its folder, its model file and its description."""
