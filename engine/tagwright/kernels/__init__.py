"""The inner loops, compiled by Numba. Kernels allocate nothing and check no bounds: their callers size the arrays."""
