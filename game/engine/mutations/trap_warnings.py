"""Warnings of known traps. An order that is given again straight after its warning is obeyed."""

from collections.abc import Collection

from game.engine.model.world import World
from game.engine.queries.names import the
from game.rules.grid import Pos


def warn(w: World, hero: int, cells: Collection[Pos], advice: str = "") -> None:
    """Stops a hero short of these cells with a warning. No time passes."""
    for cell in sorted(cells):
        words = f"{the(w, hero)} stops short of a known danger: {w.state.chart.hazard_at(cell).name}."
        w.emit("halted", f"{words} {advice}".rstrip(), who=hero, at=cell, what="hazard")
    w.state.warned |= frozenset(cells)
    w.state.halted = True


def confirm_crossing(w: World, hero: int, cells: frozenset[Pos], advice: str) -> bool:
    """Lets the hero cross these cells if the last action warned of them, and otherwise warns."""
    if not cells <= w.state.heeded:
        warn(w, hero, cells, advice)
        return False
    w.state.dared[hero] = cells
    return True
