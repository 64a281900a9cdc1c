"""Real games in a room of The Well that has been painted with surfaces."""

from collections.abc import Iterator
from dataclasses import replace

from game import Game, load
from game.content.catalogue import Content
from game.content.map_objects import MonsterObject, SurfaceObject
from game.rules.grid import Pos
from tools.screenshots.areas import SEED, starting_at

CORNER = Pos(0, 47, 65)  # of the guard room
START = CORNER.shifted(6, 4)
LETTERS = {"o": "oil", "f": "fire", "w": "shallow_water", "x": "web", "g": "gas", "s": "smoke", "i": "ice"}
PLANS = {
    "Every surface": """
        xxx.ooo...sss
        xx.ooo..f..ss
        x...o...ff...
        .ww.o...fff..
        wwww.........
        .www....ii.gg
        ..w....iiiggg""",
    "A room on fire": """
        .............
        ..fff........
        .fffff..ooo..
        .fffffffoooo.
        ..fff.f..oo..
        ......f......
        .............""",
}


def games_with_surfaces() -> Iterator[tuple[str, Game]]:
    content = starting_at(load("well"), START)
    for name, plan in PLANS.items():
        yield name, Game.start(painted(content, plan), seed=SEED)


def painted(content: Content, plan: str) -> Content:
    """Returns the adventure with a plan's surfaces on its first floor, and no monsters there."""
    cells = {CORNER.shifted(x, y): key for y, row in enumerate(plan.split()) for x, key in enumerate(row)}
    patches = [
        SurfaceObject(surface=surface, cells=covered)
        for key, surface in LETTERS.items()
        if (covered := tuple(pos for pos in cells if cells[pos] == key))
    ]
    first, *rest = content.floors
    kept = (each for each in first.objects if not isinstance(each, MonsterObject))
    return replace(content, floors=(replace(first, objects=(*kept, *patches)), *rest))
