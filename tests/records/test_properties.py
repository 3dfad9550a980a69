"""Whatever is written reads back, and whatever is read is either a record or a refusal."""

import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support.play import any_rules
from tests.support.records import SAMPLE, random_record
from tests.support.sampling import how_many, sample
from tests.support.telling import NAMES, retold
from texas42.records import Record, RecordError, decode, parse, write
from texas42.records.text import LINE_BREAK
from texas42.rules import SEATS, MalformedError

seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=how_many(40, full=150)
)
seeds = st.integers(0, 2**32).map(random.Random)
free_text = st.text(st.characters(codec="utf-8") | st.sampled_from('#:,;="\\ \n\r\x1aNE'))

WORDS = """
    Contract: Result: Score: Names: Title: X-a: Format: NS EW made set shaker lay-down 42 84
    plunge splash mark marks in for double doubles low high nello sevens thirty family
    shook bid passed called led played had wins Trick #1 2. (16) = ? x I partner Mark Trey then
    but by the everybody misdeal thrown Hand What now? South > ** N=
"""
SCRAPS = [*SAMPLE.split(), *WORDS.split(), *"\n\n\n:-/,#\\\"['079m\u2013\u00bd\u0661\u0130\ufeff"]


def reads_back_or_is_refused(text):
    try:
        record = parse(text)
    except RecordError as error:
        check_refusal(error, text)
    else:
        assert parse(decode(write(record).encode())) == record


def check_refusal(error, text):
    assert error.message.isprintable()
    assert error.line is None or 1 <= error.line <= len(text.splitlines())
    if error.word:
        assert LINE_BREAK.split(text)[error.line - 1][error.column - 1 :].startswith(error.word)
    if error.so_far:
        assert parse(write(error.so_far)).rounds == error.so_far.rounds


@seeded
@given(any_rules, seeds)
def test_a_game_round_trips_under_any_rules(rules, rng):
    record = random_record(rng, rules)
    assert parse(write(record)) == record


@seeded
@given(any_rules, seeds)
def test_a_game_reads_the_same_however_it_is_told(rules, rng):
    record = replace(random_record(rng, rules, hands=2, in_part=True), names=NAMES)
    assert parse(retold(record, rng)) == parse(write(record)) == record


@seeded
@given(
    st.none() | free_text,
    st.none() | free_text,
    st.dictionaries(st.sampled_from(SEATS), free_text),
    st.lists(free_text, max_size=2),
)
@example("Game #3", " May ", {SEATS[0]: "Bo, Jr. E=Al", SEATS[2]: ""}, ['"a\\nb"', "\nShaker: N"])
def test_free_text_round_trips(title, date, names, notes):
    extras = tuple(("X-Note", note) for note in notes)
    record = replace(parse(SAMPLE), title=title, date=date, names=names, extras=extras)
    assert parse(decode(write(record).encode())) == record


def test_ordinary_text_is_written_as_it_is():
    record = Record(title='Zo\u00eb\'s "big" night: 1', names={SEATS[2]: "Mary Lou"})
    assert write(record) == 'Title: Zo\u00eb\'s "big" night: 1\nNames: S=Mary Lou\nRules: hall\n'


@pytest.mark.parametrize("key", ["Shaker", "X-a\nShaker", "X-a:b", "X-#"])
def test_an_extra_key_cannot_pose_as_another_line(key):
    with pytest.raises(MalformedError, match="extra key"):
        write(Record(extras=((key, "N"),)))


@seeded
@given(any_rules, seeds)
def test_fuzzed_records(rules, rng):
    record = random_record(rng, rules, hands=2)
    for whole in (write(record), retold(record, rng)) * 4:
        start = rng.randrange(len(whole))
        scraps = rng.choice(["", " "]).join(rng.choices(SCRAPS, k=rng.randrange(4)))
        reads_back_or_is_refused(whole[:start] + scraps + whole[start + rng.randrange(9) :])


@seeded
@given(st.binary(max_size=60))
def test_fuzzed_bytes(data):
    try:
        text = decode(data)
    except RecordError as error:
        assert error.code == "not-text"  # noqa: PT017
    else:
        reads_back_or_is_refused(text)


KEYS = "", "N:", "Bids:", "Trumps:", "Contract: N ", "Result:", "Names:", "Score:", "Rules:"
KEYS += "Play:", "North led ", "I was South. ", "Trick 1: 4-4 "
FILLERS = (
    " ",
    "\r",
    ", ",
    "- ",
    "9",
    "n ",
    "= ",
    "\u0315\u0300",
    "double ",
    "? ",
    "what? ",
    "(",
    "> ",
)


@pytest.mark.timeout(120)
@pytest.mark.parametrize(("key", "filler"), sample(product(KEYS, FILLERS), 20))
def test_a_hostile_line_is_soon_done_with(key, filler):
    """Each of these would run out of time if any step were quadratic."""
    start = "" if key.startswith("Contract") else "Contract: N 31\n"
    reads_back_or_is_refused(start + key + filler * (250_000 // len(filler)) + "!")
