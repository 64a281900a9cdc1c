"""Games in a delve's drawn rooms, as they were drawn, with only the monsters that a test asks for."""

from dataclasses import replace
from functools import cached_property
from tempfile import TemporaryDirectory

from game import load
from game.content.effects.base import VERBS
from game.content.map_objects import Area, MonsterObject, Start
from tests.support.game_driver import HEROES, GameDriver
from tests.support.packs import write_mod

# The dummy loses every exchange and lives through it. The champion wins every one.
PARTY = HEROES | {
    "dummy": {"name": "Dummy", "skill": 1, "stamina": 90, "luck": 2},
    "miser": {"name": "Miser", "skill": 1, "stamina": 90, "luck": 12, "items": ["200 gp"]},
}


class DrawnRooms:
    """Every drawn room of one delve, laid out on one floor with no passages between."""

    def __init__(self, delve):
        self._delve = delve

    @cached_property
    def content(self):
        with TemporaryDirectory() as folder:
            content = load(self._delve, [write_mod(folder, id="party", heroes=PARTY)])
        quiet = {"scale_monsters": False, "wanderers": None, "outfit": ()}
        return replace(content, recipe=None, adventure=content.adventure.model_copy(update=quiet))

    def objects(self, kind):
        return [each for each in self.content.floors[0].objects if isinstance(each, kind)]

    def cell(self, room, x, y):
        """Returns a cell, counted from the north-west corner of a room."""
        cells = self._area(room).cells
        return min(cells)._replace(y=min(cell.y for cell in cells)).shifted(x, y)

    def enter(self, room, at, party="champion", *, carrying=(), flags=(), own=False, seed=1, **monsters):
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
        adventure = content.adventure.model_copy(
            update={"supplies": supplies, "on_start": tuple(VERBS["set"](set=flag) for flag in flags)}
        )
        floor = replace(content.floors[0], objects=tuple(kept))
        return GameDriver(replace(content, floors=(floor,), adventure=adventure), party, seed=seed)

    def _area(self, room):
        (area,) = (each for each in self.objects(Area) if each.name == room)
        return area
