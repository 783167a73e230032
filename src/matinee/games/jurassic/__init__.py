"""The Jurassic Park Game (1993)."""

from matinee.games.jurassic.game import Jurassic

__all__ = ["Jurassic"]
