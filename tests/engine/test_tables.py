"""The arrays say what the rules say."""

import random
import subprocess
import sys

import pytest

from texas42.engine import tables
from texas42.engine.tables import hand_of, mask_of
from texas42.rules import DOMINOES, Declaration, playable
from texas42.rules.dominoes import as_hand


@pytest.mark.parametrize("named", Declaration)
def test_legal_plays_and_winners_are_those_of_the_rules(named):
    number, ranking, luck = tables.declaration_number(named), named.ranking, random.Random(1)
    for lead in (*DOMINOES, None):
        hand = as_hand(luck.sample(DOMINOES, 5))
        held, legal = mask_of(hand), playable(hand, lead, ranking)
        before = tables.COMES_BEFORE[number, lead.number if lead else tables.NO_LEAD]
        assert tuple(d for d in hand if not before[d.number] & held) == legal
        if lead is None:
            continue
        if not tables.IS_SEVENS[number]:
            assert hand_of(held & tables.FOLLOWS[number, lead.number] or held) == legal
        for best in hand:
            top = ranking.strength(best, lead)
            stronger = as_hand(d for d in DOMINOES if ranking.strength(d, lead) > top)
            assert hand_of(tables.BEATS[number, lead.number, best.number]) == stronger


def test_tables_and_sampling_do_without_numba():
    check = "import sys, texas42.engine.sampling; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
