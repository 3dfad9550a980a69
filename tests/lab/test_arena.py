"""Matches are fair, repeatable and rightly summed up."""

import json
import shutil
from collections import defaultdict
from random import Random

import pytest

from texas42 import records
from texas42.lab import versions
from texas42.lab.arena import Entry, Format, Match, Pair, Partnership, describe, run, summarise
from texas42.lab.arena.entries import built_in
from texas42.lab.arena.intervals import mean_over_pairs, share_over_pairs
from texas42.lab.arena.matches import play_pair
from texas42.lab.deals import forced_thirty
from texas42.lab.players import Choice
from texas42.rules import PASS, TOURNAMENT, Rules, Side, Texas42Error


def match_of(a, b, *more, **named):
    return Match(Partnership.parse(a), Partnership.parse(b), *more, **named)


def report(texas42, *args):
    status, out, err = texas42("arena", *args, "--json")
    assert status == 0, err
    return json.loads(out)


def outcome(summary):
    return {key: value for key, value in summary.items() if key != "think_ms"}


@pytest.mark.parametrize("played_as", Format)
def test_a_player_against_itself_splits_every_pair(played_as):
    pairs = run(match_of("random", "random", played_as), 10)
    assert [pair.wins for pair in pairs] == [[1, 1]] * 10


def test_the_better_player_comes_out_ahead_from_either_chair(texas42):
    one = report(texas42, "beginner", "random", "--deals", 100, "--jobs", 1)
    other = report(texas42, "random", "beginner", "--deals", 100, "--jobs", 1)
    assert one["interval"][0] > 0
    assert one["edge"] == -other["edge"]
    assert one["edge"] == one["made"][0] - one["made"][1]
    times = one["think_ms"]["beginner"]
    assert 0 < times["median"] <= times["p99"] <= times["max"]


def test_the_result_depends_on_the_seed_and_not_on_the_cores(texas42):
    match = "beginner", "random", "--games", 8, "--rules", "family game=3m"
    alone = outcome(report(texas42, *match, "--jobs", 1))
    assert outcome(report(texas42, *match, "--jobs", 2)) == alone
    assert report(texas42, *match, "--jobs", 1, "--seed", 1)["bids"] != alone["bids"]
    assert (alone["pairs"], sum(alone["wins"])) == (4, 8)


def test_mixed_partners_swap_hands_with_their_opposite_numbers():
    first, second, third, fourth = entries = [Entry(name) for name in "abcd"]
    match = Match(Partnership(first, second), Partnership(third, fourth), Format.AUCTION)
    seen = defaultdict(set)

    def player(entry):
        def choose(view, seed):
            if len(view.phase.auction.bids) < 4:
                seen[entry].add((view.seat, view.hand))
            return Choice(view.legal[0])

        return choose

    for number in range(12):
        play_pair(match, {entry: player(entry) for entry in entries}, number)
    assert seen[first] == seen[third]
    assert seen[second] == seen[fourth]
    assert not seen[first] & seen[second]
    assert len({seat for seat, _ in seen[first]}) == 4


def test_a_forced_bidder_plays_for_30_in_a_longest_suit():
    for seed in range(30):
        played = forced_thirty(Random(seed))
        contract, hand = played.phase.contract, played.hand(played.turn)
        longest = max(sum(number in domino for domino in hand) for number in range(7))
        assert (str(contract.bid), sum(map(contract.ranking.is_trump, hand))) == ("30", longest)


def test_a_game_in_which_nobody_ever_bids_is_given_up():
    match = match_of("random", "random", Format.GAMES, TOURNAMENT)
    with pytest.raises(Texas42Error, match="Nobody bid"):
        play_pair(match, {Entry("random"): lambda view, seed: Choice(PASS)}, 0)


def test_intervals_cover_the_truth_about_95_times_in_100():
    luck, covered = Random(0), 0
    for _ in range(400):
        value, margin = mean_over_pairs(luck.choices([100, 0, -100], [2, 7, 1], k=200), 100)
        covered += abs(value - 10) <= margin
    assert 368 <= covered <= 394


def test_a_short_one_sided_match_does_not_claim_certainty():
    value, margin = mean_over_pairs([100, 100], 100)
    assert value - margin < 0


def test_repeating_a_claim_within_a_pair_does_not_narrow_its_interval():
    once = share_over_pairs([(1, number % 2) for number in range(200)])
    ten_times = share_over_pairs([(10, number % 2 * 10) for number in range(200)])
    assert ten_times.margin == pytest.approx(once.margin, rel=0.01)


def test_chances_are_turned_to_the_bidders_side_and_sorted_by_tenths():
    match = match_of("random", "random", calibration=True)

    def player(view, seed):
        bidding = view.seat.side is view.phase.contract.side
        return Choice(view.legal[0], 0.75 if bidding else 0.25)

    pairs = [play_pair(match, {Entry("random"): player}, number) for number in range(5)]
    for pair in pairs:
        assert set(pair.chances["random"]) == {(False, 0.75, pair.made[0] == 1)}
    pairs = [Pair(0, chances={"random": [(False, 0.71, True), (False, 0.79, False)]})]
    pairs.append(Pair(1, chances={"random": [(False, 1.0, True), (True, 0.0, False)]}))
    summary = summarise(match, pairs)
    tables = summary["calibration"]["random"]
    rows = [(row["from"], row["stated"], row["happened"]) for row in tables["making"]]
    assert rows == [(70, 75, 50), (90, 100, 100)]
    assert [row["from"] for row in tables["auction"]] == [0]
    assert "70-80%" in describe(summary)


def test_a_match_goes_on_from_its_checkpoint_even_after_a_torn_line(texas42, tmp_path):
    file, match = tmp_path / "match.jsonl", ("beginner", "random", "--jobs", 1, "--auction")
    report(texas42, *match, "--deals", 5, "--checkpoint", file)
    kept = file.read_bytes()
    file.write_bytes(kept + b'{"number": 5, "wi')
    resumed = report(texas42, *match, "--deals", 9, "--checkpoint", file)
    assert outcome(resumed) == outcome(report(texas42, *match, "--deals", 9))
    assert file.read_bytes().startswith(kept)
    assert len(file.read_bytes().splitlines()) == 1 + 9
    assert report(texas42, *match, "--deals", 9, "--checkpoint", file) == resumed


def test_a_file_that_is_not_this_matchs_checkpoint_is_left_alone(tmp_path):
    file, letter = tmp_path / "match.jsonl", tmp_path / "letter.txt"
    run(match_of("random", "random"), 1, save_to=file)
    letter.write_text("Dear Aunt,")
    for path, why in (file, "its rules is hall"), (letter, "not the checkpoint"):
        before = path.read_bytes()
        with pytest.raises(Texas42Error, match=why):
            run(match_of("random", "random", rules=Rules.parse("family")), 2, save_to=path)
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    "how",
    [
        ("--deals", 6),
        ("--deals", 6, "--auction", "--rules", "tournament"),
        ("--games", 4, "--rules", "family doubles-choice=yes"),
        ("--games", 2, "--rules", "tournament game=250"),
    ],
)
def test_the_saved_records_read_back_to_the_same_results(texas42, tmp_path, how):
    summary = report(
        texas42, "beginner+random", "beginner", *how, "--jobs", 1, "--records", tmp_path
    )
    wins, bids, made = [0, 0], [0, 0], [0, 0]
    for file in tmp_path.iterdir():
        record, a = records.read(file), Side(file.stem[-2:].upper())
        assert {record.names[seat] for seat in a.seats} == {"beginner", "random"}
        results = [played.result for played in record.rounds if played.result]
        for result in results:
            bids[result.bidder.side is not a] += 1
            made[result.bidder.side is not a] += result.made
        if winner := record.game.winner or (results and results[0].winner):
            wins[winner is not a] += 1
    assert (wins, bids, made) == (summary["wins"], summary["bids"], summary["made"])
    assert len(list(tmp_path.iterdir())) == 2 * summary["pairs"]


def test_records_can_be_had_afterwards_and_never_replace_another_matchs(tmp_path):
    match, file, folder = match_of("random", "random"), tmp_path / "match", tmp_path / "a" / "b"
    run(match, 2, save_to=file)
    run(match, 3, save_to=file, records_to=folder)
    kept = {each: each.read_bytes() for each in folder.iterdir()}
    assert len(kept) == 6
    run(match, 3, records_to=folder)
    with pytest.raises(Texas42Error, match="Name another folder"):
        run(match_of("random", "random", seed=1), 3, records_to=folder)
    assert {each: each.read_bytes() for each in folder.iterdir()} == kept


def test_a_levels_version_is_the_code_and_weights_that_it_plays_by(tmp_path, monkeypatch):
    def changed_by(file):
        before = {name: versions.of_built_in(name) for name in built_in()}
        with (tmp_path / file).open("ab") as changing:
            changing.write(b"#")
        return {name for name in before if versions.of_built_in(name) != before[name]}

    for folder in "rules", "bots", "engine", "lab":
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(versions._OURS / folder, tmp_path / folder, ignore=ignore)
    monkeypatch.setattr(versions, "_OURS", tmp_path)
    assert changed_by("engine/learned/weights.npz") == {"club", "champion"}
    assert "beginner" in changed_by("bots/beginner/play.py")
    assert changed_by("lab/baselines/sampler.py") == {"sampler"}


def test_a_checkpoint_refuses_a_function_whose_imports_have_changed(bots_folder):
    (bots_folder / "mine").mkdir()
    (bots_folder / "mine/bot.py").write_text(
        "from .taste import PLACE\ndef choose(view): return view.legal[PLACE]"
    )
    (bots_folder / "mine/taste.py").write_text("from tuning import PLACE")
    for name in "tuning.py", "notes.py":
        (bots_folder / name).write_text("PLACE = 0")
    match, file = match_of("mine.bot:choose", "random"), bots_folder / "match"
    run(match, 1, save_to=file)
    (bots_folder / "notes.py").write_text("PLACE = -1")
    pairs = run(match, 2, save_to=file)
    (bots_folder / "tuning.py").write_text("PLACE = -1")
    kept = file.read_bytes()
    with pytest.raises(Texas42Error, match=r"mine.bot:choose \(changed: tuning.py\)"):
        run(match, 3, save_to=file)
    assert file.read_bytes() == kept
    assert run(match, 2, save_to=file) == pairs


def test_a_checkpoint_with_no_versions_is_reported_on_but_not_extended(tmp_path):
    match, file = match_of("random", "random"), tmp_path / "match"
    file.write_text(f'{json.dumps(match.settings)}\n{{"number":0,"wins":[2,0]}}\n')
    assert run(match, 1, save_to=file)[0].wins == [2, 0]
    with pytest.raises(Texas42Error, match="earlier texas42"):
        run(match, 2, save_to=file)


def test_a_function_may_take_a_seed_state_a_chance_and_print(texas42, bots_folder):
    (bots_folder / "bot.py").write_text(
        "import random\nprint('Loading')\n"
        "def choose(view, seed):\n"
        "    print('Hmm')\n"
        "    return str(random.Random(seed).choice(view.legal)), 0.5\n"
    )
    how = "--deals", 5, "--jobs", 1, "--calibration"
    summary = report(texas42, "bot:choose+bot:choose", "random", *how)
    assert (summary["wins"], list(summary["calibration"])) == ([5, 5], ["bot:choose"])


@pytest.mark.parametrize(
    ("name", "source", "why"),
    [
        ("bat:f", "", "No module named 'bat'"),
        ("bot:g", "", "no attribute 'g'"),
        ("bot.py:f", "", "Leave out the .py: bot:f"),
        ("bot:f", "def f(:", "SyntaxError"),
        ("bot:f", "f = 3", "must take a view"),
        ("bot:f", "def f(view, level): pass", "must take a view"),
        ("bot:f", "def f(view): 1 / 0", "line 1, in f"),
        ("bot:f", "def f(view): raise SystemExit", "SystemExit"),
        ("bot:f", "def f(view): pass", 'returned "None"'),
        ("bot:f", "def f(view): return view.unseen[0]", "is not in your hand"),
        ("bot:f", "def f(view): return view.legal[0], float('nan')", "from 0 to 1"),
    ],
)
def test_a_function_that_goes_wrong_is_named(texas42, bots_folder, name, source, why):
    (bots_folder / "bot.py").write_text(source)
    status, out, err = texas42("arena", name, "random", "--jobs", 1)
    assert (status, out) == (1, "")
    assert why in err
    assert name in err


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("sampler", ("sampler", "sampler")),
        ("sampler@0.5+beginner", ("sampler@0.5", "beginner")),
        ("sh -c 'a+b'", ("sh -c 'a+b'", "sh -c 'a+b'")),
        ("sh x.c++ + sh y", ("sh x.c++", "sh y")),
        ("sh x+random", ("sh x", "random")),
    ],
)
def test_partnerships_are_read(text, names):
    assert tuple(map(str, Partnership.parse(text))) == names


@pytest.mark.parametrize(
    ("args", "why"),
    [
        (["champoin", "random"], "no player"),
        (["", "random"], "no player"),
        (["sh 'open", "random"], "not closed"),
        (["sampler@nan", "random"], "An effort"),
        (["random+random", "random", "--partner", "random"], "two seats"),
        (["random", "random", "--deals", 2, "--games", 2], "not both"),
        (["random", "random", "--rules", "moon"], "no rules called"),
        (["random", "random", "--deals", 0], "--deals"),
        (["random", "random", "--checkpoint", "no/such/folder"], "No such file"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused_in_words(texas42, args, why):
    status, out, err = texas42("arena", *args)
    assert (status > 0, out) == (True, "")
    assert why in err
