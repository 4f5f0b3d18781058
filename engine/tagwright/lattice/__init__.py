"""The lattice of candidate tags, which is all that passes between the phases, and the searches over it."""
