"""People leaving a running game, and coming back to it."""

from collections.abc import Collection

from matinee.table import lobby, tokens
from matinee.table.document import Status
from matinee.table.errors import Forbidden, Invalid
from matinee.table.table import Table
from matinee.table.tokens import Asker


def let_bot_stand_in(table: Table, asker: Asker, number: int, connected: Collection[int]) -> None:
    seats = asker.require_seats()
    table.require_playing()
    _require_person(table, number)
    if number not in seats and number in connected:
        raise Forbidden("error.still_connected", name=table.document.seats[number].name)
    _hand_over(table, number, to_bot=True)


def take_seat_back(table: Table, asker: Asker, number: int) -> None:
    asker.require_seats(number)
    table.require_playing()
    if table.document.seats[number].stand_in:
        table.document.seats[number].left = False
        _hand_over(table, number, to_bot=False)


def abandon(table: Table, asker: Asker) -> None:
    """Leave. One person cannot end the game for the others, so it is abandoned only when all have left."""
    asker.require_member()
    document = table.document
    if document.status is Status.LOBBY:
        lobby.leave(table, asker)
    elif document.status is Status.PLAYING:
        for number in asker.seats:
            document.seats[number].left = True
            _hand_over(table, number, to_bot=True)
        if all(document.seats[number].left for number in document.people):
            table.set_status(Status.ABANDONED)


def reclaim(table: Table, numbers: Collection[int] | None) -> tuple[list[str | None], str]:
    """New tokens for those people, or for all, and a new owner token."""
    document = table.document
    numbers = document.people if numbers is None else numbers
    for number in numbers:
        _require_person(table, number)
    owner = tokens.new_token()
    document.owner_hash = tokens.hash_of(owner)
    return [tokens.issue(seat) if n in numbers else None for n, seat in enumerate(document.seats)], owner


def _require_person(table: Table, number: int) -> None:
    table.require_seat_number(number)
    if not table.document.seats[number].is_human:
        raise Invalid("error.not_a_person")


def _hand_over(table: Table, number: int, *, to_bot: bool) -> None:
    document = table.document
    document.seats[number].stand_in = to_bot
    if document.clock and document.clock.seat == number:
        document.clock = None
