"""Where a figure can get when it has the way or the temple to itself."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from matinee.games.temple.board import Board
from matinee.games.temple.terms import DICE, Kind, Stage

ENDS = {Stage.WAY: ("club", "palace"), Stage.TEMPLE: ("doorway", "exit")}
Options = dict[str, list[set[str]]]
"""For each field and each face of the die, the fields on which the move can end."""


def options_alone(board: Board, stage: Stage, rules: Mapping[str, str]) -> Options:
    leads_to: dict[str, Iterable[str]] = {field: [end] for field, end in board.way.danger.items()}
    if stage == Stage.TEMPLE:
        kinds = board.hall.kinds
        passages = [field for field, kind in kinds.items() if kind == Kind.PASSAGE]
        from_lava = passages if passages and rules["lava"] == "passage" else ["doorway"]
        leads_to = {field: from_lava for field, kind in kinds.items() if kind == Kind.LAVA}
        leads_to |= dict.fromkeys(passages, passages)
    return {
        origin: [
            {end for field in by_roll[pips] for end in leads_to.get(field, [field])}
            for pips in DICE[rules["die"]]
        ]
        for origin, by_roll in board.routes[stage].items()
    }


def reachable(options: Options, origin: str) -> dict[str, int]:
    """Each field that the figure can get to, with the fewest moves that it takes."""
    return _spread({field: set().union(*by_face) for field, by_face in options.items()}, origin)


def moves_to(options: Options, goal: str) -> dict[str, int]:
    """Each field from which the figure can get to the goal, with the fewest moves that it takes."""
    sources = defaultdict(set)
    for field, by_face in options.items():
        for end in set().union(*by_face):
            sources[end].add(field)
    return _spread(sources, goal)


def _spread(links: Mapping[str, set[str]], origin: str) -> dict[str, int]:
    distances, queue = {origin: 0}, [origin]
    for field in queue:
        for other in sorted(links.get(field, set()) - distances.keys()):
            distances[other] = distances[field] + 1
            queue.append(other)
    return distances
