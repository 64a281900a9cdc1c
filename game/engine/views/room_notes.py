"""A human Director's notes on a room, worked out from its map objects and their scenes."""

from collections.abc import Iterator

from game.content.effect_resources import Resource
from game.content.effects.base import Effects, walk
from game.content.effects.story import Test
from game.content.field_types import money_words
from game.content.text_normalisation import place_name
from game.engine.components.creatures import AiState, Creature
from game.engine.components.objects import Door, Fixture, Hidden, Item, Lock, Looks, Trap
from game.engine.model.cache import read_only
from game.engine.model.world import World
from game.engine.queries.creatures import monster_def
from game.engine.queries.inventory import gear, is_money, is_unidentified
from game.engine.queries.names import common, counted
from game.engine.queries.room_secrets import is_secret, things_round
from game.engine.view import RoomNotes
from game.rules.grid import Pos, bearing
from game.rules.skills import printed

DEEPEST = 3  # scenes that open scenes


@read_only
def room_notes(w: World, cell: Pos) -> RoomNotes:
    area, things = w.terrain.areas.get(w.terrain.area(cell)), things_round(w, cell)
    scenes = {
        "On entering": area and (area.scene or area.hero_scene or area.enter_scene),
        "On searching": area and area.search_scene,
        "On leaving": area and area.leave_scene,
    }
    notes = [(when, " ".join(_scene(w, scene))) for when, scene in scenes.items() if scene]
    notes += [(_name(w, id), " ".join(_about(w, id))) for id in things if id not in w.state.party]
    secrets = (id for id in things if is_secret(w, id))
    return RoomNotes(
        place_name(area.name) if area else "Between places",
        area.text if area else "",
        tuple(dict.fromkeys(note for note in notes if note[1])),
        tuple((id, f"{_name(w, id)}, {bearing(cell, w.pos(id)) or 'here'}") for id in secrets),
    )


def _name(w: World, id: int) -> str:
    return w.get(id, Looks).name or ("Trap" if w.has(id, Trap) else "Something")


def _about(w: World, id: int) -> Iterator[str]:
    door, trap, lock = w.maybe(id, Door), w.maybe(id, Trap), w.maybe(id, Lock)
    if w.has(id, Hidden):
        yield "Hidden until something reveals it."
    if door and door.secret:
        yield "Not yet found."
    if trap:
        yield "Sprung." if trap.sprung else "Spotted." if trap.spotted else "Not yet noticed."
    if lock and lock.locked:
        yield f"Locked. Its key: {w.content.gear(lock.key).name}."
    if item := w.maybe(id, Item):
        entry = gear(w, id)
        if is_money(w, item.kind):
            yield f"{money_words(item.count)}."
        if is_unidentified(w, entry):
            yield f"It is really: {entry.name}."
        if entry.cursed:
            yield "Cursed."
    if (fixture := w.maybe(id, Fixture)) and fixture.scene:
        yield from _scene(w, fixture.scene)
    if w.has(id, AiState):
        yield from _monster(w, id)


def _monster(w: World, id: int) -> Iterator[str]:
    monster, mind, creature = monster_def(w, id), w.get(id, AiState), w.get(id, Creature)
    assert monster
    yield f"SKILL {creature.skill.now}, STAMINA {creature.stamina.now}, {mind.stance}."
    if mind.disguised:
        yield f"It is really: {monster.name}."
    if monster.lore:
        yield monster.lore
    if carried := [w.content.gear(drop.item).name for drop in monster.loot if drop.item]:
        yield f"It carries: {', '.join(carried)}."
    if monster.scene:
        yield from _scene(w, monster.scene)


def _scene(w: World, id: str) -> Iterator[str]:
    scene = w.content.scenes[id]
    if scene.notes:
        yield scene.notes
    if gist := _gist(w, scene.do):
        yield f"It may bring: {gist}."
    for choice in scene.choices:
        answer = f"the answer is '{choice.answers[0]}'" if choice.answers else ""
        if gist := ", ".join(filter(None, (answer, _gist(w, choice.do)))):
            yield f"'{choice.say.replace('{', '').replace('}', '')}': {gist}."


def _gist(w: World, effects: Effects, depth: int = 1) -> str:
    """Lists what some effects can come to on any of their branches."""
    parts = []
    for effect in walk(effects):
        if isinstance(effect, Test):
            modifier = f" at {effect.modifier:+}" if effect.modifier else ""
            parts.append(f"a {'secret ' if effect.secret else ''}test of {printed(effect.test)}{modifier}")
        parts += [_gain(w, gain, depth) for gain in effect.impact.gains]
        parts += ["a hero lost for good" for _ in effect.impact.lost("hero")]
    return ", ".join(dict.fromkeys(filter(None, parts)))


def _gain(w: World, gain: Resource, depth: int) -> str:
    content = w.content
    match gain.kind:
        case "item":
            return counted(content.gear(gain.name).name, round(gain.amount))
        case "money":
            return money_words(round(gain.amount)) if gain.amount else "money"
        case "wound":
            return f"about {gain.amount:.0f} damage" if gain.amount else "damage"
        case "condition":
            return f"being {common(content.conditions[gain.name].name)}"
        case "monster":
            return content.monsters[gain.name].name
        case "revealed":
            return f"{gain.name} revealed"
        case "flag" if gain.name in content.adventure.goal:
            return "part of the goal"
        case "scene" if depth < DEEPEST:
            scene = content.scenes[gain.name]
            return _gist(w, (*scene.do, *(each for choice in scene.choices for each in choice.do)), depth + 1)
    return {"table": "a draw from a table", "out": "the end of the adventure", "shop": "a shop"}.get(
        gain.kind, ""
    )
