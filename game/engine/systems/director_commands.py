"""What a human Director does. The players are told what they would see of it, and no more."""

from game.engine.components.creatures import AiState, Awake, DirectorModifier, DirectorOrders
from game.engine.components.objects import Looks
from game.engine.components.tactics import Intention
from game.engine.model.steps.table import (
    CommandMonster,
    FixDice,
    ModifyRoll,
    Narrate,
    PlaceMonster,
    TeleportParty,
)
from game.engine.model.world import World
from game.engine.mutations.monster_groups import alert, provoke
from game.engine.mutations.movement import leap
from game.engine.mutations.spawning import new_monster, put
from game.engine.queries.creatures import alive
from game.engine.queries.names import the
from game.engine.queries.party import followers
from game.engine.queries.pathfinding import free_cells
from game.engine.systems.base import System, handlers


def narrate(w: World, step: Narrate) -> None:
    w.emit("told", step.text)


def modify(w: World, step: ModifyRoll) -> None:
    if alive(w, step.who):
        w.remove(step.who, DirectorModifier)
        if step.term.value:
            w.add(step.who, DirectorModifier(step.term))
        words = (
            f"The Director gives {the(w, step.who)} {step.term.value:+} on the next roll: {step.term.source}."
        )
        w.emit("note", words, secret=step.who not in w.state.in_sight)


def place(w: World, step: PlaceMonster) -> None:
    if cell := next(free_cells(w, step.to), None):
        monster = new_monster(w, step.kind, cell, f"placed/{w.last_id}")
        put(w, monster, cell)
        w.emit("note", f"The Director places: {w.get(monster, Looks).name}.", secret=True)


def command(w: World, step: CommandMonster) -> None:
    """Orders a monster to attack, which turns it hostile, or to go somewhere, which becomes its home."""
    mind = w.maybe(step.who, AiState)
    if mind is None:
        return
    w.add(step.who, DirectorOrders(step.victim, step.to))
    w.remove(step.who, Intention)
    if step.victim and alive(w, step.victim):
        (alert if mind.stance == "hostile" else provoke)(w, step.who, w.pos(step.victim))
    elif step.to:
        mind.home, mind.mood = step.to, "returning" if mind.mood == "idle" else mind.mood
        w.add(step.who, Awake())
    w.emit("note", f"The Director gives orders to: {w.get(step.who, Looks).name}.", secret=True)


def jump(w: World, step: TeleportParty) -> None:
    for hero in (w.state.leader, *followers(w)):
        leap(w, hero, step.to)


def fix_dice(w: World, step: FixDice) -> None:
    w.dice.loaded = list(step.faces)
    w.emit("note", f"The Director fixes the next dice: {', '.join(map(str, step.faces))}.", secret=True)


class DirectorCommands(System):
    steps = handlers(narrate, modify, place, command, jump, fix_dice)
