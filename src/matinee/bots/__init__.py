"""Computer players. They know games only through `matinee.core`."""

from matinee.bots.bot import LEVELS, Bot, make

__all__ = ["LEVELS", "Bot", "make"]
