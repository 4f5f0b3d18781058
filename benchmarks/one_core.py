"""Importing this keeps numerical libraries to one thread, here and in child processes. Import it before them."""

import os

os.environ.update({f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA", "RAYON")})
