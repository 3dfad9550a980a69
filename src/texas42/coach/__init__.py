"""Hints, reasons, reviews, lessons and puzzles, as data."""
