"""Keyboard, mouse and gamepads, reduced to one set of commands."""
