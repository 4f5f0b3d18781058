"""Kernels are Python functions that Numba compiles: how they are marked, compiled and called; and hashing."""
