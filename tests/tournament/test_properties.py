"""Every format at every size, with chance results, against a count made from the matches alone."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from tests.support.hall import Clipboard, names, teams
from tests.support.sampling import how_many, sample
from texas42.rules import Texas42Error
from texas42.tournament import storing
from texas42.tournament.pages import Pages

AFRESH = "double-knockout afresh"
SHAPES = {
    "round-robin": {},
    "pools": {},
    "swiss": {},
    "knockout": {},
    "double-knockout": {},
    "mixer": {},
    AFRESH: {"afresh": True},
    "swiss then": {"then": "double-knockout", "advance": 6},
}
DEAR = ("round-robin", "swiss", "swiss then", AFRESH)
LIVES = {"knockout": 1, "double-knockout": 2}


def cases(most):
    """With `--full`, every size, up to the most that is given for a shape."""
    for shape in SHAPES:
        sizes = range(4 if shape == "mixer" else 3, 129)
        large = 21 if shape in ("round-robin", "swiss then") else how_many(31, full=127)
        for size in how_many([*sample(sizes[:11], 4), large], full=sizes):
            if size <= most.get(shape, 128) or size == large:
                yield pytest.param(shape, size, id=f"{shape}-{size}")


def cut_short(shape, size):
    """A round robin of 128 has 8,128 matches, so above 32 its first rounds stand for the rest."""
    return shape == "round-robin" and size > 32


def run(shape, size, leaving):
    hall = Clipboard(shape.split()[0], size, seed=size, seeding="lot", **SHAPES[shape])
    chance, gone = Random(size), {}
    while hall.status() != "over" and not (cut_short(shape, size) and hall.t.round == 3):
        hall.change("draw")
        for _ in list(hall.t.open):
            if size - len(gone) > 4 and chance.random() < leaving / size:
                here = [name for name in teams(size) if name not in gone]
                gone[name := chance.choice(here)] = hall.t.round
                hall.change("withdraw", entrant=name)
        while hall.t.open:
            marks = [chance.choice([7, 7, 8, 9]), chance.randrange(7)]
            id = chance.choice([*hall.t.open])
            hall.change("result", match=id, marks=chance.sample(marks, 2))
    return hall, gone


def check_counts(view):
    counts = {column: Counter() for column in ("won", "lost", "marks_for", "marks_against")}
    for match in view["matches"]:
        for side, own, other in zip(
            match["sides"], match["marks"], match["marks"][::-1], strict=True
        ):
            for name in side:
                counts["won" if own > other else "lost"][name] += 1
                counts["marks_for"][name] += min(own, 7)
                counts["marks_against"][name] += min(other, 7)
    rows = view["standings"]
    for column, counted in counts.items():
        assert {row["name"]: row[column] for row in rows if row[column]} == +counted
    assert [row["place"] for row in rows] == [
        1 + sum(other["place"] < row["place"] for other in rows) for row in rows
    ]
    assert sorted(rows, key=lambda row: row["place"]) == rows
    for round in range(1, view["round"] + 1):
        matches = [match for match in view["matches"] if match["round"] == round]
        seated = [name for match in matches for name in names(match)]
        assert len(seated) == len(set(seated)) > 0
        assert len({match["table"] for match in matches}) == len(matches)


def check_order(view):
    """The default order of each format, worked out again."""
    rows = {row["name"]: row for row in view["standings"]}
    swiss, matches = view["format"] == "swiss", view["matches"]
    wins = {name: row["won"] + swiss * row["byes"] for name, row in rows.items()}
    opponents, between = Counter(), Counter()
    for match in matches if view["format"] != "mixer" else []:
        won, lost = names(match)[:: 1 if match["marks"][0] > match["marks"][1] else -1]
        opponents.update({won: wins[lost], lost: wins[won]})
        between.update({won: 1, lost: -1} if wins[won] == wins[lost] else {})

    def key(row):
        name, scored = row["name"], row["marks_for"] + 7 * swiss * row["byes"]
        ties = (-row["byes"], opponents[name]) if swiss else (between[name],)
        return wins[name], *ties, scored - row["marks_against"], scored

    for above, below in pairwise(rows.values()):
        assert key(above) >= key(below)
        assert (key(above) == key(below)) == (above["place"] == below["place"])


@pytest.mark.parametrize(("shape", "size"), [*cases(dict.fromkeys(DEAR, 32))])
def test_with_everybody_staying(shape, size):
    view = run(shape, size, leaving=0)[0].view()
    check_counts(view)
    rows, matches = view["standings"], view["matches"]
    met = Counter(frozenset(names(match)) for match in matches)
    assert sorted(row["name"] for row in rows) == sorted(teams(size))
    if shape in ("round-robin", "swiss", "mixer"):
        check_order(view)
    if shape == "round-robin":
        assert met == Counter(map(frozenset, combinations(teams(size), 2)))
        assert view["round"] == size - 1 + size % 2
    elif shape == "swiss":
        assert set(met.values()) == {1}
        assert max(row["byes"] for row in rows) == size % 2
    elif shape == "mixer":
        assert set(Counter(frozenset(side) for it in matches for side in it["sides"]).values()) == {
            1
        }
        assert max(row["byes"] for row in rows) - min(row["byes"] for row in rows) <= 1
    elif lives := LIVES.get(shape.split()[0]):
        assert rows[0]["lost"] < lives
        assert {row["lost"] for row in rows[1:]} == {lives}
        assert [row["place"] for row in rows[:2]] == [1, 2]
    else:
        assert names(matches[-1])[matches[-1]["winner"]] == rows[0]["name"]
    if "double" not in shape and shape != "swiss then":
        assert (view["estimate"]["rounds"], view["estimate"]["matches"]) == (
            view["round"],
            len(matches),
        )


@pytest.mark.parametrize(("shape", "size"), [*cases({"swiss then": 32})])
def test_with_withdrawals(shape, size):
    hall, gone = run(shape, size, leaving=0.8)
    view = hall.view()
    check_counts(view)
    for match in view["matches"]:
        assert all(gone.get(name, match["round"]) >= match["round"] for name in names(match))
    stayed = [row for row in view["standings"] if row["name"] not in gone]
    if shape in ("round-robin", "swiss", "mixer"):
        check_order(view)
    met = Counter(frozenset(names(match)) for match in view["matches"])
    if cut_short(shape, size):
        assert (view["round"], set(met.values())) == (3, {1})
    elif shape == "round-robin":
        assert all(met[frozenset((a["name"], b["name"]))] == 1 for a, b in combinations(stayed, 2))
    elif shape == "swiss" and len(stayed) >= 2 * view["round"]:
        assert set(met.values()) == {1}
    elif shape == "mixer" and len(stayed) >= 2 * view["round"] + 3:
        had = set()
        for match in view["matches"]:
            partners = set(map(frozenset, match["sides"]))
            chair_filled = match["round"] in gone.values()
            assert chair_filled or not partners & had
            had |= partners
    elif lives := LIVES.get(shape.split()[0]):
        assert all(row["lost"] == lives for row in stayed if row["place"] > 1)
        assert sum(row["lost"] < lives for row in stayed) <= 1


def anything(hall, chance):
    """Some change that a director might try, whether or not it can be made."""
    view = hall.view()
    someone = lambda: chance.choice(view["entrants"])["name"]  # noqa: E731
    later = chance.choice(["keep", "redraw"])
    tries = [
        ("draw", {}),
        ("seat", {}),
        ("undraw", {"later": "redraw"}),
        ("enter", {"entrants": [f"L{len(hall.t.log)}"]}),
        ("withdraw", {"entrant": someone()}),
        ("return", {"entrant": someone()}),
        ("substitute", {"entrant": someone(), "name": f"S{len(hall.t.log)}"}),
        ("entrant", {"entrant": someone(), "keeps": chance.choice([1, 2, None])}),
        *[("swap", {"entrants": [someone(), someone()]}) for _ in range(3)],
    ]
    if view["can"]["undo"]:
        tries.append(("undo", {"target": view["can"]["undo"]["target"]}))
    for match in chance.sample(view["matches"], min(2, len(view["matches"]))):
        its = {"match": match["id"], "later": later}
        tries += [("result", its | {"marks": chance.sample([7, 2], 2)})] * 2
        tries += [
            ("clear", its),
            ("forfeit", its | {"side": 0}),
            ("move", {"match": match["id"], "table": 1}),
        ]
    return chance.choice(tries)


@pytest.mark.parametrize("seed", range(how_many(16, full=96)))
def test_whatever_the_director_does_it_can_be_finished_and_read_back(seed):
    chance = Random(seed)
    shape = [*SHAPES][seed % len(SHAPES)]
    more = {
        "tables": chance.choice([None, 2]),
        "divisions": chance.choice([1, 1, 2]),
        "third_place": chance.random() < 0.5,
        "tie_breaks": chance.choice([None, [] if shape == "mixer" else ["one-hand"]]),
    }
    hall = Clipboard(shape.split()[0], chance.randrange(5, 12), seed, **SHAPES[shape], **more)
    for _ in range(30):
        try:
            if chance.random() < 0.35:
                hall.play_round(lambda match: chance.sample([7, 3], 2))
            else:
                type, details = anything(hall, chance)
                hall.change(type, **details)
        except Texas42Error:
            continue
        playing = hall.open()
        seated = [
            name for match in playing for name in names(match) if match["round"] == hall.t.round
        ]
        tables = [match["table"] for match in playing if match["table"]]
        assert (len(set(seated)), len(set(tables))) == (len(seated), len(tables))
        assert tables or not playing
    if len(hall.t.present) >= 4:
        ended = hall.play_out(lambda match: chance.sample([7, 3], 2))
        assert ended["standings"][0]["place"] == 1
    read = storing.read([storing.written(it) for it in (hall.t.start, *hall.t.log)], {})
    assert Pages(read).director(0) == hall.pages.director(0)
    assert read.damaged + read.unfit == 0
