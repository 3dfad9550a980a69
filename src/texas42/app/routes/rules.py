"""The rules in words, which anyone may read, and the house rules that a player has chosen."""

from msgspec import Struct

from texas42.app import house_rules
from texas42.app.parts import Call
from texas42.app.routing import Routes
from texas42.rules import Rules
from texas42.scenes import rulebook
from texas42.shapes import RulesText

route = Routes("rules")


class HouseRules(Struct):
    rules: RulesText


class ChosenRules(Struct):
    rules: str | None


@route("GET", "/api/rules", token=False)
async def rules_in_force(call: Call, rules: RulesText = "hall") -> rulebook.DescribedRules:
    return rulebook.describe(Rules.parse(rules))


@route("GET", "/api/rules/choices", token=False)
async def rule_choices(call: Call) -> rulebook.RuleChoices:
    return rulebook.choices()


@route("GET", "/api/rules/sheet", token=False)
async def rules_sheet(call: Call, rules: RulesText = "hall") -> rulebook.RulesSheet:
    return rulebook.sheet(Rules.parse(rules))


@route("GET", "/api/rules/words", token=False)
async def game_words(call: Call, rules: RulesText = "hall") -> rulebook.HouseWords:
    return rulebook.words(Rules.parse(rules))


@route("GET", "/api/house-rules")
async def chosen_house_rules(call: Call) -> ChosenRules:
    """The player's choice, or null if they have made none."""
    rules = await house_rules.remembered(call.app.store, call.player_id)
    return ChosenRules(str(rules) if rules else None)


@route("PUT", "/api/house-rules")
async def choose_house_rules(call: Call, body: HouseRules) -> HouseRules:
    rules = Rules.parse(body.rules)
    await house_rules.remember(call.app.store, call.player_id, rules)
    return HouseRules(str(rules))
