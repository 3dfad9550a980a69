from itertools import islice

import numpy as np
import pytest

from texas42.engine.learned import network
from texas42.engine.machine import records
from texas42.lab.training import run
from texas42.lab.training.learner import LEARNER, gradient, untrained
from texas42.lab.training.selfplay import EXAMPLE
from texas42.rules import MalformedError


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr(run, "HANDS_A_ROUND", 128)


@pytest.mark.parametrize("which", [network.PLAY_NET, network.BID_NET])
def test_the_gradient_is_the_slope_of_the_loss(which):
    rng = np.random.default_rng(0)
    nets, examples = untrained(rng), records(EXAMPLE, 12)
    nets["first"][:, :10] = rng.normal(0, 0.3, (10, network.WIDE))
    examples["facts"][:, :3], examples["noted"] = rng.integers(10, size=(12, 3)), 3
    examples["outcome"] = rng.integers(2, size=(12, network.OUTPUTS))
    examples["first"][::3], examples["stack"] = 1, np.arange(12) // 6
    slopes = records(LEARNER)
    gradient(nets, which, examples, 0.1, slopes)

    weights, slope = nets[which : which + 1].view(np.float32), slopes.view(np.float32)
    step = 1e-3 * slope / np.linalg.norm(slope)
    losses = []
    for move in (step, -2 * step):
        weights += move
        losses.append(gradient(nets, which, examples, 0.1, records(LEARNER)))
    assert losses[0] - losses[1] == pytest.approx(2 * step @ slope, rel=0.05)


def test_a_run_learns_and_one_that_was_stopped_ends_as_if_it_never_was(texas42, tmp_path):
    whole = run.Training(tmp_path / "whole", 3, 128 * 24)
    (check,) = filter(None, whole.run())
    assert check.forced_gain > check.forced_interval

    list(islice(run.Training(tmp_path / "stopped", 3, 128 * 24).run(check_every=20), 22))
    ran = texas42("train", tmp_path / "stopped", "--seed", 3, "--hands", 128 * 24)
    assert ran.status == 0
    assert "after 3,072 hands" in ran.out
    one, other = (network.load(tmp_path / name / "weights.npz") for name in ("whole", "stopped"))
    assert one.tobytes() == other.tobytes()
    assert len((tmp_path / "stopped" / "curve.csv").read_text().splitlines()) == 3

    with pytest.raises(MalformedError, match="seed 3"):
        run.Training(tmp_path / "stopped", 4, 128 * 24)


def test_a_damaged_checkpoint_is_named_and_left(texas42, tmp_path):
    (tmp_path / "checkpoint.npz").write_text("not a checkpoint")
    ran = texas42("train", tmp_path)
    assert ran.status == 1
    assert "checkpoint.npz" in ran.err
    assert (tmp_path / "checkpoint.npz").read_text() == "not a checkpoint"


def test_a_run_can_start_from_other_weights(texas42, tmp_path):
    started = run.Training(tmp_path, 1, 128, network.WEIGHTS)
    assert started.nets.tobytes() == network.shipped().tobytes()

    (tmp_path / "notes.npz").write_text("not weights")
    ran = texas42("train", tmp_path / "run", "--start-from", tmp_path / "notes.npz")
    assert ran.status == 1
    assert "notes.npz does not hold weights" in ran.err


def test_the_shipped_weights_are_small():
    assert network.WEIGHTS.stat().st_size < 5_000_000
