"""What every compiled function needs: Numba's settings, its cache, and hashing."""
