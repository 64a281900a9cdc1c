"""Monsters' voices."""

from typing import Literal

from game.engine.components.creatures import AiState
from game.engine.model.world import World
from game.engine.queries.creatures import monster_def
from game.engine.queries.party import present
from game.rules.grid import steps_between

EARSHOT = 10  # cells


def cry(w: World, who: int, occasion: Literal["alerted", "hurt", "dying"]) -> None:
    """Sounds a monster's voice, if it has one and the party can see or hear it. A disguise keeps it quiet."""
    entry = monster_def(w, who)
    if entry is None:
        return
    sound = {"alerted": "", "hurt": entry.hurt_sound, "dying": entry.death_sound}[occasion] or entry.sound
    if sound and not w.get(who, AiState).disguised and (who in w.state.in_sight or _in_earshot(w, who)):
        w.emit("sound", what=sound)


def _in_earshot(w: World, who: int) -> bool:
    here = w.pos(who)
    return any(at.floor == here.floor and steps_between(at, here) <= EARSHOT for at in map(w.pos, present(w)))
