"""Which action to advise: what is taught, unless the search shows it to be a mistake.

No figure is changed here, but for a play that decides the hand on the spot.
"""

from __future__ import annotations

from dataclasses import replace

from texas42.bots import Assessment, Option
from texas42.bots.stakes import game_chance
from texas42.coach import method
from texas42.coach.judging import CLOSE, MOST_LAYOUTS, loss_of, losses, outdone_in
from texas42.coach.reasons import habits, playing
from texas42.rules import Action, Domino, Finished, Playing, Score, View

_MOST_EARLY = 3_500
"""Before the last four tricks, there is time to solve only so many layouts."""


def settled(view: View, found: Assessment) -> Assessment:
    """The same options, with the one to advise as `best`. It is never a play that is outdone."""
    if len(found.options) == 1:
        return found
    in_play = isinstance(view.phase, Playing)
    if in_play:
        found = replace(found, options=tuple(_if_decisive(view, o) for o in found.options))
        found = _from_the_top(view, found)
    by_the_book = taught(view, found)

    def rank(option: Option) -> tuple[bool, bool]:
        # The gaps between bids are noisier, so it takes proof to leave the method.
        loss = loss_of(view, found, option.action)
        wrong = loss.is_mistake if in_play else loss.is_proved
        return wrong, wrong or option.action not in by_the_book

    ranked = sorted(found.options, key=lambda o: (rank(o), o.action != found.best, -o.game_chance))
    first = next(option for option in ranked if not _is_outdone(view, option.action))
    advice = _advising(found, first)
    if not in_play or _is_explained(view, advice):
        return advice
    for option in ranked:
        if rank(option) == rank(first) and loss_of(view, advice, option.action).is_negligible:
            other = _advising(found, option)
            if _is_explained(view, other) and not _is_outdone(view, option.action):
                return other
    return advice


def taught(view: View, found: Assessment) -> tuple[Action, ...]:
    """What one who has had the lessons might do here."""
    if isinstance(view.phase, Playing):
        return habits.taught(view, found)
    return method.taught(view)


def _from_the_top(view: View, found: Assessment) -> Assessment:
    """The champion may pass up a clear gain to keep a convention, but the coach must own to it."""
    top = _advising(found, max(found.options, key=lambda option: option.game_chance))
    clear = loss_of(view, top, found.best).size >= CLOSE
    return top if clear and not _is_outdone(view, top.best) else found


def _is_explained(view: View, advice: Assessment) -> bool:
    assert isinstance(advice.best, Domino)
    return playing.tells_apart(view, advice.best, losses(view, advice))


def _if_decisive(view: View, option: Option) -> Option:
    """A play that decides the hand on the spot needs no estimate."""
    after = view.after(option.action).phase
    assert isinstance(after, Playing | Finished)
    if (result := after.result) is None:
        return option
    side, gain = view.seat.side, result.marks
    score = Score(view.score.NS + gain.NS, view.score.EW + gain.EW)
    game = game_chance(view.rules, score, side, result.winner)
    return replace(option, chance=float(result.winner is side), game_chance=game)


def _is_outdone(view: View, action: Action) -> bool:
    """The champion has no time for the longest proofs, but a review will make them."""
    most = MOST_LAYOUTS if len(view.hand) <= 4 else _MOST_EARLY
    return outdone_in(view, action, most, hurried=True) > 0


def _advising(found: Assessment, chosen: Option) -> Assessment:
    """Errors were of gaps from the champion's choice. A gap from another has the larger of two."""
    others = [
        replace(
            o, error=max(o.error, chosen.error), game_error=max(o.game_error, chosen.game_error)
        )
        for o in found.options
        if o is not chosen
    ]
    others.sort(key=lambda option: -option.game_chance)
    best = replace(chosen, error=0.0, game_error=0.0)
    return replace(found, best=chosen.action, options=(best, *others))
