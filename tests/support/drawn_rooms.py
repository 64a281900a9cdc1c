"""Games in a delve's drawn rooms, as they were drawn, with only the monsters that a test asks for."""

import json
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from game import load
from game.content.map_objects import Area, MonsterObject, Start
from tests.support.game_driver import HEROES, GameDriver
from tests.support.packs import write_mod

MAPS = Path(__file__).parents[2] / "maps"
APART = 48 * 16  # pixels, so that nothing is heard from one room in the next
ACROSS = 5
# The dummy loses every exchange and lives through it. The champion wins every one.
PARTY = HEROES | {
    "dummy": {"name": "Dummy", "skill": 1, "stamina": 90, "luck": 2},
    "miser": {"name": "Miser", "skill": 1, "stamina": 90, "luck": 12, "items": ["200 gp"]},
}


class DrawnRooms:
    """Every drawn room of one delve, laid out on one floor with no passages between."""

    def __init__(self, delve, goal):
        self._delve, self._goal = delve, goal

    @cached_property
    def content(self):
        with TemporaryDirectory() as name:
            folder, maps = Path(name), []
            for n, room in enumerate(sorted((MAPS / self._delve / "rooms").glob("*.tmx"))):
                _copy(room, folder / room.name, with_start=n == 0)
                maps.append({"fileName": room.name, "x": n % ACROSS * APART, "y": n // ACROSS * APART})
            (folder / "rooms.world").write_text(json.dumps({"maps": maps, "type": "world"}))
            rooms = {"name": "Rooms", "map": "rooms.world", "oil": 400, "scale_monsters": False}
            rooms |= {"goal": {self._goal: "Win"}, "supplies": ["rope"]}
            return load(
                write_mod(
                    folder, id="rooms", requires=[self._delve], heroes=PARTY, adventures={"rooms": rooms}
                )
            )

    def objects(self, kind):
        return [each for each in self.content.floors[0].objects if isinstance(each, kind)]

    def cell(self, room, x, y):
        """Returns a cell, counted from the north-west corner of a room."""
        return min(self._area(room).cells).shifted(x, y)

    def enter(self, room, at, party="champion", *, carrying=(), own=False, seed=1, **monsters):
        """Starts a game in a room. Each keyword puts a monster on a cell, and `own` keeps the room's."""
        content, area, model = self.content, self._area(room), self.objects(MonsterObject)[0]
        kept = [
            each.model_copy(update={"cells": (self.cell(room, *at),)}) if isinstance(each, Start) else each
            for each in content.floors[0].objects
            if not isinstance(each, MonsterObject) or (own and each.pos in area.cells)
        ]
        alone = {"name": "", "group": "", "asleep": None, "hidden": False}
        kept += [
            model.model_copy(update={"monster": kind, "cells": (self.cell(room, *place),), **alone})
            for kind, place in monsters.items()
        ]
        rope = content.adventure.supplies[0]
        supplies = tuple(rope.model_copy(update={"item": kind}) for kind in carrying)
        adventure = content.adventure.model_copy(update={"supplies": supplies})
        floor = replace(content.floors[0], objects=tuple(kept))
        return GameDriver(replace(content, floors=(floor,), adventure=adventure), party, seed=seed)

    def _area(self, room):
        (area,) = (each for each in self.objects(Area) if each.name == room)
        return area


def _copy(room, to, with_start):
    """Copies a room without what only the generator reads. Its first doorway may become the start."""
    tree = ElementTree.parse(room)
    tileset, objects = tree.find("tileset"), tree.find("objectgroup")
    tileset.set("source", str((room.parent / tileset.get("source")).resolve()))
    if with_start:
        objects.find("object[@type='doorway']").set("type", "start")
    for each in list(objects):
        if each.get("type") in ("doorway", "spot"):
            objects.remove(each)
    tree.write(to)
