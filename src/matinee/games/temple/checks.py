"""Whether a board can be finished, and what `matinee board check` warns of."""

from collections.abc import Iterator, Mapping

from matinee.games.temple.alone import ENDS, moves_to, options_alone, reachable
from matinee.games.temple.board import Board
from matinee.games.temple.terms import DICE, Stage

_REMEDIES = {
    Stage.WAY: ("way", "danger", "Leave a safe field among the danger fields."),
    Stage.TEMPLE: (
        "temple",
        "map",
        "Open straight lines from an entrance to the exit, with fields to stop on.",
    ),
}


def _can_finish(board: Board, stage: Stage, rules: Mapping[str, str]) -> bool:
    origin, goal = ENDS[stage]
    return goal in reachable(options_alone(board, stage, rules), origin)


def check_can_finish(board: Board, rules: Mapping[str, str]) -> None:
    """The mine and the bridge always can be: either die has a 1, and Evil may undo less than a roll."""
    for stage, (origin, goal) in ENDS.items():
        if not _can_finish(board, stage, rules):
            table, key, remedy = _REMEDIES[stage]
            problem = f"No figure can get from the {origin} to the {goal} with a {rules['die']} die."
            raise board.file.section(table).error(key, problem, remedy)


def oddities(board: Board, rules: Mapping[str, str]) -> Iterator[str]:
    count = list(board.hall.drawn.values()).count
    for what, found, printed in (("entrances", count("entrance"), 3), ("exits", count("exit"), 1)):
        if found != printed:
            yield f"Number of {what}: {found}. The rulebook's game has {printed}."
    if count("passage") == 1:
        yield "The only secret passage leads nowhere."
    for stage, (origin, goal) in ENDS.items():
        options = options_alone(board, stage, rules)
        if traps := sorted(reachable(options, origin).keys() - moves_to(options, goal).keys()):
            yield f"A figure on {', '.join(traps)} is trapped for good: it can never reach the {goal}."
        for die in DICE:
            if not _can_finish(board, stage, {**rules, "die": die}):
                yield f"With a {die} die, no figure can reach the {goal}."
