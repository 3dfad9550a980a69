"""The rules in plain words: each house rule, the rules in force, and a sheet for a newcomer."""

from texas42.tables.rulebook.keeping import remember, remembered
from texas42.tables.rulebook.options import choices, describe, rules_name
from texas42.tables.rulebook.sections import sheet

__all__ = ["choices", "describe", "remember", "remembered", "rules_name", "sheet"]
