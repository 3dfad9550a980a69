"""The report on a whole game."""

from tests.support.coaching import LAST_HAND
from texas42 import coach, records
from texas42.coach import Theme, reports
from texas42.coach.reports import Finding, HandFindings
from texas42.rules import Seat


def findings(play):
    record = records.parse(f"{LAST_HAND} {play}")
    played, game = record.rounds[-1], record.game
    step, view, action = coach.reviews.choices(played, game.score_before, [Seat.S])[-1]
    return reports.findings(2, game, Seat.S, {step: coach.judge(view, action)})


def hand(lost, *mistakes):
    found = [
        Finding(1, 0, "", "", "", "", "", theme, "", size, size / 4) for theme, size in mistakes
    ]
    return HandFindings(1, lost, "Lost, 5 to 7", 6, found, [])


def test_the_play_that_lost_the_game_is_told_with_what_hung_on_it():
    report = reports.report([findings("3-3")])
    (mistake,) = report.decisive
    assert (report.standing, mistake.when) == ("Lost, 6 to 7", "Hand 2, trick 3")
    assert mistake.deed == "played the 3-3"
    assert (
        mistake.stakes == "The chance of winning the game fell from 100% to 0%. The hand was lost."
    )
    assert (report.work_on.id, report.work_on.drill) == ("taking-tricks", "taking-tricks")


def test_an_obvious_right_play_is_neither_a_mistake_nor_a_find():
    report = reports.report([findings("4-2")])
    assert (report.standing, report.choices, report.mistakes) == ("Level, 6 to 6", 1, 0)
    assert (report.decisive, report.find, report.work_on) == ([], None, None)


def test_mistakes_in_lost_hands_come_first_and_the_theme_that_cost_most_is_the_work():
    report = reports.report(
        [
            hand(False, (Theme.WALKERS, 0.3)),
            hand(True, (Theme.SETTING, 0.2), (None, 0.05)),
            hand(True, (Theme.SETTING, 0.15)),
        ]
    )
    assert [mistake.size for mistake in report.decisive] == [0.2, 0.15, 0.05]
    assert (report.mistakes, report.work_on.id) == (4, Theme.SETTING)
    assert report.work_on.says.startswith("It was behind two mistakes in this game.")
