"""A game that is one fight: fresh heroes at the doorway of a room, and one group of monsters in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Self

from game.content.catalogue import Content
from game.content.encounters import Encounter
from game.content.map_objects import Area, MapObject, MonsterObject, RandomObject, Start
from game.engine.actions import Action
from game.engine.components.creatures import AiState
from game.engine.game import Game, new_world, run_opening
from game.engine.model.world import World
from game.engine.mutations.monster_groups import alert, provoke
from game.engine.mutations.monster_names import name_apart
from game.engine.mutations.spawning import new_monster, put
from game.engine.queries.creatures import standing
from game.engine.queries.fights import PURSUIT, hunters
from game.engine.queries.pathfinding import Reach, free_cells, on_foot, opens_freely
from game.engine.setup import Setup
from game.errors import Refused
from game.rules.grid import Pos, steps_between
from game.validation.generated_floors import for_seed


class StagedFight(Game):
    """Plays as any game does. It cannot be saved, as no `Setup` would make it again."""

    @classmethod
    def stage(
        cls, content: Content, encounter: Encounter, setup: Setup, entrance: int, foes: Sequence[str] = ()
    ) -> Self:
        """Starts the fight. Any `foes` take the places of the room's own group, and are not scaled."""
        content = _cleared(for_seed(content, encounter.seed), () if foes else encounter.monsters)
        w = new_world(content, setup)
        game = cls(w, setup)
        game.rehearsal = True
        doorway = _doorway(w, encounter, entrance)
        _bring_party(w, encounter, doorway)
        _bring_foes(w, encounter, foes)
        for id, mind in w.each(AiState):
            if w.exists(id) and w.on_map(id) and mind.stance == "hostile":
                alert(w, id, doorway)
        run_opening(w)
        return game

    def foes_left(self) -> list[int]:
        """Returns the foes that are still hostile and know of the party."""
        w = self._entered()
        return [id for id in hunters(w) if standing(w, id)]

    def step_towards_a_foe(self) -> Action | None:
        """Returns the leader's next step to the nearest foe, or None if there is no way to any."""
        w, foes = self._entered(), self.foes_left()
        places, leader = set(map(w.pos, foes)), w.state.leader
        way = Reach(w, w.pos(leader), on_foot(w, leader), PURSUIT).first(places.__contains__)
        return Action("step", to=way[0]) if way else None


def _cleared(content: Content, kept: tuple[MonsterObject, ...]) -> Content:
    """Returns the adventure with no other monsters in view, no timers and no scenes for entering areas."""

    def stays(thing: MapObject) -> bool:
        return thing.hidden or not isinstance(thing, MonsterObject | RandomObject) or thing in kept

    def quiet(thing: MapObject) -> MapObject:
        if isinstance(thing, MonsterObject) and thing in kept:
            is_peaceful = (thing.behaviour or content.monsters[thing.monster].behaviour) == "peaceful"
            return thing.model_copy(update={"behaviour": "hunter"}) if is_peaceful else thing
        scenes = dict.fromkeys(("scene", "hero_scene", "enter_scene", "leave_scene"))
        return thing.model_copy(update=scenes) if isinstance(thing, Area) else thing

    floors = (
        replace(each, objects=tuple(map(quiet, filter(stays, each.objects)))) for each in content.floors
    )
    return replace(
        content,
        floors=tuple(floors),
        adventure=content.adventure.model_copy(update={"timers": (), "wanderers": None}),
    )


def _doorway(w: World, encounter: Encounter, entrance: int) -> Pos:
    """Returns the numbered way into the room. A room with none is entered far from its group."""
    terrain, taken = w.terrain, {monster.pos for monster in encounter.monsters}

    def is_inside(cell: Pos) -> bool:
        return cell in encounter.cells and cell not in terrain.doors and terrain.walkable(cell)

    inside = set(Reach(w, encounter.monsters[0].pos, is_inside, PURSUIT))
    ways = {cell for near in inside for cell in terrain.links(near) if not is_inside(cell)}
    ways = {cell for cell in ways if cell not in terrain.doors or not terrain.doors[cell][1].secret} or ways
    ways -= terrain.traps.keys()
    if ways := {cell for cell in ways if opens_freely(w, cell)} or ways:
        return sorted(ways)[entrance % len(ways)]
    starts = (thing.pos for floor in w.content.floors for thing in floor.objects if isinstance(thing, Start))
    free = sorted(filter(is_inside, encounter.cells - taken))
    if not free:
        raise Refused(f"There is no floor for the heroes in {encounter.room}.")
    furthest = max(free, key=lambda cell: min(steps_between(cell, place) for place in taken))
    return next(filter(free.__contains__, starts), furthest)


def _bring_party(w: World, encounter: Encounter, doorway: Pos) -> None:
    """Opens the door, and stands the leader in it with the others behind."""
    if doorway in w.terrain.doors:
        door = w.terrain.doors[doorway][1]
        door.open, door.secret, door.catch = True, False, False
    for hero in w.state.party:
        w.lift(hero)
    behind = free_cells(w, doorway, avoiding=encounter.cells - {doorway})
    safe = (cell for cell in chain(behind, free_cells(w, doorway)) if cell not in w.terrain.traps)
    for hero in w.state.party:
        w.place(hero, _next_free(safe, encounter))


def _bring_foes(w: World, encounter: Encounter, foes: Sequence[str]) -> None:
    made: dict[str, list[int]] = {}
    for number, kind in enumerate(foes):
        place = encounter.monsters[number % len(encounter.monsters)].pos
        cell = _next_free(free_cells(w, place, PURSUIT), encounter)
        peaceful = w.content.monsters[kind].behaviour == "peaceful"
        foe = new_monster(w, kind, cell, kind, behaviour="hunter" if peaceful else None)
        put(w, foe, cell)
        if w.get(foe, AiState).disguised:
            provoke(w, foe, w.pos(w.state.party[0]))
        made.setdefault(kind, []).append(foe)
    for alike in made.values():
        name_apart(w, alike)


def _next_free(cells: Iterator[Pos], encounter: Encounter) -> Pos:
    if (cell := next(cells, None)) is None:
        raise Refused(f"There is not enough floor for so many in {encounter.room}.")
    return cell
