"""Matches between bots over mirrored deals, with honest intervals."""

from texas42.lab.arena.entries import Entry, Partnership
from texas42.lab.arena.matches import Format, Match, Pair
from texas42.lab.arena.report import describe, summarise
from texas42.lab.arena.running import run

__all__ = ["Entry", "Format", "Match", "Pair", "Partnership", "describe", "run", "summarise"]
