"""A bot as Python sees it."""

from typing import Any

from matinee.bots.deciding import Level, decide
from matinee.core.dice import Stream, new_stream
from matinee.core.errors import SetupError
from matinee.core.game import Game
from matinee.core.kernels import Entry
from matinee.core.moves import Moves, scratch
from matinee.core.notation import Action
from matinee.core.state import CHANCE, State
from matinee.core.texts import quote

LEVELS = tuple(level.name.lower() for level in Level)
"""The weakest first."""


def level_named(name: str) -> Level:
    if name not in LEVELS:
        raise SetupError("setup.bot", bot=quote(name), known=", ".join(LEVELS))
    return Level[name.upper()]


def deciding_in(game: type[Game[Any]]) -> Entry:
    return game.entry(decide, Moves, int, Stream)


class Bot:
    def __init__(self, level: str, seed: int | None = None) -> None:
        self.level = level
        self._level = int(level_named(level))
        self._luck = new_stream(seed)

    def choose(self, state: State) -> Action:
        """An action for `state.actor`, from what that seat may know."""
        if state.actor in (None, CHANCE):
            raise SetupError("setup.no_decision")
        game = state.game
        code = deciding_in(type(game)).call(
            game.tables, state.position, scratch.moves, self._level, self._luck
        )
        return game.notation[code]

    def __repr__(self) -> str:
        return f"<{self.level} bot>"


def make(
    level: str, seed: int | None = None, seconds: float | None = None, playouts: int | None = None
) -> Bot:
    """A bot of one of `LEVELS`. These decide at once, within any limit of `seconds` or `playouts`."""
    return Bot(level, seed)
