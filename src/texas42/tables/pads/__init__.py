"""Score pads for games played with real dominoes, and the tally that runs across them."""

from texas42.tables.pads.keeping import Pads
from texas42.tables.pads.pad import Pad
from texas42.tables.pads.pages import record_of, view
from texas42.tables.pads.spreadsheets import hands_csv, tally_csv
from texas42.tables.pads.standings import tally

__all__ = ["Pad", "Pads", "hands_csv", "record_of", "tally", "tally_csv", "view"]
