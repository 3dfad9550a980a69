"""`texas42 review`: the decisions of a record, each judged on what its seat could know."""

from __future__ import annotations

import textwrap
from typing import Any, NamedTuple

import typer
from msgspec import to_builtins

from texas42.cli.files import AsJson, Files, progress_bar, run_on_files
from texas42.coach import Decision, hindsight, reports
from texas42.coach.reports import Finding, GameReport
from texas42.coach.reviews import choices, judge, position_at
from texas42.coach.words import counted, headline, named, percent, when
from texas42.records import Record
from texas42.rules import SEATS, Game, Round, Seat, parse_action

_MOST_SHOWN = 3


class _Hand(NamedTuple):
    played: Round
    game: Game
    """As this hand left it."""
    decisions: dict[int, Decision]
    """By step."""


def register(app: typer.Typer) -> None:
    app.command()(review)


def review(files: Files, as_json: AsJson = False) -> None:
    """Find the decisions that cost most, in each hand and the game, for each seat given."""
    run_on_files(files, _review, as_json=as_json, show=_show, to_json=_to_json)


def _review(record: Record) -> list[_Hand]:
    scores = (game.score_before for game in record.games())
    todo = [
        (number, step, view, action)
        for number, (played, score) in enumerate(zip(record.rounds, scores, strict=True))
        for step, view, action in choices(played, score)
    ]
    hands = [
        _Hand(played, game, {}) for played, game in zip(record.rounds, record.games(), strict=True)
    ]
    with progress_bar(len(todo)) as advance:
        for number, step, view, action in todo:
            hands[number].decisions[step] = judge(view, action)
            advance()
    return hands


def _to_json(hands: list[_Hand]) -> dict[str, Any]:
    def decisions(hand: _Hand) -> list[dict[str, Any]]:
        return [decision.as_json() | {"step": step} for step, decision in hand.decisions.items()]

    return {
        "hands": [{"decisions": decisions(hand)} for hand in hands],
        "game": to_builtins(_reports(hands)),
    }


def _reports(hands: list[_Hand]) -> dict[Seat, GameReport]:
    """For each seat that had a choice to make."""
    judged = {decision.seat for hand in hands for decision in hand.decisions.values()}
    return {
        seat: reports.report(
            [
                reports.findings(n, hand.game, seat, hand.decisions)
                for n, hand in enumerate(hands, 1)
            ]
        )
        for seat in SEATS
        if seat in judged
    }


def _show(hands: list[_Hand]) -> str:
    told = [_tell(number, hand) for number, hand in enumerate(hands, 1)]
    if len(hands) > 1:
        told += [_tell_game(seat, report) for seat, report in _reports(hands).items()]
    return "\n\n".join(map("\n".join, told)) or "This record has no hand in it."


def _tell_game(seat: Seat, report: GameReport) -> list[str]:
    def tell(finding: Finding, head: str, *more: str) -> list[str]:
        said = f"{head}{finding.when}: {seat.full_name} {finding.deed}."
        return ["", *_indented(said, finding.stakes, " ".join([*more, finding.why]))]

    lines = [
        f"The whole game, for {seat.full_name}. {report.standing}, with "
        f"{counted(report.mistakes, 'mistake')} in {counted(report.choices, 'choice')}."
    ]
    for mistake in report.decisive:
        lines += tell(mistake, "", f"Better: {named(parse_action(mistake.best))}.")
    if report.find:
        lines += tell(report.find, "Well found. ")
    if work := report.work_on:
        drill = f", and the drill at /learn/drill/{work.drill}" if work.drill else ""
        ways = f'In the page that "texas42 serve" opens, the lesson is at /learn/{work.id}{drill}.'
        lines += ["", *_indented(f"One thing to work on: {work.title}.", work.says, ways)]
    return lines


def _tell(number: int, hand: _Hand) -> list[str]:
    lines = [f"Hand {number}. {headline(hand.played)}"]
    if not hand.decisions:
        return [*lines, "  No seat whose hand is given had a choice to make."]
    for seat in hand.played.deal.known:
        if made := [decision for decision in hand.decisions.values() if decision.seat is seat]:
            mistakes = counted(sum(decision.is_mistake for decision in made), "mistake")
            lines.append(f"  {seat.full_name}: {mistakes} in {counted(len(made), 'choice')}.")
    steps = [step for step, decision in hand.decisions.items() if decision.is_mistake]
    steps.sort(key=lambda step: -hand.decisions[step].loss.size)
    for step in sorted(steps[:_MOST_SHOWN]):
        lines += ["", *_tell_mistake(hand, step)]
    if smaller := len(steps[_MOST_SHOWN:]):
        lines += ["", f"  --json also gives the {counted(smaller, 'smaller one')}."]
    return lines


def _tell_mistake(hand: _Hand, step: int) -> list[str]:
    decision = hand.decisions[step]
    view, found = decision.hint.view, decision.hint.found
    best, chosen = found.option(found.best), decision.loss.option
    said = [
        f"{when(view)}: {decision.seat.full_name} chose {named(decision.action)}, "
        f"and {named(decision.best)} was better.",
    ]
    for what, mine, its in (
        ("hand", chosen.chance, best.chance),
        ("game", chosen.game_chance, best.game_chance),
    ):
        if mine < its and percent(mine) != percent(its):
            said.append(f"Chance of winning the {what}: {percent(mine)} instead of {percent(its)}.")
    said.append(decision.why)
    position = position_at(hand.played.opened(), step)
    if remark := hindsight.remark(position, decision.action, decision.best):
        said.append(f"Hindsight: {remark[0].lower()}{remark[1:]}")
    return _indented(*said)


def _indented(*said: str) -> list[str]:
    """The first stands out from the rest."""
    indents = ["  ", *["    "] * len(said)]
    return [
        textwrap.fill(text, 78, initial_indent=i, subsequent_indent=i, break_on_hyphens=False)
        for text, i in zip(said, indents, strict=False)
    ]
