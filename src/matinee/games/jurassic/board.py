"""An island as its file describes it, checked."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise

from matinee.core.boardfile import BoardFile
from matinee.core.section import Cell
from matinee.core.texts import quote
from matinee.games.jurassic import terms
from matinee.games.jurassic.terms import CARD_NAMES, HAND_SIZE, SPECIES_NAMES, Species

KINDS = {
    ".": "land",
    "~": "sea",
    "S": "start",
    "V": "center",
    "H": "shed",
    "T": "trex_start",
    "R": "raptor_pen",
    "P": "spitter_pen",
    "O": "empty_pen",
}
PENS = ("raptor_pen", "spitter_pen", "empty_pen")
SCENERY = ("mountain", "lake", "heliport", "port")
_STOCK = {
    "spitter_pen": (Species.SPITTER, 2),
    "raptor_pen": (Species.RAPTOR, 3),
    "trex_start": (Species.TREX, 1),
}


class Island:
    """Spaces are numbered row by row; `names`, `cells` and `kinds` are indexed by those numbers."""

    def __init__(self, file: BoardFile) -> None:
        file.allow("format", "game", "name", "die", "deck", "door", "roads", "map", "scenery")
        self.file = file
        self._grid = file.grid("map", KINDS)
        self.columns, self.rows = (last + 1 for last in max(self._grid))
        self.cells = [cell for cell, symbol in self._grid.items() if symbol != "~"]
        self.kinds = [KINDS[self._grid[cell]] for cell in self.cells]
        self.names = [cell.name for cell in self.cells]
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self._touching = _touching(self.cells)
        self.start = self._only("S", "pawn start")
        self.center = self._only("V", "Visitor Center")
        self.door = self._read_door()
        self.dinosaurs = self._stock_pens()
        self.roads = [self._read_road(road) for road in file.value("roads", list, [])]
        self.die = self._read_die()
        self.deck = self._read_deck()
        self.scenery = self._read_scenery()
        if self.start not in self.steps_to_go:
            problem = f"No way leads from the start on {self.names[self.start]} to the door."
            raise file.error("map", problem, "Open a way of land between the pens and the sea.")

    def is_pen(self, space: int) -> bool:
        return self.kinds[space] in PENS

    def beside(self, space: int) -> list[int]:
        """The neighbouring spaces. The Visitor Center touches only its door."""
        if space == self.center:
            return [self.door]
        return [other for other in self._touching[space] if other != self.center or space == self.door]

    def pawn_steps(self, space: int) -> list[int]:
        return [other for other in self.beside(space) if not self.is_pen(other)]

    def dinosaur_steps(self, space: int) -> list[int]:
        return [other for other in self.pawn_steps(space) if self.kinds[other] not in ("shed", "center")]

    @cached_property
    def steps_to_go(self) -> dict[int, int]:
        """For each space from which a pawn can reach the Visitor Center, its distance."""
        return {space: len(path) - 1 for space, path in shortest_paths(self.center, self.pawn_steps).items()}

    @cached_property
    def road_links(self) -> dict[int, list[int]]:
        """For each road space, the spaces to which the road goes on."""
        links: dict[int, set[int]] = {space: set() for road in self.roads for space in road}
        for one, other in (pair for road in self.roads for pair in pairwise(road)):
            links[one].add(other)
            links[other].add(one)
        return {space: sorted(others) for space, others in links.items()}

    @property
    def most_players(self) -> int:
        return sum(self.deck) // HAND_SIZE

    def _only(self, symbol: str, what: str) -> int:
        found = [space for space, kind in enumerate(self.kinds) if kind == KINDS[symbol]]
        if not found:
            raise self.file.error("map", f"The map has no {what}.", f"Mark one space with {symbol}.")
        if len(found) > 1:
            problem = f"The map has a {what} on {self.names[found[0]]} and another on {self.names[found[1]]}."
            raise self.file.map_error("map", self.cells[found[1]].row, problem, f"Keep only one {symbol}.")
        return found[0]

    def _space(self, key: str, name: str, what: str) -> int:
        if name not in self._numbers:
            remedy = "Name a space that is no ~ by its column letter and row number, such as c4."
            raise self.file.error(key, f'{what} "{quote(name)}", which is not a space.', remedy, name)
        return self._numbers[name]

    def _read_door(self) -> int:
        door = self._space("door", self.file.word("door"), "The door is on")
        fitting = [space for space in self._touching[self.center] if not self.is_pen(space)]
        if door not in fitting:
            fault = (
                "a pen"
                if self.is_pen(door)
                else f"not beside the Visitor Center on {self.names[self.center]}"
            )
            names = ", ".join(self.names[space] for space in fitting)
            remedy = f"Choose one of {names}." if fitting else "Put land beside the Visitor Center."
            raise self.file.error("door", f"The door on {self.names[door]} is {fault}.", remedy)
        return door

    def _stock_pens(self) -> list[tuple[Species, int]]:
        dinosaurs = [
            (species, space)
            for pen, (species, count) in _STOCK.items()
            for space, kind in enumerate(self.kinds)
            for _ in range(count if kind == pen else 0)
        ]
        if len(dinosaurs) > terms.MOST_DINOSAURS:
            remedy = f"Keep to {terms.MOST_DINOSAURS}: R holds 3, P holds 2, and T is one."
            raise self.file.error("map", f"The map holds {len(dinosaurs)} dinosaurs.", remedy)
        return dinosaurs

    def _read_road(self, names: object) -> list[int]:
        road = [self._space("roads", name, "A road runs over") for name in self.file.words_in("roads", names)]
        for index, space in enumerate(road):
            name = self.names[space]
            if self.is_pen(space) or self.kinds[space] == "shed":
                problem = f"A road runs over the {'pen' if self.is_pen(space) else 'shed'} on {name}."
                raise self.file.error("roads", problem, "Lead it round that space.", name)
            if space == self.center and 0 < index < len(road) - 1:
                problem = f"A road runs through the Visitor Center on {name}."
                raise self.file.error("roads", problem, "End it there, or at the door.", name)
        for one, other in pairwise(road):
            if other not in self.beside(one):
                problem = f"A road goes from {self.names[one]} to {self.names[other]}, which do not touch."
                remedy = (
                    f"The Visitor Center touches only its door, {self.names[self.door]}."
                    if self.center in (one, other)
                    else "List every space between them."
                )
                raise self.file.error("roads", problem, remedy, self.names[other])
        return road

    def _read_die(self) -> list[tuple[Species, int]]:
        faces = self.file.words("die")
        if not 0 < len(faces) <= terms.MOST_FACES:
            raise self.file.error(
                "die", f"The die has {len(faces)} faces.", f"Give it 1 to {terms.MOST_FACES}."
            )
        return [self._read_face(face) for face in faces]

    def _read_face(self, face: str) -> tuple[Species, int]:
        found = re.fullmatch(rf"({'|'.join(SPECIES_NAMES)})\s+([0-9]{{1,2}})", face)
        if not found or int(found[2]) > terms.MOST_PIPS:
            remedy = f'Write spitter, raptor or trex and at most {terms.MOST_PIPS} pips, such as "raptor 3".'
            raise self.file.error("die", f'The die has the face "{quote(face)}".', remedy, face)
        return Species[found[1].upper()], int(found[2])

    def _read_deck(self) -> list[int]:
        section = self.file.section("deck")
        for card in section.given_keys():
            if card not in CARD_NAMES:
                raise section.error(
                    card, f'There is no card "{quote(card)}".', f"Use {', '.join(CARD_NAMES)}."
                )
            if not 0 <= section.value(card, int) <= terms.MOST_OF_A_CARD:
                problem = f"The deck has an impossible number of {card} cards."
                raise section.error(card, problem, f"Give 0 to {terms.MOST_OF_A_CARD}.")
        return [section.value(card, int, 0) for card in CARD_NAMES]

    def _read_scenery(self) -> list[tuple[str, Cell]]:
        section = self.file.section("scenery", optional=True)
        section.allow(*SCENERY)
        free = {cell.name: cell for cell, symbol in self._grid.items() if symbol == "~"}
        scenery = []
        for kind in SCENERY:
            for name in section.words(kind, optional=True):
                if name not in free:
                    problem = f'The {kind} is on "{quote(name)}", which is not a free ~ of the map.'
                    raise section.error(kind, problem, "Scenery stands where there is no space.", name)
                scenery.append((kind, free.pop(name)))
        return scenery


def _touching(cells: list[Cell]) -> list[list[int]]:
    numbers = {cell: number for number, cell in enumerate(cells)}

    def around(column: int, row: int) -> list[Cell]:
        left = column - 1 + row % 2
        above_and_below = [Cell(left + right, row + down) for down in (-1, 1) for right in (0, 1)]
        return [Cell(column - 1, row), Cell(column + 1, row), *above_and_below]

    return [[numbers[other] for other in around(*cell) if other in numbers] for cell in cells]


def shortest_paths(
    origin: int, steps: Callable[[int], Iterable[int]], longest: int | None = None
) -> dict[int, tuple[int, ...]]:
    """A shortest path to each space within reach, nearest first. Paths begin with the origin."""
    paths: dict[int, tuple[int, ...]] = {origin: (origin,)}
    queue = [origin]
    for space in queue:
        if len(paths[space]) - 1 == longest:
            break
        for other in steps(space):
            if other not in paths:
                paths[other] = (*paths[space], other)
                queue.append(other)
    return paths
