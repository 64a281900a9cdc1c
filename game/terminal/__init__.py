"""The whole game as plain lines and numbered choices, fit for a screen reader."""

from game.terminal.session import play, play_on

__all__ = ["play", "play_on"]
