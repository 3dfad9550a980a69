"""Entrants as people paste them, and as spreadsheets save them."""

import pytest

from texas42.rules import Texas42Error
from texas42.tournament import lists

PEOPLE = ["José Peña", "Ann Lee", "Bo Diaz"]


def read(text, teams=False, columns=None, known=()):
    return lists.read(text, teams, columns, known)


@pytest.mark.parametrize(
    "text",
    [
        "José Peña\nAnn Lee\n\n  Bo   Diaz \n",
        "José Peña, Ann Lee, Bo Diaz",
        "Friday's players:\n1. José Peña\n2) Ann Lee\n- Bo Diaz",
        "Name\r\nJosé Peña\r\nAnn Lee\r\nBo Diaz\r\n",
        "Club night;;\n;;\nNo.;Name;Paid\n1;José Peña;5,00\n;;\n"
        "2;Ann Lee;5,00\n3;Bo Diaz;\nTotal;3;10,00",
        'sep=,\nLast name,First Name,E-mail\nPeña,José,j@x.org\n"Lee","Ann",\nDiaz,Bo,',
        "1\tJosé Peña\t555-0101\n2\tAnn Lee\t555-0102\n3\tBo Diaz\t",
        "Name\n-----\nJosé Peña\nAnn Lee\nBo Diaz\n=====",
        "Name;Surname\nJosé;Peña\nAnn;Lee\nBo;Diaz",
        "Friday night 42\n\nJosé Peña\nAnn Lee\nBo Diaz",
        "Sign-up sheet\nJosé,Peña\nAnn,Lee\nBo,Diaz",
    ],
)
def test_people(text):
    assert [it.name for it in read(text).entrants] == PEOPLE


def test_teams_with_their_players_and_divisions():
    text = "Team Name,Player 1,Player 2,Division\nAces,Ann,Bo,Open\n,Cy,Di,Senior\nKings,,Ed,\n"
    assert [(it.name, it.players, it.division) for it in read(text, teams=True).entrants] == [
        ("Aces", ("Ann", "Bo"), "Open"),
        ("Cy & Di", ("Cy", "Di"), "Senior"),
        ("Kings", ("Ed",), ""),
    ]
    assert [it.name for it in read("Team 1\nTeam 2\nPlayer 1", teams=True).entrants] == [
        "Team 1",
        "Team 2",
        "Player 1",
    ]


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("Ann & Bo\nCy, Di\nEd and Flo", ["Ann & Bo", "Cy, Di", "Ed and Flo"]),
        ("Aces\nCount Us In\nTotal Recall", ["Aces", "Count Us In", "Total Recall"]),
        ("Night Owls\nAces\nKings\nTotal teams: 3", ["Night Owls", "Aces", "Kings"]),
        ("Team #,Player 1,Player 2\n1,Ann,Bo\n2,Cy,Di", ["Ann & Bo", "Cy & Di"]),
    ],
)
def test_no_team_is_cut_short_or_taken_for_something_else(text, teams):
    assert [it.name for it in read(text, teams=True).entrants] == teams


def test_what_is_supposed_or_left_out_is_said_and_can_be_overruled():
    found = read("Lee,Ann\nDiaz,Bo\nlee,ann")
    assert found.notes == [
        "There are no headings, so check how the columns were read.",
        "lee ann is listed again. If they are two, add an initial to one.",
    ]
    assert read("Lee,Ann\nDiaz,Bo", columns=["last", "first"]).entrants[0].name == "Ann Lee"
    assert read("Name,Paid\nAnn,yes\n,yes").notes == ['Left out, since it has no name: "yes".']


def test_a_slip_for_a_regular_is_asked_about():
    [asked] = read("Jose Pena\nAnn Lee", known=PEOPLE).look_alikes
    assert asked.names == ("Jose Pena", "José Peña")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n,,\n", "no-names"),
        ("Name\n", "no-names"),
        ("x" * 61, "name-too-long"),
        ("\n".join(f"P{n}" for n in range(129)), "too-many"),
    ],
)
def test_what_is_no_list_is_refused(text, code):
    with pytest.raises(Texas42Error) as refusal:
        read(text)
    assert refusal.value.code == code
