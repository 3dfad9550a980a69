"""Tournaments in the store, those who help to run them, and the pads kept for their matches."""
