"""One table of a board file. Keys, names and symbols may be in any letter case."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from string import ascii_lowercase
from typing import NamedTuple, TypeVar

from matinee.core.errors import BoardError
from matinee.core.texts import quote

T = TypeVar("T")
LONGEST_SIDE = 26
MOST_CELLS = LONGEST_SIDE**2
# Words more alike than this are taken for a slip of the pen.
_ALIKE = 0.75
_KINDS = {str: "a text in quotes", int: "a whole number", list: "a list in [ ]", dict: "a table"}


class Cell(NamedTuple):
    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{ascii_lowercase[self.column]}{self.row + 1}"


class Section:
    def __init__(self, table: dict[str, object], text: str, source: str, parent: "Section | None" = None):
        self.text = text
        self.source = source
        self.notes: list[str] = parent.notes if parent else []
        """Warnings about keys that mean nothing, for the whole file."""
        self._start = 0
        self._title = ""
        self._table: dict[str, object] = {}
        for key, value in table.items():
            if key.lower() in self._table:
                raise self.error(key, f'"{quote(key)}" is given twice.', "Remove one of them.")
            self._table[key.lower()] = value

    def given_keys(self) -> list[str]:
        return list(self._table)

    def allow(self, *known: str) -> None:
        """Refuse what looks like a misspelling of one of the `known` keys, and note any other key."""
        missing = [key for key in known if key not in self._table]
        unknown = [key for key in self._table if key not in known]
        for key in unknown[:20]:
            if meant := get_close_matches(key[:40], missing, 1, _ALIKE):
                raise self.error(key, f'There is no key "{quote(key)}".', f'Did you mean "{meant[0]}"?')
        if unknown:
            self.notes.append(f"Keys that mean nothing{self._title}: {quote(', '.join(unknown), 200)}.")

    def value(self, key: str, kind: type[T], default: T | None = None) -> T:
        if key in self._table:
            return self.checked(key, self._table[key], kind)
        if default is not None:
            return default
        for meant in get_close_matches(key, [other[:40] for other in self._table][:100], 1, _ALIKE):
            raise self.error(meant, f'There is no key "{quote(meant)}".', f'Did you mean "{key}"?')
        raise self.error(key, f'"{key}" is missing{self._title}.', f"Add it as {_KINDS[kind]}.")

    def checked(self, key: str, value: object, kind: type[T]) -> T:
        if not isinstance(value, kind) or isinstance(value, bool):
            raise self.error(key, f'"{quote(key)}" has a value of the wrong kind.', f"Give {_KINDS[kind]}.")
        return value

    def word(self, key: str) -> str:
        return self.value(key, str).strip().lower()

    def words(self, key: str, optional: bool = False) -> list[str]:
        return self.words_in(key, self.value(key, list, [] if optional else None))

    def words_in(self, key: str, values: object) -> list[str]:
        return [self.checked(key, value, str).strip().lower() for value in self.checked(key, values, list)]

    def section(self, key: str, optional: bool = False) -> "Section":
        return self._child(key, self.value(key, dict, {} if optional else None))

    def sections(self, key: str, most: int) -> list["Section"]:
        tables = self.value(key, list, [])
        if len(tables) > most:
            raise self.error(key, f'"{key}" has {len(tables)} entries.', f"Keep to {most}.")
        return [self._child(key, self.checked(key, table, dict)) for table in tables]

    def _child(self, key: str, table: dict[str, object]) -> "Section":
        child = Section(table, self.text, self.source, self)
        child._start, child._title = self._offset_of_key(key) or self._start, f' in "{key}"'
        return child

    def grid(self, key: str, symbols: Collection[str]) -> dict[Cell, str]:
        """Every cell of a map with its symbol, row by row."""
        rows = [line.split() for line in self.value(key, str).split("\n") if line.strip()]
        if not rows:
            raise self.error(key, "The map is empty.", "Draw it with one line a row.")
        if max(len(rows), len(rows[0])) > LONGEST_SIDE:
            problem = f"The map is {len(rows[0])} by {len(rows)}."
            raise self.error(key, problem, f"Keep it within {LONGEST_SIDE} by {LONGEST_SIDE}.")
        cells = {}
        for row, line in enumerate(rows):
            for column, symbol in enumerate(line[: len(rows[0])]):
                cell = Cell(column, row)
                cells[cell] = symbol.upper()
                if cells[cell] not in symbols:
                    remedy = f"Use one of {' '.join(symbols)}, with spaces between them."
                    raise self.map_error(key, row, f'{cell.name} has the symbol "{quote(symbol)}".', remedy)
            if len(line) != len(rows[0]):
                problem = f"Row {row + 1} of the map has {len(line)} symbols, but row 1 has {len(rows[0])}."
                raise self.map_error(key, row, problem, "Make all rows equally long; ~ fills a gap.")
        return cells

    def error(self, key: str, problem: str, remedy: str, word: str = "") -> BoardError:
        """An error on the line of `key`, or on the first one from there that holds `word`."""
        offset = self._offset_of_key(key)
        if offset is not None and 0 < len(word) < 100:
            found = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)", re.IGNORECASE).search(self.text, offset)
            offset = found.start() if found else offset
        return BoardError(
            self.source, self._line_at(self._start or None if offset is None else offset), problem, remedy
        )

    def map_error(self, key: str, row: int, problem: str, remedy: str) -> BoardError:
        offset = self._offset_of_key(key) or 0
        first, *others = self.text[offset:].split("\n")
        lines = [first.partition("=")[2].strip().lstrip("\"'"), *others]
        filled = [number for number, line in enumerate(lines) if line.strip()]
        below_key = filled[row] if row < len(filled) else 0
        return BoardError(self.source, self.text.count("\n", 0, offset) + 1 + below_key, problem, remedy)

    def _line_at(self, offset: int | None) -> int | None:
        return None if offset is None else self.text.count("\n", 0, offset) + 1

    def _offset_of_key(self, key: str) -> int | None:
        pattern = rf"""(?<![\w-]){re.escape(key[:100])}["']?[ \t]*(?:=|\]+[ \t]*(?:#.*)?$)"""
        found = re.compile(pattern, re.IGNORECASE | re.MULTILINE).search(self.text, self._start)
        return found.start() if found else None
