"""Other programs in the arena, behaving well and badly."""

import json
import re
import shlex
import signal
import subprocess
import sys
import time
from random import Random

import psutil
import pytest

from tests.support.positions import EVERYTHING
from tests.support.shared import ROOT
from texas42.lab.arena import Format, Match, Partnership, run, summarise
from texas42.lab.arena.outside import windows_words
from texas42.lab.arena.questions import question
from texas42.lab.deals import forced_thirty, shaken
from texas42.records import parse
from texas42.rules import FAMILY, Playing, Round, Score, Texas42Error

MANUAL = (ROOT / "docs/reference/arena.md").read_text(encoding="utf-8")
TEXAS42 = [sys.executable, "-c", "from texas42.cli import main; main()"]


def python(program):
    return shlex.join([sys.executable, "-c", program])


def against_random(player, pairs, played_as=Format.FORCED, **options):
    match = Match(Partnership.parse(player), Partnership.parse("random"), played_as, FAMILY)
    return [(pair.wins, pair.marks, pair.bids) for pair in run(match, pairs, **options)]


def from_the_manual(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.S)[1]


def test_a_question_holds_the_movers_view_and_no_other_hand():
    fields = set()
    for seed in range(12):
        luck = Random(seed)
        played = Round.shaken("S", shaken(luck), EVERYTHING) if seed % 4 else forced_thirty(luck)
        while not played.settled:
            view = played.view(score=Score(3, 6))
            asked = json.loads(json.dumps(question(view, seed)))
            game = parse(asked["record"]).game
            assert game.view() == view
            assert list(game.round.deal.known) == [view.seat]
            assert asked["legal"] == [str(action) for action in played.legal]
            action = luck.choice(view.legal)
            played = played.act(action)
            fields |= set(asked["view"])
            if isinstance(view.phase, Playing):
                now = played.phase
                best = now.winning.seat if getattr(now, "trick", ()) else now.tricks[-1].winner
                assert (str(action) in asked["view"]["would_win"]) == (best is view.seat)
    table = MANUAL.partition("### The view")[2].partition("###")[0]
    cells = re.findall(r"^\|[^|]*\|([^|]*)\|", table, re.M)
    assert fields == set(re.findall(r"`(\w+)`", "".join(cells)))


def test_the_view_says_what_the_rules_make_of_a_position():
    text = "Contract: N 31 fours\nW: 6-4 5-5 5-0 3-2 2-2 1-0 0-0\nPlay: 6-6 6-1 4-0"
    asked = question(parse(text).game.view(), 0)
    seen = json.loads(json.dumps(asked["view"]))
    assert (len(asked["legal"]), seen["suit_led"], seen["would_win"]) == (7, "sixes", ["6-4"])
    assert seen["suits"]["sixes"] == ["6-6", "6-5", "6-3", "6-2", "6-1", "6-0"]
    assert seen["winning"] == {"seat": "S", "domino": "4-0"}
    assert seen["voids"] == {"N": [], "E": [], "S": ["sixes"], "W": []}
    assert seen["points_to_win"] == {"NS": 31, "EW": 12}


def test_the_engine_command_plays_just_as_its_level_does():
    command = shlex.join([*TEXAS42, "engine", "--level", "beginner"])
    assert against_random(command, 6, Format.AUCTION) == against_random(
        "beginner", 6, Format.AUCTION
    )


def test_the_manuals_python_bot_plays_alike_as_a_command_and_as_a_function(bots_folder):
    (bots_folder / "my_bot.py").write_text(from_the_manual("python"))
    as_command = against_random(shlex.join([sys.executable, "my_bot.py"]), 3, Format.AUCTION)
    assert [sum(wins) for wins, _, _ in as_command] == [2, 2, 2]
    assert against_random("my_bot:choose", 3, Format.AUCTION, jobs=2) == as_command


def test_the_manuals_javascript_bot_beats_random_with_no_rules_of_its_own(bots_folder):
    (bots_folder / "my_bot.mjs").write_text(from_the_manual("js"))
    sides = Partnership.parse("node my_bot.mjs"), Partnership.parse("random")
    match = Match(*sides, Format.AUCTION, EVERYTHING)
    assert len(run(match, 40)) == 40
    match = Match(*sides)
    assert summarise(match, run(match, 100))["interval"][0] > 0


def test_a_commands_checkpoint_notices_its_files_and_what_it_states(bots_folder):
    (bots_folder / "bot.py").write_text(
        "import json, sys\n"
        "for line in sys.stdin:\n"
        "    first, net = json.loads(line)['legal'][0], open('net').read()\n"
        "    print(json.dumps({'action': first, 'version': net}), flush=True)\n"
    )
    for name in "net", "book", "bot.log":
        (bots_folder / name).write_text("1")
    command = shlex.join([sys.executable, "bot.py", "--book=book", "bot.log"])
    against_random(command, 1, save_to=bots_folder / "match")
    (bots_folder / "bot.log").write_text("2")
    against_random(command, 2, save_to=bots_folder / "match")
    for name in "net", "book":
        (bots_folder / name).write_text("2")
    with pytest.raises(Texas42Error, match="changed: book, stated version"):
        against_random(command, 3, save_to=bots_folder / "match")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r'"C:\Program Files\node.exe" bot.mjs', [r"C:\Program Files\node.exe", "bot.mjs"]),
        (r"py 'my bots\a.py' \\nas\b", ["py", r"my bots\a.py", r"\\nas\b"]),
        (r"""py C:\O'Neil\a.py "" --net="a b" """, ["py", r"C:\O'Neil\a.py", "", "--net=a b"]),
    ],
)
def test_on_windows_quotes_are_dropped_and_backslashes_kept(command, words):
    assert windows_words(command) == words
    with pytest.raises(ValueError, match="closing"):
        windows_words(f'{command} "open')


@pytest.mark.parametrize(
    ("program", "why"),
    [
        ("import sys; sys.exit('no weights')", r"status 1.*\nno weights"),
        ("input(); print('Ready!')", 'printed "Ready!"'),
        ("input(); print('x' * 10**6)", 'printed "xxx'),
        ("""input(); print('{"action": "0-0"}')""", "0-0 is not in your hand"),
        ("""input(); print('{"action": "fold"}')""", "not a bid, a trump or a domino"),
        ("""input(); print('{"action": "6-6", "chance": 7}')""", "A chance is from 0 to 1"),
        ("""input(); print('{"error": "too hard"}')""", "an error: too hard"),
    ],
)
def test_a_fault_is_named_with_the_record_that_brought_it_out(program, why):
    with pytest.raises(Texas42Error, match=why) as fault:
        against_random(python(program), 1)
    assert "Contract: N 30" in fault.value.message


def test_a_command_that_never_answers_is_ended():
    before = set(psutil.Process().children())
    with pytest.raises(Texas42Error, match=r"no answer in 0\.1 seconds"):
        against_random(python("import time; time.sleep(600)"), 1, timeout=0.1)
    assert set(psutil.Process().children()) <= before


def test_a_fault_in_a_worker_reaches_the_caller():
    with pytest.raises(Texas42Error, match="status 3"):
        against_random(python("exit(3)"), 40, jobs=2)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_a_stopped_arena_leaves_no_process_behind(tmp_path, ending):
    sleeper = python(f"import time; open({str(tmp_path / 'asked')!r}, 'w'); time.sleep(600)")
    with subprocess.Popen(
        [*TEXAS42, "arena", sleeper, "random", "--jobs", "2"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        while not (tmp_path / "asked").exists():
            assert arena.poll() is None
            time.sleep(0.05)
        started = psutil.Process(arena.pid).children(recursive=True)
        arena.send_signal(signal.Signals[ending])
        said = arena.stderr.read()
    while not all(map(is_gone, started)):
        time.sleep(0.05)
    if ending == "SIGINT":
        assert (arena.returncode, said.strip()) == (130, "Stopped after 0 of 200 pairs.")
