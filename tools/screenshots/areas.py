"""A real game for each area, begun there by moving the adventure's start."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist
from statistics import fmean

from game import Game
from game.content.catalogue import Content
from game.content.floors import Ground
from game.content.map_objects import Area, MonsterObject, Prop, Start, TrapObject
from game.rules.grid import Pos
from game.ui.gameplay.character_rolls import CharacterRolls

SEED = 7


def games_by_area(content: Content, party: Sequence[str] | None = None) -> Iterator[tuple[str, Game]]:
    """Yields each area's name and game. A name that an earlier floor has too gets its floor's number."""
    named: set[str] = set()
    for number, floor in enumerate(content.floors, 1):
        rooms: dict[str, tuple[Pos, ...]] = {}
        for area in floor.objects:
            if isinstance(area, Area):
                rooms[area.name] = max(area.cells, rooms.get(area.name, ()), key=len)
        for name in sorted(rooms, key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(6), name)):
            if start := vantage(content, rooms[name]):
                game = _equipped(Game.start(starting_at(content, start), party, SEED))
                yield f"{name} ({number})" if name in named else name, game
        named.update(rooms)


def _equipped(game: Game) -> Game:
    """Chooses each rolled hero's potion."""
    creation = CharacterRolls(game)
    while (hero := creation.due()) and (gifts := creation.gifts(hero)):
        game.apply(gifts[0][0])
    return game


def starting_at(content: Content, start: Pos) -> Content:
    floors = []
    for number, floor in enumerate(content.floors):
        objects = [each for each in floor.objects if not isinstance(each, Start)]
        if number == start.floor:
            objects.append(Start(cells=(start,)))
        floors.append(replace(floor, objects=tuple(objects)))
    return replace(content, floors=tuple(floors))


def vantage(content: Content, cells: Sequence[Pos]) -> Pos | None:
    """Returns free floor a little south of the middle, from where the party hides the least."""
    floor = content.floors[cells[0].floor]
    taken = {
        each.pos
        for each in floor.objects
        if isinstance(each, MonsterObject | Prop) and not isinstance(each, TrapObject)
    }
    free = [cell for cell in cells if floor.ground[cell.y, cell.x] == Ground.FLOOR and cell not in taken]
    middle = fmean(cell.x for cell in cells), fmean(cell.y for cell in cells) + 1
    return min(free, key=lambda cell: dist(middle, cell[1:]), default=None)
