"""`matinee board`"""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Check and export board files.", no_args_is_help=True)

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="jurassic or temple.")]


@app.command()
def check(file: Annotated[Path, typer.Argument(help="A board file.", readable=False)]) -> None:
    """Say whether a board can be played, and what is odd about it."""
    from matinee.core.boardfile import read_file
    from matinee.core.texts import quote
    from matinee.games import check_board

    report = check_board(read_file(file), str(file))
    for warning in report.warnings:
        typer.echo(f"Warning: {warning}")
    typer.echo(
        f'{file}: "{quote(report.name)}" is a playable {report.game} board for up to {report.max_players}.'
    )


@app.command()
def export(game: GameArgument) -> None:
    """Print the default board's file, to start your own from."""
    from matinee.games import default_board

    typer.echo(default_board(game), nl=False)
