"""Indiana Jones and the Temple of Doom (1984)."""

from matinee.games.temple.game import Temple

__all__ = ["Temple"]
