"""Carrying a party over onto content that has just been edited."""

from collections import Counter
from collections.abc import Callable

from game.content.catalogue import Content
from game.content.grid_geometry import block
from game.content.map_objects import MonsterObject
from game.engine.components.creatures import AiState, Creature, Inventory
from game.engine.components.objects import Item, Lock
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.spawning import despawn
from game.engine.queries.inventory import carried
from game.engine.queries.party import present
from game.engine.queries.pathfinding import free_cells
from game.rules.grid import Pos


def carry_party_over(old: World, new: World) -> None:
    """Copies the heroes' places, wounds, finds and map to a new world, and opens the doors they opened.

    The ground stays as effects have changed it.
    Features, traps and flags start afresh, and so does any monster that is alive or has been edited.
    The fallen get up again, beside the leader.
    """
    old.enter()
    moved = _displacement(old.content, new.content)
    heroes = {old.state.party.index(hero): _bundle(old, hero, moved) for hero in present(old)}
    lead = old.state.party.index(old.state.leader)
    opened = [moved(cell) for cell, (_, door) in old.terrain.doors.items() if door.open]
    survivors = {mind.home for _, mind in old.each(AiState)}
    placed = (
        thing for floor in old.content.floors for thing in floor.objects if isinstance(thing, MonsterObject)
    )
    slain = {(moved(thing.pos), thing.monster) for thing in placed if thing.pos not in survivors}

    new.enter()
    _carry_ground_over(old, new, moved)
    for id, mind in new.each(AiState):
        kind = new.get(id, Creature).kind
        if (mind.home, kind) in slain and _same(old.content, new.content, kind):
            despawn(new, id)
    for id, door in (new.terrain.doors[cell] for cell in opened if cell in new.terrain.doors):
        door.open, door.secret, door.catch = True, False, False
        new.remove(id, Lock)
    for number, hero in enumerate(new.state.party):
        if number in heroes:
            _settle_in(new, hero, *heroes[number])
    if lead in heroes and lead < len(new.state.party):
        new.state.leader = new.state.party[lead]
    for number, hero in enumerate(new.state.party):
        if number not in heroes:
            _stand_near(new, hero, new.pos(new.state.leader))
    new.state.purse = old.state.purse
    new.state.described = set(old.state.described)
    for cell in map(moved, old.state.chart.ground):
        door_here = new.terrain.doors.get(cell)
        if cell.floor < len(new.content.floors) and not (door_here and door_here[1].secret):
            new.state.chart.ground[cell] = new.terrain.ground(cell)


def _carry_ground_over(old: World, new: World, moved: Callable[[Pos], Pos]) -> None:
    floors, was, now = new.content.floors, old.state.ground, new.state.ground
    now.flipped = {name for name in was.flipped if any(name in floor.switches for floor in floors)}
    for cell, ground in was.reshaped.items():
        if cell.floor < len(floors) and floors[cell.floor].holds((to := moved(cell))[1:]):
            now.reshaped[to] = ground
    new.terrain.set_ground(now.grounds(floors))
    new.state.chart.changes = {cell: now.at(floors, cell) for cell in now.cells(floors)}


def _bundle(w: World, hero: int, moved: Callable[[Pos], Pos]) -> tuple[Pos, Creature, int, list[Item]]:
    kit = w.get(hero, Inventory)
    items = [w.get(item, Item) for item in kit.items]
    return moved(w.pos(hero)), w.get(hero, Creature), kit.silver, [item for item in items if not item.issued]


def _stand_near(w: World, hero: int, cell: Pos) -> None:
    if cell.floor < len(w.content.floors):
        start = w.pos(hero)
        w.lift(hero)
        near = (spot for origin in (cell, *sorted(block(cell))) for spot in free_cells(w, origin))
        w.place(hero, next(near, start))


def _settle_in(w: World, hero: int, cell: Pos, before: Creature, silver: int, finds: list[Item]) -> None:
    _stand_near(w, hero, cell)
    now = w.get(hero, Creature)
    for score, was in (
        (now.stamina, before.stamina),
        (now.luck, before.luck),
        (now.magic_points, before.magic_points),
    ):
        score.now = max(score.initial - (was.initial - was.now), min(score.initial, 1))
    w.get(hero, Inventory).silver = silver
    for find in finds:
        if w.content.has_gear(find.kind) and not carried(w, hero, find.kind):
            for item in inventory.new_items(w, find.kind, find.count, cell):
                inventory.pack(w, hero, item)


def _same(old: Content, new: Content, kind: str) -> bool:
    """Returns whether a kind of monster is unedited, wherever in its file it now stands."""
    before, after = (content.monsters[kind].model_dump(exclude={"source"}) for content in (old, new))
    return before == after


def _displacement(old: Content, new: Content) -> Callable[[Pos], Pos]:
    """Returns a map from old cells to new, by how far most of each floor's objects have moved."""

    def landmarks(content: Content) -> dict[tuple[object, ...], Pos]:
        things = (thing for floor in content.floors for thing in floor.objects)
        return {(t.pos.floor, _file_name(t.source.file), type(t), t.name): t.pos for t in things}

    after = landmarks(new)
    votes: dict[int, Counter[tuple[int, int]]] = {}
    for key, was in landmarks(old).items():
        if now := after.get(key):
            votes.setdefault(was.floor, Counter({(0, 0): 1}))[now.x - was.x, now.y - was.y] += 1
    shifts = {floor: counted.most_common(1)[0][0] for floor, counted in votes.items()}
    return lambda cell: cell.shifted(*shifts.get(cell.floor, (0, 0)))


def _file_name(path: str) -> str:
    """Returns a path's last part, which stays the same when a pack is moved or zipped again."""
    return path.replace("\\", "/").rpartition("/")[2]
