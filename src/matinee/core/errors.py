"""Every error that Matinee raises on purpose."""

from typing import Any

from matinee.core.texts import say


class MatineeError(Exception):
    """`code` names the cause and `details` fill its text, so that a page can say it in another language."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return say(self.code, self.details)

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses have constructors of their own, which unpickling must not call.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class IllegalAction(MatineeError, ValueError):
    """The rules do not allow this action now. The state is as it was."""


class RecordError(MatineeError, ValueError):
    """A game record cannot be read or replayed."""


class SetupError(MatineeError, ValueError):
    """There is no such game, option, seat, bot or number of players."""


class BoardError(MatineeError, ValueError):
    """A board file cannot be read, or nobody could play on it."""

    def __init__(self, source: str, line: int | None, problem: str, remedy: str) -> None:
        where = {} if line is None else {"line": line}
        super().__init__("board", source=source, **where, problem=problem, remedy=remedy)

    def __str__(self) -> str:
        line = ", line {line}" if "line" in self.details else ""
        return f"{{source}}{line}: {{problem}} {{remedy}}".format_map(self.details)
