"""What a creature is, and what it can do."""

from game.content.definitions.conditions import Condition
from game.content.definitions.creatures import CreatureDef, MonsterDef
from game.content.grid_geometry import block
from game.engine.components.creatures import AiState, Conditions, Creature, Hero, Inventory
from game.engine.components.objects import Item
from game.engine.model.cache import steady
from game.engine.model.state import Side
from game.engine.model.world import World
from game.rules.grid import Pos


def creature_def(w: World, who: int) -> CreatureDef:
    kind = w.get(who, Creature).kind
    return w.content.heroes[kind] if who in w.state.party else w.content.monsters[kind]


def monster_def(w: World, who: int) -> MonsterDef | None:
    return w.content.monsters[w.get(who, Creature).kind] if w.has(who, AiState) else None


def conditions(w: World, who: int) -> list[Condition]:
    afflicted = w.maybe(who, Conditions)
    return [w.content.conditions[name] for name in afflicted.held] if afflicted and afflicted.held else []


@steady
def traits(w: World, who: int) -> tuple[str, ...]:
    found, kit = creature_def(w, who).traits, w.maybe(who, Inventory)
    for held in conditions(w, who):
        found += held.traits
    for item in (*kit.worn, *kit.hands) if kit else ():
        found += w.content.gear(w.get(item, Item).kind).traits
    return found


def alive(w: World, who: int | None) -> bool:
    hero = w.maybe(who, Hero)
    return hero.fate is None if hero else w.maybe(who, Creature) is not None


def standing(w: World, who: int) -> bool:
    """Returns whether a creature is alive and has not fallen."""
    creature = w.maybe(who, Creature)
    if creature is None or creature.stamina.now <= 0:
        return False
    hero = w.maybe(who, Hero)
    return not (hero and hero.fate)


def can(w: World, who: int, deed: str) -> bool:
    """Returns whether a creature is free to do a `deed`: move, act, cast, defend or see."""
    held = conditions(w, who)
    return standing(w, who) and not (held and any(deed in each.prevents for each in held))


def compulsion(w: World, who: int) -> str | None:
    for held in conditions(w, who):
        if held.compels:
            return held.compels
    return None


def able(w: World, who: int) -> bool:
    """Returns whether a creature is on the map, and free to decide what to do."""
    held = conditions(w, who)
    hindered = held and any("act" in each.prevents or each.compels for each in held)
    return not hindered and w.on_map(who) and standing(w, who)


def occupant(w: World, cell: Pos) -> int | None:
    for id in w.at(cell):
        if w.has(id, Creature):
            return id
    return None


def side(w: World, who: int) -> Side | None:
    """Returns the side that a creature fights on, or None for a neutral monster."""
    mind = w.maybe(who, AiState)
    if mind is None:
        return "party" if who in w.state.party else None
    return "party" if mind.stance == "ally" else "monsters" if mind.stance == "hostile" else None


def opposed(w: World, one: int, other: int) -> bool:
    return {side(w, one), side(w, other)} == {"party", "monsters"}


@steady
def in_reach(w: World, cell: Pos) -> list[int]:
    """Returns the creatures that can be struck from `cell`, or that stand on it."""
    return [id for id in w.among(block(cell)) if w.has(id, Creature) and w.terrain.touches(cell, w.pos(id))]


def foes_in_reach(w: World, who: int, cell: Pos | None = None) -> list[int]:
    return [id for id in in_reach(w, cell or w.pos(who)) if opposed(w, who, id) and standing(w, id)]


def is_stranger(w: World, id: int | None) -> bool:
    """Returns whether this is a monster that is not on the party's side."""
    return id is not None and w.has(id, AiState) and side(w, id) != "party"
