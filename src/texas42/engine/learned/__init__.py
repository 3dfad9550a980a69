"""The self-taught networks, and whole hands played out by them on bit masks.

Everything that `tasks` calls is plain Python that Numba can also compile, so
one decision can be made before anything has been compiled.
"""
