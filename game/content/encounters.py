"""An adventure's groups of monsters, each with the room that it is placed in."""

from collections import defaultdict
from dataclasses import dataclass

from game.content.catalogue import Content
from game.content.map_objects import Area, MonsterObject
from game.rules.grid import Pos

AROUND = 4  # cells round a monster that count as its room, where no area is drawn


@dataclass(frozen=True, slots=True)
class Encounter:
    """The hostile monsters that stand in one area when the adventure begins."""

    room: str
    cells: frozenset[Pos]
    monsters: tuple[MonsterObject, ...]
    boss: str = ""  # the kind of the one that has the trait `boss`
    seed: int = 0  # of the floors that it is on, in a generated adventure


def encounters_of(content: Content) -> list[Encounter]:
    """Returns the groups in the order of the map. Hidden and disguised monsters are in none.

    Nor are the peaceful, but for a boss who talks first, and those of its `group`.
    """
    objects = [thing for floor in content.floors for thing in floor.objects]
    shapes = sorted((each for each in objects if isinstance(each, Area)), key=lambda area: -len(area.cells))
    names = {cell: shape.name for shape in shapes for cell in shape.cells}
    groups: dict[str, list[MonsterObject]] = defaultdict(list)
    placed = [each for each in objects if isinstance(each, MonsterObject)]
    bosses = [each for each in placed if _boss_among(content, [each])]
    courts = {(each.pos.floor, each.group) for each in bosses if each.group}
    for thing in placed:
        with_boss = not thing.hidden and (thing in bosses or (thing.pos.floor, thing.group) in courts)
        if with_boss or _is_hostile(content, thing):
            if thing.pos not in names:
                room = f"({thing.pos.x}, {thing.pos.y}) on floor {thing.pos.floor + 1}"
                names = dict.fromkeys(_around(thing.pos), room) | names
            groups[names[thing.pos]].append(thing)
    rooms: dict[str, set[Pos]] = defaultdict(set)
    for cell, name in names.items():
        rooms[name].add(cell)
    return [
        Encounter(room, frozenset(rooms[room]), tuple(monsters), _boss_among(content, monsters))
        for room, monsters in groups.items()
    ]


def _is_hostile(content: Content, thing: MonsterObject) -> bool:
    entry = content.monsters[thing.monster]
    return not (thing.hidden or entry.disguise or (thing.behaviour or entry.behaviour) == "peaceful")


def _boss_among(content: Content, monsters: list[MonsterObject]) -> str:
    return next((each.monster for each in monsters if "boss" in content.monsters[each.monster].traits), "")


def _around(centre: Pos) -> list[Pos]:
    span = range(-AROUND, AROUND + 1)
    return [centre._replace(x=centre.x + dx, y=centre.y + dy) for dx in span for dy in span]
