"""How each level picks one of the legal moves."""

from enum import IntEnum

from matinee.core.dice import Stream, below
from matinee.core.kernels import kernel
from matinee.core.moves import Moves
from matinee.core.position import Position
from matinee.core.rules import list_moves, rate, rate_carelessly
from matinee.core.structs import Ints, Struct

# Bots that block each other could do so for ever. From this round on, one decision in eight is random.
_RESTLESS_FROM = 150


class Level(IntEnum):
    RANDOM = 0
    EASY = 1
    NORMAL = 2


@kernel
def pick(tables: Struct, position: Position, moves: Moves, level: int, luck: Ints) -> int:
    """The code of the move that the level likes best. Ties are broken at random."""
    if (
        level == Level.RANDOM
        or moves.count == 1
        or (position.round >= _RESTLESS_FROM and below(luck, 8) == 0)
    ):
        return moves.codes[below(luck, moves.count)]
    whim = below(luck, 100)
    best = best_rating = ties = 0
    for index in range(moves.count):
        code = moves.codes[index]
        rating = (
            rate_carelessly(tables, position, code, whim)
            if level == Level.EASY
            else rate(tables, position, code)
        )
        if ties == 0 or rating > best_rating:
            best, best_rating, ties = code, rating, 1
        elif rating == best_rating:
            ties += 1
            if below(luck, ties) == 0:
                best = code
    return best


@kernel
def decide(tables: Struct, position: Position, moves: Moves, level: int, luck: Stream) -> int:
    list_moves(tables, position, moves)
    return pick(tables, position, moves, level, luck.words)
