"""Reads a board's TOML: checked values for a game to build on, and errors that name the line."""

import re
import tomllib
from collections.abc import Collection
from pathlib import Path

from matinee.core.decoding import decode
from matinee.core.errors import BoardError
from matinee.core.section import Section
from matinee.core.texts import quote

FORMAT = 1
MOST_BYTES = 256 * 1024
# What word processors and web pages put into a text: a pattern, its name, and the remedy.
_INTRUDERS = (
    ("[\u201c\u201d\u201e\u2018\u2019]", "curly quotes", 'Replace them with straight ones (").'),
    ("[\u00a0\u2000-\u200b\u202f]", "a special space, such as a no-break one", "Type its spaces anew."),
    ("^\\s*```", "a Markdown fence (```)", "Remove it, and the one at the end."),
)
# The TOML reader takes quadratic time over the parts of a dotted key.
_ENDLESS_KEY = re.compile(
    r"""^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){40}""", re.MULTILINE
)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        problem = f"The file cannot be read ({getattr(error, 'strerror', error)})."
        raise BoardError(str(path), None, problem, "Check its name and folder.") from None
    return text_of(content, str(path))


def text_of(content: bytes | str, source: str) -> str:
    """The file's text, without a byte-order mark and with plain line ends."""
    try:
        if len(content if isinstance(content, bytes) else content.encode()) > MOST_BYTES:
            raise BoardError(
                source, None, "The file is larger than 256 KB.", "Check that it is a board file."
            )
        text = decode(content) if isinstance(content, bytes) else content
    except UnicodeError:
        raise BoardError(source, None, "This is not a text file.", "Save the board as UTF-8 text.") from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


class BoardFile(Section):
    """The top of a board file for one of `games`."""

    def __init__(self, text: str, source: str, *games: str) -> None:
        text = text_of(text, source)
        super().__init__(_parse(text, source), text, source)
        version = self.value("format", int)
        if version != FORMAT:
            remedy = "Update Matinee." if version > FORMAT else f"Write format = {FORMAT}."
            raise self.error("format", f"This version reads format {FORMAT}, not {quote(version)}.", remedy)
        self.game = self._game(games)
        self.name = self.value("name", str, "").strip() or "Unnamed board"

    def _game(self, games: Collection[str]) -> str:
        game = self.word("game")
        if game not in games:
            problem = f'This board is for "{quote(game)}", not for {" or ".join(games)}.'
            raise self.error("game", problem, "Choose another board, or correct its game.")
        return game


def _parse(text: str, source: str) -> dict[str, object]:
    try:
        if not _ENDLESS_KEY.search(text):
            return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(text, source, str(error)) from None
    except (RecursionError, ValueError):
        pass
    problem = "It is nested too deeply, or holds an endless number."
    raise BoardError(source, None, problem, "Check that it is a board file.")


def _syntax_error(text: str, source: str, message: str) -> BoardError:
    cause, _, place = message.rpartition(" (at ")
    lines = text.split("\n")
    found = re.match(r"line (\d+)", place)
    line = int(found[1]) if found else len(lines)
    for pattern, intruder, remedy in _INTRUDERS:
        if re.search(pattern, lines[line - 1]):
            return BoardError(source, line, f"This line has {intruder}.", remedy)
    remedy = "Look for a missing quote, comma or bracket here or just above."
    return BoardError(source, line, f"This is not valid TOML: {quote(cause, 80)}.", remedy)
