"""Wandering monsters, which come as time passes and carry nothing."""

from itertools import chain

from game.engine.components.creatures import AiState
from game.engine.model.steps.base import Roles
from game.engine.model.steps.triggers import SendWanderers
from game.engine.model.world import World
from game.engine.mutations.monster_groups import BUDGETED, alert, scale_group
from game.engine.mutations.narration import narrate
from game.engine.mutations.skill_checks import seconds
from game.engine.mutations.spawning import new_monster, put
from game.engine.mutations.table_draws import from_table
from game.engine.queries.creatures import able
from game.engine.queries.fights import hunters
from game.engine.queries.party import goal_met, present
from game.engine.queries.pathfinding import Reach, free_cells, opens_freely
from game.engine.systems.base import System, handlers
from game.rules.encounter_scaling import LARGEST_BAND
from game.rules.grid import Pos

NEAREST, FURTHEST = 10, 30  # steps from the leader


def send_wanderers(w: World, step: SendWanderers) -> None:
    """Brings a band, unless the party has trouble enough or this floor has sent all that it has."""
    plan, here = w.content.adventure.wanderers, w.pos(w.state.leader)
    if plan is None or (w.content.adventure.goal and goal_met(w)):
        return
    w.after(max(seconds(w, plan.every, "Wanderers", secret=True), w.rules.round_seconds), SendWanderers())
    busy = w.state.fight or any(able(w, id) for id in hunters(w))
    if step.first or busy or w.state.wanderers.count(here.floor) >= plan.most:
        return
    if not (cells := _out_of_sight(w, here)):
        return
    counts = from_table(w, plan.table_on(here.floor), Roles(w.state.leader)).monsters
    kinds = chain.from_iterable([kind] * min(count, LARGEST_BAND) for kind, count in counts.items())
    group, band = f"{BUDGETED}wandering/{len(w.state.wanderers)}", []
    for kind, cell in zip(kinds, cells, strict=False):
        band.append(id := new_monster(w, kind, cell, group, asleep=False))
        w.get(id, AiState).looted = True
        put(w, id, cell)
    if band:
        w.state.wanderers.append(here.floor)
        w.state.groups[group] = band
        scale_group(w, band[0])
        narrate(w, plan.tell, Roles(w.state.leader))
        for id, mind in list(w.each(AiState)):
            if mind.group == group and mind.stance == "hostile":
                alert(w, id, here)


def _out_of_sight(w: World, here: Pos) -> list[Pos]:
    """Returns free cells that lie together, a fair walk off, and in no hero's line of sight."""
    seen = w.terrain.views([w.pos(hero) for hero in present(w)])
    ways = Reach(w, here, lambda cell: opens_freely(w, cell), FURTHEST)
    for cell in ways:
        if ways.steps[cell] >= NEAREST and cell not in seen and cell not in w.terrain.doors:
            return [each for each in free_cells(w, cell) if each not in seen][:LARGEST_BAND]
    return []


class Wandering(System):
    steps = handlers(send_wanderers)
