"""Filling and draining the party's store of oil."""

from game.engine.components.objects import Flame
from game.engine.model.world import World
from game.engine.queries.lanterns import carried_lanterns, is_dry, oil_left


def add_oil(w: World, measures: int) -> None:
    """Adds to the store, as far as there is room. Lanterns that ran dry burn again."""
    if measures and is_dry(w):
        for item in carried_lanterns(w):
            w.get(item, Flame).alight = True
        w.emit("light", "The wick drinks, and the flame is back.")
        w.state.stale = True
    w.state.oil.burnt = max(w.state.oil.burnt - measures * w.rules.round_seconds, 0)


def take_oil(w: World, measures: int) -> None:
    """Takes from the store, as far as there is any. A lantern that is left dry goes out at the next tick."""
    if lost := min(measures, oil_left(w)):
        w.state.oil.burnt += lost * w.rules.round_seconds
        w.emit("note", f"The store of oil is {lost} measures lower.")
