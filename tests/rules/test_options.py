import pytest
from hypothesis import given, settings

from tests.support.play import any_rules
from texas42.rules import PRESETS, MalformedError, Rules


def test_the_presets_never_change():
    assert {name: " ".join(rules.options.values()) for name, rules in PRESETS.items()} == {
        "hall": "stuck no no no no no no no partner 7m",
        "tournament": "reshake yes yes no no no no no partner 7m",
        "family": "stuck yes yes yes no yes 4 3 partner 7m",
    }


@settings(derandomize=True, max_examples=50, deadline=None)
@given(any_rules)
def test_rules_read_back_as_written(rules):
    assert Rules.parse(str(rules)) == rules


def test_case_commas_and_spaces_do_not_matter():
    assert str(Rules.parse("Family, Splash = 2,  SEVENS=no")) == "family sevens=no splash=2"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("halls", "no-such-preset"),
        ("hall nelo=yes", "no-such-option"),
        ("hall plunge=5", "no-such-value"),
        ("hall nello", "no-such-value"),
        ("hall game=0m", "no-such-value"),
    ],
)
def test_wrong_rules_are_refused(text, code):
    with pytest.raises(MalformedError) as refused:
        Rules.parse(text)
    assert refused.value.code == code
