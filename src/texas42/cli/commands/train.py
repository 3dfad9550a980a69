"""`texas42 train`: teach the bots' networks by self-play."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from texas42.cli.files import progress_bar


def register(app: typer.Typer) -> None:
    app.command()(train)


def train(
    folder: Annotated[Path, typer.Argument(help="For the weights, the curve and a checkpoint.")],
    hands: Annotated[int, typer.Option(min=1, help="Stop after this many hands.")] = 11_059_200,
    seed: Annotated[int, typer.Option(min=0, help="The same seed trains the same networks.")] = 1,
    start_from: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Weights to improve on, from another run."),
    ] = None,
) -> None:
    """Train the bots' networks by self-play. Stop it at any time; run again, it carries on."""
    from texas42.lab.training.run import Training

    training = Training(folder, seed, hands, start_from)
    with progress_bar(max(0, training.rounds - training.done)) as advance:
        for check in training.run():
            advance()
            if check:
                print(
                    f"{check.hands:,} hands: since the last check, "
                    f"{check.forced_gain:+.1f} ± {check.forced_interval:.1f} at a forced 30 and "
                    f"{check.auction_gain:+.1f} ± {check.auction_interval:.1f} with an auction.",
                    flush=True,
                )
    print(f"The weights after {training.hands:,} hands are in {folder / 'weights.npz'}.")
