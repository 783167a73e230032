"""A game as it is set up: its board, options and number of players."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from numbers import Integral
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Self, TypeVar

from matinee.core import rules as kernels
from matinee.core.boardfile import BoardFile
from matinee.core.errors import IllegalAction, SetupError
from matinee.core.events import Event, Json, listen
from matinee.core.judging import Mind, Tables
from matinee.core.kernels import Entry, Function
from matinee.core.moves import Moves
from matinee.core.network import read_network
from matinee.core.notation import Notation
from matinee.core.position import CHANCE, Position
from matinee.core.state import Past, State, Window
from matinee.core.texts import quote

P = TypeVar("P", bound=Position)
_entries: dict[tuple[type, Function], Entry] = {}


def _is_among(number: object, allowed: range) -> bool:
    return isinstance(number, Integral) and int(number) in allowed


class Game(ABC, Generic[P]):
    """Never changes once made, so states and threads share it. Each title has a subclass."""

    name: ClassVar[str]
    min_players: ClassVar[int] = 2
    max_players: ClassVar[int]
    has_secrets: ClassVar[bool] = False
    options: ClassVar[Mapping[str, tuple[str, ...]]]
    """Each option's values, the default first."""
    default_board_file: ClassVar[Path]
    """The other built-in boards lie beside it."""
    tables_type: ClassVar[type[Tables]]
    mind_type: ClassVar[type[Mind]]
    network_file: ClassVar[Path | None] = None
    """Without one, forecasts are even, and the expert goes by `rate` unless it sees a win."""
    position_type: type[P]

    tables: Tables
    notation: Notation
    most_choices: int = 100
    """Roughly the most legal actions that a position can have on this board."""

    def __init__(self, file: BoardFile, players: int, options: Mapping[str, str]) -> None:
        self.board_file, self.board_text = file, file.text
        self.players = players
        self.rules = MappingProxyType(dict(options))
        self._studying = threading.Lock()
        self._solver: threading.Thread | None = None
        self.list_moves, self.play_if_legal = self.rule_entries()

    @classmethod
    def load(cls, text: str, source: str, players: int, rules: Mapping[str, str]) -> Self:
        """The game on the board in `text`. Errors call that board `source`."""
        if not _is_among(players, range(cls.min_players, cls.max_players + 1)):
            raise SetupError(
                "setup.players", least=cls.min_players, most=cls.max_players, found=quote(players)
            )
        for option, value in rules.items():
            if option not in cls.options:
                raise SetupError("setup.option", option=quote(option), known=", ".join(cls.options))
            if value not in cls.options[option]:
                known = ", ".join(cls.options[option])
                raise SetupError("setup.value", option=option, value=quote(value), known=known)
        complete = tuple({**cls.default_rules(), **rules}.items())
        return cls._load(text, source, int(players), complete)

    @classmethod
    @lru_cache(maxsize=32)
    def _load(cls, text: str, source: str, players: int, rules: tuple[tuple[str, str], ...]) -> Self:
        return cls(BoardFile(text, source, cls.name), players, dict(rules))

    @classmethod
    def default_rules(cls) -> dict[str, str]:
        return {option: values[0] for option, values in cls.options.items()}

    @classmethod
    @cache
    def built_in_boards(cls) -> Mapping[str, str]:
        """Each board's text by its name, the default first."""
        files = cls.default_board_file, *sorted(cls.default_board_file.parent.glob("*.toml"))
        return MappingProxyType({file.stem: file.read_text("utf-8") for file in files})

    @classmethod
    def part(cls, name: str) -> Any:
        """A module of this game's folder that playing does not need, such as its `picture`."""
        if not cls.has_part(name):
            raise SetupError("setup.no_part", game=cls.name, part=name)
        return import_module(cls._module_of(name))

    @classmethod
    def has_part(cls, name: str) -> bool:
        return find_spec(cls._module_of(name)) is not None

    @classmethod
    def _module_of(cls, part: str) -> str:
        return f"{cls.__module__.rpartition('.')[0]}.{part}"

    @classmethod
    def entry(cls, function: Function, *others: type, releases_gil: bool = False) -> Entry:
        """The way into a kernel that takes this game's tables and position, and then `others`."""
        key = cls, function
        if key not in _entries:
            types = cls.tables_type, cls.position_type, *others
            _entries[key] = Entry(function, *types, releases_gil=releases_gil)
        return _entries[key]

    @classmethod
    def rule_entries(cls) -> tuple[Entry, Entry]:
        return cls.entry(kernels.list_moves, Moves), cls.entry(kernels.play_if_legal, Moves, int)

    def new_state(self, first: int = 0) -> State:
        """The state before the deal or the first roll. Seat `first` starts."""
        return State(self, self.start(first), Past([], []))

    def start(self, first: int = 0) -> P:
        self.check_seat(first)
        position = self.position_type(players=self.players, first=first, turn=first, round=1)
        self.set_up(position)
        return position

    def check_seat(self, seat: int) -> None:
        if not _is_among(seat, range(self.players)):
            raise SetupError("setup.seat", seat=quote(seat), last=self.players - 1)

    def study(self, patience: float | None = None) -> None:
        """Fill the tables that only the expert needs. It takes up to a few seconds, once.

        After `patience` seconds the solving goes on in the background, and estimates serve meanwhile.
        """
        with self._studying:
            if not self._solver:
                if self.network_file:
                    read_network(self.network_file, self.tables.network)
                self._solver = threading.Thread(target=self.solve, name="solver", daemon=True)
                self._solver.start()
        self._solver.join(patience)

    def narrate(self, before: bytes, code: int) -> list[Event]:
        position = self.position_type.from_buffer_copy(before)
        return listen(self, lambda: kernels.play(self.tables, position, code))

    def __reduce__(self) -> tuple[Any, ...]:
        return self.load, (self.board_text, "board", self.players, dict(self.rules))

    def __repr__(self) -> str:
        return f"<{self.name} for {self.players} players>"

    def __str__(self) -> str:
        """The bare board as text."""
        from matinee.core.pictures import as_text

        return as_text(self) if self.has_part("picture") else repr(self)

    def _repr_svg_(self) -> str | None:
        from matinee.core.pictures import as_svg

        return as_svg(self) if self.has_part("picture") else None

    @abstractmethod
    def set_up(self, position: P) -> None:
        """Put the pieces in their starting places."""

    @abstractmethod
    def describe(self) -> Json:
        """The board, JSON-ready, for drawing. Every game has the keys `game`, `name` and `max_players`."""

    @abstractmethod
    def view(self, position: P, seats: Collection[int]) -> Json:
        """This game's part of a view: all that these seats may know, and no more."""

    def secrets(self, position: P, seats: Collection[int]) -> Json:
        """Those keys of `view` that depend on who looks, as these seats see them."""
        return {}

    @abstractmethod
    def choice(self, position: P, code: int) -> Json:
        """The pieces, fields and cards of a legal action."""

    @abstractmethod
    def refusal(self, position: P, verb: int, code: int | None) -> IllegalAction:
        """Why an action is not legal. `code` is None if only its verb could be read."""

    @abstractmethod
    def thrower(self, position: P) -> int | None:
        """The seat that throws the die, if that is what chance does now."""

    @abstractmethod
    def reason(self, position: P, code: int) -> str:
        """The key of a text that says what a legal action is good for."""

    def solve(self) -> None:
        """Work out whatever can be known exactly about this board."""

    def is_between_turns(self, position: P) -> bool:
        """Whether the last turn has no decision or roll left, and the next has had none.

        The default suits a game whose turns begin with a roll.
        """
        return position.actor == CHANCE

    def roll_is_automatic(self, position: P) -> bool:
        return False

    def window(self, position: P) -> Window | None:
        return None

    def resample(self, position: P, past: Past, seat: int | None, random: Random) -> None:
        """Change a position, and the actions that led to it, wherever the seat could not tell."""
