"""`matinee simulate`"""

import json
from typing import Annotated

import typer

from matinee.cli.board import GameArgument


def simulate(
    game: GameArgument,
    players: Annotated[int, typer.Option(help="The number of seats.")] = 4,
    bots: Annotated[
        str,
        typer.Option(metavar="A[,B...]", help="random, easy, normal or expert; repeated round the table."),
    ] = "normal",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    workers: Annotated[int | None, typer.Option(help="Threads.", show_default="one a core")] = None,
    board: Annotated[
        str | None, typer.Option(metavar="FILE", help="A board file, or a board's name.")
    ] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A rule option. May be repeated.")
    ] = None,
    max_turns: Annotated[
        int | None, typer.Option(help="A game that reaches this is unfinished.", show_default="10000")
    ] = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Move the bots on by a seat each game.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play many games, and show who won and how long it took."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from matinee.games import load
    from matinee.lab import simulation, summary

    job = simulation.Job(
        game=load(game, players, board, _rules(rule or [])),
        bots=[bot.strip() for bot in bots.split(",")],
        games=games,
        seed=seed,
        max_turns=simulation.MAX_TURNS if max_turns is None else max_turns,
        rotate=rotate,
    )
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Compiling the rules", total=None)
        tally = simulation.simulate(
            job,
            workers,
            lambda done: progress.update(task, description="Playing", total=games, completed=done.games),
        )
    if as_json:
        typer.echo(json.dumps(summary.as_json(job, tally)))
    else:
        Console(markup=False, highlight=False, emoji=False).print(summary.as_table(job, tally))


def _rules(pairs: list[str]) -> dict[str, str]:
    rules: dict[str, str] = {}
    for pair in pairs:
        option, equals, value = pair.partition("=")
        if not equals:
            raise typer.BadParameter(f"write KEY=VALUE, not {pair!r}.", param_hint="--rule")
        if rules.setdefault(option, value) != value:
            raise typer.BadParameter(f"{option!r} is given two values.", param_hint="--rule")
    return rules
