"""Runs the kernels: the one decoder behind tagging, explaining, training and every analysis."""
