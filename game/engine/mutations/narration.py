"""Telling players the text of a scene or an effect."""

from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.names import filled
from game.engine.setup import DIRECTOR


def narrate(w: World, text: str, roles: Roles, *, title: str = "", painting: str = "") -> None:
    """Tells the text to whoever may know it, and stops any walk so that they can read what is new."""
    if roles.routine:
        w.emit("note", filled(w, text, roles), seat=roles.seat)
        return
    w.emit("told", filled(w, text, roles), seat=roles.seat, what=title, painting=painting)
    w.state.halted = w.state.halted or roles.seat != DIRECTOR
