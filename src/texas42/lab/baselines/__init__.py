"""Plain, well-known methods to measure the real players against."""
