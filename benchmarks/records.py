"""How long reading a record takes as it grows: `python benchmarks/records.py`.

Time is CPU time. The baseline for a long game is playing the same actions through the rules alone.
"""

import random
import time
from contextlib import suppress

from texas42.records import MAX_BYTES, Record, RecordError, parse, write
from texas42.rules import DOMINOES, SEATS, Deal, Round, Rules

RULES = Rules.parse("hall game=999999m")
HOSTILE = {
    "blank lines": ("Rules: hall", "\n"),
    "X- lines": ("", "X-a: b\n"),
    "commas": ("Contract: N 31 fours\nPlay: ", ", "),
    "dominoes": ("Shaker: N\nN: ", "6-4 "),
    "digits": ("Shaker: N\nBids: ", "9"),
    "accents": ("Shaker: ", "\u0315\u0300"),
    "names": ("Names: ", "n "),
    "rules": ("Rules: hall", " game=7m"),
    "sentences": ("", "North passed\n"),
    "name lines": ("Names:\n", "Ann\n"),
    "seats": ("Contract: N 31 fours\nPlay: ", "n "),
}


def seconds(work, *args):
    start = time.process_time()
    with suppress(RecordError):
        work(*args)
    return time.process_time() - start


def random_rounds(count):
    rng = random.Random(42)
    for number in range(count):
        played = Round.shaken(SEATS[number % 4], Deal.drawn_from(rng.sample(DOMINOES, 28)), RULES)
        while played.legal:
            played = played.act(rng.choice(played.legal))
        yield played


def act_again(rounds):
    for whole in rounds:
        played = Round.shaken(whole.shaker, whole.deal, RULES)
        for action in whole.actions:
            played = played.act(action)


def main():
    sample = tuple(random_rounds(100))
    print("A game with every hand given and played out")
    for copies in (1, 10, 100):
        record = Record(RULES, sample * copies)
        text = write(record)
        assert copies > 1 or parse(text) == record
        reading, baseline = seconds(parse, text), seconds(act_again, record.rounds)
        hands = len(record.rounds)
        print(
            f"  {hands:>6} hands, {len(text) / 2**20:4.2f} MB: {1000 * reading / hands:.2f} ms "
            f"a hand; the rules alone {1000 * baseline / hands:.2f} ms"
        )
    print("Hostile text, in seconds for 0.05 MB and for 0.5 MB")
    for name, (start, filler) in HOSTILE.items():
        sizes = (MAX_BYTES // 100, MAX_BYTES // 10)
        times = (seconds(parse, start + filler * (n // len(filler.encode()))) for n in sizes)
        print(f"  {name:<12}", *(f"{taken:6.2f}" for taken in times))
    too_large = "x" * (MAX_BYTES + 1)
    print(f"Refusing 5 MB and a byte: {1000 * seconds(parse, too_large):.2f} ms")


if __name__ == "__main__":
    main()
