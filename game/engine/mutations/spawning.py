"""Making entities from definitions."""

from game.content import map_objects
from game.content.definitions.base import PicturedDef
from game.content.definitions.creatures import Behaviour, CreatureDef, HeroDef, MonsterDef
from game.content.definitions.gear import Gear, ItemDef
from game.content.effects.monsters import LooksChange
from game.content.movable_features import is_precious
from game.engine.components.creatures import ActiveCondition, AiState, Conditions, Creature, Patrol, Score
from game.engine.components.forces import MonsterTrap, Movable
from game.engine.components.objects import (
    Aura,
    Door,
    Fixture,
    Flame,
    Hidden,
    Item,
    Light,
    Lock,
    Looks,
    OffMap,
    Stairs,
    Ticker,
    Trap,
)
from game.engine.components.room import Operable
from game.engine.components.surfaces import Flammable
from game.engine.model.world import World
from game.engine.mutations.omens import mark_monster
from game.engine.mutations.stamina import update_stamina_modifiers
from game.engine.queries.inventory import is_unidentified
from game.rules.grid import COMPASS, Pos

ASLEEP = "asleep"  # the core pack's condition


def new_creature(entry: MonsterDef | HeroDef) -> Creature:
    scores = (entry.skill, entry.stamina, entry.luck or 0, entry.magic_points)
    skill, stamina, luck, magic_points = map(Score.full, scores)
    return Creature(entry.id, skill, stamina, luck, magic_points, list(entry.spells))


def looks_of(entry: PicturedDef, tag: str = "") -> Looks:
    proper = isinstance(entry, CreatureDef) and entry.proper
    return Looks(entry.name, entry.sprite, entry.description, proper, tag)


def _masked(entry: PicturedDef, mask: LooksChange, tag: str) -> Looks:
    return Looks(mask.name or entry.name, mask.sprite or entry.sprite, mask.description or "", tag=tag)


def item_looks(w: World, entry: Gear, tag: str = "") -> Looks:
    mask = entry.unidentified
    return _masked(entry, mask, tag) if mask and is_unidentified(w, entry) else looks_of(entry, tag)


def new_monster(
    w: World,
    kind: str,
    home: Pos,
    group: str,
    *,
    behaviour: Behaviour | None = None,
    tag: str = "",
    asleep: bool | None = None,
) -> int:
    """Makes a monster, off the map."""
    entry = w.content.monsters[kind]
    behaviour = behaviour or entry.behaviour
    mask = entry.disguise
    looks = _masked(entry, mask, tag) if mask else looks_of(entry, tag)
    mind = AiState(behaviour, "peaceful" if mask or behaviour == "peaceful" else "hostile", home, group)
    mind.disguised, mind.one_at_a_time, mind.escape = mask is not None, entry.one_at_a_time, entry.escape
    id = w.create(new_creature(entry), mind, looks, OffMap(home))
    if entry.conditions:
        w.add(id, Conditions({name: ActiveCondition(0, None, magical=False) for name in entry.conditions}))
    if (entry.asleep if asleep is None else asleep) and mind.stance == "hostile":
        afflicted = w.maybe(id, Conditions) or w.add(id, Conditions())
        afflicted.held[ASLEEP] = ActiveCondition(0, None, magical=False, dozing=True)
    if mind.stance == "hostile":
        mark_monster(w, id)
    if entry.light:
        w.add(id, Light(entry.light, entry.colour))
    for rule in w.house:
        rule.made(id)
    update_stamina_modifiers(w, id)
    return id


def promote(w: World, id: int, ranks: int) -> None:
    """Adds to a monster's SKILL and STAMINA."""
    creature, w.get(id, AiState).rank = w.get(id, Creature), ranks
    for score in (creature.skill, creature.stamina):
        score.now, score.initial = score.now + ranks, score.initial + ranks


def set_encounter_options(
    w: World, id: int, one_at_a_time: bool | None, escape: bool | None, stops: tuple[Pos, ...]
) -> None:
    """Applies one encounter's settings over those of the monster's kind."""
    mind = w.get(id, AiState)
    mind.one_at_a_time = mind.one_at_a_time if one_at_a_time is None else one_at_a_time
    mind.escape = mind.escape if escape is None else escape
    if stops:
        w.add(id, Patrol(stops))


def new_item(w: World, kind: str, count: int, at: Pos, tag: str = "") -> int:
    """Makes an item, off the map."""
    entry = w.content.gear(kind)
    item = w.create(Item(kind, count), item_looks(w, entry, tag), OffMap(at))
    if isinstance(entry, ItemDef) and entry.light:
        w.add(item, Flame())
    return item


def new_prop(w: World, prop: map_objects.Prop) -> int:
    """Makes a door, feature, trap, light, stair or exit, off the map."""
    parts: tuple[object, ...]
    match prop:
        case map_objects.DoorObject():
            plain_from = COMPASS[prop.plain_from] if prop.plain_from else None
            door = Door(secret=prop.secret, catch=prop.catch, plain_from=plain_from)
            name, parts = "Secret door" if prop.secret else "Door", (Fixture("door", prop.scene), door)
        case map_objects.FeatureObject():
            scene = w.content.scenes.get(prop.scene or "")
            name = (scene.name or scene.id.replace("_", " ").capitalize()) if scene else "Furnishing"
            cells = prop.cells if prop.solid and len(prop.cells) > 1 else ()
            parts = (Fixture("feature", prop.scene, prop.solid, cells=cells),)
            if prop.is_movable and not cells:
                precious = is_precious(prop.scene, w.content.scenes)
                parts += (Movable(prop.hit_scene, prop.stop_scene, prop.fall_scene, precious),)
            if prop.is_flammable and not is_precious(prop.scene, w.content.scenes):
                parts += (Flammable(prop.burn_scene),)
        case map_objects.TrapObject():
            trap = Trap(prop.cells, prop.once, prop.plain)
            trap.features, trap.harmless, trap.leave_scene = prop.features, prop.harmless, prop.leave_scene
            name, parts = "Trap", (Fixture("trap", prop.scene), trap)
            if prop.monsters:
                parts += (MonsterTrap(),)
        case map_objects.LightObject():
            name, parts = (
                "Light",
                (Fixture("light", solid=prop.solid), Light(prop.radius, prop.colour, prop.flicker)),
            )
        case map_objects.StairsObject():
            name, parts = "Stairs", (Fixture("stairs"), Stairs(prop.to))
        case _:
            name, parts = "Way out", (Fixture("exit"),)
    sprite = prop.sprite or (
        "props/trap" if isinstance(prop, map_objects.TrapObject) and not prop.once else ""
    )
    id = w.create(Looks(prop.name or name, sprite, prop.description, tag=prop.name), OffMap(prop.pos), *parts)
    if isinstance(prop, map_objects.Locked) and prop.key:
        w.add(id, Lock(prop.key))
    if isinstance(prop, map_objects.FeatureObject) and prop.tick_scene:
        w.add(id, Ticker(prop.tick_scene, prop.every))
    if isinstance(prop, map_objects.OperableObject) and prop.ability:
        w.add(id, Operable(prop.ability, prop.aim))
    if prop.aura:
        w.add(id, Aura(strong=prop.aura == "strong"))
    return id


def put(w: World, id: int, pos: Pos) -> None:
    """Puts anything on the map for the first time."""
    w.remove(id, Hidden)
    w.place(id, pos)
    add_to_terrain(w, id)


def add_to_terrain(w: World, id: int) -> None:
    """Tells the terrain of a door, a trap or something solid."""
    door, trap, fixture = w.maybe(id, Door), w.maybe(id, Trap), w.maybe(id, Fixture)
    if trap:
        w.terrain.add_trap(id, trap.cells)
    if door:
        w.terrain.set_door(w.pos(id), (id, door))
    if fixture and fixture.cells:
        w.terrain.set_span(id, fixture.cells)
    elif fixture and fixture.solid:
        w.terrain.set_solid(w.pos(id), True)


def despawn(w: World, id: int) -> None:
    """Destroys anything that is not carried and not a hero."""
    if fixture := w.maybe(id, Fixture):
        if fixture.kind == "door":
            w.terrain.set_door(w.pos(id), None)
        if fixture.cells:
            w.terrain.set_span(id, ())
        elif fixture.solid:
            w.terrain.set_solid(w.pos(id), False)
    w.state.in_sight.discard(id)
    w.destroy(id)
