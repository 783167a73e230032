"""One sitting at a game: seats, dice, Cancel windows, undo and clocks.

Nothing here does I/O or reads a clock. A command checks, changes a `Table` and returns; `flow.settle` then
plays whatever needs no decision. `now` is always passed in, in seconds on a clock that stands still while no
server runs.
"""
