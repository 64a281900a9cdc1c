"""What the heroes see, find and remember."""

from string import digits

from game.content.grid_geometry import block
from game.engine.components.creatures import AiState, Hero
from game.engine.components.objects import Door, Looks, Trap
from game.engine.model.steps.base import Roles
from game.engine.model.steps.perception import EnterCell, RecallLore, Search, UpdateSight
from game.engine.model.steps.scenes import StartScene
from game.engine.model.steps.turns import PassTime
from game.engine.model.world import World
from game.engine.mutations.abilities import note_marks
from game.engine.mutations.map_discovery import map_ground, map_objects_seen
from game.engine.mutations.monster_groups import apply_disguise, scale_group
from game.engine.mutations.movement import spot
from game.engine.mutations.skill_checks import tested
from game.engine.mutations.surface_discovery import map_surfaces
from game.engine.queries.creatures import able, conditions
from game.engine.queries.names import the
from game.engine.queries.party import at_hand, present
from game.engine.queries.roll_modifiers import best_at, skill_rank
from game.engine.queries.visibility import dark_seeing_radius, monsters_in_line, sees
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos, steps_between

SEARCHED = 10
SAME_STRETCH = 6


def update_sight(w: World, step: UpdateSight) -> None:
    """Works out what the party sees, and updates its map."""
    state = w.state
    if not state.stale:
        return
    heroes = present(w)
    places = [w.pos(hero) for hero in heroes]
    minds = monsters_in_line(w, places)
    for id in minds:
        if w.has(id, AiState):  # meeting one may thin out its group, or add to it
            scale_group(w, id)
            apply_disguise(w, id)
    state.visible = visible = _visible(w, heroes)
    others = [id for id in monsters_in_line(w, places) if w.pos(id) in visible] if minds else []
    creatures = sorted(heroes + others)
    state.in_sight.intersection_update(creatures)
    for id in creatures:
        mind = w.maybe(id, AiState)
        if mind and mind.stance == "hostile":
            if mind.home in w.terrain.views(places):
                _describe(w, w.terrain.area(mind.home))
            mind.known = mind.known or any(sees(w, hero, w.pos(id)) for hero in heroes)
        spot(w, id, w.pos(id))
    _look_over(w, visible)
    note_marks(w)
    state.stale = False


def enter_cell(w: World, step: EnterCell) -> None:
    hero, chart = step.hero, w.state.chart
    if not w.on_map(hero):
        return
    chart.trodden.add(w.pos(hero))
    _pass_between_areas(w, hero)
    name, own = w.terrain.area(w.pos(hero)), w.get(hero, Hero)
    if not name or name in own.entered:
        return
    own.entered.add(name)
    area = w.terrain.areas[name]
    if name not in chart.areas:
        chart.areas[name] = w.terrain.middle(name)
        chart.revision += 1
        _describe(w, name)
        if area.scene:
            w.then(StartScene(area.scene, Roles(hero), shared=True))
    if area.hero_scene:
        w.then(StartScene(area.hero_scene, Roles(hero)))


def _pass_between_areas(w: World, hero: int) -> None:
    """Opens the scenes of an area that the last hero has just left, and of one that the first has entered."""
    occupied, areas, name = w.state.occupied, w.terrain.areas, w.terrain.area(w.pos(hero))
    for left in sorted(occupied - {w.terrain.area(w.pos(each)) for each in present(w)}) if occupied else ():
        occupied.remove(left)
        if scene := areas[left].leave_scene:
            w.then(StartScene(scene, Roles(hero), shared=True))
    if name and name not in occupied and ((area := areas[name]).enter_scene or area.leave_scene):
        occupied.add(name)
        if area.enter_scene:
            w.then(StartScene(area.enter_scene, Roles(hero), shared=True))


def search(w: World, step: Search) -> None:
    """Searches for hidden doors and traps. The dice are rolled whether or not there is anything to find."""
    hero, state = step.hero, w.state
    here, seeker = w.pos(hero), best_at(w, at_hand(w, hero), "awareness")
    area = w.terrain.area(here)
    noticed = tested(w, seeker, "awareness", secret=True, purpose="in a search")
    found = [id for id in w.among(w.terrain.pool(here, SEARCHED)) if noticed and uncover(w, id)]
    for id in found:
        w.emit("found", f"{the(w, seeker)} finds {the(w, id)}!", who=seeker, target=id, at=w.pos(id))
    scene = w.terrain.areas[area].search_scene if area else None
    if scene:
        w.then(StartScene(scene, Roles(seeker), shared=True))
    elif not found:
        w.emit("told", "You search for a minute, and find nothing.")
    if any(
        w.terrain.area(spot) == area and (area or steps_between(spot, here) <= SAME_STRETCH)
        for spot in state.searches
    ):
        w.do(w.content.adventure.on_linger, Roles(hero))
    else:
        state.searches.append(here)
    state.chart.searched[area] = state.chart.searched.get(area, 0) + 1
    w.then(PassTime(w.rules.search_seconds))


def recall_lore(w: World, step: RecallLore) -> None:
    """Tests Monster Lore on a kind of monster that the party has just met."""
    monster = w.content.monsters[step.kind]
    scholars = [hero for hero in present(w) if able(w, hero) and skill_rank(w, hero, "monster_lore")]
    if monster.lore and scholars:
        scholar = best_at(w, scholars, "monster_lore")
        if tested(w, scholar, "monster_lore", purpose=f"({monster.name})"):
            w.state.bestiary[step.kind] = monster.lore
            w.emit("hint", f"{the(w, scholar)} remembers: {monster.lore}", who=scholar)


def _visible(w: World, heroes: list[int]) -> frozenset[Pos]:
    """Returns what the heroes see or feel. A wall shows by the ground before it, never by light behind it."""
    light, terrain = w.state.light, w.terrain
    seen, felt, walls = set[Pos](), set[Pos](), set[Pos]()
    for hero in heroes:
        view = terrain.view(here := w.pos(hero))
        walls |= terrain.walls_in_view(here)
        felt |= block(here) & view
        if here not in light.dark and not any("see" in held.prevents for held in conditions(w, hero)):
            seen |= view & light.lit
            if radius := dark_seeing_radius(w, hero):
                seen |= terrain.pool(here, radius)
    ground = seen - walls - light.dark
    return frozenset(
        ground.union(felt, [wall for wall in walls - felt if not ground.isdisjoint(block(wall))])
    )


def _look_over(w: World, visible: frozenset[Pos]) -> None:
    """Puts what is visible on the party's map, with any hidden door that is seen from its plain side."""
    for cell in w.terrain.doors_among(visible):
        _, door = w.terrain.doors[cell]
        if door.plain_from and cell.shifted(*door.plain_from) in visible:
            door.secret = door.catch = False
    map_ground(w, visible)
    map_surfaces(w, w.state.chart, visible)
    map_objects_seen(w, visible)


def uncover(w: World, id: int) -> bool:
    door, trap = w.maybe(id, Door), w.maybe(id, Trap)
    if door and door.secret:
        door.secret = False
        return True
    if trap and w.get(id, Looks).sprite and not (trap.spotted or trap.sprung):
        trap.spotted = True
        return True
    return False


def _describe(w: World, name: str) -> None:
    """Narrates an area, once: on entering it, or on seeing foes in it from outside."""
    if name and name not in w.state.described:
        w.state.described.add(name)
        area = w.terrain.areas[name]
        w.emit("entered", area.text, what=name)
        if area.hint and len(w.state.party) == 1:
            w.emit("hint", area.hint)
        if w.state.clock:
            w.halt(f"You stop to look about you: {name.lstrip(digits).strip() or name}.")


class Perception(System):
    steps = handlers(update_sight, enter_cell, search, recall_lore)

    def tick(self) -> None:
        self.w.then(UpdateSight())
