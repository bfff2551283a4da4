"""`nightcoach export`."""

from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall, checking_input, writing
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import Load, load_folders


def export(
    records: Annotated[Path, typer.Argument(metavar="FILE.jsonl", help="The games that `simulate --records` kept.")],
    out: Annotated[Path, typer.Option(metavar="FILE.npz", help="The file to write, which `numpy.load` reads.")],
    lang: LanguageOption = None,
    load: Load = None,
) -> None:
    """Turn recorded games into arrays to learn from.

    Each step has the observation, mask, action and reward that the PettingZoo environment would give.
    """
    import numpy as np

    from nightcoach import envs
    from nightcoach.cli.lab.files import check_files
    from nightcoach.lab.rows import records_in
    from nightcoach.text import catalog

    load_folders(load)
    if out.suffix.lower() != ".npz":
        raise WrongCall(f"the file of arrays must end in .npz, not {out.name!r}")
    check_files(out)
    with checking_input():
        columns = envs.export(records_in(records))
    with writing(out), out.open("wb") as file:
        np.savez_compressed(file, **columns)  # type: ignore[arg-type]
    print(catalog(chosen(lang))("lab-exported", steps=len(columns["action"]), file=str(out)))
