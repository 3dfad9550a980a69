"""The rules in words, which anyone may read, and the house rules that a player has chosen."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from texas42.rules import Rules
from texas42.tables import rulebook
from texas42.web.deps import Caller, TheStore

router = APIRouter(prefix="/api", tags=["rules"])

LONGEST_RULES = 300
RulesText = Annotated[str, Field(max_length=LONGEST_RULES)]
_Asked = Annotated[str, Query(max_length=LONGEST_RULES)]


class HouseRules(BaseModel):
    rules: RulesText


@router.get("/rules")
async def rules_in_force(rules: _Asked = "hall") -> dict[str, Any]:
    return rulebook.describe(Rules.parse(rules))


@router.get("/rules/choices")
async def rule_choices() -> dict[str, Any]:
    return rulebook.choices()


@router.get("/rules/sheet")
async def rules_sheet(rules: _Asked = "hall") -> dict[str, Any]:
    return rulebook.sheet(Rules.parse(rules))


@router.get("/house-rules")
async def house_rules(caller: Caller, store: TheStore) -> dict[str, str | None]:
    """The caller's choice, or null if they have made none."""
    rules = await rulebook.remembered(store, caller.id)
    return {"rules": str(rules) if rules else None}


@router.put("/house-rules")
async def choose_house_rules(body: HouseRules, caller: Caller, store: TheStore) -> dict[str, str]:
    rules = Rules.parse(body.rules)
    await rulebook.remember(store, caller.id, rules)
    return {"rules": str(rules)}
