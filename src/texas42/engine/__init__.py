"""Bit-mask kernels: the solver, sampling of unseen hands and network inference."""
