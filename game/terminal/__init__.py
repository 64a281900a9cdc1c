"""The whole game as plain lines and numbered choices, fit for a screen reader."""

from game.terminal.application import play

__all__ = ["play"]
