import os
from pathlib import Path
from typing import Annotated

import typer


def main(
    game: str,
    file: Annotated[Path, typer.Argument(help="The package's is src/nightcoach/games/GAME/critic/weights.npz.")],
    seed: Annotated[int, typer.Option(min=0)] = 0,
    share: Annotated[float, typer.Option(min=0, help="Of the games that the package's weights learnt from.")] = 1.0,
) -> None:
    """Train the critic behind a game's review."""
    # The matrices are small, and more threads would only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from nightcoach.lab.critics.training import train

    if file.is_dir() or not file.parent.is_dir():
        raise typer.BadParameter(f"{file} must be a file in a folder that exists")
    try:
        file.write_bytes(train(game, seed, share).to_bytes())
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


typer.run(main)
