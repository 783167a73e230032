"""What `simulate` and `compare` share: their options, a progress bar, and a Ctrl-C that keeps the results."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from matinee.lab.batch import Batch
    from matinee.lab.simulation import Job

INTERRUPTED = 130

Players = Annotated[int, typer.Option(help="The number of seats.")]
Bots = Annotated[
    str, typer.Option(metavar="A[,B...]", help="random, easy, normal or expert; repeated round the table.")
]
Games = Annotated[int, typer.Option(help="How many games to play.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Workers = Annotated[int | None, typer.Option(help="Threads.", show_default="one a core")]
Board = Annotated[str | None, typer.Option(metavar="FILE", help="A board file, or a board's name.")]
Rules = Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="A rule option. May be repeated.")]
MaxTurns = Annotated[
    int | None, typer.Option(help="A game that reaches this is unfinished.", show_default="10000")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def rules_from(pairs: list[str] | None, option_name: str) -> dict[str, str]:
    rules: dict[str, str] = {}
    for pair in pairs or []:
        option, equals, value = pair.partition("=")
        if not equals:
            raise typer.BadParameter(f"write KEY=VALUE, not {pair!r}.", param_hint=option_name)
        if rules.setdefault(option, value) != value:
            raise typer.BadParameter(f"{option!r} is given two values.", param_hint=option_name)
    return rules


def bots_from(text: str) -> list[str]:
    return [bot.strip() for bot in text.split(",")]


@contextmanager
def watching(job: "Job") -> Iterator[Callable[[Iterator["Batch"]], Iterator["Batch"]]]:
    """Gives a function that passes batches on, shows their progress, and ends early at Ctrl-C."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    errors, usual, interrupted = Console(stderr=True), signal.getsignal(signal.SIGINT), False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        # A second one ends the program at once.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def watch(batches: Iterator["Batch"]) -> Iterator["Batch"]:
        signal.signal(signal.SIGINT, interrupt)
        progress.update(task, description="Playing", total=job.games)
        for batch in batches:
            yield batch
            progress.advance(task, batch.games)
            if interrupted:
                return

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Compiling the rules", total=None)
        try:
            yield watch
        finally:
            signal.signal(signal.SIGINT, usual)


def show(as_json: object, as_table: object, wants_json: bool, played: int, asked_for: int) -> None:
    import json

    from rich.console import Console

    if wants_json:
        typer.echo(json.dumps(as_json))
    else:
        Console(markup=False, highlight=False, emoji=False).print(as_table)
    if played < asked_for:
        typer.echo(f"Stopped after {played:,} of {asked_for:,} games.", err=True)
        raise typer.Exit(INTERRUPTED)
