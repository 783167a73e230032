"""A track with shortcuts, as the way and the mine both are."""

from itertools import pairwise
from typing import NamedTuple

from matinee.core.section import Section
from matinee.core.texts import quote
from matinee.games.temple.terms import LONGEST_TRACK

Path = tuple[str, ...]


class Shortcut(NamedTuple):
    origin: str
    fields: list[str]
    end: str


class Track:
    def __init__(self, section: Section, before: str, after: str | None = None) -> None:
        """The track that a section lists, between places that the rules name."""
        self._section = section
        self.fields = section.words("track")
        self.main = [before, *self.fields, *filter(None, [after])]
        self.shortcuts = [
            self._read_shortcut(table) for table in section.sections("shortcuts", LONGEST_TRACK)
        ]
        self.listed = [*self.fields, *(field for shortcut in self.shortcuts for field in shortcut.fields)]
        self._check_names([before, after])
        self.onward: dict[str, list[str]] = {field: [] for field in [*self.main, *self.listed]}
        """The fields that follow each one, that of the main track first."""
        self.back: dict[str, str] = {}
        """The field before each one. Where two branches meet, it is that of the main track."""
        for line in [self.main, *([origin, *fields, end] for origin, fields, end in self.shortcuts)]:
            for one, other in pairwise(line):
                self.onward[one].append(other)
                self.back.setdefault(other, one)

    def _read_shortcut(self, table: Section) -> Shortcut:
        table.allow("from", "fields", "to")
        origin, fields, end = table.word("from"), table.words("fields"), table.word("to")
        title = f'The shortcut from "{quote(origin)}" to "{quote(end)}"'
        for field, verb in ((origin, "leaves"), (end, "joins")):
            if field not in self.main:
                problem = f'{title} {verb} "{quote(field)}", which is not on the main track.'
                raise table.error("shortcuts", problem, 'Name a field that "track" lists.', field)
        if not fields:
            raise table.error("shortcuts", f"{title} has no fields.", "Give it at least one.", origin)
        if self.main.index(end) <= self.main.index(origin):
            raise table.error(
                "shortcuts", f"{title} does not lead forward.", "Let it join further on.", origin
            )
        return Shortcut(origin, fields, end)

    def _check_names(self, reserved: list[str | None]) -> None:
        if len(self.listed) > LONGEST_TRACK:
            problem = f"The track has {len(self.listed)} fields with its shortcuts."
            raise self._section.error("track", problem, f"Keep to {LONGEST_TRACK}.")
        for index, name in enumerate(self.listed):
            key = "track" if index < len(self.fields) else "shortcuts"
            if len(name.split()) != 1 or not name.isprintable():
                problem = f'A field is named "{quote(name)}".'
                raise self._section.error(key, problem, "Give it a name of one word, such as w1.", name)
            if name in reserved or name in self.listed[:index]:
                remedy = (
                    "The rules add that place by themselves." if name in reserved else "Rename one of them."
                )
                raise self._section.error(key, f'The field "{quote(name)}" is named twice.', remedy, name)

    def check_listed(self, section: Section, key: str, name: str) -> None:
        if name not in self.listed:
            problem = f'"{quote(name)}" is not a field of this track.'
            raise section.error(key, problem, "Name a field of the track or of a shortcut.", name)

    def distances_from(self, origin: str) -> dict[str, int]:
        """The fields that lie ahead, and the origin itself, each with the fewest steps to it."""
        distances, queue = {origin: 0}, [origin]
        for field in queue:
            for other in self.onward[field]:
                if other not in distances:
                    distances[other] = distances[field] + 1
                    queue.append(other)
        return distances
