"""A game as a file: its board, options and seats, and every action. docs/records.md has the format."""

import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

from matinee.core.decoding import decode
from matinee.core.errors import RecordError
from matinee.core.texts import quote

FORMAT = 1
RULES_REVISION = 1
MAX_BYTES = 5 * 1024 * 1024
T = TypeVar("T")


@dataclass
class Record:
    game: str
    players: int
    board: str
    """The board file's text."""
    rules: dict[str, str] = field(default_factory=dict)
    first: int = 0
    seats: list[dict[str, Any]] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)
    extras: dict[str, Any] = field(default_factory=dict)
    """The file's other keys, on which the course of the game does not depend."""

    def to_json(self) -> str:
        known = {key: value for key, value in vars(self).items() if key != "extras"}
        whole = {"format": FORMAT, "rules_revision": RULES_REVISION, **self.extras, **known}
        return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


def read_record(content: bytes) -> Record:
    """Checks the record's shape; `games.replay` checks its board and actions."""
    keys = _lowered(_parse(content))
    for key, newest in (("format", FORMAT), ("rules_revision", RULES_REVISION)):
        version = _take(keys, key, int)
        if version > newest:
            raise RecordError("record.newer")
        if version < 1:
            raise RecordError("record.wrong_value", key=key)
    record = Record(
        game=_tidy(_take(keys, "game", str)),
        players=_take(keys, "players", int),
        board=_take(keys, "board", str),
        rules={
            option: _tidy(_checked("rules", value, str))
            for option, value in _lowered(_take(keys, "rules", dict)).items()
        },
        first=_take(keys, "first", int),
        seats=[_lowered(_checked("seats", seat, dict)) for seat in _take(keys, "seats", list)],
        actions=[_tidy(_checked("actions", action, str)) for action in _take(keys, "actions", list)],
        extras=keys,
    )
    if len(record.seats) not in (0, record.players):
        raise RecordError("record.wrong_value", key="seats")
    return record


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise RecordError("record.too_large")
    try:
        whole = json.loads(decode(content), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise RecordError("record.not_json", line=error.lineno, problem=error.msg) from None
    except RecordError:
        raise
    except (ValueError, RecursionError):
        raise RecordError("record.not_a_record") from None
    if not isinstance(whole, dict):
        raise RecordError("record.not_a_record")
    return whole


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise RecordError("record.key_twice", key=quote(key))
        table[key] = value
    return table


def _lowered(table: dict[str, Any]) -> dict[str, Any]:
    return _without_repeats([(key.lower(), value) for key, value in table.items()])


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())


def _take(keys: dict[str, Any], key: str, kind: type[T]) -> T:
    if key not in keys:
        raise RecordError("record.missing", key=key)
    return _checked(key, keys.pop(key), kind)


def _checked(key: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise RecordError("record.wrong_value", key=key)
    return value
