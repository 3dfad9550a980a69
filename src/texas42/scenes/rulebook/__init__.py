"""The rules in plain words: each house rule, the rules in force, and a sheet for a newcomer."""

from texas42.scenes.rulebook.options import (
    DescribedRules,
    RuleChoices,
    choices,
    describe,
    rules_in_words,
    rules_name,
)
from texas42.scenes.rulebook.sections import RulesSheet, sheet
from texas42.scenes.rulebook.words import HouseWords, words

__all__ = [
    "DescribedRules",
    "HouseWords",
    "RuleChoices",
    "RulesSheet",
    "choices",
    "describe",
    "rules_in_words",
    "rules_name",
    "sheet",
    "words",
]
