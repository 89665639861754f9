"""`python -m durak_engine.training.master` learns the nets that the master ships with."""

from importlib.util import find_spec
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from durak_engine.errors import Invalid
from durak_engine.training.master.plan import Plan

_SHIPPED = Plan()
_ROUNDS_BETWEEN_CHECKPOINTS = 25


@click.command(context_settings={"show_default": True})
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--seed", type=click.IntRange(0, 2**63), default=_SHIPPED.seed)
@click.option("--rounds", type=click.IntRange(1), default=_SHIPPED.rounds)
@click.option("--tables", type=click.IntRange(1), default=_SHIPPED.tables, help="Games at once.")
@click.option(
    "--precision",
    type=click.Choice(["bfloat16", "float32"]),
    default=_SHIPPED.precision,
    help="float32 is the faster on a CPU with no bfloat16 instructions.",
)
def main(folder: Path, seed: int, rounds: int, tables: int, precision: str) -> None:
    """Learn the master's nets by self-play, and write FOLDER/weights.npz.

    If FOLDER holds a checkpoint, the run goes on from there.
    """
    if not find_spec("torch"):
        raise click.ClickException("Training needs PyTorch: pip install '.[train]'")
    from durak_engine.training.master.run import Run

    run = Run(Plan(seed, rounds, tables, precision))
    checkpoint, weights = folder / "checkpoint.pt", folder / "weights.npz"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if checkpoint.exists():
            run.resume(checkpoint)
    except (Invalid, OSError) as error:
        raise click.ClickException(str(error)) from error

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=1) as progress:
        task = progress.add_task("Training", total=rounds, completed=run.round)
        while run.round < rounds:
            entropy = run.advance().entropy
            progress.advance(task)
            if run.round % _ROUNDS_BETWEEN_CHECKPOINTS == 0 or run.round == rounds:
                run.save(checkpoint)
                run.export(weights)
                progress.print(
                    f"Round {run.round}: {run.game_count:,} games, entropy {entropy:.3f}"
                )
    run.export(weights)
    click.echo(weights)


if __name__ == "__main__":
    main(prog_name="python -m durak_engine.training.master")
