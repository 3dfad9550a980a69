"""Deals, random play and redeals for property tests."""

from hypothesis import strategies as st

from texas42.rules import DOMINOES, OPTIONS, SEATS, Deal, Round, Rules, Texas42Error

any_rules = st.fixed_dictionaries(
    {option: st.sampled_from(values) for option, values in OPTIONS.items()}
    | {"game": st.sampled_from(["1m", "3m", "7m", "100", "250"])}
).map(lambda options: Rules.parse(" ".join(f"{o}={v}" for o, v in options.items())))


def random_deal(rng):
    return Deal.drawn_from(rng.sample(DOMINOES, len(DOMINOES)))


def random_action(legal, rng):
    """Any legal action, with the first favoured so that auctions often stay low."""
    return legal[0] if rng.random() < 0.4 else rng.choice(legal)


def random_round(rng, rules, actions=40):
    played = Round.shaken(rng.choice(SEATS), random_deal(rng), rules)
    while played.turn and len(played.actions) < actions:
        played = played.act(random_action(played.legal, rng))
    return played


def acted(played, actions):
    for action in actions.split():
        played = played.act(action)
    return played


def redealt(played, seat, rng, tries=60):
    """The same actions on a different deal that `seat` cannot tell from this one, or None."""
    others = [other for other in SEATS if other is not seat]
    for _ in range(tries):
        one, two = rng.sample(others, 2)
        if not played.hand(one) or not played.hand(two):
            continue
        a, b = rng.choice(played.hand(one)), rng.choice(played.hand(two))
        swap = {a: b, b: a}
        deal = Deal.of({s: [swap.get(d, d) for d in played.deal[s]] for s in SEATS})
        try:
            again = acted(
                Round(deal, played.opening, played.opening), " ".join(map(str, played.actions))
            )
        except Texas42Error:
            continue
        assert again.deal != played.deal
        return again
    return None
