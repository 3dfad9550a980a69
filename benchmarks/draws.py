"""The slowest draw of a whole event for 128, in process time: `python -m benchmarks.draws`.

Results are by chance. Beside each is the baseline: one call of NetworkX's matching on 128 teams
who might all meet, with weights by chance. Loading the library is left out of both.
"""

import statistics
import time
from random import Random

import msgspec

from tests.support.hall import Clipboard
from texas42.tournament import draws
from texas42.tournament.entries import Played, Result
from texas42.tournament.matching import cheapest
from texas42.tournament.pages import Pages

EVENTS = {
    "club night": ("mixer", 128, {"rounds": 10}),
    "club night, 127": ("mixer", 127, {"rounds": 10}),
    "club night, 7 for 10 rounds": ("mixer", 7, {"rounds": 10}),
    "swiss": ("swiss", 128, {}),
    "swiss, 125": ("swiss", 125, {}),
    "pools": ("pools", 128, {}),
    "round robin, first 10 rounds": ("round-robin", 128, {}),
    "knockout": ("knockout", 128, {}),
    "double knockout": ("double-knockout", 128, {}),
    "double knockout, afresh": ("double-knockout", 128, {"afresh": True}),
}


def milliseconds(work, *arguments) -> float:
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def last_result() -> float:
    """Every change is answered with all the matches, so a round robin's last is the dearest."""
    hall = Clipboard("round-robin", 128)
    while draws.upcoming(hall.t):
        hall.add([Result(0, id, id, Played(((7, 3),))) for id in hall.t.open])
        hall.change("draw")
    before = Pages(hall.t)
    before.director(0)

    def answer() -> None:
        hall.change("result", match=next(iter(hall.t.open)), marks=[7, 3])
        msgspec.json.encode(before.then(hall.t, 1).director(0))

    return statistics.median(milliseconds(answer) for _ in range(9))


def main() -> None:
    chance = Random(42)
    cheapest(range(2), max)
    baseline = milliseconds(cheapest, range(128), lambda a, b: chance.randrange(1000))
    print(f"{'baseline':30} {baseline:5.0f} ms")
    for name, (format, size, settings) in EVENTS.items():
        hall, times = Clipboard(format, size, **settings), []
        while draws.status(hall.t) != "over" and (format != "round-robin" or len(times) < 10):
            times.append(milliseconds(hall.change, "draw"))
            for id in list(hall.t.open):
                hall.change("result", match=id, marks=chance.sample([7, chance.randrange(7)], 2))
        print(f"{name:30} {max(times):5.0f} ms, the slowest of {len(times)} draws")
    print(f"{'a result, 8,128 matches in':30} {last_result():5.0f} ms, with its whole answer")


if __name__ == "__main__":
    main()
