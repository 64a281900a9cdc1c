"""The whole game as plain lines and numbered choices, fit for a screen reader."""

from game.text.session import play

__all__ = ["play"]
