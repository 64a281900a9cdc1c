"""How alert a monster is, and where the party would have to stand for it to notice them."""

from game.content.definitions.gear import Armour
from game.content.floors import Ground
from game.engine.components.creatures import AiState, Conditions, Inventory
from game.engine.model.world import World
from game.engine.queries.creatures import can, conditions, standing
from game.engine.queries.inventory import gear
from game.engine.queries.lanterns import is_low
from game.engine.queries.party import present
from game.engine.queries.visibility import has_light, strangers_in_sight
from game.engine.view import Alertness, Noticing
from game.rules import lanterns
from game.rules.grid import Pos


def dozes(w: World, who: int) -> list[str]:
    """Returns the conditions of a natural sleep, which light and footsteps can end, unlike a spell's."""
    afflicted = w.maybe(who, Conditions)
    return [name for name, held in afflicted.held.items() if held.dozing] if afflicted else []


def alertness(w: World, who: int) -> Alertness:
    mind = w.maybe(who, AiState)
    if mind is None or mind.stance != "hostile":
        return ""
    if any(
        "noise" in held.ends_on and "act" in held.prevents and not held.secret for held in conditions(w, who)
    ):
        return "asleep"
    return "hunting" if mind.mood == "alert" else "unwary"


def earshot(w: World, sleeper: int) -> frozenset[Pos]:
    """Returns the cells on which a sleeper may hear a hero's step."""
    worn = (gear(w, item) for hero in present(w) if standing(w, hero) for item in w.get(hero, Inventory).worn)
    clanks = any(isinstance(each, Armour) and max(each.protection) >= lanterns.HEAVY_ARMOUR for each in worn)
    return w.terrain.blast(w.pos(sleeper), lanterns.CLANKING if clanks else lanterns.FOOTFALL)


def waking_cells(w: World, sleeper: int, radius: int) -> frozenset[Pos]:
    """Returns the cells from which a light of this radius wakes a sleeper."""
    here = w.pos(sleeper)
    if here in w.state.light.dark or not can(w, sleeper, "see"):
        return frozenset()
    return w.terrain.pool(here, lanterns.waking_radius(radius))


def din_cells(w: World, sleeper: int) -> frozenset[Pos]:
    """Returns the cells on which a fight wakes a sleeper."""
    return w.terrain.blast(w.pos(sleeper), lanterns.DIN)


def noticing(w: World) -> tuple[Noticing, ...]:
    """Returns the range of each foe in sight that has yet to notice the party, over known floor only."""
    found = []
    for id in strangers_in_sight(w, w.pos(w.state.leader)):
        state = alertness(w, id)
        if state == "asleep" and dozes(w, id):
            certain, risky = _sleeper_range(w, id)
        elif state == "unwary" and can(w, id, "act"):
            certain, risky = _lookout_range(w, id)
        else:
            continue
        found.append(Noticing(id, state == "asleep", _known(w, certain), _known(w, risky - certain)))
    return tuple(found)


def _sleeper_range(w: World, id: int) -> tuple[frozenset[Pos], frozenset[Pos]]:
    lights = (waking_cells(w, id, glow.radius) for glow in w.state.light.telltales)
    return frozenset[Pos]().union(*lights, din_cells(w, id) if w.state.fight else ()), earshot(w, id)


def _lookout_range(w: World, id: int) -> tuple[frozenset[Pos], frozenset[Pos]]:
    here, light = w.pos(id), w.state.light
    view = w.terrain.view(here) - light.dark if can(w, id, "see") and here not in light.dark else frozenset()
    near = view & w.terrain.pool(here, lanterns.LOW_LIGHT_SEEN)
    certain = frozenset[Pos]().union(*(near if is_low(w, glow) else view for glow in light.telltales))
    sensed = w.terrain.blast(here, 1).union(cell for cell in view if has_light(w, id, cell))
    return (certain | sensed, frozenset()) if w.state.fight else (certain, sensed)


def _known(w: World, cells: frozenset[Pos]) -> frozenset[Pos]:
    return frozenset(cell for cell in cells if w.state.chart.ground.get(cell) is Ground.FLOOR)
